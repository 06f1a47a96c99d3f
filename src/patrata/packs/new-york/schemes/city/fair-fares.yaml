id: fair-fares
name: {en: Fair Fares NYC, es: Fair Fares NYC}
aliases: [half fare, OMNY, MetroCard, media tarifa]
summary:
  en: Half-price subway and bus rides for city residents with low incomes, whatever their immigration status. The income limits here date from November 2025; if you are over them, check the current ones.
  es: Metro y autobús a mitad de precio para residentes de la ciudad con bajos ingresos, sin importar su estatus migratorio. Estos límites de ingresos son de noviembre de 2025; si los supera, consulte los actuales.
category: transit
authority: {en: NYC Human Resources Administration (HRA), es: Administración de Recursos Humanos de la Ciudad de Nueva York (HRA)}

sources:
  city:
    url: "https://data.cityofnewyork.us/d/kvhd-5fmu"
    title: NYC Benefits and Programs data set
    dated: 2025-11-07
    copied: 2026-08-16
    covers: [["city fair-fares-nyc/24 759aa91d3464-11", "city fair-fares-nyc/47 da70105a4951-3"]]

when:
  all:
    - {fact: home, is: nyc, cite: "city fair-fares-nyc/25 ced62b1c4397-7"}
    - {fact: age, at_least: 18, at_most: 64, cite: "city fair-fares-nyc/26 13ef62cdc9db-6"}
    - any:
        # The limit for one person is the lowest, so it holds for any size.
        - fact: household_income
          at_most: 23475
          cite: ["city fair-fares-nyc/27 79e9a1b09706-11", "city fair-fares-nyc/31 d5ad4548d4d9-2"]
        - all: [{fact: household_size, is: two}, {fact: household_income, at_most: 31725}]
          cite: ["city fair-fares-nyc/27 79e9a1b09706-11", "city fair-fares-nyc/33 4c19eb060976-2"]
        - all: [{fact: household_size, is: three}, {fact: household_income, at_most: 39975}]
          cite: ["city fair-fares-nyc/27 79e9a1b09706-11", "city fair-fares-nyc/35 6af7830a7c07-2"]
        - all: [{fact: household_size, is: four}, {fact: household_income, at_most: 48225}]
          cite: ["city fair-fares-nyc/27 79e9a1b09706-11", "city fair-fares-nyc/37 82a278995e25-2"]
        - all: [{fact: household_size, is: five}, {fact: household_income, at_most: 56475}]
          cite: ["city fair-fares-nyc/27 79e9a1b09706-11", "city fair-fares-nyc/39 5fc16215bc32-2"]
        - all: [{fact: household_size, is: six}, {fact: household_income, at_most: 64725}]
          cite: ["city fair-fares-nyc/27 79e9a1b09706-11", "city fair-fares-nyc/41 3dc3d36333ce-2"]
        - all: [{fact: household_size, is: seven}, {fact: household_income, at_most: 72975}]
          cite: ["city fair-fares-nyc/27 79e9a1b09706-11", "city fair-fares-nyc/43 1cdea2499bc3-2"]
        - all: [{fact: household_size, is: [eight, more]}, {fact: household_income, at_most: 81225}]
          cite: ["city fair-fares-nyc/27 79e9a1b09706-11", "city fair-fares-nyc/45 0227c0ea4967-2"]
        - all:
            - {fact: household_size, is: more}
            - confirm:
                en: "Your household earns at most $81,225 a year, plus $8,250 for each person after the first 8."
                es: "Su hogar gana como máximo $81,225 al año, más $8,250 por cada persona después de las primeras 8."
          cite: ["city fair-fares-nyc/46 959b96cd46cd-4", "city fair-fares-nyc/47 da70105a4951-3"]
set_aside:
  - {cite: "city fair-fares-nyc/24 759aa91d3464-11", reason: It introduces the list.}
  - cite: ["city fair-fares-nyc/28 19783c9a7217-2", "city fair-fares-nyc/29 104413894c09-2", "city fair-fares-nyc/30 6b86b273ff34-1", "city fair-fares-nyc/32 d4735e3a265e-1", "city fair-fares-nyc/34 4e07408562be-1", "city fair-fares-nyc/36 4b227777d4dd-1", "city fair-fares-nyc/38 ef2d127de37b-1", "city fair-fares-nyc/40 e7f6c011776e-1", "city fair-fares-nyc/42 7902699be42c-1", "city fair-fares-nyc/44 2c624232cdd2-1"]
    reason: The headings and row labels of the income table.

benefits:
  - kind: in_kind
    text:
      en: 50% off the subway, eligible buses and Access-A-Ride
      es: 50% de descuento en el metro, los autobuses participantes y Access-A-Ride

documents: {needed: [identity_proof, age_proof, address_proof, income_proof], cite: "city fair-fares-nyc/72 370de883fc40-12", complete: true}
steps:
  - en: Apply online and send your documents with the ACCESS HRA app, or go to a Fair Fares office. Call 311 for help.
    es: Solicite en línea y envíe sus documentos con la aplicación ACCESS HRA, o vaya a una oficina de Fair Fares. Llame al 311 si necesita ayuda.
  - en: If you are approved, your OMNY card should come by mail within 3 weeks.
    es: Si le aprueban, su tarjeta OMNY debería llegar por correo en un plazo de 3 semanas.
offices: [fair_fares_office]
links:
  - url: "https://a069-access.nyc.gov/accesshra/fairfares"

typical: {home: nyc, age: 19, household_size: four, household_income: 40000}
cases:
  - {name: a student in a family of four, expect: eligible}
  - {name: outside the city, given: {home: rest_of_state}, expect: not_eligible}
  - {name: too young, given: {age: 17}, expect: not_eligible}
  - {name: just old enough, given: {age: 18}, expect: eligible}
  - {name: the oldest age, given: {age: 64}, expect: eligible}
  - {name: too old, given: {age: 65}, expect: not_eligible}
  - {name: one at the limit, given: {household_size: one, household_income: 23475}, expect: eligible}
  - {name: one over the limit, given: {household_size: one, household_income: 23476}, expect: not_eligible}
  - {name: two at the limit, given: {household_size: two, household_income: 31725}, expect: eligible}
  - {name: two over the limit, given: {household_size: two, household_income: 31726}, expect: not_eligible}
  - {name: three at the limit, given: {household_size: three, household_income: 39975}, expect: eligible}
  - {name: three over the limit, given: {household_size: three, household_income: 39976}, expect: not_eligible}
  - {name: four at the limit, given: {household_size: four, household_income: 48225}, expect: eligible}
  - {name: four over the limit, given: {household_size: four, household_income: 48226}, expect: not_eligible}
  - {name: five at the limit, given: {household_size: five, household_income: 56475}, expect: eligible}
  - {name: five over the limit, given: {household_size: five, household_income: 56476}, expect: not_eligible}
  - {name: six at the limit, given: {household_size: six, household_income: 64725}, expect: eligible}
  - {name: six over the limit, given: {household_size: six, household_income: 64726}, expect: not_eligible}
  - {name: seven at the limit, given: {household_size: seven, household_income: 72975}, expect: eligible}
  - {name: seven over the limit, given: {household_size: seven, household_income: 72976}, expect: not_eligible}
  - {name: eight at the limit, given: {household_size: eight, household_income: 81225}, expect: eligible}
  - {name: eight over the limit, given: {household_size: eight, household_income: 81226}, expect: not_eligible}
  - {name: a larger household, given: {household_size: more, household_income: 85000}, expect: to_confirm, confirm_points: 1}
