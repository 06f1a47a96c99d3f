when:
  all:
    - {fact: is_citizen, is: true}
    - {fact: age, at_least: 18}
    - {fact: residence, is: rural}
typical: {is_citizen: true, age: 35, residence: rural}
amount: null
