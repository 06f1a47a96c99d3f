id: ignoaps-sikkim
name: {en: Indira Gandhi National Old Age Pension (Sikkim), hi: इंदिरा गांधी राष्ट्रीय वृद्धावस्था पेंशन (सिक्किम)}
aliases: [Sikkim old age pension, IGNOAPS Sikkim, briddha bhatta]
summary:
  en: A monthly pension for older people in Sikkim's BPL families who have no income. It rises with age.
  hi: सिक्किम के बीपीएल परिवारों के बिना आमदनी वाले बुज़ुर्गों के लिए मासिक पेंशन। यह उम्र के साथ बढ़ती है।
category: pension
authority: {en: "Women and Child Welfare Department, Sikkim", hi: "महिला एवं बाल कल्याण विभाग, सिक्किम"}
family: nsap-ignoaps
one_of: [social_pension]
state: sikkim

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ignoaps-sikkim", copied: 2025-06}

when:
  all:
    - {fact: state, is: sikkim, cite: "portal eligibility/1 b834eae2fc99-11"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 b834eae2fc99-11"
    - {fact: is_bpl, is: true, cite: "portal eligibility/2 e6e7c357e22e-10"}
    - {fact: age, at_least: 60, cite: "portal eligibility/3 5b15f942e9c0-12"}
    - {fact: occupations, lacks: government_employee, cite: ["portal eligibility/4 eeb8c2d412bf-9", "portal eligibility/5 94c967ea2166-18"]}
    - {fact: receives_service_pension, is: false, cite: ["portal eligibility/5 94c967ea2166-18", "portal exclusions/1 57f1e8771ff4-38"]}
    - {fact: receives_social_pension, is: false, cite: "portal exclusions/1 57f1e8771ff4-38"}
    - fact: has_bank_account
      is: true
      cite: "portal eligibility/6 1c75c6a6a4dc-14"
      remedy:
        text: {en: Open a bank account in your own name first., hi: पहले अपने नाम से बैंक खाता खुलवाएँ।}
        office: bank
    - confirm:
        en: You have no income, and no pension from any body that the government funds.
        hi: आपकी कोई आमदनी नहीं है, और सरकारी पैसे से चलने वाली किसी संस्था से पेंशन नहीं मिलती।
      cite: ["portal eligibility/4 eeb8c2d412bf-9", "portal exclusions/1 57f1e8771ff4-38"]
    - confirm:
        en: Your bank account is a Jan Dhan account.
        hi: आपका बैंक खाता जन धन खाता है।
      cite: "portal eligibility/6 1c75c6a6a4dc-14"
    - any:
        - {fact: marital_status, is: [never_married, widowed, divorced]}
        - confirm:
            en: Your husband or wife does not get this pension. Only one of a couple can.
            hi: आपके पति या पत्नी को यह पेंशन नहीं मिलती। दोनों में से एक को ही मिल सकती है।
      cite: "portal eligibility/7 6f4b736969ff-35"
set_aside:
  - {cite: "portal eligibility/8 4d697b3d03e0-38", reason: "says how the pension passes to a spouse, and is given as a step"}
  - {cite: "portal eligibility/9 03cd47df17ac-53", reason: "a yearly duty after the pension starts, and given as a step"}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 2500, when: {fact: age, at_least: 80}, cite: "portal benefits/3 6475eae61b62-20"}
      - {value: 2000, when: {fact: age, at_least: 70}, cite: "portal benefits/2 38b56211f648-21"}
      - {value: 1500, cite: "portal benefits/1 76227cab26a6-20"}
availability:
  - {status: open, since: 2014-01-01, cite: "portal open_date/1 a0a09f4d6978-3"}
documents:
  needed: [photo, domicile_certificate, bpl_card, age_proof, aadhaar, bank_account]
  cite: ["portal documents/1 e9dfda811a31-6", "portal documents/2 420fd709a48f-20", "portal documents/3 635a0354b35e-8", "portal documents/4 98ea46e651e3-20", "portal documents/5 5a1bf64897ad-5", "portal documents/6 43bb1d0b4cc2-19"]

steps:
  - en: Apply on Sikkim's pension site, or get the form from your gram panchayat or municipal office.
    hi: सिक्किम की पेंशन साइट पर आवेदन करें, या ग्राम पंचायत या नगर निकाय से फ़ॉर्म लें।
  - en: Add 3 photos and attested copies of your papers, with your Sikkim Subject Certificate or Certificate of Identification.
    hi: 3 फ़ोटो और कागज़ों की सत्यापित कॉपी लगाएँ। साथ में सिक्किम सब्जेक्ट सर्टिफ़िकेट या पहचान प्रमाणपत्र (COI) दें।
  - en: Give a life certificate every November, or the pension stops.
    hi: हर नवंबर में जीवन प्रमाणपत्र दें, वरना पेंशन रुक जाती है।
  - en: If a pensioner dies, a husband or wife aged 60 or more can hand in the passbook and take over the pension.
    hi: पेंशनर की मौत पर 60 साल या ज़्यादा के पति या पत्नी पासबुक जमा करके पेंशन अपने नाम करा सकते हैं।
offices: [gram_panchayat, municipality]
links:
  - {url: "https://pensionscheme.sikkim.gov.in", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {state: sikkim, is_domiciled: true, is_bpl: true, age: 60, occupations: [], receives_service_pension: false, receives_social_pension: false, documents: [bank_account], marital_status: married}
cases:
  - {name: married and just 60, expect: to_confirm, confirm_points: 3, amounts: [1500]}
  - {name: widowed at 69, given: {age: 69, marital_status: widowed}, expect: to_confirm, confirm_points: 2, amounts: [1500]}
  - {name: the middle rate starts at 70, given: {age: 70}, expect: to_confirm, amounts: [2000]}
  - {name: and runs through 79, given: {age: 79}, expect: to_confirm, amounts: [2000]}
  - {name: the top rate starts at 80, given: {age: 80}, expect: to_confirm, amounts: [2500]}
  - {name: a year too young, given: {age: 59}, expect: not_eligible}
  - {name: not on the BPL list, given: {is_bpl: false}, expect: not_eligible}
  - {name: draws a government salary, given: {occupations: [government_employee]}, expect: not_eligible}
  - {name: has a service pension, given: {receives_service_pension: true}, expect: not_eligible}
  - {name: has another social pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: no bank account yet, given: {documents: []}, expect: not_eligible}
  - {name: lives in another state, given: {state: bihar}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 4}
