id: immigration-legal-help
name: {en: Free immigration legal help, es: Ayuda legal de inmigración gratuita}
aliases: [MOIA Immigration Legal Support Centers, MOIA, ActionNYC, immigration lawyer, abogado de inmigración]
summary:
  en: Free, private legal help in your language, paid for by the City, whatever your status. Some providers may turn you away if your household earns more than twice the federal poverty level.
  es: Ayuda legal gratuita y privada en su idioma, pagada por la ciudad, sin importar su estatus. Algunos proveedores podrían no atenderle si su hogar gana más del doble del nivel federal de pobreza.
category: legal
authority: {en: "NYC Mayor's Office of Immigrant Affairs (MOIA)", es: Oficina de Asuntos del Inmigrante de la Alcaldía (MOIA)}

sources:
  city:
    url: "https://data.cityofnewyork.us/d/kvhd-5fmu"
    title: NYC Benefits and Programs data set
    dated: 2026-04-16
    copied: 2026-08-16
    covers: [["city moia-immigration-legal-support-centers/20 00dd10f2a8ee-31", "city moia-immigration-legal-support-centers/20 00dd10f2a8ee-31"]]

when:
  any:
    - {fact: home, is: nyc}
    - confirm:
        en: The service is for New Yorkers. Ask the hotline if it can help someone who lives outside the city.
        es: El servicio es para neoyorquinos. Pregunte en la línea de ayuda si atienden a quien vive fuera de la ciudad.
  cite: ["city moia-immigration-legal-support-centers/6 8c1aa2d926f1-3", "city moia-immigration-legal-support-centers/10 d6f70fa1a06d-17"]
set_aside:
  - {cite: "city moia-immigration-legal-support-centers/20 00dd10f2a8ee-31", reason: "The income limit applies only at some providers, and not to the hotline. The summary and steps give it."}

benefits:
  - kind: service
    text:
      en: A legal screening of your options, and a lawyer's help with DACA, TPS, a green card or citizenship.
      es: Una evaluación legal de sus opciones y ayuda de un abogado con DACA, TPS, la residencia o la ciudadanía.

steps:
  - en: Call the City's hotline at 1-800-354-0365, or call 311, and ask where to get immigration legal help.
    es: Llame a la línea de la ciudad al 1-800-354-0365, o al 311, y pregunte dónde recibir ayuda legal de inmigración.
  - en: "Ask if the provider has an income limit. In 2026 it is $2,660 a month for 1 person and $5,500 for 4."
    es: "Pregunte si el proveedor tiene un límite de ingresos. En 2026 es de $2,660 al mes para 1 persona y de $5,500 para 4."
links:
  - url: "https://www1.nyc.gov/site/immigrants/help/legal-services/actionnyc.page"
    label: {en: The City's page on legal help, es: Página de la ciudad sobre ayuda legal}

typical: {home: nyc}
cases:
  - {name: a city resident, expect: eligible}
  - {name: outside the city, given: {home: rest_of_state}, expect: to_confirm, confirm_points: 1}
