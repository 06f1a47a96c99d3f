when:
  all:
    - {fact: state, is: west_bengal}
    - any:
        - all:
            - {fact: occupations, has: [farmer]}
            - {fact: land_hectares, above: 0}
            - {fact: land_hectares, at_most: 2, unit: acre}
        - all:
            - {fact: death_in_family, is: true}
            - {confirm: "You are the legal heir of an enrolled farmer who died aged 18 to 60."}
        - all:
            - {fact: has_disability, is: true}
            - {confirm: "An accident permanently disabled you when you were a farmer aged 18 to 60."}
typical: {state: west_bengal, occupations: [farmer], land_hectares: 0.6, death_in_family: false, has_disability: false}
amount: 10000
