id: thedream-us-opportunity
name: {en: "TheDream.US Opportunity Scholarship", es: "Beca Opportunity de TheDream.US"}
tier: listed
summary:
  en: "Another TheDream.US scholarship, with its own rules. We have not seen them, so check whether students in New York can apply. Look at the National Scholarship first."
  es: "Otra beca de TheDream.US, con sus propias reglas. No las hemos visto, así que revise si pueden solicitarla estudiantes de Nueva York. Mire primero la Beca Nacional."
category: scholarships
authority: {en: TheDream.US, es: TheDream.US}
links:
  - url: "https://www.thedream.us/scholarships/opportunity-scholarship/"
    label: {en: "The scholarship's page", es: "Página de la beca"}
