id: immigrants-rising-scholarships
name: {en: "Immigrants Rising's scholarship list", es: "Lista de becas de Immigrants Rising"}
tier: listed
summary:
  en: "A page of scholarships kept by Immigrants Rising. Check each one's rules and deadline."
  es: "Una página de becas de Immigrants Rising. Revise las reglas y la fecha límite de cada una."
category: scholarships
authority: {en: Immigrants Rising, es: Immigrants Rising}
links:
  - url: "https://immigrantsrising.org/resource/scholarships/"
    label: {en: "The list", es: "La lista"}
