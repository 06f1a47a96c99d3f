when:
  all:
    - {fact: state, is: bihar}
    - {fact: gender, is: female}
    - {fact: marital_status, is: widowed}
    - {fact: age, at_least: 18}
    - {fact: is_bpl, is: true}
    - {fact: family_income, at_most: 60000}
typical: {state: bihar, gender: female, marital_status: widowed, age: 45, is_bpl: true, family_income: 36000}
amount: 300
