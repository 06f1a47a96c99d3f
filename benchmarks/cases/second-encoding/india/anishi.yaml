when:
  all:
    - {fact: state, is: andaman_and_nicobar_islands}
    - any:
        - {fact: is_bpl, is: true}
        - {fact: ration_card, is: priority}
        - all:
            - {fact: ration_card, is: antyodaya}
            - {confirm: Your Antyodaya card is accepted as BPL or priority household}
        - all:
            - {fact: is_domiciled, is: true}
            - {fact: family_income, below: 300000}
        - all:
            - any:
                - {fact: receives_service_pension, is: true}
                - {fact: household_service_pension, is: true}
            - {confirm: "You are a pensioner of the A&N Administration settled in the islands, or a dependent family member of one"}
typical: {state: andaman_and_nicobar_islands, is_bpl: true, ration_card: priority, is_domiciled: true, family_income: 120000, receives_service_pension: false, household_service_pension: false}
amount: 500000
