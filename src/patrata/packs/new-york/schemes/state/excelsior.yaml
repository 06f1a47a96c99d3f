id: excelsior
name: {en: Excelsior Scholarship, es: Beca Excelsior}
aliases: [free tuition, matrícula gratis]
summary:
  en: A state scholarship that can cover tuition at CUNY or SUNY if you finish 30 credits a year. Afterward you must stay in New York State, or it becomes a loan. Undocumented students apply through the NYS DREAM Act.
  es: Una beca estatal que puede cubrir la matrícula en CUNY o SUNY si completa 30 créditos al año. Después debe quedarse en el estado de Nueva York, o se convierte en préstamo. Los estudiantes indocumentados la solicitan por medio del DREAM Act estatal.
category: tuition
also_under: [scholarships]
authority: {en: New York State Higher Education Services Corporation (HESC), es: Corporación de Servicios de Educación Superior del Estado de Nueva York (HESC)}

sources:
  excelsior:
    url: "https://www.nysenate.gov/legislation/laws/EDN/669-H"
    title: Education Law, section 669-h
    kind: law
    covers: [["excelsior text/3 5ab3bb86de4d-174", "excelsior text/6 3a4bbaf40416-31"], ["excelsior text/9 50a25464ffa1-27", "excelsior text/10 0ed102533a46-44"], ["excelsior text/13 389ac1347ca4-32", "excelsior text/14 8c25e24edf7e-23"], ["excelsior text/16 fb0bacb643fd-57", "excelsior text/19 e79c4fe93054-83"]]
  aid:
    url: "https://www.nysenate.gov/legislation/laws/EDN/661"
    title: Education Law, section 661
    kind: law
    covers: [["aid text/8 5cf40fbf65c6-73", "aid text/27 fc4de4f163db-75"]]
  fordham:
    url: "https://www.fordham.edu/about/leadership-and-administration/administrative-offices/enrollment-group/academic-records/nys-tap-tuition-assistance-program-information"
    title: Fordham University's summary of TAP
    kind: unofficial
    copied: 2026-02-14
    supporting: A college's summary. It is used only where the stored law is silent.
reported:
  routes:
    url: "https://hesc.ny.gov/altpath/altpath-faqs"
    text:
      en: Students who apply through the Alternate Eligibility Path cannot get Excelsior.
      es: Quienes solicitan por el Alternate Eligibility Path no pueden recibir Excelsior.

