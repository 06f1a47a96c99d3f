id: spy
name: {en: Sarvajan Pension Yojana, hi: सर्वजन पेंशन योजना}
aliases: [Sarvjan pension, Jharkhand old age pension, Jharkhand widow pension, Jharkhand disability pension]
summary:
  en: Jharkhand's monthly pension for older people, widows, women with no support and people with a disability. It also covers the most vulnerable tribes and people with HIV.
  hi: झारखंड में बुज़ुर्गों, विधवाओं, बेसहारा महिलाओं और दिव्यांगों को मासिक पेंशन। आदिम जनजाति के लोगों और एचआईवी के मरीज़ों को भी मिलती है।
category: pension
also_under: [disability]
authority:
  en: Women, Child Development and Social Security Department, Jharkhand
  hi: महिला, बाल विकास एवं सामाजिक सुरक्षा विभाग, झारखंड
one_of: [social_pension]
state: jharkhand

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/spy", copied: 2025-06}

when:
  all:
    - {fact: state, is: jharkhand, cite: "portal eligibility/1 006f4de23bfd-8"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 006f4de23bfd-8"
    - any:
        - {fact: age, at_least: 60, cite: "portal eligibility/3 92e64c62dfb8-11"}
        - all:
            - {fact: gender, is: female}
            - {fact: age, at_least: 18}
            - any:
                - {fact: marital_status, is: widowed}
                - all:
                    - {fact: marital_status, is: [never_married, divorced, separated]}
                    - confirm:
                        en: The office counts you as a woman with no means of support.
                        hi: दफ़्तर आपको बेसहारा महिला मानता है।
          cite: ["portal eligibility/2 ba8ee38c2387-18", "portal eligibility/4 a29af16417de-11"]
        - all:
            - {fact: has_disability, is: true}
            - {fact: age, at_least: 5}
          cite: ["portal eligibility/2 ba8ee38c2387-18", "portal eligibility/5 f9bd4df53495-10"]
        - all:
            - {fact: social_category, is: st}
            - confirm:
                en: You belong to a particularly vulnerable tribal group (PVTG).
                hi: आप आदिम जनजाति (पीवीटीजी) से हैं।
          cite: "portal eligibility/2 ba8ee38c2387-18"
        - all:
            - {fact: illness_in_family, is: true}
            - confirm:
                en: You are living with HIV or AIDS.
                hi: आपको एचआईवी या एड्स है।
          cite: "portal eligibility/2 ba8ee38c2387-18"

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1000, cite: "portal benefits/1 dc804b33096c-7"}

steps:
  - en: Ask for the form at the block office in a village, or the circle office in a town.
    hi: गाँव में प्रखंड कार्यालय से और शहर में अंचल कार्यालय से फ़ॉर्म माँगें।
  - en: If you pay income tax or have a government job or another pension, ask whether you can still claim.
    hi: आप आयकर देते हों, या सरकारी नौकरी या दूसरी पेंशन हो, तो पूछ लें कि यह पेंशन मिलेगी या नहीं।
  - en: Hand in the form there with the papers that it asks for, and keep the receipt.
    hi: माँगे गए कागज़ों के साथ फ़ॉर्म वहीं जमा करें और रसीद सँभालकर रखें।
offices: [block_office]
links:
  - {url: "https://cm.jharkhand.gov.in/node/13224", label: {en: About the scheme, hi: योजना की जानकारी}}

typical: {state: jharkhand, is_domiciled: true, age: 60, gender: female, marital_status: married, has_disability: false, social_category: obc, illness_in_family: false}
cases:
  - {name: a resident of 60, expect: eligible, amounts: [1000]}
  - {name: married and 59, given: {age: 59}, expect: not_eligible}
  - {name: a widow of 18, given: {age: 18, marital_status: widowed}, expect: eligible}
  - {name: an unmarried girl of 17, given: {age: 17, marital_status: never_married}, expect: not_eligible}
  - {name: a widower of 40, given: {age: 40, gender: male, marital_status: widowed}, expect: not_eligible}
  - {name: a deserted woman, given: {age: 30, marital_status: separated}, expect: to_confirm, confirm_points: 1}
  - {name: a divorced woman, given: {age: 30, marital_status: divorced}, expect: to_confirm, confirm_points: 1}
  - {name: a single woman, given: {age: 50, marital_status: never_married}, expect: to_confirm, confirm_points: 1}
  - {name: a disabled child of 5, given: {age: 5, marital_status: never_married, has_disability: true}, expect: eligible}
  - {name: a disabled child of 4, given: {age: 4, marital_status: never_married, has_disability: true}, expect: not_eligible}
  - {name: a tribe may be one of the most vulnerable, given: {age: 30, social_category: st}, expect: to_confirm, confirm_points: 1}
  - {name: an illness may be HIV, given: {age: 30, illness_in_family: true}, expect: to_confirm, confirm_points: 1}
  - {name: lives in another state, given: {state: assam}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 1}
