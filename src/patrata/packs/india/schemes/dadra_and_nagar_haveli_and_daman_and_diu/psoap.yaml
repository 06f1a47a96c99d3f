id: psoap
name: {en: "Old Age Pension (Dadra and Nagar Haveli and Daman and Diu)", hi: "वृद्धावस्था पेंशन (दादरा और नगर हवेली और दमन और दीव)"}
aliases: [Pension Scheme to Old Age Persons, Daman old age pension, बुढ़ापा पेंशन]
summary:
  en: A monthly pension for older people in the territory's low-income families. It rises at 70.
  hi: प्रदेश के कम आमदनी वाले परिवारों के बुज़ुर्गों को मासिक पेंशन। 70 की उम्र पर यह बढ़ जाती है।
category: pension
authority: {en: "Social Welfare Department, Dadra and Nagar Haveli and Daman and Diu", hi: "समाज कल्याण विभाग, दादरा और नगर हवेली और दमन और दीव"}
state: dadra_and_nagar_haveli_and_daman_and_diu
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/psoap", copied: 2025-06}

when:
  all:
    - {fact: state, is: dadra_and_nagar_haveli_and_daman_and_diu, cite: "portal eligibility/1 ddb1d5e2b065-14"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 ddb1d5e2b065-14"}
    - {fact: age, at_least: 60, cite: "portal eligibility/2 96720d81a3ef-8"}
    - any:
        - {fact: family_income, at_most: 150000}
        - all:
            - {fact: couple_income, at_most: 150000}
            - confirm:
                en: Your household earns over ₹1,50,000 a year. Ask whose income counts as your family's, because that must be within this limit.
                hi: आपके घर की सालाना आमदनी ₹1,50,000 से ज़्यादा है। पूछ लें कि परिवार में किस-किस की आमदनी गिनी जाएगी, क्योंकि वह इस सीमा के अंदर होनी चाहिए।
      cite: "portal eligibility/3 848ba969a35e-11"
    - any:
        - {fact: receives_social_pension, is: false}
        - confirm:
            en: The pension that you get now is not an old-age pension. Ask whether you must give it up.
            hi: आपको अभी जो पेंशन मिलती है वह वृद्धावस्था पेंशन नहीं है। पूछ लें कि उसे छोड़ना होगा या नहीं।
      cite: "portal eligibility/4 86c3f76d27a3-15"
    - any:
        - {fact: receives_service_pension, is: false}
        - confirm:
            en: You must declare that no other department pays you a pension. Ask whether your pension from a government job rules you out.
            hi: आपको लिखकर देना होता है कि किसी दूसरे विभाग से पेंशन नहीं मिलती। पूछ लें कि सरकारी नौकरी की पेंशन से आप पर रोक लगती है या नहीं।
      cite: "portal documents/8 e3ec6eade585-17"

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1500, when: {fact: age, at_most: 69}, cite: "portal benefits/2 e7eba95fbc1b-11"}
      - {value: 2000, cite: "portal benefits/3 4a9d7091fd31-12"}

documents:
  needed: [age_proof, income_certificate, domicile_certificate, bank_account, aadhaar_seeding, aadhaar, identity_proof, photo, signed_undertaking]
  cite: ["portal documents/1 4ac38ba7ae63-30", "portal documents/2 d127dbba0bd7-7", "portal documents/3 1ed19a23a332-7", "portal documents/4 46190c30c910-7", "portal documents/5 4867ebf80d5d-4", "portal documents/6 9fa1e91b39bb-7", "portal documents/7 c88760e38f60-5", "portal documents/8 e3ec6eade585-17"]
steps:
  - en: Get the form from the district panchayat or municipal council, or download it.
    hi: ज़िला पंचायत या नगर परिषद से फ़ॉर्म लें, या डाउनलोड करें।
  - en: Hand it in there or at the gram panchayat. With no proof of age, you are sent to a medical board for it.
    hi: वहीं या ग्राम पंचायत में जमा करें। उम्र का सबूत न हो तो जाँच के लिए मेडिकल बोर्ड के पास भेजा जाता है।
  - en: Give a life certificate every year.
    hi: हर साल जीवन प्रमाण पत्र दें।
offices: [gram_panchayat, municipality]
links:
  - {url: "https://dnhpanchayat.in/uploads/scheme/ApplicationFormsNSAP.pdf", label: {en: The application form, hi: आवेदन का फ़ॉर्म}}

typical:
  {state: dadra_and_nagar_haveli_and_daman_and_diu, is_domiciled: true, age: 60, family_income: 150000, receives_social_pension: false, receives_service_pension: false}
cases:
  - {name: sixty and on the income limit, expect: eligible, amounts: [1500]}
  - {name: a year too young, given: {age: 59}, expect: not_eligible}
  - {name: the lower rate runs through 69, given: {age: 69}, expect: eligible, amounts: [1500]}
  - {name: the higher rate starts at 70, given: {age: 70}, expect: eligible, amounts: [2000]}
  - {name: a pension of another kind may be allowed, given: {receives_social_pension: true}, expect: to_confirm}
  - {name: a retired government worker must ask, given: {receives_service_pension: true}, expect: to_confirm}
  - {name: relatives take the household over the limit, given: {family_income: 150001, couple_income: 150000}, expect: to_confirm}
  - {name: over the limit without any relatives, given: {family_income: 150001, couple_income: 150001}, expect: not_eligible}
  - {name: permanent home is elsewhere, given: {is_domiciled: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
