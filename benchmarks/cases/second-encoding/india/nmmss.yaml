when:
  all:
    - {fact: is_student, is: true}
    - any:
        - {fact: family_income, at_most: 350000}
        - {confirm: "Your parents' own income was no more than Rs 3,50,000 a year at the time of selection."}
    - any:
        - all:
            - {fact: course, is: [class_6_to_8, class_9_to_10]}
            - any:
                - {fact: marks_percent, at_least: 55}
                - all: [{fact: social_category, is: [sc, st]}, {fact: marks_percent, at_least: 50}]
            - {confirm: "You pass, or have passed, the state's selection test in class 8."}
        - all:
            - {fact: course, is: class_9_to_10}
            - {confirm: "You already hold the scholarship and were promoted to class 10 at the first attempt."}
        - all:
            - {fact: course, is: class_11_to_12}
            - {confirm: "You already hold the scholarship, got 60% in class 10 (55% for SC or ST) and were promoted at the first attempt."}
    - {confirm: "You are a regular student of a government, aided or local body school, not a Kendriya Vidyalaya, Navodaya Vidyalaya or government residential school."}
    - {confirm: "You get no other central government scholarship."}
typical: {is_student: true, family_income: 150000, course: class_9_to_10, marks_percent: 72, social_category: obc}
amount: 12000
