facts:
  pays_resident_tuition:
    type: yes_no
    scope: person
    share: 0.45
    question:
      en: Does CUNY already charge you in-state (resident) tuition?
      es: ¿CUNY ya le cobra la matrícula de residente (in-state)?
    help:
      en: Look at your tuition bill. If you have not started at CUNY, answer no.
      es: Revise su factura de matrícula. Si todavía no ha empezado en CUNY, responda que no.
    yes: {en: Already paying in-state tuition, es: Ya paga la matrícula de residente}
    no: {en: Not paying in-state tuition yet, es: Todavía no paga la matrícula de residente}

  diploma:
    type: choice
    scope: person
    label: {en: High school diploma, es: Diploma de secundaria}
    question:
      en: Which high school diploma do you have?
      es: ¿Qué diploma de secundaria (high school) tiene?
    help:
      en: If you are still working on one, choose the one you will get. If you have more than one, choose the one from New York.
      es: Si todavía está estudiando, elija el que va a recibir. Si tiene más de uno, elija el de Nueva York.
    options:
      ny_high_school: {en: From a high school in New York State, es: De una secundaria del estado de Nueva York, share: 0.6}
      ny_equivalency: {en: New York equivalency diploma (GED or HSE), es: Equivalencia de Nueva York (GED o HSE), share: 0.1}
      other_state: {en: Diploma or GED from elsewhere in the U.S., es: Diploma o GED de otra parte de EE. UU., share: 0.07}
      abroad: {en: From another country, es: De otro país, share: 0.2}
      none: {en: No diploma, es: Sin diploma, share: 0.03}

  ny_high_school_years:
    type: number
    scope: person
    unit: year
    max: 12
    after: [diploma]
    label: {en: Time at a New York high school, es: Tiempo en una secundaria de Nueva York}
    question:
      en: How many years did you go to high school in New York State?
      es: ¿Cuántos años fue a la secundaria (high school) en el estado de Nueva York?
    help:
      en: Count school years. If you are still there, count up to your graduation.
      es: Cuente los años escolares. Si todavía asiste, cuente hasta su graduación.
    spread: [[0, 0.2], [1, 0.27], [3, 0.5], [4, 0.95], [6, 1]]

  course:
    type: choice
    scope: person
    aliases: [degree]
    label: {en: Studying for, es: Título que busca}
    question: {en: Which degree are you studying for?, es: "¿Para qué título está estudiando?"}
    help:
      en: If you have not started, choose the one you plan to start.
      es: Si todavía no ha empezado, elija el que piensa empezar.
    options:
      associate: {en: Associate degree, es: Título de asociado, share: 0.3}
      bachelor: {en: Bachelor's degree, es: Licenciatura (bachelor's), share: 0.6}
      graduate: {en: Graduate degree, es: Posgrado, share: 0.07}
      none: {en: No degree, es: Ningún título, share: 0.03}

  applied_within_five_years:
    type: yes_no
    scope: person
    screen: your_studies
    tick: no
    after: [diploma]
    share: 0.9
    yes:
      en: Applied to CUNY (or will apply) within 5 years of your New York diploma or GED
      es: Solicitó (o solicitará) ingreso a CUNY dentro de los 5 años siguientes a su diploma o GED de Nueva York
    no:
      en: First applied to CUNY (or will apply) more than 5 years after your New York diploma or GED
      es: Solicitó (o solicitará) ingreso a CUNY por primera vez más de 5 años después de su diploma o GED de Nueva York

  has_bachelors_degree:
    type: yes_no
    scope: person
    screen: your_studies
    share: 0.08
    yes: {en: Already have a bachelor's degree, es: Ya tiene una licenciatura (bachelor's)}
    no: {en: No bachelor's degree yet, es: Todavía no tiene una licenciatura (bachelor's)}

  in_loan_default:
    type: yes_no
    scope: person
    screen: your_studies
    share: 0.02
    yes: {en: In default on a federal or New York State student loan, es: Tiene un préstamo estudiantil federal o del estado de Nueva York en incumplimiento (default)}
    no: {en: Not in default on a federal or New York State student loan, es: No tiene préstamos estudiantiles federales ni del estado de Nueva York en incumplimiento (default)}

  at_cuny_in_2001:
    type: yes_no
    scope: person
    screen: your_studies
    share: 0.005
    yes: {en: Enrolled at CUNY in the fall of 2001, es: Estudiaba en CUNY en el otoño de 2001}
    no: {en: Not enrolled at CUNY in the fall of 2001, es: No estudiaba en CUNY en el otoño de 2001}
