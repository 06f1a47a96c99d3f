when:
  all:
    - {fact: state, is: puducherry}
    - any:
        - {fact: age, above: 55, on_limit: confirm}
        - all:
            - {fact: gender, is: female}
            - {fact: marital_status, is: widowed}
            - {fact: age, above: 18, on_limit: confirm}
        - all:
            - {fact: gender, is: female}
            - {fact: marital_status, is: separated}
            - {confirm: "You have been deserted for the past seven years without a break."}
        - all:
            - {fact: gender, is: female}
            - {fact: marital_status, is: never_married}
            - {fact: age, above: 40, on_limit: confirm}
        - all:
            - {fact: gender, is: transgender}
            - {fact: age, above: 21, on_limit: confirm}
typical: {state: puducherry, age: 65, gender: female, marital_status: married}
amount: 2000
