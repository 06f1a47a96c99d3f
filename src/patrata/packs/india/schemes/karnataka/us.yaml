id: us
name: {en: Udyogini Scheme, hi: उद्योगिनी योजना}
aliases: [Udyogini loan]
summary:
  en: A bank loan with a subsidy, for women in Karnataka to run a small business of their own.
  hi: कर्नाटक की महिलाओं को अपना छोटा कारोबार करने के लिए सब्सिडी वाला बैंक कर्ज़।
category: business
also_under: [women]
authority: {en: Karnataka State Women's Development Corporation, hi: कर्नाटक राज्य महिला विकास निगम}
state: karnataka

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/us", copied: 2025-06}

when:
  all:
    - {fact: state, is: karnataka, cite: "portal eligibility/5 5472d60efd70-9"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/5 5472d60efd70-9"}
    - any:
        - {fact: gender, is: female}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules mention only women. Ask whether you can apply as a transgender person.
                hi: नियमों में सिर्फ़ महिलाओं का ज़िक्र है। पूछ लें कि ट्रांसजेंडर होने पर आप आवेदन कर सकते हैं या नहीं।
      cite: "portal eligibility/1 d2836232e07e-6"
    - {fact: wants_business_support, is: true, cite: "portal details/2 53a38a016df9-28"}
    - {fact: age, at_least: 18, at_most: 55, cite: "portal eligibility/4 52432b2768d0-15"}
    - any:
        - {fact: family_income, below: 150000, cite: "portal eligibility/2 85ebab244dbc-20"}
        - all:
            - {fact: social_category, is: [sc, st], cite: "portal benefits/1 5a3e535557ce-24"}
            - {fact: family_income, below: 200000, cite: "portal benefits/2 1ab549b7f76a-21"}
        - {fact: marital_status, is: widowed, cite: "portal eligibility/3 26a41a6335e3-10"}
        - {fact: has_disability, is: true, cite: "portal eligibility/3 26a41a6335e3-10"}
    - {fact: is_loan_defaulter, is: false, cite: "portal eligibility/6 641ca54ccdd9-14"}
    - confirm:
        en: You have never defaulted on an earlier loan either.
        hi: आपने पहले के किसी कर्ज़ में भी कभी चूक नहीं की है।
      cite: "portal eligibility/6 641ca54ccdd9-14"
prefer:
  - any:
      - {fact: ration_card, is: antyodaya}
      - {fact: marital_status, is: widowed}
      - {fact: has_disability, is: true}
    cite: "portal eligibility/8 3be4103b4a2a-13"
set_aside:
  - {cite: "portal eligibility/7 4c8f0b810ae8-3", reason: a heading}
  - {cite: "portal eligibility/9 8ed374c67b37-26", reason: "a preference for trained applicants, given in the steps"}
  - {cite: "portal eligibility/10 d5a50d1e4d57-24", reason: "a quota for group members, given in the steps"}

benefits:
  - kind: loan
    up_to: true
    text: {en: "A project can cost this much. The subsidy is 50% for SC and ST women, and 30% for others.", hi: "प्रोजेक्ट इतनी लागत तक का हो सकता है। सब्सिडी एससी और एसटी महिलाओं को 50% और बाकी को 30% मिलती है।"}
    amounts:
      - {value: 300000, cite: "portal benefits/3 944b338e18d5-16"}

documents:
  needed: [photo, training_certificate, project_report, income_certificate]
  sometimes: [ration_card, voter_id, caste_certificate]
  cite: ["portal documents/1 91a8f2022199-7", "portal documents/2 4c32de3c5fde-13", "portal documents/3 89bf572c02f7-13", "portal documents/4 754b0f5fcd50-5", "portal documents/5 4466b567c808-6", "portal documents/6 2f137f8436f4-8"]
steps:
  - en: Get the form from the Child Development Project Officer or a bank.
    hi: बाल विकास परियोजना अधिकारी या बैंक से फ़ॉर्म लें।
  - en: Give it to the bank with your project report and price quotations for equipment.
    hi: प्रोजेक्ट रिपोर्ट और सामान के कोटेशन के साथ इसे बैंक में दें।
  - en: Say so if you have had skill training, or belong to a Stree Shakthi or Swashakthi group. It can help you get picked.
    hi: हुनर का प्रशिक्षण लिया है, या स्त्री शक्ति या स्वशक्ति समूह में हैं, तो बताएँ। इससे चुने जाने में मदद मिल सकती है।
offices: [child_development_office, bank]
links:
  - {url: "https://kswdc.karnataka.gov.in/21/udyogini/en", label: {en: The corporation's page, hi: निगम का पेज}}

typical: {state: karnataka, is_domiciled: true, gender: female, wants_business_support: true, age: 18, family_income: 149999, social_category: obc, marital_status: married, has_disability: false, is_loan_defaulter: false, ration_card: priority}
cases:
  - {name: just under the income limit, expect: to_confirm, confirm_points: 1, preferences_met: 0, amounts: [300000]}
  - {name: on the income limit, given: {family_income: 150000}, expect: not_eligible}
  - {name: SC under the higher limit, given: {social_category: sc, family_income: 199999}, expect: to_confirm}
  - {name: ST under the higher limit, given: {social_category: st, family_income: 199999}, expect: to_confirm}
  - {name: SC on the higher limit, given: {social_category: sc, family_income: 200000}, expect: not_eligible}
  - {name: no limit for a widow, given: {marital_status: widowed, family_income: 400000}, expect: to_confirm, preferences_met: 1}
  - {name: no limit with a disability, given: {has_disability: true, family_income: 400000}, expect: to_confirm, preferences_met: 1}
  - {name: the poorest come first, given: {ration_card: antyodaya}, expect: to_confirm, preferences_met: 1}
  - {name: aged 17, given: {age: 17}, expect: not_eligible}
  - {name: aged 55, given: {age: 55}, expect: to_confirm}
  - {name: aged 56, given: {age: 56}, expect: not_eligible}
  - {name: a man, given: {gender: male}, expect: not_eligible}
  - {name: a transgender person is told to ask, given: {gender: transgender}, expect: to_confirm, confirm_points: 2}
  - {name: in default, given: {is_loan_defaulter: true}, expect: not_eligible}
  - {name: wants no business, given: {wants_business_support: false}, expect: not_eligible}
  - {name: permanent home is elsewhere, given: {is_domiciled: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: kerala}, expect: not_eligible}
