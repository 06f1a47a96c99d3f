documents:
  diploma:
    name: {en: High school or equivalency diploma, es: Diploma de secundaria o de equivalencia}
  affidavit:
    name: {en: "Affidavit (sworn statement), if you have no lawful status", es: "Declaración jurada (affidavit), si no tiene estatus legal"}
    how:
      en: You sign it and file it with your college. It says that you have applied for lawful status, or will apply as soon as you can.
      es: Usted la firma y la entrega en su universidad. Dice que ya solicitó un estatus legal, o que lo solicitará en cuanto pueda.
    source: {url: "https://www.nysenate.gov/legislation/laws/EDN/6206"}
  identity_proof:
    name: {en: Proof of identity, es: Comprobante de identidad}
  age_proof:
    name: {en: Proof of age, es: Comprobante de edad}
  address_proof:
    name: {en: Proof that you live in New York City, es: Comprobante de que vive en la ciudad de Nueva York}
  income_proof:
    name: {en: Proof of household income, es: Comprobante de los ingresos del hogar}
  household_proof:
    name: {en: Proof of household size, es: Comprobante de cuántas personas hay en el hogar}
