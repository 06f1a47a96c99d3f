offices:
  college:
    name: {en: Your CUNY college, es: Su universidad de CUNY}
  immigrant_student_center:
    name: {en: CCNY Immigrant Student Center, es: Centro para Estudiantes Inmigrantes de CCNY}
    url: "https://www.ccny.cuny.edu/immigrantstudentcenter"
    note:
      en: It gives advice to City College students. It is reported to be in room NAC 6/204; check before you go.
      es: Orienta a estudiantes de City College. Según se informa, está en el salón NAC 6/204; confírmelo antes de ir.
  hesc:
    name: {en: "HESC, the state's student aid agency", es: "HESC, la agencia estatal de ayuda estudiantil"}
  idnyc_center:
    name: {en: An IDNYC enrollment center, es: Un centro de inscripción de IDNYC}
    url: "https://www1.nyc.gov/site/idnyc/card/locations.page"
  fair_fares_office:
    name: {en: A Fair Fares NYC office, es: Una oficina de Fair Fares NYC}
    url: "https://www1.nyc.gov/site/fairfares/contact-us/contact-us.page"
  public_hospital:
    name: {en: An NYC Health + Hospitals location, es: Un centro de NYC Health + Hospitals}
