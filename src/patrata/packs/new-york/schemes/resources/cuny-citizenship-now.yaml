id: cuny-citizenship-now
name: {en: "CUNY Citizenship Now!", es: "CUNY Citizenship Now!"}
tier: listed
summary:
  en: "CUNY's immigration legal service. It is reported to give free, confidential help by appointment with DACA, TPS, citizenship, family petitions, renewals and fee waivers."
  es: "El servicio legal de inmigración de CUNY. Según se informa, da ayuda gratuita y confidencial, con cita, para DACA, TPS, ciudadanía, peticiones familiares, renovaciones y exenciones de tarifas."
category: legal
authority: {en: The City University of New York (CUNY), es: Universidad de la Ciudad de Nueva York (CUNY)}
steps:
  - en: Ask for an appointment at citizenshipnowinfo@cuny.edu. The address is from an older notice; if nobody replies, ask your college.
    es: Pida una cita en citizenshipnowinfo@cuny.edu. La dirección viene de un aviso antiguo; si nadie responde, pregunte en su universidad.
links:
  - url: "https://www.qc.cuny.edu/communications/press-releases-april-17-2024/"
    label: {en: "A Queens College announcement from 2024", es: "Un anuncio de Queens College de 2024"}
