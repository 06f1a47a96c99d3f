id: dwps
name: {en: Destitute Widow Pension Scheme (Tamil Nadu), hi: निराश्रित विधवा पेंशन योजना (तमिलनाडु)}
aliases: [Tamil Nadu widow pension]
summary:
  en: A monthly pension for adult widows in Tamil Nadu who have little to live on.
  hi: तमिलनाडु की उन वयस्क विधवाओं को मासिक पेंशन जिनके पास गुज़ारे का साधन बहुत कम है।
category: pension
also_under: [women]
authority: {en: "Social Welfare and Women Empowerment Department, Tamil Nadu", hi: "समाज कल्याण एवं महिला सशक्तिकरण विभाग, तमिलनाडु"}
one_of: [social_pension]
state: tamil_nadu

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/dwps", copied: 2025-06}

when:
  all:
    - {fact: state, is: tamil_nadu, cite: "portal state/1 b11f144e03b1-2"}
    - any:
        - {fact: gender, is: female}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules mention only women. Ask whether you can apply as a transgender person.
                hi: नियमों में सिर्फ़ महिलाओं का ज़िक्र है। पूछ लें कि ट्रांसजेंडर होने पर आप आवेदन कर सकते हैं या नहीं।
      cite: "portal eligibility/1 29edc24c4a11-6"
    - {fact: marital_status, is: widowed, cite: "portal eligibility/1 29edc24c4a11-6"}
    - {fact: age, at_least: 18, cite: "portal eligibility/3 fabcaaf243ff-10"}
    - confirm:
        en: You are destitute, with little or nothing to live on.
        hi: आप निराश्रित हैं, यानी गुज़ारे का साधन नहीं है या बहुत कम है।
      cite: "portal eligibility/2 e36924442200-5"
    - confirm:
        en: "Your fixed assets, such as land or a house, are worth no more than ₹1,00,000."
        hi: "आपकी अचल संपत्ति, जैसे ज़मीन या मकान, ₹1,00,000 से ज़्यादा की नहीं है।"
      cite: "portal eligibility/4 4314cf5d9778-10"

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1000, cite: "portal benefits/2 e5f2d01759b1-4"}
  - kind: in_kind
    text: {en: "Free clothes at Pongal and Deepavali, and 2 to 4 kg of rice a month", hi: "पोंगल और दीपावली पर मुफ़्त कपड़े, और हर महीने 2 से 4 किलो चावल"}

documents:
  needed: [photo, aadhaar, age_proof, address_proof, death_certificate, signed_undertaking, marital_status_proof, identity_proof, bank_account]
  cite: ["portal documents/1 2ad06c16dbfa-3", "portal documents/2 473931883e2f-2", "portal documents/3 ca99dac6aca7-3", "portal documents/5 67be3ea57afd-7", "portal documents/6 ecd041bbe05b-3", "portal documents/7 e32bad6ac31d-4", "portal documents/8 16ab73b00d39-2", "portal documents/9 49b378071951-11", "portal documents/10 e873208088d7-2"]
steps:
  - en: Take copies of your papers to a Common Service Centre, where your biometrics are checked.
    hi: कागज़ों की कॉपी लेकर जन सेवा केंद्र जाएँ। वहाँ बायोमेट्रिक से पहचान होगी।
  - en: Have the form filled in there, and keep the dated receipt. Ask what the pension is now.
    hi: वहीं फ़ॉर्म भरवाएँ और तारीख वाली रसीद सँभालकर रखें। पूछ लें कि अभी पेंशन कितनी है।
offices: [csc]
links:
  - {url: "https://tnlegalservices.tn.gov.in/swwe/Annexure_English.pdf", label: {en: Documents to take, hi: ज़रूरी दस्तावेज़}}

typical: {state: tamil_nadu, age: 18, gender: female, marital_status: widowed}
cases:
  - {name: a widow of 18, expect: to_confirm, confirm_points: 2, amounts: [1000, null]}
  - {name: a year too young, given: {age: 17}, expect: not_eligible}
  - {name: married, given: {marital_status: married}, expect: not_eligible}
  - {name: a widower, given: {gender: male}, expect: not_eligible}
  - {name: a transgender person is told to ask, given: {gender: transgender}, expect: to_confirm, confirm_points: 3}
  - {name: lives in another state, given: {state: kerala}, expect: not_eligible}
