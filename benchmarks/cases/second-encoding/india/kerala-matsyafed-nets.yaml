when:
  all:
    - {fact: state, is: kerala}
    - {fact: kerala_membership, has: [matsyafed]}
typical: {state: kerala, kerala_membership: [matsyafed]}
amount: null
