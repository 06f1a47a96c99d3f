id: oapwb
name: {en: West Bengal Old Age Pension, hi: पश्चिम बंगाल वृद्धावस्था पेंशन}
aliases: [Bardhakya Bhata, Bengal old age pension, बुढ़ापा पेंशन बंगाल]
summary:
  en: A monthly pension for older people in West Bengal who have almost no income and no relative able to support them.
  hi: पश्चिम बंगाल के उन बुज़ुर्गों को मासिक पेंशन, जिनकी आमदनी न के बराबर है और जिनका खर्च उठाने वाला कोई रिश्तेदार नहीं है।
category: pension
authority:
  en: Women and Child Development and Social Welfare Department, West Bengal
  hi: महिला एवं बाल विकास और समाज कल्याण विभाग, पश्चिम बंगाल
one_of: [social_pension]
state: west_bengal

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/oapwb", copied: 2025-06}

when:
  all:
    - {fact: state, is: west_bengal, cite: "portal eligibility/1 020ec0857c2d-9"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 020ec0857c2d-9"
    - any:
        - {fact: age, at_least: 60}
        - all:
            - {fact: has_disability, is: true}
            - {fact: age, at_least: 55}
      cite: "portal eligibility/2 93d23fecf4b0-26"
    - {fact: personal_income, at_most: 1000, per: month, cite: "portal eligibility/4 db9dc32fee24-12"}
    - {fact: receives_social_pension, is: false, cite: ["portal eligibility/5 abeeca3e1869-12", "portal exclusions/4 bd5ae5dfe0b2-31"]}
    - {fact: receives_service_pension, is: false, cite: ["portal eligibility/5 abeeca3e1869-12", "portal exclusions/4 bd5ae5dfe0b2-31"]}
    - any:
        - {fact: years_in_state, at_least: 10, cite: "portal eligibility/6 bcd6ab617271-21"}
        - confirm:
            en: The state agrees to waive the 10 years of residence because of your hardship.
            hi: आपकी मुश्किल हालत देखकर राज्य सरकार 10 साल रहने की शर्त में छूट दे देती है।
          cite: "portal eligibility/8 ce84c3deaf24-15"
    - confirm:
        en: You cannot earn a living, and have no son, grandson, husband, wife, unmarried daughter or parent who can support you.
        hi: आप कमा नहीं सकते, और आपका खर्च उठा सकने वाला कोई बेटा, पोता, पति, पत्नी, अविवाहित बेटी या माता-पिता नहीं है।
      cite: ["portal eligibility/3 5bc766be86cf-22", "portal details/2 ecb910e02585-24"]
    - any:
        - {fact: residence, is: rural}
        - confirm:
            en: You do not beg or take alms for a living.
            hi: आप भीख या भिक्षा माँगकर गुज़ारा नहीं करते।
      cite: "portal exclusions/2 8380309db9e3-18"
set_aside:
  - {cite: "portal eligibility/7 edb465624291-1", reason: "a heading"}
  - {cite: "portal eligibility/9 60597c824769-36", reason: "says how an unknown date of birth is fixed"}
  - {cite: "portal exclusions/1 71e3c66b6231-4", reason: "a heading"}
  - {cite: "portal exclusions/3 ac7765df00af-4", reason: "a heading"}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1000, cite: "portal benefits/1 e5f2d01759b1-4"}
availability:
  - {status: open, since: 2010-01-01, cite: "portal open_date/1 efb77c874f44-3"}

steps:
  - en: Get the free Form-P from the block office in a village, or the Sub-Divisional Officer in a town.
    hi: गाँव में ब्लॉक दफ़्तर से और शहर में एसडीओ दफ़्तर से मुफ़्त Form-P लें।
  - en: Fill it in and give it back at the same office.
    hi: इसे भरकर उसी दफ़्तर में जमा करें।
  - en: In Kolkata, go to the Controller of Vagrancy at Purta Bhawan, Bidhan Nagar instead.
    hi: कोलकाता में इसके लिए पूर्त भवन, बिधान नगर में कंट्रोलर ऑफ़ वैग्रेंसी के दफ़्तर जाएँ।
offices: [block_office]
links:
  - {url: "https://wbswpension.gov.in/readwrite/miscellaneous/form-P.pdf", label: {en: The application form, hi: आवेदन फ़ॉर्म}}
  - {url: "https://wbswpension.gov.in/pages/wcd_about_scheme.php", label: {en: The rules, hi: नियम}}

typical:
  {state: west_bengal, is_domiciled: true, age: 60, has_disability: false, personal_income: 12000, years_in_state: 10, residence: rural,
   receives_social_pension: false, receives_service_pension: false}
cases:
  - {name: a villager of 60 on the income limit, expect: to_confirm, confirm_points: 1, amounts: [1000]}
  - {name: a year too young, given: {age: 59}, expect: not_eligible}
  - {name: disabled and 55, given: {age: 55, has_disability: true}, expect: to_confirm, confirm_points: 1}
  - {name: disabled and 54, given: {age: 54, has_disability: true}, expect: not_eligible}
  - {name: a rupee over the income limit, given: {personal_income: 12001}, expect: not_eligible}
  - {name: already has a widow's pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: has a pension from a government job, given: {receives_service_pension: true}, expect: not_eligible}
  - {name: nine years in the state needs a waiver, given: {years_in_state: 9}, expect: to_confirm, confirm_points: 2}
  - {name: the bar on begging applies in towns, given: {residence: urban}, expect: to_confirm, confirm_points: 2}
  - {name: lives in another state, given: {state: assam}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 2}
