id: pmmvy
name: {en: Pradhan Mantri Matru Vandana Yojana, hi: प्रधानमंत्री मातृ वंदना योजना}
aliases: [PMMVY, Matru Vandana, maternity benefit, मातृत्व लाभ]
summary:
  en: Cash for a mother for her first child, and again if her second is a girl.
  hi: माँ को पहले बच्चे पर नकद मदद, और दूसरी संतान बेटी हो तो दोबारा।
category: women
authority: {en: Ministry of Women and Child Development, hi: महिला एवं बाल विकास मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pmmvy", copied: 2025-06}
reported:
  second-child:
    url: "https://www.tribuneindia.com/news/punjab/lactating-mothers-to-be-given-6-000-aid-521611"
    text: {en: "A first child brings ₹5,000, and a second ₹6,000 if she is a girl.", hi: "पहले बच्चे पर ₹5,000 मिलते हैं, और दूसरी संतान बेटी हो तो ₹6,000।"}

when:
  all:
    - {fact: is_pregnant_or_new_mother, is: true, cite: ["portal eligibility/1 fa275dc04979-14", "portal eligibility/4 cb579be50b9b-17"]}
    - {fact: age, at_least: 19, cite: "portal eligibility/1 fa275dc04979-14"}
    # One clause allows only a first birth, but the rest of the page pays for a second child who is a girl.
    - any:
        - {fact: earlier_children, is: none, cite: "portal eligibility/3 15df4e1d999d-10"}
        - all:
            - {fact: earlier_children, is: one}
            - confirm:
                en: Your second child has been born and is a girl. With twins or more, one girl is enough.
                hi: आपकी दूसरी संतान का जन्म हो चुका है और वह बेटी है। जुड़वाँ या ज़्यादा बच्चों में एक बेटी होना काफ़ी है।
          cite: ["portal details/3 bea5eea9120f-23", "portal details/5 44bf6cce4616-27", "portal eligibility/5 dc110c69dd57-32"]
    - any:
        - {fact: family_income, below: 800000, cite: "portal eligibility/14 bd363981b25a-13"}
        - {fact: social_category, is: [sc, st], cite: "portal eligibility/7 08d461d18519-8"}
        - {fact: disability_percent, at_least: 40, cite: "portal eligibility/8 ea4d2d709fc0-11"}
        - {fact: is_bpl, is: true, cite: "portal eligibility/9 40202202646c-6"}
        - {fact: ration_card, is: [antyodaya, priority], cite: "portal eligibility/16 a64d4cdbae20-8"}
        - confirm:
            en: With a family income of ₹8 lakh a year or more, you need an Ayushman, e-Shram or rural job card, or to get PM-KISAN, or to be an ASHA or anganwadi worker or helper.
            hi: परिवार की सालाना आमदनी ₹8 लाख या ज़्यादा होने पर आपके पास आयुष्मान, ई-श्रम या जॉब कार्ड हो, या आपको पीएम-किसान मिलता हो, या आप आशा, आंगनवाड़ी कार्यकर्ता या सहायिका हों।
          cite: ["portal eligibility/10 b93f58cbe44d-31", "portal eligibility/15 b46b85258c7a-6", "portal eligibility/17 0b54a33726ee-11"]
    - any:
        - {fact: occupations, lacks: government_employee}
        - confirm:
            en: Your job is not a regular government or public sector post. ASHA and anganwadi work does not rule you out.
            hi: आपकी नौकरी सरकार या सरकारी कंपनी की पक्की नौकरी नहीं है। आशा या आंगनवाड़ी का काम करने से लाभ नहीं रुकता।
      cite: ["portal exclusions/2 7d2bed414497-46", "portal eligibility/15 b46b85258c7a-6"]
    - confirm:
        en: The pregnancy costs you wages, and you get no maternity benefit under another law. If you do no paid work, ask at the anganwadi.
        hi: गर्भावस्था से आपकी कमाई का नुकसान होता है, और किसी दूसरे कानून से मातृत्व लाभ नहीं मिलता। कमाई का काम न करती हों तो आंगनवाड़ी में पूछ लें।
      cite: ["portal eligibility/2 38bfe8b20b43-13", "portal exclusions/2 7d2bed414497-46"]
    - confirm:
        en: You are still pregnant, or the birth was at most 270 days ago.
        hi: आप अभी गर्भवती हैं, या बच्चे के जन्म को 270 दिन से ज़्यादा नहीं हुए हैं।
      cite: "portal eligibility/4 cb579be50b9b-17"
set_aside:
  - {cite: "portal eligibility/6 2e9303cde37f-13", reason: introduces the list}
  - {cite: "portal exclusions/1 dfc8354cd215-16", reason: waives a document and excludes nobody}

benefits:
  - kind: cash
    period: once
    text: {en: "Maternity cash (for a second child, only if she is a girl)", hi: "मातृत्व सहायता (दूसरी संतान पर तभी, जब बेटी हो)"}
    amounts:
      - {value: 5000, when: {fact: earlier_children, is: none}, cite: "portal details/4 2e7978948405-53"}
      - {value: 6000, cite: "portal details/5 44bf6cce4616-27"}
availability:
  - {status: open, since: 2017-01-01, cite: "portal open_date/1 ea6db6883509-3"}

documents:
  needed: [mobile_number]
  cite: "portal application/3 b2ebc4784f75-20"
steps:
  - en: Register the pregnancy at the anganwadi or a health centre, and have a check-up within 6 months of your last period.
    hi: आंगनवाड़ी या स्वास्थ्य केंद्र में गर्भावस्था दर्ज कराएँ, और आखिरी माहवारी के 6 महीने के भीतर जाँच कराएँ।
  - en: Make a citizen login on the scheme's website with your mobile number, and apply. Your husband's Aadhaar is not needed.
    hi: योजना की वेबसाइट पर मोबाइल नंबर से नागरिक लॉगिन बनाकर आवेदन करें। पति का आधार ज़रूरी नहीं है।
  - en: Register the birth and get the baby every vaccine due by 14 weeks. The last payment depends on it.
    hi: जन्म दर्ज कराएँ और बच्चे को 14 हफ़्ते तक के सारे टीके लगवाएँ। आखिरी किस्त इसी के बाद मिलती है।
offices: [anganwadi]
links:
  - {url: "https://pmmvy.wcd.gov.in/", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical:
  gender: female
  age: 19
  is_pregnant_or_new_mother: true
  earlier_children: none
  family_income: 799999
  social_category: general
  disability_percent: 0
  is_bpl: false
  ration_card: other
  occupations: []
cases:
  - {name: a first pregnancy at 19, expect: to_confirm, confirm_points: 2, amounts: [5000]}
  - {name: a year too young, given: {age: 18}, expect: not_eligible}
  - {name: neither pregnant nor a new mother, given: {is_pregnant_or_new_mother: false}, expect: not_eligible}
  - {name: a man, given: {gender: male}, without: [is_pregnant_or_new_mother], expect: not_eligible}
  - {name: a second child must be a girl, given: {earlier_children: one}, expect: to_confirm, confirm_points: 3, amounts: [6000]}
  - {name: a third child, given: {earlier_children: two_or_more}, expect: not_eligible}
  - {name: at the income limit another ground is needed, given: {family_income: 800000}, expect: to_confirm, confirm_points: 3}
  - {name: a Scheduled Tribe is such a ground, given: {family_income: 800000, social_category: st}, expect: to_confirm, confirm_points: 2}
  - {name: so is a disability of 40 percent, given: {family_income: 800000, disability_percent: 40}, expect: to_confirm, confirm_points: 2}
  - {name: one of 39 percent is not, given: {family_income: 800000, disability_percent: 39}, expect: to_confirm, confirm_points: 3}
  - {name: the BPL list is a ground, given: {family_income: 800000, is_bpl: true}, expect: to_confirm, confirm_points: 2}
  - {name: so is a priority ration card, given: {family_income: 800000, ration_card: priority}, expect: to_confirm, confirm_points: 2}
  - {name: a government job may not be a regular one, given: {occupations: [government_employee]}, expect: to_confirm, confirm_points: 3}
  - {name: earlier children not yet asked, without: [earlier_children], expect: needs_info, missing: [earlier_children]}
