when:
  all:
    - {fact: state, is: west_bengal}
    - {fact: has_disability, is: true}
    - {fact: disability_percent, at_least: 50}
    - {fact: years_in_state, at_least: 10}
    - any:
        - {fact: family_income, at_most: 1000, per: month}
        - all:
            - {fact: family_income, at_most: 100000, per: month}
            - {confirm: "Family income is within the limit, which the source gives as 1,00,000 a month in figures and one thousand in words."}
    - {confirm: "A medical officer has declared you unsuitable for physical work."}
typical: {state: west_bengal, has_disability: true, disability_percent: 60, years_in_state: 30, family_income: 10000}
amount: 1000
