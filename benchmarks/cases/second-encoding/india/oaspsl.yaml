when:
  all:
    - {fact: state, is: lakshadweep}
    - {fact: is_domiciled, is: true}
    - {fact: age, above: 60, on_limit: confirm}
    - {fact: personal_income, at_most: 18000}
    - any:
        - {fact: personal_income, at_most: 0}
        - {confirm: The office treats you as having no source of income}
    - {fact: receives_social_pension, is: false}
    - any:
        - {fact: receives_service_pension, is: false}
        - {confirm: Your service pension does not count as a similar government pension or as a source of income}
typical: {state: lakshadweep, is_domiciled: true, age: 67, personal_income: 0, receives_social_pension: false, receives_service_pension: false}
amount: 1500
