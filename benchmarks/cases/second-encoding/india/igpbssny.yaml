when:
  all:
    - {fact: state, is: himachal_pradesh}
    - {fact: is_domiciled, is: true}
    - {fact: gender, is: female}
    - {fact: age, at_least: 18, at_most: 59}
    - any:
        - all:
            - {fact: pays_income_tax, is: false}
            - {fact: receives_social_pension, is: false}
            - {fact: receives_service_pension, is: false}
            - {fact: occupations, lacks: [government_employee, ex_serviceman]}
            - any:
                - all:
                    - {fact: household_government_job, is: false}
                    - {fact: household_service_pension, is: false}
                    - {fact: household_pays_income_tax, is: false}
                    - {fact: family_armed_forces, is: false}
                - {confirm: "The employee, pensioner, serviceman or taxpayer is outside your family as the scheme defines it (spouse, sons and unmarried daughters registered with you)"}
            - {confirm: "No one in your family is a contract, outsourced, daily-wage, part-time or honorarium worker of a public body, a social security pensioner, or registered for GST"}
        - {confirm: You are a Buddhist nun (Chomo) living permanently in a monastery}
typical: {state: himachal_pradesh, is_domiciled: true, gender: female, age: 35, pays_income_tax: false, receives_social_pension: false, receives_service_pension: false, occupations: [farmer], household_government_job: false, household_service_pension: false, household_pays_income_tax: false, family_armed_forces: false}
amount: 1500
