when:
  all:
    - {fact: state, is: kerala}
    - {fact: gender, is: female}
    - {fact: kerala_membership, has: [plantation]}
    - {fact: plantation_board_years, at_least: 1}
    - any:
        - {fact: is_pregnant_or_new_mother, is: true}
        - {confirm: You had a miscarriage or an earlier delivery that can still be claimed for}
    - any:
        - {fact: earlier_children, is: [none, one]}
        - {confirm: "You have had this benefit for fewer than two deliveries, or the claim is for a miscarriage"}
    - any:
        - {fact: kerala_board_dues, is: [paid, behind]}
        - {confirm: Your cancelled membership is restored by applying within three years and paying the dues}
typical: {state: kerala, gender: female, kerala_membership: [plantation], plantation_board_years: 4, is_pregnant_or_new_mother: true, earlier_children: none, kerala_board_dues: paid}
amount: 15000