when:
  all:
    - {fact: course, is: [associate, bachelor], cite: "excelsior text/3 5ab3bb86de4d-174"}
    - {fact: has_bachelors_degree, is: false, cite: "excelsior text/17 185085442c72-19"}
    # Taxable income is the lower figure, so it can rule out. The point below covers the rest.
    - fact: taxable_income
      at_most: 125000
      cite: "excelsior text/5 7bab333b8380-157"
      found_only: The clause gives three limits in words, each for different years.
    - confirm:
        en: "Your adjusted gross income (before tax deductions), added to your parents' or your spouse's, is $125,000 or less."
        es: "Su ingreso bruto ajustado (antes de las deducciones), sumado al de sus padres o al de su cónyuge, es de $125,000 o menos."
      cite: ["excelsior text/5 7bab333b8380-157", "excelsior text/6 3a4bbaf40416-31"]
    - fact: in_loan_default
      is: false
      cite: "aid text/26 242e5197bda2-48"
      remedy:
        text: {en: Get the loan out of default. Then you can get state aid again., es: Saque el préstamo del incumplimiento. Después podrá volver a recibir ayuda estatal.}
        office: hesc
    - any:
        - {fact: diploma, is: [ny_high_school, ny_equivalency, other_state]}
        - confirm:
            en: Without a U.S. diploma or GED, you pass an approved "ability to benefit" test. This is not needed if you first got state aid before the 2007 school year.
            es: Si no tiene diploma ni GED de EE. UU., aprueba un examen autorizado de aptitud ("ability to benefit"). No hace falta si recibió ayuda estatal antes del año escolar 2007.
      cite: "aid text/12 0c42ec785d9a-155"
    - any:
        # The DREAM Act route.
        - all:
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
                        en: You went to an approved GED preparation program in New York State, or you are a legal resident of the state.
                        es: Asistió a un programa aprobado de preparación para el GED en el estado de Nueva York, o es residente legal del estado.
                  cite: "aid text/19 3e8c9279496b-53"
                - all:
                    - {fact: pays_resident_tuition, is: true}
                    - confirm:
                        en: HESC counts you as a legal resident of the state, or accepts the reason why you pay in-state tuition. The in-state rate alone may not be enough.
                        es: HESC le considera residente legal del estado, o acepta el motivo por el que paga la matrícula de residente. Pagar esa matrícula puede no ser suficiente.
                  cite: ["aid text/20 9d03b7e02147-69", "aid text/15 c88e2b14fe5f-103"]
            - any:
                - {fact: immigration_status, is: [citizen, green_card, refugee, daca, tps, u_t_visa, undocumented]}
                - confirm:
                    en: You are a citizen or refugee, or have a green card, DACA, TPS, a U or T visa, or no lawful status. With a pending case or another visa, ask HESC.
                    es: Tiene ciudadanía, refugio, green card, DACA, TPS o visa U o T, o no tiene estatus legal. Si tiene un caso pendiente u otra visa, pregunte a HESC.
              cite: "aid text/17 f0f02c855fd1-121"
            - confirm:
                en: If you have no lawful status, you give your college a sworn statement (affidavit) that you have applied for it, or will as soon as you can.
                es: Si no tiene estatus legal, entrega a su universidad una declaración jurada (affidavit) de que ya lo solicitó o lo hará en cuanto pueda.
              cite: "aid text/21 a3922e759354-55"
        # Legal residents of the state.
        - all:
            - any:
                - {fact: home, is: [nyc, rest_of_state]}
                - all:
                    - {fact: is_independent, is: false}
                    - confirm:
                        en: A parent who supports you, or claims you on taxes, lives in New York State.
                        es: Su padre o madre vive en el estado de Nueva York y le mantiene o le incluye en sus impuestos.
                  cite: "aid text/23 dadc1655d079-68"
            - any:
                - {fact: year_in_state, is: true}
                - confirm:
                    en: Your legal home was in New York State for your last 2 semesters of high school.
                    es: Su domicilio legal estaba en el estado de Nueva York durante sus últimos 2 semestres de secundaria.
            - {fact: immigration_status, is_not: [student_visa, undocumented], cite: ["aid text/15 c88e2b14fe5f-103", "aid text/17 f0f02c855fd1-121", "fordham text/6 d7fd50df1210-9"]}
            - confirm:
                en: HESC counts you as a legal resident of the state. That depends on your status and, if your parents support you, on where they live.
                es: HESC le considera residente legal del estado. Eso depende de su estatus y, si sus padres le mantienen, de dónde viven ellos.
              cite: ["aid text/15 c88e2b14fe5f-103", "aid text/23 dadc1655d079-68"]
          cite: "aid text/15 c88e2b14fe5f-103"
        - all:
            - {fact: military_family, is: true}
            - confirm:
                en: You, your spouse or a parent you depend on is on full-time active duty and stationed in New York State.
                es: Usted, su cónyuge o el padre o la madre de quien depende está en servicio activo a tiempo completo en el estado de Nueva York.
          cite: "aid text/24 9d5e2e7ded2d-61"
    - confirm:
        en: You take at least 12 credits a semester at CUNY or SUNY, and have finished 30 a year since you started college. You keep a C average after your second year. Ask about exceptions for disability or hardship.
        es: Toma al menos 12 créditos por semestre en CUNY o SUNY, y ha completado 30 al año desde que empezó la universidad. Mantiene un promedio de C después del segundo año. Pregunte por las excepciones por discapacidad o dificultades.
      cite: ["excelsior text/3 5ab3bb86de4d-174", "excelsior text/4 63535cff9f78-36", "excelsior text/5 7bab333b8380-157", "aid text/8 5cf40fbf65c6-73", "aid text/9 2bf7c966b7b7-40", "aid text/10 5428965e0df8-41", "aid text/11 f129b8807dbd-4", "aid text/13 6bcb0c1dc77a-25", "aid text/14 8929622cb700-25"]
    - confirm:
        en: You agree to live in New York State afterward, and not work in another state, for as many years as you got the award. If you do not, it becomes a loan.
        es: Acepta vivir después en el estado de Nueva York, y no trabajar en otro estado, por tantos años como recibió la beca. Si no cumple, se convierte en préstamo.
      cite: "excelsior text/19 e79c4fe93054-83"
    - confirm:
        en: Other grants do not already cover all your college costs, and you owe no repayment or service for an earlier state award.
        es: Otras becas no cubren ya todos sus gastos de estudio, y no debe ningún reembolso ni servicio por una ayuda estatal anterior.
      cite: ["excelsior text/10 0ed102533a46-44", "aid text/27 fc4de4f163db-75"]
    - confirm:
        en: You have not used up your years of Excelsior, and this is not a second associate degree.
        es: No ha agotado sus años de Excelsior, y este no es un segundo título de asociado.
      cite: ["excelsior text/13 389ac1347ca4-32", "excelsior text/14 8c25e24edf7e-23", "excelsior text/18 7cca4ebc62a7-26"]
