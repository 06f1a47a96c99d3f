id: cuny-resident-tuition
name: {en: In-state tuition at CUNY, es: Matrícula de residente en CUNY}
aliases: [resident tuition, resident rate, in-state rate, matrícula estatal]
summary:
  en: Pay the same tuition as New York residents. If you finished high school or a GED in New York, you can qualify even if you are undocumented.
  es: Pague la misma matrícula que los residentes de Nueva York. Si terminó la secundaria o el GED en Nueva York, puede calificar aunque no tenga documentos.
category: tuition
authority: {en: The City University of New York (CUNY), es: Universidad de la Ciudad de Nueva York (CUNY)}
gateway: {grants: {fact: pays_resident_tuition, is: true}}

sources:
  tuition:
    url: "https://www.nysenate.gov/legislation/laws/EDN/6206"
    title: Education Law, section 6206(7)
    kind: law
    covers: [["tuition text/3 071678a4455a-78", "tuition text/8 f700b8fc3c62-94"]]
reported:
  twelve-months:
    url: "https://guttman.cuny.edu/students/the-hub/registrar/residency"
    text:
      en: With a qualifying status, you count as a resident after 12 months with your main home in the state, if you plan to stay. Community colleges also ask for 6 months in the city or a county certificate. Dependent students usually take their parents' residence.
      es: Con un estatus que califique, usted cuenta como residente después de 12 meses con su hogar principal en el estado, si piensa quedarse. Los community colleges piden además 6 meses en la ciudad o un certificado del condado. A los estudiantes dependientes se les suele asignar la residencia de sus padres.
  statuses:
    url: "https://www.cuny.edu/about/resources/citizenship/faqs/tuition.html"
    text:
      en: Qualifying statuses include citizenship, a green card or a pending I-485, asylum, refugee status, TPS, deferred action, humanitarian parole and many work or family visas. F-1 does not qualify. Pending asylum and Special Immigrant Juvenile status are unconfirmed.
      es: Califican, entre otros, la ciudadanía, la residencia permanente o un I-485 pendiente, el asilo, el refugio, el TPS, la acción diferida, el permiso humanitario y muchas visas de trabajo o familiares. La F-1 no califica. El asilo pendiente y el Estatus Especial de Inmigrante Juvenil están sin confirmar.

when:
  any:
    - all:
        - any:
            - all:
                - {fact: diploma, is: ny_high_school}
                - {fact: ny_high_school_years, at_least: 2}
                - {fact: applied_within_five_years, is: true}
              cite: "tuition text/4 cb8b79969d50-47"
            - all:
                - {fact: diploma, is: ny_equivalency}
                - {fact: applied_within_five_years, is: true}
                - confirm:
                    en: You went to an approved GED preparation program in New York State.
                    es: Asistió a un programa aprobado de preparación para el GED en el estado de Nueva York.
              cite: "tuition text/5 4a6854d346b6-52"
            - all:
                - {fact: at_cuny_in_2001, is: true}
                - confirm:
                    en: CUNY let you pay in-state tuition in the fall of 2001.
                    es: CUNY le permitió pagar la matrícula de residente en el otoño de 2001.
              cite: "tuition text/6 efe5ae3e5fb5-54"
        - any:
            - {fact: immigration_status, is: [citizen, green_card, refugee, daca, tps, undocumented]}
            - confirm:
                en: You are not here on a current temporary visa, such as F-1. If you are, this route is closed; ask about the 12-month residence route.
                es: No está aquí con una visa temporal vigente, como la F-1. Si tiene una, esta vía no aplica; pregunte por la vía de 12 meses de residencia.
          cite: "tuition text/3 071678a4455a-78"
        - confirm:
            en: If you have no lawful status, you give your college a sworn statement (affidavit) that you have applied for it, or will as soon as you can.
            es: Si no tiene estatus legal, entrega a su universidad una declaración jurada (affidavit) de que ya lo solicitó o lo hará en cuanto pueda.
          cite: "tuition text/7 2c6f92604bb3-52"
        - confirm:
            en: This rule moved to another paragraph of the law on July 1, 2027. Ask your college whether anything changed.
            es: Esta regla pasó a otro párrafo de la ley el 1 de julio de 2027. Pregunte en su universidad si algo cambió.
          since: 2027-07-01
          cite: "tuition text/8 f700b8fc3c62-94"
    - reported: twelve-months
      when:
        all:
          - {fact: home, is: [nyc, rest_of_state]}
          - {fact: year_in_state, is: true}
          - {fact: immigration_status, is_not: [student_visa, undocumented], cite: reported statuses}
      confirm:
        en: CUNY is reported to count you as a resident after 12 months in the state, if your status is on its list and you plan to stay. Ask your college if that covers you.
        es: Según se informa, CUNY le considera residente después de 12 meses en el estado, si su estatus está en su lista y piensa quedarse. Pregunte en su universidad si es su caso.
    - all:
        - {fact: military_family, is: true}
        - confirm: {en: You are studying under the GI Bill., es: Estudia con los beneficios del GI Bill.}
      cite: "tuition text/8 f700b8fc3c62-94"

