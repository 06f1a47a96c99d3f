when:
  all:
    - {fact: state, is: kerala}
    - {fact: age, below: 18}
    - any:
        - {fact: is_bpl, is: true}
        - {confirm: The family is accepted as too poor to afford the treatment}
    - {confirm: "The child has a listed serious condition other than cancer, or needs surgery after an accident, and is treated at a listed hospital"}
typical: {state: kerala, age: 8, is_bpl: true}
amount: 50000
