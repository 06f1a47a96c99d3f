when:
  all:
    - {fact: state, is: uttar_pradesh}
    - any:
        - all:
            - {fact: age, below: 18}
            - any:
                - all:
                    - {fact: is_orphan, is: true}
                    - {confirm: "Your parent died of a cause other than Covid."}
                - {confirm: "Your mother is divorced or abandoned, a parent or guardian is in prison, you were rescued from child labour, begging or prostitution, or your family is involved in begging or prostitution."}
        - all:
            - {fact: age, at_least: 18, at_most: 23}
            - {fact: is_orphan, is: true}
            - {fact: education, at_least: class_12}
            - any:
                - all: [{fact: is_student, is: true}, {fact: course, is: [diploma, degree]}]
                - {confirm: "You are pursuing higher education or competitive exams."}
            - {confirm: "You have not yet finished a degree or diploma."}
        - all:
            - {fact: age, at_most: 18}
            - {confirm: "You live in a child care institution, or have returned to your family from one."}
    - any:
        - {fact: family_income, below: 300000}
        - all:
            - {fact: is_orphan, is: true}
            - {confirm: "Both your parents have died."}
        - all:
            - {fact: age, at_most: 18}
            - {confirm: "You apply as a child who lives or lived in a child care institution."}
    - {confirm: "No more than two children of the family get this, and the family benefits from no similar scheme."}
typical: {state: uttar_pradesh, age: 12, is_orphan: true, education: class_5, is_student: true, course: class_6_to_8, family_income: 90000}
amount: 2500
