id: tap
name: {en: Tuition Assistance Program (TAP), es: Programa de Asistencia para la Matrícula (TAP)}
aliases: [TAP, NYS TAP, state grant]
summary:
  en: A yearly New York State grant for undergraduate tuition. You do not pay it back. Undocumented students can get it through the NYS DREAM Act.
  es: Una ayuda anual del estado de Nueva York para la matrícula de pregrado. No se devuelve. Los estudiantes indocumentados pueden recibirla por medio del DREAM Act estatal.
category: tuition
authority: {en: New York State Higher Education Services Corporation (HESC), es: Corporación de Servicios de Educación Superior del Estado de Nueva York (HESC)}

sources:
  tap:
    url: "https://www.nysenate.gov/legislation/laws/EDN/667"
    title: Education Law, section 667
    kind: law
    covers: [["tap text/4 a529e9fba28f-113", "tap text/8 d2304e816eb8-28"], ["tap text/33 46be826f0ef6-13", "tap text/33 46be826f0ef6-13"]]
  aid:
    url: "https://www.nysenate.gov/legislation/laws/EDN/661"
    title: Education Law, section 661
    kind: law
    covers: [["aid text/8 5cf40fbf65c6-73", "aid text/27 fc4de4f163db-75"]]
  income:
    url: "https://www.nysenate.gov/legislation/laws/EDN/663"
    title: Education Law, section 663
    kind: law
    supporting: It defines income and independence, which the questions put in plain words.
  fordham:
    url: "https://www.fordham.edu/about/leadership-and-administration/administrative-offices/enrollment-group/academic-records/nys-tap-tuition-assistance-program-information"
    title: Fordham University's summary of TAP
    kind: unofficial
    copied: 2026-02-14
    supporting: A college's summary. It is used only where the stored law is silent.
reported:
  deadline:
    url: "https://lightner.keuka.edu/blog/what-you-need-know-about-2026-27-new-york-state-tap"
    date: 2025-11-06
    text:
      en: The last day to apply for 2026-27 is June 30, 2027.
      es: El último día para solicitar la ayuda de 2026-27 es el 30 de junio de 2027.
  routes:
    url: "https://hesc.ny.gov/altpath/altpath-faqs"
    text:
      en: You can apply through the FAFSA or the DREAM Act. Citizens and eligible non-citizens who avoid the FAFSA for privacy can use the Alternate Eligibility Path.
      es: Puede solicitar por medio de la FAFSA o del DREAM Act. Los ciudadanos y no ciudadanos elegibles que evitan la FAFSA por privacidad pueden usar el Alternate Eligibility Path.
  older-limits:
    url: "https://www.ccny.cuny.edu/financialaid/nys-dream-act"
    text:
      en: CCNY's DREAM Act page shows lower income limits, which appear to be out of date.
      es: La página de CCNY sobre el DREAM Act muestra límites de ingresos más bajos, al parecer desactualizados.
conflicts:
  - follow:
      text: {en: "Students with no lawful status can qualify by their New York schooling.", es: "Los estudiantes sin estatus legal pueden calificar por sus estudios en Nueva York."}
      cite: "aid text/17 f0f02c855fd1-121"
    other:
      text: {en: Only citizens and eligible non-citizens qualify., es: Solo califican los ciudadanos y los no ciudadanos elegibles.}
      cite: "fordham text/6 d7fd50df1210-9"
  - follow:
      text: {en: "The income limit is $125,000, $60,000 or $30,000, depending on your family.", es: "El límite de ingresos es de $125,000, $60,000 o $30,000, según su familia."}
      cite: ["tap text/21 aab7903c634c-29", "tap text/29 6417792f3358-26", "tap text/24 feba1b7b4e84-24"]
    other:
      text: {en: Some college pages show lower limits., es: Algunas páginas de universidades muestran límites más bajos.}
      cite: reported older-limits
    why: {en: The law raised the limits in 2024., es: La ley subió los límites en 2024.}

