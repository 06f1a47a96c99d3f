id: cuny-residency-rules
name: {en: "CUNY's residency rules", es: "Reglas de residencia de CUNY"}
tier: listed
summary:
  en: "The part of CUNY's Tuition and Fee Manual on who counts as a resident. Read it if your college charges you the out-of-state rate."
  es: "La parte del manual de matrícula y cuotas de CUNY sobre quién cuenta como residente. Léala si su universidad le cobra como no residente."
category: tuition
authority: {en: The City University of New York (CUNY), es: Universidad de la Ciudad de Nueva York (CUNY)}
links:
  - url: "https://www.cuny.edu/about/administration/offices/legal-affairs/university-tuition-fee-manual/iv-residency/"
    label: {en: "The manual's section on residency", es: "Sección del manual sobre residencia"}
