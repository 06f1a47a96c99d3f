id: suwps
name: {en: Sikkim Unmarried Women Pension Scheme, hi: सिक्किम अविवाहित महिला पेंशन योजना}
aliases: [SUWPS, Sikkim unmarried pension, single women's pension]
summary:
  en: A monthly pension for middle-aged unmarried women in Sikkim's BPL families who have no income.
  hi: सिक्किम के बीपीएल परिवारों की बिना आमदनी वाली अधेड़ अविवाहित महिलाओं के लिए मासिक पेंशन।
category: pension
authority: {en: "Women and Child Welfare Department, Sikkim", hi: "महिला एवं बाल कल्याण विभाग, सिक्किम"}
one_of: [social_pension]
state: sikkim

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/suwps", copied: 2025-06}

when:
  all:
    - {fact: state, is: sikkim, cite: "portal eligibility/1 3a31ff5c9084-12"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 3a31ff5c9084-12"}
    - any:
        - {fact: gender, is: female}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules speak only of women and girls. Ask whether you can apply as a transgender person.
                hi: नियमों में सिर्फ़ महिलाओं और लड़कियों की बात है। पूछ लें कि ट्रांसजेंडर होने पर आप आवेदन कर सकते हैं या नहीं।
      cite: "portal eligibility/2 d2836232e07e-6"
    - {fact: marital_status, is: never_married, cite: "portal eligibility/3 04f3fc62c1af-5"}
    - {fact: is_bpl, is: true, cite: "portal eligibility/4 e6e7c357e22e-10"}
    - {fact: age, at_least: 45, at_most: 59, cite: "portal eligibility/5 a357474912fd-11"}
    - {fact: receives_social_pension, is: false, cite: "portal details/3 6169d152bedf-29"}
    - {fact: receives_service_pension, is: false, cite: "portal details/3 6169d152bedf-29"}
    - confirm:
        en: You have no income of your own.
        hi: आपकी अपनी कोई आमदनी नहीं है।
      cite: "portal eligibility/6 eeb8c2d412bf-9"

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 2000, cite: "portal benefits/1 dba0a5bb1c1c-8"}
availability:
  - {status: open, since: 2013-03-21, cite: "portal open_date/1 de458f65bda8-3"}
documents:
  needed: [photo, domicile_certificate, bpl_card, age_proof, aadhaar, marital_status_proof, bank_account]
  cite: ["portal documents/1 66fe0b8baa29-6", "portal documents/2 420fd709a48f-20", "portal documents/3 635a0354b35e-8", "portal documents/4 98ea46e651e3-20", "portal documents/5 5a1bf64897ad-5", "portal documents/6 d3c415ce3fff-14", "portal documents/7 43bb1d0b4cc2-19"]

steps:
  - en: Get a certificate that you are unmarried from the Gram Vikash Adhikari or the SDM.
    hi: ग्राम विकास अधिकारी या एसडीएम से अविवाहित होने का प्रमाणपत्र लें।
  - en: Apply on Sikkim's pension site, or get the form from your gram panchayat or municipal office.
    hi: सिक्किम की पेंशन साइट पर आवेदन करें, या ग्राम पंचायत या नगर निकाय से फ़ॉर्म लें।
  - en: Add 3 photos and attested copies of your papers, with your Sikkim Subject Certificate or Certificate of Identification.
    hi: 3 फ़ोटो और कागज़ों की सत्यापित कॉपी लगाएँ। साथ में सिक्किम सब्जेक्ट सर्टिफ़िकेट या पहचान प्रमाणपत्र (COI) दें।
offices: [gram_panchayat, municipality]
links:
  - {url: "https://pensionscheme.sikkim.gov.in", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {state: sikkim, is_domiciled: true, gender: female, marital_status: never_married, is_bpl: true, age: 45, receives_social_pension: false, receives_service_pension: false}
cases:
  - {name: an unmarried woman of 45, expect: to_confirm, confirm_points: 1, amounts: [2000]}
  - {name: still covered at 59, given: {age: 59}, expect: to_confirm}
  - {name: too young at 44, given: {age: 44}, expect: not_eligible}
  - {name: too old at 60, given: {age: 60}, expect: not_eligible}
  - {name: married, given: {marital_status: married}, expect: not_eligible}
  - {name: a man, given: {gender: male}, expect: not_eligible}
  - {name: the rules do not address a transgender person, given: {gender: transgender}, expect: to_confirm, confirm_points: 2}
  - {name: not on the BPL list, given: {is_bpl: false}, expect: not_eligible}
  - {name: has another social pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: has a service pension, given: {receives_service_pension: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: bihar}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
