when:
  all:
    - {fact: state, is: assam}
    - {fact: is_citizen, is: true}
    - {fact: family_income, below: 500000}
    - {fact: illness_in_family, is: true}
    - {fact: occupations, lacks: [government_employee]}
    - {fact: receives_service_pension, is: false}
    - {fact: household_government_job, is: false}
    - {fact: household_service_pension, is: false}
    - {confirm: "The treatment is for a serious disease or a serious accident."}
    - {confirm: "It is given in a government hospital, or a reputed private hospital registered under the Clinical Establishment Act."}
typical:
  state: assam
  is_citizen: true
  family_income: 150000
  illness_in_family: true
  occupations: [farmer]
  receives_service_pension: false
  household_government_job: false
  household_service_pension: false
amount: 300000
