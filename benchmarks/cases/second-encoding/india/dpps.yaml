when:
  all:
    - {fact: state, is: punjab}
    - {fact: is_domiciled, is: true}
    - {fact: has_disability, is: true}
    - any:
        - {fact: disability_percent, above: 50, on_limit: confirm}
        - {confirm: "You have a mental disability, for which the percentage does not matter"}
    - {fact: family_income, at_most: 60000}
typical: {state: punjab, is_domiciled: true, has_disability: true, disability_percent: 70, family_income: 40000}
amount: 1500
