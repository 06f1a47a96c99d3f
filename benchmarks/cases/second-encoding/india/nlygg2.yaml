when:
  all:
    - {fact: state, is: gujarat}
    - {fact: gender, is: female}
    - {fact: is_student, is: true}
    - {fact: course, is: [class_9_to_10, class_11_to_12]}
    - {fact: family_income, at_most: 600000}
    - {confirm: "You attend a government, aided or private school in Gujarat regularly."}
typical: {state: gujarat, gender: female, is_student: true, course: class_9_to_10, family_income: 200000}
amount: 50000
