facts:
  age:
    type: number
    scope: person
    unit: year
    max: 125
    grows: true
    label: {en: Age, es: Edad}
    question: {en: How old are you?, es: "¿Cuántos años tiene?"}
    spread: [[9, 0.001], [17, 0.12], [24, 0.75], [35, 0.93], [64, 0.995], [90, 1]]

  home:
    type: choice
    scope: household
    label: {en: Where you live, es: Dónde vive}
    question: {en: Where do you live?, es: "¿Dónde vive?"}
    options:
      nyc: {en: New York City, es: Ciudad de Nueva York, aliases: [new york city], share: 0.85}
      rest_of_state: {en: Elsewhere in New York State, es: Otra parte del estado de Nueva York, share: 0.11}
      outside_state: {en: Outside New York State, es: Fuera del estado de Nueva York, share: 0.04}

  year_in_state:
    type: yes_no
    scope: person
    screen: about_you
    tick: no
    after: [home]
    share: 0.92
    yes: {en: Living in New York State for 12 months or more when classes start, es: Llevará 12 meses o más en el estado de Nueva York al empezar las clases}
    no: {en: Living in New York State for less than 12 months when classes start, es: Llevará menos de 12 meses en el estado de Nueva York al empezar las clases}

  is_independent:
    type: yes_no
    scope: person
    screen: about_you
    share: 0.2
    yes:
      en: "Independent for state aid: 35 or older; or married or at least 22, and your parents do not house you, support you or claim you on taxes"
      es: "Independiente para la ayuda estatal: tiene 35 años o más; o se casó o tiene al menos 22, y sus padres no le dan vivienda ni dinero ni le incluyen en sus impuestos"
    no: {en: Your parents' income counts for state aid, es: Los ingresos de sus padres cuentan para la ayuda estatal}

  is_married:
    type: yes_no
    scope: person
    screen: about_you
    share: 0.1
    yes: {en: Married, es: Está casado o casada}
    no: {en: Not married, es: No está casado ni casada}

  has_dependents:
    type: yes_no
    scope: person
    screen: about_you
    share: 0.1
    yes: {en: Have a child or other dependent for taxes (not a spouse), es: Tiene un hijo u otro dependiente para los impuestos (no su cónyuge)}
    no: {en: No dependents for taxes, es: No tiene dependientes para los impuestos}

  was_in_care:
    type: yes_no
    scope: person
    screen: about_you
    share: 0.02
    yes: {en: "An orphan, or ever in foster care or a ward of the court", es: "Perdió a sus padres, o estuvo en cuidado de crianza (foster care) o bajo tutela de la corte"}
    no: {en: "Never an orphan, in foster care or a ward of the court", es: "No perdió a sus padres ni estuvo en cuidado de crianza o bajo tutela de la corte"}

  military_family:
    type: yes_no
    scope: person
    screen: about_you
    share: 0.02
    yes: {en: "U.S. military service, now or in the past: yours, a spouse's or a parent's", es: "Usted, su cónyuge o uno de sus padres sirve o sirvió en las fuerzas armadas de EE. UU."}
    no: {en: No U.S. military service in the family, es: Nadie en su familia ha servido en las fuerzas armadas de EE. UU.}

  has_employer_insurance:
    type: yes_no
    scope: person
    screen: about_you
    share: 0.1
    yes: {en: Have health insurance from your job, es: Tiene seguro médico de su trabajo}
    no: {en: No health insurance from your job, es: No tiene seguro médico de su trabajo}

  # Whoever qualifies by New York schooling is never asked this: there it only removes points to confirm.
  immigration_status:
    type: choice
    scope: person
    sensitive: true
    label: {en: Immigration status, es: Estatus migratorio}
    question: {en: Which best describes your immigration status?, es: "¿Qué opción describe mejor su estatus migratorio?"}
    help:
      en: You do not have to answer. Skipping never rules you out. If you have DACA, TPS or a pending case, choose that.
      es: No tiene que responder. Saltarse esta pregunta nunca le descalifica. Si tiene DACA, TPS o un caso pendiente, elija esa opción.
    options:
      citizen: {en: U.S. citizen, es: Ciudadanía de EE. UU., share: 0.2}
      green_card: {en: Green card, es: Residencia permanente (green card), aliases: [permanent resident], share: 0.18}
      refugee: {en: "Refugee, granted asylum or parole", es: "Refugio, asilo aprobado o permiso humanitario (parole)", aliases: [asylee], share: 0.04}
      daca: {en: DACA, es: DACA, share: 0.06}
      tps: {en: Temporary Protected Status (TPS), es: Estatus de Protección Temporal (TPS), share: 0.04}
      u_t_visa: {en: U or T visa, es: Visa U o T, share: 0.01}
      pending: {en: "A pending case, such as asylum or a green card", es: "Un caso pendiente, como asilo o residencia", share: 0.1}
      work_visa: {en: Work or family visa, es: Visa de trabajo o familiar, share: 0.02}
      student_visa: {en: Student or visitor visa, es: Visa de estudiante o de turista, aliases: [F-1], share: 0.05}
      undocumented: {en: Undocumented, es: Sin documentos, share: 0.28}
      other: {en: Something else, es: Otra situación, share: 0.02}
