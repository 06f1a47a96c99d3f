id: cuny-start
name: {en: CUNY Start and Math Start, es: CUNY Start y Math Start}
aliases: [CUNY Start, Math Start]
summary:
  en: Low-cost English and math classes that get you ready for an associate degree, without using your financial aid. These details date from 2022; check them with your college.
  es: Clases de inglés y matemáticas de bajo costo que le preparan para un título de asociado, sin gastar su ayuda financiera. Estos datos son de 2022; confírmelos con su universidad.
category: campus
authority: {en: The City University of New York (CUNY), es: Universidad de la Ciudad de Nueva York (CUNY)}

sources:
  city:
    url: "https://data.cityofnewyork.us/d/kvhd-5fmu"
    title: NYC Benefits and Programs data set
    dated: 2022-12-23
    copied: 2026-08-16
    covers: [["city cuny-start/19 17a720628084-17", "city cuny-start/25 844b8cb485c6-11"]]

when:
  all:
    - {fact: course, is: associate, cite: "city cuny-start/10 2cac8bfb58c7-27"}
    - {fact: diploma, is_not: none, cite: "city cuny-start/20 aeeaba8be4be-11"}
    - confirm:
        en: You have finished CUNY's admission steps and accepted your offer.
        es: Completó los pasos de admisión de CUNY y aceptó la oferta.
      cite: "city cuny-start/21 90dc57edc77b-13"
    - confirm:
        en: Your CUNY proficiency index shows that you need more English or math.
        es: Su índice de competencia de CUNY muestra que necesita reforzar inglés o matemáticas.
      cite: "city cuny-start/22 301759094353-17"
    - confirm:
        en: You can keep to the program's schedule and way of teaching, and meet any extra rules at your college.
        es: Puede seguir el horario y el método del programa, y cumple cualquier otra regla de su universidad.
      cite: ["city cuny-start/23 f0e8534789f1-18", "city cuny-start/24 e8f422c74725-7"]
set_aside:
  - {cite: "city cuny-start/19 17a720628084-17", reason: It introduces the list.}
  - {cite: "city cuny-start/25 844b8cb485c6-11", reason: It says whom to ask.}

benefits:
  - kind: service
    text:
      en: Full-time or part-time classes. In 2022 you paid $75 for a semester or $35 for a shorter course, with materials.
      es: Clases a tiempo completo o parcial. En 2022 se pagaban $75 por un semestre o $35 por un curso más corto, con materiales.

documents: {needed: [diploma], cite: "city cuny-start/37 7c086be0b855-20"}
steps:
  - en: Apply to a CUNY college that has the program, and go to its information session.
    es: Solicite ingreso a una universidad de CUNY que tenga el programa y vaya a su sesión informativa.
  - en: Meet with the staff, hand in a copy of your diploma and pay the fee.
    es: Reúnase con el personal, entregue una copia de su diploma y pague la cuota.
offices: [college]
links:
  - url: "http://www2.cuny.edu/academics/academic-programs/model-programs/cuny-college-transition-programs/cuny-start/campus-info/"
    label: {en: Colleges with CUNY Start, es: Universidades con CUNY Start}

typical: {course: associate, diploma: ny_high_school}
cases:
  - {name: a new associate student, expect: to_confirm, confirm_points: 3}
  - {name: a foreign diploma, given: {diploma: abroad}, expect: to_confirm}
  - {name: no diploma, given: {diploma: none}, expect: not_eligible}
  - {name: a bachelor's student, given: {course: bachelor}, expect: not_eligible}
