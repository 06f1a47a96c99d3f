when:
  all:
    - {fact: state, is: uttar_pradesh}
    - {fact: is_domiciled, is: true}
    - {fact: social_category, is: obc}
    - {fact: is_student, is: true}
    - {fact: course, is: [class_11_to_12, diploma, degree, postgraduate, research]}
    - any:
        - {fact: family_income, at_most: 200000}
        - {confirm: "Your parents or guardian, without the rest of the household, earn no more than 2 lakh a year."}
    - {confirm: "You study at a government, aided or recognised institution in Uttar Pradesh."}
# A B.A. day scholar (group 3), a month.
typical: {state: uttar_pradesh, is_domiciled: true, social_category: obc, is_student: true, course: degree, family_income: 120000}
amount: 300
