when:
  all:
    - {fact: is_citizen, is: true}
    - any:
        - all:
            - {fact: is_student, is: true}
            - {fact: course, is: [class_1_to_5, class_6_to_8]}
        - all:
            # The source gives no age for pre-school; the bound only keeps this route to small children.
            - {fact: age, at_most: 6}
            - {confirm: The child attends the pre-school or Bal Vatika of a primary school}
    - {confirm: The school is a government or government-aided school}
typical: {is_citizen: true, is_student: true, course: class_1_to_5, age: 9}
amount: null
