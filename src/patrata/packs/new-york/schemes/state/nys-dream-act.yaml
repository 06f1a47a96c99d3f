id: nys-dream-act
name: {en: New York State DREAM Act, es: DREAM Act del estado de Nueva York}
aliases: [NYS DREAM Act, Senator José Peralta DREAM Act, Dream Act]
summary:
  en: The way for undocumented and some other immigrant students to apply for state aid, such as TAP and Excelsior. It does not change your immigration status. If you can get state aid through the FAFSA, you do not need it.
  es: La vía para que los estudiantes indocumentados y algunos otros inmigrantes soliciten ayuda estatal, como TAP y Excelsior. No cambia su estatus migratorio. Si puede recibir ayuda estatal por medio de la FAFSA, no la necesita.
category: tuition
authority: {en: New York State Higher Education Services Corporation (HESC), es: Corporación de Servicios de Educación Superior del Estado de Nueva York (HESC)}

sources:
  aid:
    url: "https://www.nysenate.gov/legislation/laws/EDN/661"
    title: Education Law, section 661(5)
    kind: law
    covers: [["aid text/17 f0f02c855fd1-121", "aid text/22 b3659e1718b7-5"]]
reported:
  how:
    url: "https://www.ccny.cuny.edu/financialaid/nys-dream-act"
    text:
      en: It covers undocumented students and those with DACA, TPS or a U or T visa; CCNY adds pending asylum. You need New York schooling, or the in-state rate for a reason other than residence. The eligibility application comes first, then TAP.
      es: Cubre a estudiantes indocumentados y a quienes tienen DACA, TPS o visa U o T; CCNY añade el asilo pendiente. Hacen falta estudios en Nueva York, o la matrícula de residente por un motivo distinto de la residencia. Primero va la solicitud de elegibilidad y luego la de TAP.

when:
  all:
    - any:
        - {fact: course, is: [associate, bachelor], cite: "aid text/17 f0f02c855fd1-121"}
        - all:
            - {fact: course, is: graduate}
            - confirm:
                en: Graduate students have their own rule, which we could not check. Ask HESC if it covers you, and which aid it opens.
                es: Para posgrado hay una regla aparte, que no pudimos revisar. Pregunte a HESC si le cubre y a qué ayudas da acceso.
          cite: "aid text/22 b3659e1718b7-5"
    - any:
        - all:
            - {fact: diploma, is: ny_high_school}
            - {fact: ny_high_school_years, at_least: 2}
            - {fact: applied_within_five_years, is: true}
          cite: "aid text/18 672bbf61c346-55"
        - all:
            - {fact: diploma, is: ny_equivalency}
            - {fact: applied_within_five_years, is: true}
            - confirm:
                en: You went to an approved GED preparation program in New York State.
                es: Asistió a un programa aprobado de preparación para el GED en el estado de Nueva York.
          cite: "aid text/19 3e8c9279496b-53"
        - all:
            - any: [{fact: pays_resident_tuition, is: true}, {fact: at_cuny_in_2001, is: true}]
            - confirm:
                en: You qualify for in-state tuition for a reason other than living in the state.
                es: Califica para la matrícula de residente por un motivo distinto de vivir en el estado.
          cite: "aid text/20 9d03b7e02147-69"
    - any:
        - {fact: immigration_status, is: [daca, tps, u_t_visa, undocumented]}
        - confirm:
            en: You have no lawful status, or have DACA, TPS or a U or T visa. Citizens, green card holders and paroled refugees use this route only if they are not legal residents of the state. With a pending case or another visa, ask HESC.
            es: No tiene estatus legal, o tiene DACA, TPS o visa U o T. Quienes tienen ciudadanía, green card o refugio con parole usan esta vía solo si no son residentes legales del estado. Si tiene un caso pendiente u otra visa, pregunte a HESC.
      cite: "aid text/17 f0f02c855fd1-121"
    - confirm:
        en: If you have no lawful status, you give your college a sworn statement (affidavit) that you have applied for it, or will as soon as you can.
        es: Si no tiene estatus legal, entrega a su universidad una declaración jurada (affidavit) de que ya lo solicitó o lo hará en cuanto pueda.
      cite: "aid text/21 a3922e759354-55"

benefits:
  - kind: service
    text:
      en: You can apply for New York State grants and scholarships. Each has its own rules.
      es: Puede solicitar las ayudas y becas del estado de Nueva York. Cada una tiene sus propias reglas.

documents: {needed: [diploma], sometimes: [affidavit], cite: ["aid text/18 672bbf61c346-55", "aid text/19 3e8c9279496b-53", "aid text/21 a3922e759354-55"]}
steps:
  - en: Fill in the DREAM Act eligibility application, which you can reach from HESC's page.
    es: Llene la solicitud de elegibilidad del DREAM Act, a la que se llega desde la página de HESC.
  - en: Then apply for TAP and any other state aid. The first application alone gives no money.
    es: Luego solicite TAP y las demás ayudas estatales. La primera solicitud por sí sola no da dinero.
  - en: If you have no lawful status, file the affidavit with your college.
    es: Si no tiene estatus legal, entregue la declaración jurada en su universidad.
offices: [hesc, college, immigrant_student_center]
links:
  - url: "https://www.hesc.ny.gov/applying-aid/nys-dream-act/"
    label: {en: HESC's DREAM Act page, es: Página de HESC sobre el DREAM Act}
  - url: "https://www.ccny.cuny.edu/financialaid/nys-dream-act"
    label: {en: CCNY's guide (its income limits may be out of date), es: Guía de CCNY (sus límites de ingresos pueden estar desactualizados)}

typical: {course: bachelor, diploma: ny_high_school, ny_high_school_years: 2, applied_within_five_years: true, pays_resident_tuition: false, at_cuny_in_2001: false, immigration_status: undocumented}
cases:
  - {name: an undocumented New York graduate, expect: to_confirm, confirm_points: 1}
  - {name: status is not needed, without: [immigration_status], expect: to_confirm}
  - {name: a pending case, given: {immigration_status: pending}, expect: to_confirm, confirm_points: 2}
  - {name: a graduate student, given: {course: graduate}, expect: to_confirm, confirm_points: 2}
  - {name: no degree, given: {course: none}, expect: not_eligible}
  - {name: one year at school, given: {ny_high_school_years: 1}, expect: not_eligible}
  - {name: applied too late, given: {applied_within_five_years: false}, expect: not_eligible}
  - {name: a New York GED, given: {diploma: ny_equivalency, ny_high_school_years: 0}, expect: to_confirm, confirm_points: 2}
  - {name: a GED too long ago, given: {diploma: ny_equivalency, applied_within_five_years: false}, expect: not_eligible}
  - {name: a foreign diploma, given: {diploma: abroad}, expect: not_eligible}
  - {name: a foreign diploma and the in-state rate, given: {diploma: abroad, pays_resident_tuition: true}, expect: to_confirm, confirm_points: 2}
  - {name: enrolled in 2001, given: {diploma: abroad, at_cuny_in_2001: true}, expect: to_confirm, confirm_points: 2}
