when:
  all:
    - {fact: state, is: jharkhand}
    - {fact: is_domiciled, is: true}
    - {fact: gender, is: female}
    - {fact: age, at_least: 21, at_most: 49}
    - {fact: occupations, lacks: [government_employee]}
    - {fact: receives_service_pension, is: false}
    - any:
        - {fact: household_government_job, is: false}
        - {confirm: "The government employee is neither you nor your husband."}
    - any:
        - {fact: household_service_pension, is: false}
        - {confirm: "Neither you nor your husband gets a service pension or family pension."}
    - any:
        - {fact: household_high_office, is: false}
        - {confirm: "No member of the family is or was an MP or MLA."}
    - {fact: pays_income_tax, is: false}
    - {fact: household_pays_income_tax, is: false}
    - {fact: receives_social_pension, is: false}
    - {fact: has_provident_fund, is: false}
typical:
  state: jharkhand
  is_domiciled: true
  gender: female
  age: 32
  occupations: [farm_labourer]
  receives_service_pension: false
  household_government_job: false
  household_service_pension: false
  household_high_office: false
  pays_income_tax: false
  household_pays_income_tax: false
  receives_social_pension: false
  has_provident_fund: false
amount: 1000
