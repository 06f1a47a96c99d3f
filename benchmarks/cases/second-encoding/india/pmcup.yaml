when:
  all:
    - {fact: state, is: uttar_pradesh}
    - {fact: is_student, is: true}
    - {fact: course, is: class_9_to_10}
    - {fact: age, at_least: 12}
    - any:
        - {fact: age, at_most: 20}
        - all:
            - {fact: age, is: 21}
            - {confirm: "You were still 20 on 1 July."}
    - any:
        - all:
            - {fact: social_category, is: [sc, st]}
            - any:
                - {fact: family_income, at_most: 250000}
                - {confirm: "Your parents' own income is no more than Rs 2,50,000 a year."}
        - {confirm: "You depend on someone in an occupation that component 2 covers, which has no income limit."}
    - {confirm: "You get no other scholarship, apart from the permitted exceptions."}
typical: {state: uttar_pradesh, is_student: true, course: class_9_to_10, age: 14, social_category: sc, family_income: 100000}
amount: 3500
