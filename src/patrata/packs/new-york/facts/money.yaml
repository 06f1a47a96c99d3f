facts:
  # A number would take two screens, because the income tables have nine rows.
  household_size:
    type: ordered
    scope: household
    label: {en: Household size, es: Tamaño del hogar}
    question: {en: How many people are in your household?, es: "¿Cuántas personas hay en su hogar?"}
    help: {en: Count yourself., es: Inclúyase en la cuenta.}
    options:
      one: {en: 1 person, es: 1 persona, aliases: ["1"], share: 0.12}
      two: {en: 2 people, es: 2 personas, aliases: ["2"], share: 0.15}
      three: {en: 3 people, es: 3 personas, aliases: ["3"], share: 0.22}
      four: {en: 4 people, es: 4 personas, aliases: ["4"], share: 0.25}
      five: {en: 5 people, es: 5 personas, aliases: ["5"], share: 0.14}
      six: {en: 6 people, es: 6 personas, aliases: ["6"], share: 0.07}
      seven: {en: 7 people, es: 7 personas, aliases: ["7"], share: 0.03}
      eight: {en: 8 people, es: 8 personas, aliases: ["8"], share: 0.01}
      more: {en: More than 8 people, es: Más de 8 personas, aliases: ["9", "10", "11", "12"], share: 0.01}

  household_income:
    type: number
    scope: household
    unit: money
    per: year
    after: [household_size]
    label: {en: Household income, es: Ingresos del hogar}
    question:
      en: How much does your whole household earn in a year, before taxes?
      es: ¿Cuánto gana todo su hogar al año, antes de impuestos?
    spread: [[0, 0.02], [25000, 0.3], [50000, 0.62], [80000, 0.83], [125000, 0.95], [400000, 1]]

  taxable_income:
    type: number
    scope: person
    unit: money
    per: year
    after: [is_independent, household_income]
    label: {en: Family's net taxable income, es: Ingreso neto tributable de la familia}
    question:
      en: What is your family's net taxable income for a year?
      es: ¿Cuál es el ingreso neto tributable de su familia al año?
    help:
      en: This is income after deductions, as on a New York tax return, plus pensions. Add yours and your spouse's. Add your parents' too, unless you are independent for state aid.
      es: Es el ingreso después de las deducciones, como en la declaración de impuestos de Nueva York, más las pensiones. Sume el suyo y el de su cónyuge. Sume también el de sus padres, salvo que sea independiente para la ayuda estatal.
    spread: [[0, 0.15], [30000, 0.58], [60000, 0.82], [125000, 0.96], [400000, 1]]
