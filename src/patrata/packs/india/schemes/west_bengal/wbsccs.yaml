id: wbsccs
name: {en: West Bengal Student Credit Card, hi: पश्चिम बंगाल स्टूडेंट क्रेडिट कार्ड}
aliases: [WBSCC, student credit card, Bengal education loan]
summary:
  en: A low-interest study loan for West Bengal's students, with nothing to pledge. It covers school, college and exam coaching, in India or abroad.
  hi: पश्चिम बंगाल के छात्रों को बिना कुछ गिरवी रखे कम ब्याज पर पढ़ाई का कर्ज़। यह देश-विदेश में स्कूल, कॉलेज और परीक्षा की कोचिंग के लिए मिलता है।
category: education
authority:
  en: Higher Education Department, West Bengal
  hi: उच्च शिक्षा विभाग, पश्चिम बंगाल
state: west_bengal

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/wbsccs", copied: 2025-06}

when:
  all:
    - {fact: state, is: west_bengal, cite: "portal eligibility/1 21fd4d83da32-11"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 21fd4d83da32-11"
    - {fact: is_citizen, is: true, cite: "portal eligibility/1 21fd4d83da32-11"}
    - {fact: years_in_state, at_least: 10, cite: "portal eligibility/1 21fd4d83da32-11"}
    - {fact: age, at_most: 40, cite: "portal eligibility/2 bf3640d074a0-12"}
    - any:
        - all:
            - {fact: is_student, is: true}
            - {fact: course, is: [class_9_to_10, class_11_to_12, diploma, degree, postgraduate, research]}
        - all:
            - {fact: education, at_least: class_10, found_only: the page names exams for entry to professions and no class}
            - confirm:
                en: You have joined a course, or a coaching centre for a competitive exam.
                hi: आपने किसी कोर्स में, या प्रतियोगी परीक्षा की कोचिंग में दाखिला लिया है।
      cite: ["portal eligibility/3 c7037336e36b-53", "portal details/1 7dcf2e136b87-40", "portal details/2 231f65546766-28"]
    - confirm:
        en: A parent or legal guardian will apply with you and share the duty to repay.
        hi: माता-पिता या कानूनी अभिभावक आपके साथ आवेदन करेंगे और कर्ज़ चुकाने की ज़िम्मेदारी लेंगे।
      cite: ["portal benefits/5 44e1c32dae6c-14", "portal benefits/14 71a9b5618714-11"]
set_aside:
  - {cite: "portal eligibility/4 281182562a60-9", reason: "a duty after the loan is given, and given as a step"}

benefits:
  - kind: loan
    period: once
    up_to: true
    text:
      en: A loan at 4% simple interest a year. Above ₹4,00,000 you put in 5% yourself.
      hi: सालाना 4% साधारण ब्याज पर कर्ज़। ₹4,00,000 से ऊपर 5% हिस्सा आपको खुद लगाना होगा।
    amounts:
      - {value: 1000000, cite: "portal benefits/2 c82bda8c1065-20"}
availability:
  - {status: open, since: 2021-06-30, cite: "portal open_date/1 7f3900fbd0d8-3"}

documents:
  needed: [photo, aadhaar, age_proof, address_proof, admission_proof]
  sometimes: [pan_card]
  cite: ["portal documents/1 f08505b1d3e4-16", "portal documents/5 002325e72395-15", "portal documents/6 d1cf289d1f8a-16", "portal documents/7 43ad0645edbf-18", "portal documents/8 3903e662d178-12", "portal documents/9 b21fd7fefd5d-22"]
steps:
  - en: Register as a student on the scheme's website, then log in.
    hi: योजना की वेबसाइट पर छात्र के रूप में पंजीकरण करके लॉग इन करें।
  - en: Give the course and bank details. Upload your papers, and your parent's or guardian's photo, signature, address proof and PAN. A signed statement will do in place of a PAN.
    hi: कोर्स और बैंक की जानकारी भरें। अपने कागज़ और अभिभावक की फ़ोटो, दस्तखत, पते का सबूत और पैन अपलोड करें। पैन न हो तो लिखित घोषणा चलेगी।
  - en: Once you have the loan, upload your progress report every term or year.
    hi: कर्ज़ मिलने के बाद हर सेमेस्टर या साल की प्रगति रिपोर्ट अपलोड करें।
links:
  - {url: "https://wbscc.wb.gov.in/", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {state: west_bengal, is_domiciled: true, is_citizen: true, years_in_state: 10, age: 19, is_student: true, course: degree, education: class_12}
cases:
  - {name: a college student, expect: to_confirm, confirm_points: 1, amounts: [1000000]}
  - {name: a student of 40, given: {age: 40}, expect: to_confirm, confirm_points: 1}
  - {name: a student of 41, given: {age: 41}, expect: not_eligible}
  - {name: in secondary school, given: {course: class_9_to_10, education: class_8}, expect: to_confirm, confirm_points: 1}
  - {name: in class 11, given: {course: class_11_to_12, education: class_10}, expect: to_confirm, confirm_points: 1}
  - {name: at a polytechnic, given: {course: diploma}, expect: to_confirm, confirm_points: 1}
  - {name: on a master's course, given: {course: postgraduate}, expect: to_confirm, confirm_points: 1}
  - {name: doing research, given: {course: research}, expect: to_confirm, confirm_points: 1}
  - {name: in middle school, given: {course: class_6_to_8, education: class_5}, expect: not_eligible}
  - {name: out of school but perhaps in coaching, given: {is_student: false, course: none, education: class_10}, expect: to_confirm, confirm_points: 2}
  - {name: left school after class 8, given: {is_student: false, course: class_9_to_10, education: class_8}, expect: not_eligible}
  - {name: nine years in the state, given: {years_in_state: 9}, expect: not_eligible}
  - {name: not a citizen, given: {is_citizen: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: assam}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 2}
