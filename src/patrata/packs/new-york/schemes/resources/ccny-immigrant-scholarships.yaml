id: ccny-immigrant-scholarships
name: {en: "CCNY's scholarship list for immigrant students", es: "Lista de becas de CCNY para estudiantes inmigrantes"}
tier: listed
summary:
  en: "The Immigrant Student Center's page of scholarships. Check each one's rules and deadline."
  es: "La página de becas del Centro para Estudiantes Inmigrantes. Revise las reglas y la fecha límite de cada una."
category: scholarships
authority: {en: The City College of New York (CCNY), es: The City College of New York (CCNY)}
offices: [immigrant_student_center]
links:
  - url: "https://www.ccny.cuny.edu/immigrantstudentcenter/scholarships"
    label: {en: "The list", es: "La lista"}
