id: daay
name: {en: Dr. Ambedkar Awas Yojana (Gujarat), hi: डॉ. आंबेडकर आवास योजना (गुजरात)}
aliases: [Ambedkar Awas, Gujarat makan sahay, आंबेडकर आवास]
summary:
  en: Money to build a house, for Scheduled Caste families in Gujarat with no proper home.
  hi: गुजरात में अनुसूचित जाति के उन परिवारों को घर बनाने के लिए पैसा जिनके पास ढंग का घर नहीं है।
category: housing
authority: {en: "Social Justice and Empowerment Department, Gujarat", hi: "सामाजिक न्याय एवं अधिकारिता विभाग, गुजरात"}
state: gujarat

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/daay", copied: 2025-06}

when:
  all:
    - {fact: state, is: gujarat, cite: "portal eligibility/1 a0ea72bbf0c8-8"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 a0ea72bbf0c8-8"}
    - {fact: social_category, is: sc, cite: "portal eligibility/2 a1e884c30917-9"}
    - {fact: age, at_least: 21, cite: "portal eligibility/13 8b66da3b2b2a-11"}
    # The page does not say whose income counts.
    - {fact: personal_income, at_most: 600000, cite: "portal eligibility/6 420be44aca3e-17"}
    - any:
        - {fact: family_income, at_most: 600000}
        - confirm:
            en: Only your own income counts towards the limit of ₹6,00,000 a year. Ask whether the family's is added.
            hi: ₹6,00,000 सालाना की सीमा में सिर्फ़ आपकी आमदनी गिनी जाती है। पूछ लें कि परिवार की आमदनी तो नहीं जुड़ती।
      cite: "portal eligibility/6 420be44aca3e-17"
    - any:
        - {fact: owns_pucca_house, is: false}
        - confirm:
            en: Your house is old and broken down, or it is a relative's and you will build on your own plot or, with consent, above your father's or brother's home.
            hi: आपका घर पुराना और जर्जर है, या वह रिश्तेदार का है और आप अपने प्लॉट पर, या सहमति से पिता या भाई के घर के ऊपर घर बनाएँगे।
      cite: ["portal eligibility/4 6b072f052a8b-21", "portal eligibility/14 7125e2e98597-52"]
    - confirm:
        en: Nobody in your family has had help from another government housing scheme.
        hi: आपके परिवार में किसी को दूसरी सरकारी आवास योजना का लाभ नहीं मिला है।
      cite: "portal eligibility/5 e99b7f8269d1-25"
    - confirm:
        en: You have a place to build, and the house will cost at most ₹7,00,000 in a village or ₹10,00,000 in a town. A town's Affordable Housing Scheme has no such limit.
        hi: आपके पास घर बनाने की जगह है, और लागत गाँव में ₹7,00,000 या शहर में ₹10,00,000 तक रहेगी। शहर की अफ़ोर्डेबल हाउसिंग योजना में यह सीमा नहीं है।
      cite: ["portal eligibility/10 1281c70b248d-20", "portal eligibility/11 588316a6179b-18", "portal documents/7 0c7c49440ebb-11"]
prefer:
  - {fact: is_bpl, is: true, cite: "portal eligibility/3 89a8643b719f-19"}
set_aside:
  - {cite: "portal eligibility/7 549557a28a7e-23", reason: "about separate help for a toilet, and is given as a step"}
  - {cite: "portal eligibility/8 4d600cf21c28-29", reason: "a duty after approval, and is given as a step"}
  - {cite: "portal eligibility/9 f460394104e6-23", reason: "a duty after approval, and is given as a step"}
  - {cite: "portal eligibility/12 a9b4222c637b-23", reason: "a duty after approval, and is given as a step"}
  - {cite: "portal eligibility/15 0ad8eedf93b6-39", reason: "a duty after approval, and is given as a step"}

benefits:
  - kind: cash
    period: once
    per: household
    text: {en: Paid in 3 parts as the house goes up, hi: घर बनने के साथ 3 किस्तों में}
    amounts:
      - {value: 120000, cite: "portal benefits/1 3cb3ec124ea3-27"}
availability:
  - {status: open, since: 1999-01-01, cite: "portal open_date/1 3548e7ced521-3"}

documents:
  needed: [photo, aadhaar, caste_certificate, ration_card, income_certificate, address_proof, land_record, bank_account, voter_id, signed_undertaking]
  sometimes: [death_certificate]
  cite: ["portal documents/1 491e59262679-3", "portal documents/2 a5f5c69ea371-5", "portal documents/3 0b9894fe446a-7", "portal documents/4 21f9b32fed91-5", "portal documents/5 3ceba1b20561-4", "portal documents/6 1381bd4a337e-15", "portal documents/7 0c7c49440ebb-11", "portal documents/8 8b2fea43d9f5-13", "portal documents/9 185691d7c021-8", "portal documents/11 4388a7300b00-3", "portal documents/13 68535a6eabef-2"]
steps:
  - en: Apply on e-Samaj Kalyan with your papers, a map and photo of the plot, and the house construction certificate.
    hi: अपने कागज़, प्लॉट का नक्शा और फ़ोटो, और मकान निर्माण का प्रमाण पत्र लगाकर ई-समाज कल्याण पर आवेदन करें।
  - en: Finish the house within 2 years of the first payment. Any extra cost is yours.
    hi: पहली किस्त के 2 साल के अंदर घर पूरा करें। ऊपर का खर्च आपको उठाना होगा।
  - en: Build a toilet and put up the scheme's nameplate. Ask about the separate ₹12,000 for the toilet.
    hi: शौचालय बनवाएँ और योजना की तख्ती लगाएँ। शौचालय के अलग ₹12,000 के बारे में पूछें।
offices: [tehsil_social_welfare]
links:
  - {url: "https://esamajkalyan.gujarat.gov.in/", label: {en: Apply on e-Samaj Kalyan, hi: ई-समाज कल्याण पर आवेदन करें}}

typical: {state: gujarat, is_domiciled: true, social_category: sc, age: 21, personal_income: 80000, family_income: 120000, owns_pucca_house: false, is_bpl: true}
cases:
  - {name: aged 21 with no pucca house, expect: to_confirm, confirm_points: 2, amounts: [120000], preferences_met: 1}
  - {name: on the income limit and not BPL, given: {personal_income: 600000, family_income: 600000, is_bpl: false}, expect: to_confirm, confirm_points: 2, preferences_met: 0}
  - {name: the family is over the limit, given: {family_income: 600001}, expect: to_confirm, confirm_points: 3}
  - {name: own income is over the limit, given: {personal_income: 600001, family_income: 600001}, expect: not_eligible}
  - {name: may build above a relative's house, given: {owns_pucca_house: true}, expect: to_confirm, confirm_points: 3}
  - {name: a year too young, given: {age: 20}, expect: not_eligible}
  - {name: another category, given: {social_category: obc}, expect: not_eligible}
  - {name: permanent home is elsewhere, given: {is_domiciled: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
