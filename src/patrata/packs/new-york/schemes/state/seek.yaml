id: seek
name: {en: SEEK and College Discovery, es: SEEK y College Discovery}
aliases: [SEEK, College Discovery, opportunity program]
summary:
  en: Tutoring, counseling and sometimes money for low-income CUNY students who need extra academic support. You ask for it when you first apply to CUNY.
  es: Tutoría, consejería y a veces dinero para estudiantes de CUNY de bajos ingresos que necesitan más apoyo académico. Se pide al solicitar ingreso a CUNY por primera vez.
category: campus
authority: {en: The City University of New York (CUNY), es: Universidad de la Ciudad de Nueva York (CUNY)}

sources:
  seek:
    url: "https://www.nysenate.gov/legislation/laws/EDN/6452"
    title: Education Law, section 6452
    kind: law
    covers: [["seek text/3 a33c0fd3b30d-90", "seek text/5 1bd75a75fc3e-87"]]
reported:
  entry:
    url: "https://www.ccny.cuny.edu/financialaid/seek"
    text:
      en: You ask for SEEK on the CUNY application. It takes first-time freshmen and transfers from similar programs, who have lived in the state for a year and fall below the regular admission criteria. It allows 10 semesters of TAP.
      es: SEEK se pide en la solicitud de ingreso a CUNY. Acepta a estudiantes de primer ingreso y a quienes vienen de programas similares, si llevan un año en el estado y no alcanzan los criterios normales de admisión. Permite 10 semestres de TAP.
  income:
    url: "https://sts.jjay.cuny.edu/academics/academic-departments/percy-ellis-sutton-seek-program/about-us/eligibility"
    text:
      en: "For 2025-26, the household income limit is $27,861 for 1 person and $57,720 for 4."
      es: "Para 2025-26, el límite de ingresos del hogar es de $27,861 para 1 persona y de $57,720 para 4."
  status:
    url: "https://www.citytech.cuny.edu/seek/apply.aspx"
    text:
      en: In 2024-25, City Tech admitted students whose status bars financial aid, possibly without the stipend.
      es: En 2024-25, City Tech admitía a estudiantes cuyo estatus les impide recibir ayuda financiera, posiblemente sin el estipendio.

when:
  all:
    - {fact: home, is: [nyc, rest_of_state], cite: "seek text/3 a33c0fd3b30d-90"}
    - {fact: diploma, is_not: none, cite: "seek text/3 a33c0fd3b30d-90"}
    - {fact: course, is: [associate, bachelor], cite: "seek text/3 a33c0fd3b30d-90"}
    - reported: entry
      when: {all: [{fact: year_in_state, is: true}, {fact: has_bachelors_degree, is: false}]}
      confirm:
        en: SEEK is reported to need a year in the state, and to be for a first degree. Ask if you can still join.
        es: Según se informa, SEEK exige un año en el estado y es para un primer título. Pregunte si aun así puede entrar.
    - confirm:
        en: "Your household income is within CUNY's limit. For 2025-26 it is reported as $27,861 for 1 person and $57,720 for 4."
        es: "Los ingresos de su hogar están dentro del límite de CUNY. Para 2025-26 se informa que es de $27,861 para 1 persona y de $57,720 para 4."
      cite: ["seek text/3 a33c0fd3b30d-90", reported income]
    - confirm:
        en: The college accepts your diploma, and finds that you need extra academic support and can finish a degree with it.
        es: La universidad acepta su diploma y considera que necesita más apoyo académico y que con él puede graduarse.
      cite: "seek text/3 a33c0fd3b30d-90"
    - confirm:
        en: You are starting college for the first time, or transferring from a similar opportunity program.
        es: Empieza la universidad por primera vez, o se transfiere desde un programa de oportunidad similar.
      cite: reported entry
set_aside:
  - {cite: "seek text/4 830f6de07fb8-4", reason: A mark for text left out of the copy.}
  - {cite: "seek text/5 1bd75a75fc3e-87", reason: "It limits the extra money, not entry to the program. The benefit says so."}

benefits:
  - kind: service
    text: {en: Tutoring and counseling, es: Tutoría y consejería}
  - kind: cash
    text:
      en: Possible help with books and living costs. If you have no lawful status, you must meet the NYS DREAM Act rules for this part.
      es: Posible ayuda para libros y gastos de vida. Si no tiene estatus legal, para esta parte debe cumplir las reglas del DREAM Act estatal.

steps:
  - en: On your CUNY application, say that you want to be considered for SEEK or College Discovery.
    es: En su solicitud de ingreso a CUNY, indique que quiere entrar en SEEK o College Discovery.
  - en: Ask the college for the income limit for your household size, and which proof it needs.
    es: Pregunte en la universidad cuál es el límite de ingresos para un hogar como el suyo y qué comprobantes necesita.
offices: [college]
links:
  - url: "https://www.ccny.cuny.edu/financialaid/seek"
    label: {en: SEEK at CCNY, es: SEEK en CCNY}

typical: {home: nyc, diploma: ny_high_school, course: bachelor, year_in_state: true, has_bachelors_degree: false}
cases:
  - {name: a new student, expect: to_confirm, confirm_points: 3}
  - {name: a foreign diploma, given: {diploma: abroad}, expect: to_confirm}
  - {name: new to the state, given: {year_in_state: false}, expect: to_confirm, confirm_points: 4}
  - {name: a second degree, given: {has_bachelors_degree: true}, expect: to_confirm, confirm_points: 4}
  - {name: lives in another state, given: {home: outside_state}, expect: not_eligible}
  - {name: no diploma, given: {diploma: none}, expect: not_eligible}
  - {name: a graduate student, given: {course: graduate}, expect: not_eligible}
