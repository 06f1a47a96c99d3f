id: cmchis-tn
name: {en: Chief Minister's Comprehensive Health Insurance Scheme (Tamil Nadu), hi: मुख्यमंत्री व्यापक स्वास्थ्य बीमा योजना (तमिलनाडु)}
aliases: [CMCHIS, Kalaignar Kaappittu Thittam, Tamil Nadu health card]
summary:
  en: Cashless hospital treatment for low-income families in Tamil Nadu, at listed government and private hospitals.
  hi: तमिलनाडु के कम आमदनी वाले परिवारों को सूची के सरकारी और निजी अस्पतालों में कैशलेस इलाज।
category: health
authority: {en: Government of Tamil Nadu, hi: तमिलनाडु सरकार}
state: tamil_nadu

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/cmchis-tn", copied: 2025-06}
  cmchis:
    url: "https://www.myscheme.gov.in/schemes/cmchis"
    copied: 2025-06
    supporting: a second record of this scheme, cited for who counts as family, its exclusions and enrolment
conflicts:
  - follow:
      text: {en: "The income limit is ₹1,20,000 a year.", hi: "आमदनी की सीमा ₹1,20,000 सालाना है।"}
      cite: "portal eligibility/3 6ad64b70c842-12"
    other:
      text: {en: "Income over ₹72,000 a year rules you out.", hi: "₹72,000 से ज़्यादा सालाना आमदनी पर यह नहीं मिलता।"}
      cite: "cmchis exclusions/2 70f5108b93d9-14"
    why: {en: Both pages give the higher limit in their eligibility rules., hi: दोनों पेजों के पात्रता नियमों में ऊँची सीमा ही दी गई है।}

when:
  all:
    - {fact: state, is: tamil_nadu, cite: "portal eligibility/1 b891e3c66d2e-9"}
    - fact: ration_card
      is_not: none
      cite: "portal eligibility/2 3050b4544c19-11"
      remedy:
        text: {en: "Apply for a family (ration) card with your name on it.", hi: "परिवार (राशन) कार्ड बनवाएँ, जिसमें आपका नाम हो।"}
        office: supply_office
    - any:
        - {fact: family_income, at_most: 120000, cite: "portal eligibility/3 6ad64b70c842-12"}
        - all:
            - {fact: couple_income, at_most: 120000, cite: "portal eligibility/3 6ad64b70c842-12"}
            - confirm:
                en: "Counting only you, your spouse, children and dependent parents, the income is at most ₹1,20,000 a year."
                hi: "सिर्फ़ आपकी, पति या पत्नी, बच्चों और आश्रित माता-पिता की आमदनी जोड़ने पर वह ₹1,20,000 सालाना से ज़्यादा नहीं है।"
              cite: ["portal eligibility/3 6ad64b70c842-12", "cmchis eligibility/4 7b66d97df8ad-20"]
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: If you came from another state, you have a migration certificate.
            hi: दूसरे राज्य से आए हैं, तो आपके पास प्रवास का प्रमाणपत्र है।
      cite: "cmchis exclusions/5 687c94a653cd-21"
set_aside:
  - {cite: "portal eligibility/4 251d2bc6a753-24", reason: the documents to bring}

benefits:
  - kind: insurance
    period: year
    per: household
    up_to: true
    text: {en: "Cover for listed treatments, shared by the family", hi: "सूची के इलाजों का बीमा, पूरे परिवार के लिए मिलाकर"}
    amounts:
      - {value: 500000, cite: "portal benefits/2 8c55af304e8e-25"}

documents:
  needed: [ration_card, aadhaar, income_certificate, signed_undertaking]
  cite: "portal eligibility/4 251d2bc6a753-24"
steps:
  - en: Get an income certificate from the Village Administrative Officer. Check that each member is named on the family card.
    hi: ग्राम प्रशासनिक अधिकारी से आय प्रमाणपत्र लें। देख लें कि परिवार कार्ड में हर सदस्य का नाम है।
  - en: Take your papers to the insurance office at the Collectorate. An e-card is issued after your biometrics are taken.
    hi: कागज़ लेकर कलेक्टरेट के बीमा दफ़्तर जाएँ। बायोमेट्रिक लेने के बाद ई-कार्ड मिलता है।
  - en: The free helpline is 1800 425 3993. Refugees and orphans have their own rules, so ask there first.
    hi: मुफ़्त हेल्पलाइन 1800 425 3993 है। शरणार्थियों और अनाथ बच्चों के नियम अलग हैं, इसलिए पहले वहाँ पूछ लें।
offices: [collector_office]
links:
  - {url: "https://www.cmchistn.com/", label: {en: Official website, hi: सरकारी वेबसाइट}}

typical: {state: tamil_nadu, is_domiciled: true, ration_card: priority, family_income: 120000, couple_income: 120000}
cases:
  - {name: on the income limit, expect: eligible, amounts: [500000]}
  - {name: a wider household earns more, given: {family_income: 120001}, expect: to_confirm}
  - {name: the couple alone earn more, given: {family_income: 120001, couple_income: 120001}, expect: not_eligible}
  - {name: no family card, given: {ration_card: none}, expect: not_eligible}
  - {name: a migrant, given: {is_domiciled: false}, expect: to_confirm}
  - {name: lives in another state, given: {state: kerala}, expect: not_eligible}