when:
  all:
    - {fact: course, is: [associate, bachelor], cite: ["tap text/12 a6a6d2b9387e-25", "aid text/8 5cf40fbf65c6-73", "fordham text/7 e9af6e824e37-10"]}
    - any:
        - all:
            - fact: taxable_income
              at_most: 125000
              cite: ["tap text/21 aab7903c634c-29", "tap text/33 46be826f0ef6-13", "income text/4 d4c9e0c05c37-47"]
              found_only: The figure is in words, in a table whose two columns are interleaved.
            - any:
                - {fact: is_independent, is: false}
                - {fact: has_dependents, is: true}
                - all:
                    - {fact: was_in_care, is: true}
                    - confirm:
                        en: "HESC uses the $125,000 limit for you as an orphan, foster child or ward of the court."
                        es: "HESC le aplica el límite de $125,000 por orfandad, cuidado de crianza o tutela de la corte."
              cite: ["tap text/13 8049ab556a85-92", "tap text/17 d080ae247282-40"]
        - all:
            - {fact: is_married, is: true, cite: "tap text/25 ae7e718d1319-66"}
            - fact: taxable_income
              at_most: 60000
              cite: "tap text/29 6417792f3358-26"
              found_only: The figure is in words, in a table whose two columns are interleaved.
        - fact: taxable_income
          at_most: 30000
          cite: ["tap text/22 8ae8a0e25dc8-63", "tap text/24 feba1b7b4e84-24"]
          found_only: The figure is in words, in a table whose two columns are interleaved.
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
        en: You study full time in an approved degree program in the state, with a C average after your second year. Ask about part-time TAP, and about exceptions for disability or hardship.
        es: Estudia a tiempo completo en un programa de grado aprobado en el estado, con promedio de C después del segundo año. Pregunte por el TAP de tiempo parcial y por las excepciones por discapacidad o dificultades.
      cite: ["tap text/4 a529e9fba28f-113", "aid text/8 5cf40fbf65c6-73", "aid text/9 2bf7c966b7b7-40", "aid text/10 5428965e0df8-41", "aid text/11 f129b8807dbd-4", "aid text/13 6bcb0c1dc77a-25", "aid text/14 8929622cb700-25"]
    - confirm:
        en: "You have not used up your TAP: 4 years, or 3 in an associate program, or 5 in an approved longer program."
        es: "No ha agotado su TAP: 4 años, o 3 en un programa de asociado, o 5 en un programa más largo aprobado."
      cite: ["tap text/6 d41b966e1d60-26", "tap text/7 e8a8b093165e-47", "tap text/8 d2304e816eb8-28"]
    - confirm:
        en: You owe no repayment or service for an earlier state award.
        es: No debe ningún reembolso ni servicio por una ayuda estatal anterior.
      cite: "aid text/27 fc4de4f163db-75"
set_aside:
  - {cite: "tap text/5 caa79af4db67-1", reason: A heading.}
  - {cite: "aid text/16 c9941278f496-37", reason: "It is about the awards of sections 668 and 669, not this one."}
  - {cite: "aid text/22 b3659e1718b7-5", reason: A mark for text left out of the copy.}
  - {cite: "aid text/25 28973b51ab71-49", reason: "It limits how an award is spent, and bars professional training in theology."}

benefits:
  - kind: cash
    period: year
    up_to: true
    text:
      en: "A grant toward tuition. It shrinks as income rises, but not below $1,000 a year for full-time study. It never exceeds your tuition."
      es: "Una ayuda para la matrícula. Baja cuando suben los ingresos, pero no a menos de $1,000 al año si estudia a tiempo completo. Nunca supera su matrícula."
    amounts:
      - value: 3525
        when: {all: [{fact: is_independent, is: true}, {fact: has_dependents, is: false}, {fact: was_in_care, is: false}], cite: ["tap text/13 8049ab556a85-92", "tap text/16 4ea931dea436-62", "tap text/22 8ae8a0e25dc8-63"]}
        cite: "tap text/16 4ea931dea436-62"
      - {value: 5665, cite: "tap text/14 f9cd5a76ebcf-80"}
