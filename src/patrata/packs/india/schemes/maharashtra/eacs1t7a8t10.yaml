id: eacs1t7a8t10
name: {en: "School Assistance for Construction Workers' Children, Class 1 to 10 (Maharashtra)", hi: "निर्माण कामगारों के बच्चों को पढ़ाई की मदद, कक्षा 1 से 10 (महाराष्ट्र)"}
aliases: [bandhkam kamgar scholarship, MBOCWW scholarship, बांधकाम कामगार शिष्यवृत्ती]
summary:
  en: Money for the schooling of a registered construction worker's children in Maharashtra. A worker's wife who studies can get it too.
  hi: महाराष्ट्र में पंजीकृत निर्माण कामगार के बच्चों की स्कूली पढ़ाई के लिए पैसा। कामगार की पत्नी पढ़ती हो तो उसे भी मिल सकता है।
category: education
authority: {en: Maharashtra Building and Other Construction Workers Welfare Board, hi: महाराष्ट्र भवन एवं अन्य निर्माण कामगार कल्याण बोर्ड}
state: maharashtra

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/eacs1t7a8t10", copied: 2026-07}

when:
  all:
    - {fact: state, is: maharashtra, cite: "portal eligibility/2 5cdaf017c5d1-14"}
    - any:
        - all:
            - {fact: occupations, has: construction_worker, cite: "portal eligibility/1 9786afa086d1-12"}
            - {fact: documents, has: construction_board_card, cite: "portal eligibility/2 5cdaf017c5d1-14"}
            - {fact: has_children, is: true, cite: "portal eligibility/3 167c20737aac-22"}
            - confirm: {en: Your child or wife is in class 1 to 10., hi: आपका बच्चा या पत्नी कक्षा 1 से 10 में है।}
              cite: "portal eligibility/3 167c20737aac-22"
        - all:
            - {fact: family_construction_worker, is: true, cite: "portal eligibility/1 9786afa086d1-12"}
            - {fact: is_student, is: true, cite: "portal eligibility/3 167c20737aac-22"}
            - {fact: course, is: [class_1_to_5, class_6_to_8, class_9_to_10], cite: "portal eligibility/3 167c20737aac-22"}
            - confirm:
                en: Your parent or husband does construction work and is registered with Maharashtra's board.
                hi: आपके माता, पिता या पति निर्माण का काम करते हैं और उनका नाम महाराष्ट्र के बोर्ड में दर्ज है।
              cite: "portal eligibility/2 5cdaf017c5d1-14"
    - confirm:
        en: The student has 75% attendance, and the family claims for at most 2 children.
        hi: पढ़ने वाले की हाज़िरी 75% है, और परिवार ज़्यादा से ज़्यादा 2 बच्चों के लिए मदद माँग रहा है।
      cite: ["portal eligibility/4 b2b0c47b7b63-15", "portal documents/5 78e14340dfb7-6"]

benefits:
  - kind: cash
    # The page does not say that it repeats each year.
    period: once
    up_to: true
    text: {en: "For a student in class 8 to 10. Class 1 to 7 gets ₹2,500.", hi: "कक्षा 8 से 10 के छात्र के लिए। कक्षा 1 से 7 में ₹2,500 मिलते हैं।"}
    amounts:
      - {value: 2500, when: {fact: course, is: class_1_to_5}, cite: "portal benefits/2 f178f1069d12-16"}
      - {value: 5000, cite: "portal benefits/2 f178f1069d12-16"}

documents:
  needed: [photo, aadhaar, construction_board_card, bank_account, school_certificate, address_proof]
  cite: ["portal documents/1 f44979ab6962-3", "portal documents/2 473931883e2f-2", "portal documents/3 6444743f86e7-11", "portal documents/4 e873208088d7-2", "portal documents/5 78e14340dfb7-6", "portal documents/6 a264ed946ed8-20"]
steps:
  - en: Get an attendance certificate from the school.
    hi: स्कूल से हाज़िरी का प्रमाण पत्र लें।
  - en: Print the form from the board's website and hand it in at the labour office. Take a receipt.
    hi: बोर्ड की वेबसाइट से फ़ॉर्म निकालें और श्रम दफ़्तर में जमा करें। रसीद लें।
offices: [labour_office, construction_board]
links:
  - {url: "https://mahabocw.in/", label: {en: The board's website, hi: बोर्ड की वेबसाइट}}

typical:
  {state: maharashtra, occupations: [construction_worker], documents: [construction_board_card], family_construction_worker: true, has_children: true, is_student: false, course: none}
cases:
  - {name: a registered worker with a child, expect: to_confirm, confirm_points: 2, amounts: [5000]}
  - {name: no child or student, given: {has_children: false}, expect: not_eligible}
  - {name: not registered, given: {documents: []}, expect: not_eligible}
  - {name: has left construction work, given: {occupations: []}, expect: not_eligible}
  - {name: a worker's child in primary school, given: {occupations: [], is_student: true, course: class_1_to_5}, expect: to_confirm, confirm_points: 2, amounts: [2500]}
  - {name: in middle school, given: {occupations: [], is_student: true, course: class_6_to_8}, expect: to_confirm, amounts: [5000]}
  - {name: in class 10, given: {occupations: [], is_student: true, course: class_9_to_10}, expect: to_confirm}
  - {name: in class 11, given: {occupations: [], is_student: true, course: class_11_to_12}, expect: not_eligible}
  - {name: has left school, given: {occupations: [], course: class_9_to_10}, expect: not_eligible}
  - {name: a pupil with no worker in the family, given: {occupations: [], family_construction_worker: false, is_student: true, course: class_1_to_5}, expect: not_eligible}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
