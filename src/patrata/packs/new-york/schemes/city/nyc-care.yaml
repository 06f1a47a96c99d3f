id: nyc-care
name: {en: NYC Care, es: NYC Care}
aliases: [doctor, médico]
summary:
  en: Free or low-cost care at the City's public hospitals and clinics if you cannot get health insurance, whatever your immigration status.
  es: Atención gratuita o de bajo costo en los hospitales y clínicas públicos de la ciudad si no puede conseguir seguro médico, sin importar su estatus migratorio.
category: health
authority: {en: NYC Health + Hospitals, es: NYC Health + Hospitals}

sources:
  city:
    url: "https://data.cityofnewyork.us/d/kvhd-5fmu"
    title: NYC Benefits and Programs data set
    dated: 2026-04-28
    copied: 2026-08-16
    covers: [["city nyc-care/25 d056fa2ed5ec-7", "city nyc-care/29 5703217fa812-9"]]

when:
  all:
    - {fact: home, is: nyc, cite: "city nyc-care/26 fa8283071cca-8"}
    - {fact: has_employer_insurance, is: false, cite: "city nyc-care/27 953489c32273-8"}
    - confirm:
        en: No health insurance plan in New York State is open to you.
        es: No califica para ningún plan de seguro médico del estado de Nueva York.
      cite: "city nyc-care/28 121628bf24d5-13"
    - confirm:
        en: By government guidelines, insurance costs more than you can pay.
        es: Según las pautas del gobierno, el seguro cuesta más de lo que puede pagar.
      cite: "city nyc-care/29 5703217fa812-9"
set_aside:
  - {cite: "city nyc-care/25 d056fa2ed5ec-7", reason: It introduces the list.}

benefits:
  - kind: service
    text:
      en: Your own doctor, mental health care, vaccines and low-cost medicine. Fees are on a sliding scale from $0, with no monthly charge.
      es: Su propio médico, atención de salud mental, vacunas y medicinas de bajo costo. Las tarifas van por escala desde $0, sin cuota mensual.

documents:
  needed: [identity_proof, address_proof, income_proof, household_proof]
  cite: ["city nyc-care/36 fd3dfa76050e-1", "city nyc-care/37 0e6c2298272d-4", "city nyc-care/38 d2941b0f32f3-2", "city nyc-care/39 19783c9a7217-2"]
  complete: true
steps:
  - en: Call 646-692-2273, or go to an NYC Health + Hospitals location.
    es: Llame al 646-692-2273 o vaya a un centro de NYC Health + Hospitals.
  - en: If you lack a document, ask anyway. A counselor may still be able to enroll you.
    es: Si le falta algún documento, pregunte de todos modos. Es posible que un consejero pueda inscribirle.
offices: [public_hospital]
links:
  - url: "https://www.nyccare.nyc/"
    label: {en: NYC Care's website, es: Sitio web de NYC Care}

typical: {home: nyc, has_employer_insurance: false}
cases:
  - {name: an uninsured city resident, expect: to_confirm, confirm_points: 2}
  - {name: insured at work, given: {has_employer_insurance: true}, expect: not_eligible}
  - {name: outside the city, given: {home: rest_of_state}, expect: not_eligible}
