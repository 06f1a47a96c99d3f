id: cuny-asap
name: {en: CUNY ASAP, es: CUNY ASAP}
aliases: [ASAP, Accelerated Study in Associate Programs]
summary:
  en: An advisor and help with costs, so that you can finish an associate degree in 3 years or less. These details date from 2022; check them with your college.
  es: Un consejero y ayuda con los gastos para que termine un título de asociado en 3 años o menos. Estos datos son de 2022; confírmelos con su universidad.
category: campus
authority: {en: The City University of New York (CUNY), es: Universidad de la Ciudad de Nueva York (CUNY)}

sources:
  city:
    url: "https://data.cityofnewyork.us/d/kvhd-5fmu"
    title: NYC Benefits and Programs data set
    dated: 2022-05-12
    copied: 2026-08-16
    covers: [["city accelerated-study-in-associate-programs/16 0c342a8dcf84-8", "city accelerated-study-in-associate-programs/21 e33374795ce2-13"]]

when:
  all:
    - {fact: course, is: associate, cite: "city accelerated-study-in-associate-programs/19 b70fd98d16be-15"}
    - any:
        - {fact: home, is: nyc}
        - {fact: pays_resident_tuition, is: true}
        - confirm: {en: You qualify for in-state tuition., es: Califica para la matrícula de residente.}
      cite: "city accelerated-study-in-associate-programs/18 ecd6b44ef30e-12"
    - confirm:
        en: A CUNY college with ASAP accepts you, and you will study full time in a major that ASAP covers.
        es: Le acepta una universidad de CUNY que tiene ASAP, y estudiará a tiempo completo una carrera que ASAP cubre.
      cite: ["city accelerated-study-in-associate-programs/17 757cc1c14a98-11", "city accelerated-study-in-associate-programs/19 b70fd98d16be-15"]
    - confirm:
        en: You meet CUNY's standard in math, English or both.
        es: Alcanza el nivel que pide CUNY en matemáticas, en inglés o en ambos.
      cite: "city accelerated-study-in-associate-programs/20 c615c498eaf3-10"
    - confirm:
        en: If you have college credits, they are 15 or fewer and your GPA is at least 2.0.
        es: Si tiene créditos universitarios, son 15 o menos y su promedio (GPA) es de al menos 2.0.
      cite: "city accelerated-study-in-associate-programs/21 e33374795ce2-13"
set_aside:
  - {cite: "city accelerated-study-in-associate-programs/16 0c342a8dcf84-8", reason: It introduces the list.}

benefits:
  - kind: service
    text: {en: Your own advisor and career support, es: Su propio consejero y orientación profesional}
  - kind: in_kind
    text:
      en: Free subway and bus rides, help with textbooks, and tuition help if you get financial aid. There is more if you were in foster care.
      es: Viajes gratis en metro y autobús, ayuda para libros y, si recibe ayuda financiera, ayuda con la matrícula. Hay más si estuvo en cuidado de crianza.

steps:
  - en: Apply to a CUNY college with ASAP, and accept its offer.
    es: Solicite ingreso a una universidad de CUNY que tenga ASAP y acepte la oferta.
  - en: ASAP asks for the FAFSA and TAP applications every year. If you are undocumented, ask its office about using the NYS DREAM Act application instead.
    es: ASAP pide las solicitudes de FAFSA y TAP cada año. Si no tiene documentos, pregunte en su oficina si puede usar la solicitud del DREAM Act estatal.
  - en: Follow the next steps on your college's ASAP page.
    es: Siga los pasos que indica la página de ASAP de su universidad.
offices: [college]
links:
  - url: "http://www1.cuny.edu/sites/asap/join-asap/"
    label: {en: How to join ASAP, es: Cómo entrar en ASAP}

typical: {course: associate, home: nyc, pays_resident_tuition: false}
cases:
  - {name: a city resident, expect: to_confirm, confirm_points: 3}
  - {name: outside the city at the in-state rate, given: {home: rest_of_state, pays_resident_tuition: true}, expect: to_confirm, confirm_points: 3}
  - {name: outside the city without it, given: {home: rest_of_state}, expect: to_confirm, confirm_points: 4}
  - {name: a bachelor's student, given: {course: bachelor}, expect: not_eligible}
