id: mmvsy
name: {en: Mukhya Mantri Vivah Shagun Yojana, hi: मुख्यमंत्री विवाह शगुन योजना}
aliases: [Haryana shagun, Haryana kanyadan]
summary:
  en: Haryana's grant for the wedding of a bride whose family earns up to ₹1,80,000 a year.
  hi: जिस दुल्हन के परिवार की सालाना आमदनी ₹1,80,000 तक है, उसकी शादी के लिए हरियाणा सरकार का शगुन।
category: women
authority: {en: "Scheduled Castes and Backward Classes Welfare Department, Haryana", hi: "अनुसूचित जाति एवं पिछड़ा वर्ग कल्याण विभाग, हरियाणा"}
applicants: [person, household]
state: haryana

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mmvsy", copied: 2025-06}

when:
  all:
    - {fact: state, is: haryana, cite: "portal eligibility/2 307452e63102-8"}
    - {fact: wedding_in_family, is: true, cite: "portal brief/2 1e1c3cb3754c-13"}
    - {fact: family_income, at_most: 180000, cite: "portal eligibility/10 ecea50f0aaf0-11"}
    - confirm:
        en: The bride is from your family, lives in Haryana and is at least 18.
        hi: दुल्हन आपके परिवार की है, हरियाणा में रहती है और कम से कम 18 साल की है।
      cite: ["portal eligibility/1 91b3ee8627cd-11", "portal eligibility/2 307452e63102-8"]
    - confirm:
        en: You register the marriage and apply within 6 months of the wedding.
        hi: आप शादी के 6 महीने के अंदर उसका पंजीकरण कराकर आवेदन कर रहे हैं।
      cite: ["portal application/4 dd69c2c0fad0-17", "portal application/5 941647c4e85b-16"]
set_aside:
  - {cite: "portal eligibility/3 4c51c8189267-10", reason: a heading}
  - {cite: "portal eligibility/4 c29a61e3c107-8", reason: "every section of society qualifies, so this only sets the amount"}
  - {cite: "portal eligibility/5 c211b3775a5a-2", reason: "every section of society qualifies, so this only sets the amount"}
  - {cite: "portal eligibility/6 c88292479e41-7", reason: "every section of society qualifies, so this only sets the amount"}
  - {cite: "portal eligibility/7 a72ba9cd4262-6", reason: "every section of society qualifies, so this only sets the amount"}
  - {cite: "portal eligibility/8 33e981da2fa7-9", reason: opens the scheme to every section of society}
  - {cite: "portal eligibility/9 11cbde016c67-4", reason: "every section of society qualifies, so this only sets the amount"}

benefits:
  - kind: cash
    period: once
    per: household
    text:
      en: For the wedding. SC, denotified tribe and Tapriwas families get ₹71,000. It is ₹51,000 for an orphan, the daughter of a widowed, divorced or destitute woman, or a couple who both have a disability.
      hi: शादी के लिए। एससी, विमुक्त जाति और टपरीवास परिवारों को ₹71,000 मिलते हैं। अनाथ लड़की, विधवा, तलाकशुदा या बेसहारा महिला की बेटी, या दोनों दिव्यांग हों ऐसे जोड़े को ₹51,000 मिलते हैं।
    amounts:
      - {value: 71000, when: {fact: social_category, is: sc}, cite: "portal benefits/3 929355f280fc-194"}
      - {value: 41000, cite: "portal benefits/3 929355f280fc-194"}
availability:
  - {status: open, since: 2006-01-01, cite: "portal open_date/1 c5744fcb5d7f-3"}

documents:
  needed: [marriage_proof]
  cite: "portal application/4 dd69c2c0fad0-17"
steps:
  - en: Register the marriage, then apply on the Shaadi e-Disha portal. Only online applications are taken.
    hi: शादी का पंजीकरण कराएँ, फिर शादी ई-दिशा पोर्टल पर आवेदन करें। आवेदन सिर्फ़ ऑनलाइन लिया जाता है।
  - en: A couple who do not qualify still get ₹1,100 and a box of sweets if they register within 30 days.
    hi: जो जोड़े पात्र नहीं हैं, उन्हें भी 30 दिन में पंजीकरण कराने पर ₹1,100 और मिठाई का डिब्बा मिलता है।
links:
  - {url: "https://shaadi.edisha.gov.in", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {state: haryana, wedding_in_family: true, family_income: 180000, social_category: obc}
cases:
  - {name: a family on the income limit, expect: to_confirm, confirm_points: 2, amounts: [41000]}
  - {name: an SC family, given: {social_category: sc, family_income: 90000}, expect: to_confirm, amounts: [71000]}
  - {name: a rupee over the limit, given: {family_income: 180001}, expect: not_eligible}
  - {name: no wedding, given: {wedding_in_family: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: punjab}, expect: not_eligible}
