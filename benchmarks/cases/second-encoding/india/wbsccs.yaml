when:
  all:
    - {fact: state, is: west_bengal}
    - {fact: is_citizen, is: true}
    - {fact: years_in_state, at_least: 10}
    - {fact: age, at_most: 40}
    - any:
        - all:
            - {fact: is_student, is: true}
            - {fact: course, is: [class_9_to_10, class_11_to_12, diploma, degree, postgraduate, research]}
        - {confirm: "You study at a coaching institute for a competitive exam, or are enrolled in an equivalent course."}
typical: {state: west_bengal, is_citizen: true, years_in_state: 19, age: 19, is_student: true, course: degree}
amount: 1000000