benefits:
  - kind: in_kind
    text: {en: Tuition and fees at the rate for New York residents, es: Matrícula y cuotas al precio para residentes de Nueva York}

documents: {needed: [diploma], sometimes: [affidavit], cite: ["tuition text/4 cb8b79969d50-47", "tuition text/5 4a6854d346b6-52", "tuition text/7 2c6f92604bb3-52"]}
steps:
  - en: If you rely on a New York diploma or GED, apply to CUNY within 5 years of getting it.
    es: Si va a usar su diploma o GED de Nueva York, solicite ingreso a CUNY dentro de los 5 años después de recibirlo.
  - en: Ask your college for the in-state rate. Ask which proof it needs, and by when.
    es: Pida la matrícula de residente en su universidad. Pregunte qué comprobantes necesita y para qué fecha.
  - en: If you have no lawful status, file the affidavit with your college.
    es: Si no tiene estatus legal, entregue la declaración jurada en su universidad.
offices: [college, immigrant_student_center]
links:
  - url: "https://ccny.cuny.edu/immigrantstudentcenter/qualifying-state-tuition"
    label: {en: CCNY's guide to in-state tuition, es: Guía de CCNY sobre la matrícula de residente}

typical: {diploma: ny_high_school, ny_high_school_years: 2, applied_within_five_years: true, at_cuny_in_2001: false, military_family: false, home: nyc, year_in_state: true, immigration_status: undocumented}
cases:
  - {name: an undocumented graduate with two years at school, as_of: 2027-06-30, expect: to_confirm, confirm_points: 1}
  - {name: the paragraph has moved, as_of: 2027-07-01, expect: to_confirm, confirm_points: 2}
  - {name: status is not needed, without: [immigration_status], expect: to_confirm}
  - {name: a graduate who lives in another state, given: {home: outside_state}, expect: to_confirm}
  - {name: a graduate on a student visa, given: {immigration_status: student_visa}, as_of: 2027-06-30, expect: to_confirm, confirm_points: 2}
  - {name: one year at school, given: {ny_high_school_years: 1}, expect: not_eligible}
  - {name: applied too late, given: {applied_within_five_years: false}, expect: not_eligible}
  - {name: a New York GED, given: {diploma: ny_equivalency, ny_high_school_years: 0}, as_of: 2027-06-30, expect: to_confirm, confirm_points: 2}
  - {name: a GED too long ago, given: {diploma: ny_equivalency, applied_within_five_years: false}, expect: not_eligible}
  - {name: undocumented with a foreign diploma, given: {diploma: abroad}, expect: not_eligible}
  - {name: a foreign diploma and no status given, given: {diploma: abroad}, without: [immigration_status], expect: needs_info, missing: [immigration_status]}
  - {name: enrolled in 2001, given: {diploma: abroad, at_cuny_in_2001: true}, as_of: 2027-06-30, expect: to_confirm, confirm_points: 2}
  - {name: a year in the state with TPS, given: {diploma: abroad, immigration_status: tps}, expect: to_confirm, confirm_points: 1}
  - {name: new to the state, given: {diploma: abroad, immigration_status: tps, year_in_state: false}, expect: not_eligible}
  - {name: lives in another state, given: {diploma: abroad, immigration_status: tps, home: outside_state}, expect: not_eligible}
  - {name: a year on a student visa, given: {diploma: abroad, immigration_status: student_visa}, expect: not_eligible}
  - {name: a veteran from another state, given: {diploma: other_state, home: outside_state, immigration_status: citizen, military_family: true}, expect: to_confirm, confirm_points: 1}
