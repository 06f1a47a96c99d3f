id: bs
name: {en: Banishree Scholarship, hi: बाणीश्री छात्रवृत्ति}
aliases: [Banishree, Banishri, Odisha disability scholarship]
summary:
  en: Odisha's scholarship for students with a disability from poor families, from primary school to university.
  hi: ओडिशा में गरीब परिवारों के दिव्यांग छात्रों को प्राइमरी से यूनिवर्सिटी तक छात्रवृत्ति।
category: education
also_under: [disability]
authority:
  en: Social Security and Empowerment of Persons with Disabilities Department, Odisha
  hi: सामाजिक सुरक्षा एवं दिव्यांगजन सशक्तिकरण विभाग, ओडिशा
state: odisha

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/bs", copied: 2025-06}

when:
  all:
    - {fact: state, is: odisha, cite: "portal eligibility/10 9de7e6477150-9"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/10 9de7e6477150-9"}
    - {fact: has_disability, is: true, cite: "portal details/2 53bc9b9be1e0-22"}
    - {fact: is_student, is: true, cite: ["portal eligibility/11 880b4f77d3ab-11", "portal eligibility/2 288bb324d571-7", "portal eligibility/3 ed69f36df335-9", "portal eligibility/5 c1aee6a7233b-11"]}
    - {fact: family_income, at_most: 60000, cite: "portal eligibility/12 0193f8dee1af-15"}
    - confirm:
        en: You study at a recognised institution, in person or by distance learning. A special school must be registered and get no government grant.
        hi: आप मान्यता वाले संस्थान में पढ़ते हैं, चाहे वहाँ जाकर या दूरस्थ शिक्षा से। विशेष स्कूल हो तो वह पंजीकृत हो और उसे सरकारी अनुदान न मिलता हो।
      cite: ["portal eligibility/6 bd02e232046d-19", "portal eligibility/7 c3cb8e5b7e75-8", "portal eligibility/8 116bba92f8c1-11"]
    - confirm:
        en: You get no other scholarship, stipend or cash aid from the state or central government.
        hi: आपको राज्य या केंद्र सरकार से कोई और छात्रवृत्ति, वज़ीफ़ा या नकद मदद नहीं मिलती।
      cite: ["portal eligibility/4 e5b4e6528953-7", "portal eligibility/5 c1aee6a7233b-11", "portal eligibility/13 555d073ed6f7-19", "portal exclusions/1 8c7731a12a8e-19"]
set_aside:
  - {cite: "portal eligibility/1 d47e6109fc84-6", reason: "introduces the list of courses"}
  - {cite: "portal eligibility/9 d109ecd4cce4-20", reason: "introduces the conditions"}
  - {cite: "portal eligibility/14 d869b1c86fbc-29", reason: "says that failing a year does not stop it, and is given as a step"}

# The table of rates names no period. The rate outside the state and both allowances are monthly, so it is read as monthly.
benefits:
  - kind: cash
    period: month
    up_to: true
    text:
      en: The rate for study in Odisha. Ask whether it is monthly, as the official table does not say. Study outside the state gets ₹250 a month. A reader or transport allowance may be added.
      hi: ओडिशा में पढ़ाई की दर। पूछ लें कि यह मासिक है या नहीं, क्योंकि सरकारी तालिका में यह नहीं लिखा। राज्य से बाहर पढ़ने पर ₹250 महीना मिलता है। पढ़कर सुनाने वाले या आने-जाने का भत्ता अलग से मिल सकता है।
    amounts:
      - {value: 400, when: {fact: course, is: class_1_to_5}, cite: "portal benefits/3 12a7e7d03d77-7"}
      - {value: 500, when: {fact: course, is: [class_6_to_8, class_9_to_10]}, cite: "portal benefits/4 b8162f1119b3-22"}
      - {value: 600, when: {fact: course, is: [class_11_to_12, degree]}, cite: "portal benefits/5 fa685a33bf66-15"}
      - {value: 700, when: {fact: course, is: [diploma, postgraduate]}, cite: ["portal benefits/6 1eddc0fe9709-13", "portal benefits/7 5ee0723b00cd-13"]}
availability:
  - {status: open, since: 2008-04-01, cite: "portal open_date/1 db6894143778-3"}

documents:
  needed: [aadhaar, disability_certificate]
  cite: ["portal application/8 50ee9011a63a-15", "portal application/10 26356fb714a5-20"]
steps:
  - en: Open the online form and verify your Aadhaar.
    hi: ऑनलाइन फ़ॉर्म खोलें और आधार से पहचान पक्की करें।
  - en: Fill it in with your UDID number, send it and keep a printout.
    hi: यूडीआईडी नंबर के साथ फ़ॉर्म भरकर भेजें और प्रिंट रख लें।
  - en: Keep attending. The scholarship goes on even if you fail a year.
    hi: पढ़ने जाते रहें। किसी साल फ़ेल होने पर भी छात्रवृत्ति मिलती रहती है।
offices: [school]
links:
  - {url: "https://ssepd.gov.in:8443/swp/applyBanishreeScholarshipScheme.htm", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}
  - {url: "https://ssepd.odisha.gov.in/sites/default/files/2024-04/Banishree_Scholarship_merged.pdf", label: {en: The rules, hi: नियम}}

typical: {state: odisha, is_domiciled: true, has_disability: true, is_student: true, course: class_6_to_8, family_income: 60000}
cases:
  - {name: in middle school and on the income limit, expect: to_confirm, confirm_points: 2, amounts: [500]}
  - {name: in primary school, given: {course: class_1_to_5}, expect: to_confirm, amounts: [400]}
  - {name: in high school, given: {course: class_9_to_10}, expect: to_confirm, amounts: [500]}
  - {name: in class 12, given: {course: class_11_to_12}, expect: to_confirm, amounts: [600]}
  - {name: doing a degree, given: {course: degree}, expect: to_confirm, amounts: [600]}
  - {name: at an ITI, given: {course: diploma}, expect: to_confirm, amounts: [700]}
  - {name: on a master's course, given: {course: postgraduate}, expect: to_confirm, amounts: [700]}
  - {name: a rupee over the income limit, given: {family_income: 60001}, expect: not_eligible}
  - {name: the table gives no rate for research, given: {course: research}, expect: to_confirm, amounts: [null]}
  - {name: has no disability, given: {has_disability: false}, expect: not_eligible}
  - {name: not studying, given: {is_student: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: assam}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
