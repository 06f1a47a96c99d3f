id: idnyc
name: {en: IDNYC, es: IDNYC}
aliases: [city ID, municipal ID, identificación municipal]
summary:
  en: A free photo ID from the City, whatever your immigration status.
  es: Una identificación con foto gratuita de la ciudad, sin importar su estatus migratorio.
category: legal
authority: {en: NYC Human Resources Administration (HRA), es: Administración de Recursos Humanos de la Ciudad de Nueva York (HRA)}

sources:
  city:
    url: "https://data.cityofnewyork.us/d/kvhd-5fmu"
    title: NYC Benefits and Programs data set
    dated: 2026-05-20
    copied: 2026-08-16
    covers: [["city idnyc/31 fe183cdf92b1-8", "city idnyc/31 fe183cdf92b1-8"]]

when:
  all:
    - {fact: home, is: nyc, cite: "city idnyc/14 e64d87379881-19"}
    - {fact: age, at_least: 10, cite: ["city idnyc/14 e64d87379881-19", "city idnyc/31 fe183cdf92b1-8"]}

benefits:
  - kind: service
    text:
      en: An ID that works for City services, libraries and some banks, and gives discounts and museum memberships.
      es: Una identificación que sirve para servicios de la ciudad, bibliotecas y algunos bancos, y da descuentos y membresías de museos.

steps:
  - en: Check on the IDNYC website, or by calling 311, which documents to bring.
    es: Consulte en el sitio web de IDNYC, o llamando al 311, qué documentos debe llevar.
  - en: Book a visit to an enrollment center. New appointments open on Fridays, and a few centers take walk-ins.
    es: Haga una cita en un centro de inscripción. Las citas nuevas se abren los viernes, y algunos centros atienden sin cita.
offices: [idnyc_center]
links:
  - url: "https://www.nyc.gov/site/idnyc/card/start-your-application.page"

typical: {home: nyc, age: 19}
cases:
  - {name: a city resident, expect: eligible}
  - {name: just old enough, given: {age: 10}, expect: eligible}
  - {name: too young, given: {age: 9}, expect: not_eligible}
  - {name: outside the city, given: {home: rest_of_state}, expect: not_eligible}
