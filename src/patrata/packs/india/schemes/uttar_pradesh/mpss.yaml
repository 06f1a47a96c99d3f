id: mpss
name: {en: OBC Post-Matric Scholarship (Uttar Pradesh), hi: ओबीसी दशमोत्तर छात्रवृत्ति (उत्तर प्रदेश)}
aliases: [UP scholarship, UP OBC post matric, dashmottar chhatravritti]
summary:
  en: Uttar Pradesh's scholarship for OBC students who study on after high school. It is paid as far as the budget allows.
  hi: उत्तर प्रदेश में हाई स्कूल के बाद पढ़ने वाले ओबीसी छात्रों के लिए छात्रवृत्ति। यह बजट रहने तक मिलती है।
category: education
authority: {en: "Backward Classes Welfare Department, Uttar Pradesh", hi: "पिछड़ा वर्ग कल्याण विभाग, उत्तर प्रदेश"}
state: uttar_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mpss", copied: 2025-06}

when:
  all:
    - {fact: state, is: uttar_pradesh, cite: "portal eligibility/1 e37ed189cbcd-7"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 e37ed189cbcd-7"}
    - {fact: social_category, is: obc, cite: "portal eligibility/3 9fa66537dc53-19"}
    - {fact: is_student, is: true, cite: "portal eligibility/3 9fa66537dc53-19"}
    - {fact: course, is: [class_11_to_12, diploma, degree, postgraduate, research], cite: ["portal details/5 8ea88840cd0a-31", "portal benefits/2 3d00c679b3fd-157", "portal benefits/3 2d6745e615e9-64"]}
    - any:
        - {fact: family_income, at_most: 200000}
        - confirm:
            en: "Leaving out others at home, your parents' or guardian's income is within the limit."
            hi: "घर के बाकी लोगों को छोड़ दें, तो आपके माता-पिता या अभिभावक की आमदनी सीमा के अंदर है।"
      cite: "portal eligibility/2 2072d659fb6a-14"
    - confirm:
        en: You study in Uttar Pradesh, at a government, aided or recognised school or college.
        hi: आप उत्तर प्रदेश के सरकारी, सहायता पाने वाले या मान्यता वाले स्कूल या कॉलेज में पढ़ते हैं।
      cite: ["portal eligibility/1 e37ed189cbcd-7", "portal eligibility/3 9fa66537dc53-19", "portal details/6 2bd3d0864c49-26"]

benefits:
  - kind: cash
    period: month
    up_to: true
    text:
      en: By course, ₹230 to ₹550 a month if you live at home, and ₹380 to ₹1,200 in a hostel
      hi: कोर्स के हिसाब से, घर पर रहने पर ₹230 से ₹550 महीना, और हॉस्टल में ₹380 से ₹1,200
    amounts:
      - {value: 380, when: {fact: course, is: class_11_to_12}, cite: "portal benefits/3 2d6745e615e9-64", found_only: the table's cells run together}
      - {value: 1200, cite: "portal benefits/2 3d00c679b3fd-157", found_only: the table's cells run together}

documents:
  needed: [bank_account]
  cite: "portal application/14 84007407cc06-12"
steps:
  - en: Register in the student section of the state's scholarship website and fill in the form.
    hi: राज्य की छात्रवृत्ति वेबसाइट के छात्र वाले हिस्से में पंजीकरण करें और फ़ॉर्म भरें।
  - en: Print it and give it to your school or college with your papers.
    hi: उसका प्रिंट निकालकर कागज़ों के साथ अपने स्कूल या कॉलेज में दें।
  - en: Once the district approves it, the money comes to your bank account.
    hi: ज़िले से मंज़ूरी मिलने पर पैसा आपके बैंक खाते में आता है।
offices: [school]
links:
  - {url: "https://scholarship.up.gov.in", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {state: uttar_pradesh, is_domiciled: true, social_category: obc, is_student: true, course: degree, family_income: 200000}
cases:
  - {name: a degree student on the income limit, expect: to_confirm, confirm_points: 1, amounts: [1200]}
  - {name: a poorer student in class 11, given: {course: class_11_to_12, family_income: 50000}, expect: to_confirm, amounts: [380]}
  - {name: on a diploma, given: {course: diploma}, expect: to_confirm}
  - {name: a postgraduate, given: {course: postgraduate}, expect: to_confirm}
  - {name: a research student, given: {course: research}, expect: to_confirm}
  - {name: in class 10, given: {course: class_9_to_10}, expect: not_eligible}
  - {name: a rupee over the limit, given: {family_income: 200001}, expect: to_confirm, confirm_points: 2}
  - {name: in another category, given: {social_category: general}, expect: not_eligible}
  - {name: not studying, given: {is_student: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: jharkhand}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
