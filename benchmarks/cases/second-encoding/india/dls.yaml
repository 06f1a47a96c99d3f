when:
  all:
    - {fact: state, is: delhi}
    - {fact: gender, is: female}
    - {fact: family_income, at_most: 100000}
    - {confirm: "The girl was born in Delhi, as shown by an MCD or NDMC birth certificate."}
    - {confirm: "The parent who applies lived in Delhi for at least three years before her birth."}
    - if: {fact: is_student, is: true}
      then: {confirm: "Her school is recognised by the Delhi Government, MCD or NDMC."}
    - {confirm: "No more than two surviving girls in the family get the benefit."}
typical: {state: delhi, gender: female, family_income: 80000, is_student: false}
amount: 11000