set_aside:
  - {cite: "excelsior text/9 50a25464ffa1-27", reason: "Awards depend on state funds, as the benefit says."}
  - {cite: "excelsior text/16 fb0bacb643fd-57", reason: Applying for TAP and Pell is given as a step.}
  - {cite: "aid text/16 c9941278f496-37", reason: "It is about the awards of sections 668 and 669, not this one."}
  - {cite: "aid text/22 b3659e1718b7-5", reason: A mark for text left out of the copy.}
  - {cite: "aid text/25 28973b51ab71-49", reason: "It limits how an award is spent, and bars professional training in theology."}

benefits:
  - kind: in_kind
    text:
      en: Up to your full tuition, as state funds allow. It lasts 2 years in an associate program and 4 in a bachelor's, or 5 if the program normally takes that long.
      es: Hasta el total de su matrícula, según los fondos del estado. Dura 2 años en un programa de asociado y 4 en una licenciatura, o 5 si el programa normalmente dura eso.

steps:
  - en: Apply for TAP first, and for a Pell grant if you can get one. If you are undocumented, start with the NYS DREAM Act application.
    es: Solicite primero TAP, y la beca Pell si puede recibirla. Si no tiene documentos, empiece por la solicitud del DREAM Act estatal.
  - en: Ask HESC or your financial aid office when Excelsior applications are open, and apply.
    es: Pregunte a HESC o a su oficina de ayuda financiera cuándo se puede solicitar Excelsior, y envíe la solicitud.
  - en: Read the contract about staying in New York before you sign it.
    es: Lea el contrato sobre quedarse en Nueva York antes de firmarlo.
offices: [hesc, college]

typical: {course: bachelor, has_bachelors_degree: false, diploma: ny_high_school, ny_high_school_years: 2, applied_within_five_years: true, pays_resident_tuition: false, in_loan_default: false, home: nyc, year_in_state: true, military_family: false, immigration_status: undocumented, taxable_income: 70000, is_independent: false}
cases:
  - {name: an undocumented New York graduate, expect: to_confirm, confirm_points: 6}
  - {name: status is not needed, without: [immigration_status], expect: to_confirm}
  - {name: a graduate on a student visa, given: {immigration_status: student_visa}, expect: to_confirm, confirm_points: 7}
  - {name: a graduate who lives in another state, given: {home: outside_state}, expect: to_confirm}
  - {name: a graduate student, given: {course: graduate}, expect: not_eligible}
  - {name: a loan in default, given: {in_loan_default: true}, expect: not_eligible}
  - {name: one year at school, given: {ny_high_school_years: 1}, expect: not_eligible}
  - {name: applied too late, given: {applied_within_five_years: false}, expect: not_eligible}
  - {name: a New York GED, given: {diploma: ny_equivalency, ny_high_school_years: 0}, expect: to_confirm, confirm_points: 7}
  - {name: a GED too long ago, given: {diploma: ny_equivalency, applied_within_five_years: false}, expect: not_eligible}
  - {name: undocumented with a foreign diploma, given: {diploma: abroad}, expect: not_eligible}
  - {name: a foreign diploma and the in-state rate, given: {diploma: abroad, pays_resident_tuition: true}, expect: to_confirm, confirm_points: 8}
  - {name: a foreign diploma and no status given, given: {diploma: abroad}, without: [immigration_status], expect: needs_info, missing: [immigration_status]}
  - {name: a resident with a green card, given: {diploma: other_state, immigration_status: green_card}, expect: to_confirm, confirm_points: 6}
  - {name: a resident with a foreign diploma, given: {diploma: abroad, immigration_status: green_card}, expect: to_confirm, confirm_points: 7}
  - {name: back in the state for under a year, given: {diploma: other_state, immigration_status: citizen, year_in_state: false}, expect: to_confirm, confirm_points: 7}
  - {name: a dependent student in another state, given: {diploma: other_state, immigration_status: citizen, home: outside_state}, expect: to_confirm, confirm_points: 7}
  - {name: an independent student in another state, given: {diploma: other_state, immigration_status: citizen, home: outside_state, is_independent: true}, expect: not_eligible}
  - {name: a military family, given: {diploma: other_state, immigration_status: citizen, home: outside_state, is_independent: true, military_family: true}, expect: to_confirm, confirm_points: 6}
  - {name: at the limit, given: {taxable_income: 125000}, expect: to_confirm}
  - {name: over the limit, given: {taxable_income: 125001}, expect: not_eligible}
  - {name: a second bachelor's degree, given: {has_bachelors_degree: true}, expect: not_eligible}
