when:
  all:
    - {fact: state, is: kerala}
    - any:
        - {fact: occupations, has: [fisher]}
        - all:
            - {fact: family_fish_worker, is: true}
            - {confirm: "You yourself are an allied worker in fishing."}
    - {confirm: "Your name is on the Fisheries Officer's list of fishers and allied workers, and you pay the contribution in full."}
typical: {state: kerala, occupations: [fisher], family_fish_worker: true}
amount: null
