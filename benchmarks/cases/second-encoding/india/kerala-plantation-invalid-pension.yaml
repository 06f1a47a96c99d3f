when:
  all:
    - {fact: state, is: kerala}
    - {fact: kerala_membership, has: [plantation]}
    - any:
        - {fact: kerala_board_dues, is: [paid, behind]}
        - {confirm: "Your cancelled membership is restored. You must apply within three years and pay the dues with interest."}
    - {confirm: "A medical board certifies that you are permanently incapacitated and have been unable to work for more than two years."}
typical: {state: kerala, kerala_membership: [plantation], kerala_board_dues: paid}
amount: null
