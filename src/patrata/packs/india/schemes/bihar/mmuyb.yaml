id: mmuyb
name: {en: Mukhyamantri Mahila Udyami Yojana, hi: मुख्यमंत्री महिला उद्यमी योजना}
aliases: [Bihar udyami yojana, mahila udyami, MMUY]
summary:
  en: Bihar gives women and transgender people money to start a business. Half is a grant and half is a loan.
  hi: बिहार सरकार महिलाओं और ट्रांसजेंडर लोगों को कारोबार शुरू करने के लिए पैसा देती है। आधा अनुदान होता है और आधा कर्ज़।
category: business
also_under: [women]
authority: {en: "Industries Department, Bihar", hi: "उद्योग विभाग, बिहार"}
state: bihar

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mmuyb", copied: 2025-06}

when:
  all:
    - {fact: state, is: bihar, cite: "portal eligibility/1 85c886d17f89-9"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 85c886d17f89-9"}
    - {fact: gender, is: [female, transgender], cite: ["portal eligibility/2 54fb9191c514-5", "portal eligibility/6 1a2f1db5b043-8"]}
    - {fact: age, at_least: 18, at_most: 50, cite: "portal eligibility/4 2c3766cbfc47-10"}
    - {fact: wants_business_support, is: true, cite: "portal details/3 7c1a716a4a6c-30"}
    - any:
        - {fact: education, at_least: class_12}
        - all:
            - {fact: education, is: [class_8, class_10]}
            - confirm:
                en: You have passed an ITI course, or another course equal to class 12.
                hi: आपने आईटीआई या 12वीं के बराबर का कोई और कोर्स पास किया है।
      cite: "portal eligibility/3 e58da767a304-16"
    - confirm:
        en: You are setting up a business that you will own alone or as a partnership firm.
        hi: आप ऐसा कारोबार शुरू कर रही हैं जो अकेले आपका होगा या साझेदारी फ़र्म होगा।
      cite: ["portal eligibility/5 990d2ce7953c-10", "portal details/3 7c1a716a4a6c-30"]

benefits:
  - kind: cash
    period: once
    up_to: true
    text: {en: Half of the money as a grant that you keep, hi: आधा पैसा अनुदान जो लौटाना नहीं होता}
    amounts:
      - {value: 500000, cite: "portal benefits/1 9d98b899fe2d-31"}
  - kind: loan
    period: once
    up_to: true
    text: {en: "The other half as a loan with no interest, or 1% in some parts of the scheme", hi: "बाकी आधा बिना ब्याज का कर्ज़, योजना के कुछ हिस्सों में 1% ब्याज पर"}
    amounts:
      - {value: 500000, cite: "portal benefits/2 5170b1d8a3e3-36"}

documents:
  needed: [aadhaar]
  cite: "portal application/5 54e7818dd48b-20"
steps:
  - en: On Bihar's Udyami website, choose MMUY and sign up with your Aadhaar number.
    hi: बिहार की उद्यमी वेबसाइट पर MMUY चुनें और आधार नंबर से पंजीकरण करें।
  - en: Log in, fill in the form, add your papers and send it. Print the receipt.
    hi: लॉग इन करें, फ़ॉर्म भरें, कागज़ जोड़ें और भेज दें। रसीद का प्रिंट रख लें।
  - en: If you are chosen, you must attend the business training.
    hi: चुने जाने पर कारोबार की ट्रेनिंग लेना ज़रूरी है।
links:
  - {url: "https://udyami.bihar.gov.in/pdf/FAQ.pdf", label: {en: Common questions, hi: आम सवाल}}

typical: {state: bihar, is_domiciled: true, gender: female, age: 18, wants_business_support: true, education: class_12}
cases:
  - {name: eighteen and past class 12, expect: to_confirm, confirm_points: 1, amounts: [500000, 500000]}
  - {name: a transgender graduate, given: {gender: transgender, education: graduate, age: 30}, expect: to_confirm, confirm_points: 1}
  - {name: a man, given: {gender: male}, expect: not_eligible}
  - {name: a year too young, given: {age: 17}, expect: not_eligible}
  - {name: the last year of the range, given: {age: 50}, expect: to_confirm}
  - {name: a year too old, given: {age: 51}, expect: not_eligible}
  - {name: may have done ITI after class 10, given: {education: class_10}, expect: to_confirm, confirm_points: 2}
  - {name: may have done ITI after class 8, given: {education: class_8}, expect: to_confirm, confirm_points: 2}
  - {name: left school at class 5, given: {education: class_5}, expect: not_eligible}
  - {name: has no plan for a business, given: {wants_business_support: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: jharkhand}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
