when:
  all:
    - {fact: state, is: tamil_nadu}
    - {fact: is_job_seeker, is: true}
    - any:
        - {fact: is_student, is: false}
        - {confirm: "You are not a regular student, for example you study by correspondence."}
    - any:
        - all:
            - {fact: family_income, at_most: 72000}
            - any:
                - {fact: age, at_most: 40}
                - all:
                    - {fact: social_category, is: [sc, st]}
                    - {fact: age, at_most: 45}
            - {confirm: "You have been on the employment exchange's live register for five years or more."}
        - all:
            - {fact: has_disability, is: true}
            - {confirm: "You have a physical disability and have been on the employment exchange's live register for a year or more."}
typical: {state: tamil_nadu, is_job_seeker: true, is_student: false, family_income: 60000, age: 28, social_category: obc, has_disability: false, education: graduate}
amount: 600
