id: thedream-us
name: {en: "TheDream.US National Scholarship", es: "Beca Nacional de TheDream.US"}
tier: listed
summary:
  en: "A private scholarship for undocumented students, with or without DACA or TPS. The 2026 round is reported to have offered up to $33,000, plus a $6,000 stipend. The current dates and rules are unconfirmed."
  es: "Una beca privada para estudiantes indocumentados, con o sin DACA o TPS. Según se informa, la convocatoria de 2026 ofrecía hasta $33,000, más un estipendio de $6,000. Las fechas y reglas actuales están sin confirmar."
category: scholarships
authority: {en: TheDream.US, es: TheDream.US}
reported:
  round-2026:
    url: "https://grantory.com/opportunities/thedreamus-national-scholarship-1820fa"
    text:
      en: "The 2026 round closed on February 28, 2026. It offered up to $33,000, plus a $6,000 stipend."
      es: "La convocatoria de 2026 cerró el 28 de febrero de 2026. Ofrecía hasta $33,000, más un estipendio de $6,000."
steps:
  - en: Check the dates now. The last round is reported to have closed on February 28, 2026, and an earlier one opened on November 1.
    es: Revise las fechas ya. Según se informa, la última convocatoria cerró el 28 de febrero de 2026, y una anterior abrió el 1 de noviembre.
  - en: Check the arrival rule, which has changed before. In 2026 you reportedly had to have arrived before age 16 and before November 1, 2020.
    es: Revise la regla de llegada, que ya ha cambiado antes. Según se informa, en 2026 debía haber llegado antes de los 16 años y antes del 1 de noviembre de 2020.
  - en: "Check the other reported rules: a U.S. high school, a 2.5 GPA, unmet financial need, no right to a Pell grant, and a partner college (at the in-state rate, if it is public)."
    es: "Revise las otras reglas que se informan: secundaria en EE. UU., promedio de 2.5, necesidad económica sin cubrir, no calificar para la beca Pell y una universidad asociada (con matrícula de residente, si es pública)."
links:
  - url: "https://www.thedream.us/scholarships/national-scholarship/"
    label: {en: "The scholarship's page", es: "Página de la beca"}
  - url: "https://www.cuny.edu/financial-aid/scholarships/the-dream-us/"
    label: {en: "CUNY's page on TheDream.US", es: "Página de CUNY sobre TheDream.US"}
