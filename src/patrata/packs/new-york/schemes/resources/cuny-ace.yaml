id: cuny-ace
name: {en: "CUNY ACE (Accelerate, Complete, Engage)", es: "CUNY ACE (Accelerate, Complete, Engage)"}
tier: listed
summary:
  en: "The benefits of ASAP, for bachelor's students. In 2022 the City listed it at John Jay and Lehman; ask whether your college has it now."
  es: "Los beneficios de ASAP, para estudiantes de licenciatura. En 2022 la ciudad lo anunciaba en John Jay y Lehman; pregunte si su universidad ya lo tiene."
category: campus
authority: {en: The City University of New York (CUNY), es: Universidad de la Ciudad de Nueva York (CUNY)}
offices: [college]
links:
  - url: "http://www1.cuny.edu/sites/asap/"
    label: {en: "CUNY's ASAP website", es: "Sitio web de ASAP de CUNY"}
