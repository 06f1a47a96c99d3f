id: wdenp
name: {en: "Widow, Deserted and Single Woman Pension (Himachal Pradesh)", hi: "विधवा, परित्यक्ता और एकल नारी पेंशन (हिमाचल प्रदेश)"}
aliases: [Himachal widow pension, ekal nari pension]
summary:
  en: Himachal's monthly pension for a widowed, deserted or unmarried woman with very little income.
  hi: बहुत कम आमदनी वाली विधवा, छोड़ी गई या अविवाहित महिला के लिए हिमाचल की मासिक पेंशन।
category: pension
also_under: [women]
authority: {en: "Social Justice and Empowerment Department, Himachal Pradesh", hi: "सामाजिक न्याय एवं अधिकारिता विभाग, हिमाचल प्रदेश"}
one_of: [social_pension]
state: himachal_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/wdenp", copied: 2025-06}

when:
  all:
    - {fact: state, is: himachal_pradesh, cite: "portal eligibility/1 4ba96223096e-8"}
    - {fact: gender, is: female, cite: "portal eligibility/2 15fab33172aa-10"}
    - {fact: personal_income, at_most: 35000, cite: "portal eligibility/3 e923729613e8-9"}
    - any:
        - {fact: marital_status, is: widowed}
        - all:
            - {fact: marital_status, is: [divorced, separated]}
            - confirm:
                en: The office counts you as a deserted woman.
                hi: कार्यालय आपको परित्यक्ता मानता है।
        - all:
            - {fact: marital_status, is: never_married}
            - {fact: is_adult, is: true}
            - confirm:
                en: Ask from what age an unmarried woman can claim. The official page gives none.
                hi: पूछ लें कि अविवाहित महिला को यह किस उम्र से मिलती है। सरकारी पेज पर उम्र नहीं दी गई है।
      cite: "portal eligibility/2 15fab33172aa-10"

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1150, cite: "portal benefits/1 751932fa7891-15"}
availability:
  - {status: open, since: 2022-04-08, cite: "portal open_date/1 e9424c156f12-3"}

documents:
  needed: [aadhaar, bank_account, income_certificate, age_proof]
  cite: ["portal documents/3 473931883e2f-2", "portal documents/4 34896d2f7c8b-2", "portal application/4 c55c30e5c74e-16"]
steps:
  - en: Get your gram panchayat's recommendation and a copy of the family register.
    hi: ग्राम पंचायत की सिफ़ारिश और परिवार रजिस्टर की नकल लें।
  - en: Hand in the form and your papers at the panchayat or block office.
    hi: फ़ॉर्म और कागज़ पंचायत या ब्लॉक कार्यालय में जमा करें।
offices: [gram_panchayat, block_office]
links:
  - {url: "http://esomsa.hp.gov.in/sites/default/files/scan0001-44250128_0.pdf", label: {en: The paper form, hi: कागज़ी फ़ॉर्म}}

typical: {state: himachal_pradesh, gender: female, age: 50, marital_status: widowed, personal_income: 35000}
cases:
  - {name: a widow on the income limit, expect: eligible, amounts: [1150]}
  - {name: a rupee over the limit, given: {personal_income: 35001}, expect: not_eligible}
  - {name: separated, given: {marital_status: separated}, expect: to_confirm}
  - {name: divorced, given: {marital_status: divorced}, expect: to_confirm}
  - {name: never married, given: {marital_status: never_married}, expect: to_confirm}
  - {name: a child is not a single woman, given: {marital_status: never_married, age: 17}, expect: not_eligible}
  - {name: married, given: {marital_status: married}, expect: not_eligible}
  - {name: a widower, given: {gender: male}, expect: not_eligible}
  - {name: lives in another state, given: {state: punjab}, expect: not_eligible}
