id: ccny-immigrant-student-center
name: {en: "CCNY Immigrant Student Center", es: "Centro para Estudiantes Inmigrantes de CCNY"}
tier: listed
summary:
  en: "Advice for undocumented and other immigrant students at City College on enrolling, in-state tuition, aid and finishing a degree."
  es: "Orientación para estudiantes indocumentados y otros inmigrantes de City College sobre inscripción, matrícula de residente, ayuda financiera y cómo graduarse."
category: campus
authority: {en: The City College of New York (CCNY), es: The City College of New York (CCNY)}
offices: [immigrant_student_center]
links:
  - url: "https://www.ccny.cuny.edu/immigrantstudentcenter"
    label: {en: "The center's page", es: "Página del centro"}