availability:
  - {status: open, until: 2027-06-30, cite: reported deadline}
  - status: unknown
    since: 2027-07-01
    note: {en: Ask HESC for this year's dates., es: Pregunte a HESC por las fechas de este año.}
    cite: reported deadline

steps:
  - en: If you are undocumented or have DACA, TPS or a U or T visa, start with the NYS DREAM Act application, not the FAFSA.
    es: Si no tiene documentos o tiene DACA, TPS o visa U o T, empiece por la solicitud del DREAM Act estatal, no por la FAFSA.
  - en: If you are a citizen or eligible non-citizen, start with the FAFSA. If you worry about your family's privacy, ask HESC about the Alternate Eligibility Path.
    es: Si tiene ciudadanía o es no ciudadano elegible, empiece por la FAFSA. Si le preocupa la privacidad de su familia, pregunte a HESC por el Alternate Eligibility Path.
  - en: Then send the TAP application to HESC. Apply again every year.
    es: Luego envíe la solicitud de TAP a HESC. Vuelva a solicitar cada año.
offices: [hesc, college]
links:
  - url: "https://hesc.ny.gov/find-aid/nys-grants-scholarships/tuition-assistance-program-tap"
    label: {en: HESC's TAP page, es: Página de HESC sobre TAP}

typical: {course: bachelor, diploma: ny_high_school, ny_high_school_years: 2, applied_within_five_years: true, pays_resident_tuition: false, in_loan_default: false, home: nyc, year_in_state: true, military_family: false, immigration_status: undocumented, taxable_income: 25000, is_independent: false, is_married: false, has_dependents: false, was_in_care: false}
cases:
  - {name: an undocumented New York graduate, expect: to_confirm, confirm_points: 4}
  - {name: status is not needed, without: [immigration_status], expect: to_confirm}
  - {name: a graduate on a student visa, given: {immigration_status: student_visa}, expect: to_confirm, confirm_points: 5}
  - {name: a graduate who lives in another state, given: {home: outside_state}, expect: to_confirm}
  - {name: a graduate student, given: {course: graduate}, expect: not_eligible}
  - {name: a loan in default, given: {in_loan_default: true}, expect: not_eligible}
  - {name: one year at school, given: {ny_high_school_years: 1}, expect: not_eligible}
  - {name: applied too late, given: {applied_within_five_years: false}, expect: not_eligible}
  - {name: a New York GED, given: {diploma: ny_equivalency, ny_high_school_years: 0}, expect: to_confirm, confirm_points: 5}
  - {name: a GED too long ago, given: {diploma: ny_equivalency, applied_within_five_years: false}, expect: not_eligible}
  - {name: undocumented with a foreign diploma, given: {diploma: abroad}, expect: not_eligible}
  - {name: a foreign diploma and the in-state rate, given: {diploma: abroad, pays_resident_tuition: true}, expect: to_confirm, confirm_points: 6}
  - {name: a foreign diploma and no status given, given: {diploma: abroad}, without: [immigration_status], expect: needs_info, missing: [immigration_status]}
  - {name: a resident with a green card, given: {diploma: other_state, immigration_status: green_card}, expect: to_confirm, confirm_points: 4}
  - {name: a resident with a foreign diploma, given: {diploma: abroad, immigration_status: green_card}, expect: to_confirm, confirm_points: 5}
  - {name: back in the state for under a year, given: {diploma: other_state, immigration_status: citizen, year_in_state: false}, expect: to_confirm, confirm_points: 5}
  - {name: a dependent student in another state, given: {diploma: other_state, immigration_status: citizen, home: outside_state}, expect: to_confirm, confirm_points: 5}
  - {name: an independent student in another state, given: {diploma: other_state, immigration_status: citizen, home: outside_state, is_independent: true}, expect: not_eligible}
  - {name: a military family, given: {diploma: other_state, immigration_status: citizen, home: outside_state, is_independent: true, military_family: true}, expect: to_confirm, confirm_points: 4}
  - {name: dependent at the limit, given: {taxable_income: 125000}, expect: to_confirm, confirm_points: 4, amounts: [5665]}
  - {name: dependent over the limit, given: {taxable_income: 125001}, expect: not_eligible}
  - {name: single at the limit, given: {is_independent: true, taxable_income: 30000}, expect: to_confirm, amounts: [3525]}
  - {name: single over the limit, given: {is_independent: true, taxable_income: 30001}, expect: not_eligible}
  - {name: married at the limit, given: {is_independent: true, is_married: true, taxable_income: 60000}, expect: to_confirm, amounts: [3525]}
  - {name: married over the limit, given: {is_independent: true, is_married: true, taxable_income: 60001}, expect: not_eligible}
  - {name: a parent, given: {is_independent: true, has_dependents: true, taxable_income: 125000}, expect: to_confirm, amounts: [5665]}
  - {name: once in foster care, given: {is_independent: true, was_in_care: true, taxable_income: 70000}, expect: to_confirm, confirm_points: 5, amounts: [5665]}
  - {name: the last day, as_of: 2027-06-30, expect: to_confirm, availability: open}
  - {name: the next school year, as_of: 2027-07-01, expect: to_confirm, availability: unknown}
