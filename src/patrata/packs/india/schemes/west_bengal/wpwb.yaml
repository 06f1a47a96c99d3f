id: wpwb
name: {en: West Bengal Widow Pension, hi: पश्चिम बंगाल विधवा पेंशन}
aliases: [Bidhaba Bhata, Bengal widow pension, विधवा भत्ता]
summary:
  en: A monthly pension for very poor widows in West Bengal whom no relative supports.
  hi: पश्चिम बंगाल की उन बहुत गरीब विधवाओं को मासिक पेंशन, जिनका खर्च कोई रिश्तेदार नहीं उठाता।
category: pension
authority:
  en: Women and Child Development and Social Welfare Department, West Bengal
  hi: महिला एवं बाल विकास और समाज कल्याण विभाग, पश्चिम बंगाल
one_of: [social_pension]
state: west_bengal

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/wpwb", copied: 2025-06}

when:
  all:
    - {fact: state, is: west_bengal, cite: "portal eligibility/3 1e8f050e0658-14"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/3 1e8f050e0658-14"
    - {fact: is_citizen, is: true, cite: "portal eligibility/3 1e8f050e0658-14"}
    - {fact: gender, is: female, cite: "portal eligibility/1 27b48f463af0-7"}
    - {fact: marital_status, is: widowed, cite: "portal eligibility/1 27b48f463af0-7"}
    # The page admits a widowed "girl" in one clause and asks for 60 years in the next, so age does not reject.
    - any:
        - {fact: age, at_least: 60}
        - confirm:
            en: The office accepts a widow under 60. The official page asks for 60 years, but also speaks of widowed girls.
            hi: दफ़्तर 60 साल से कम उम्र की विधवा का आवेदन लेता है। सरकारी पेज पर 60 साल की शर्त है, पर विधवा लड़कियों का भी ज़िक्र है।
      cite: ["portal eligibility/2 49248537f7b8-11", "portal eligibility/1 27b48f463af0-7"]
    - {fact: family_income, at_most: 1000, per: month, cite: "portal eligibility/4 27627e005a1c-11"}
    - {fact: years_in_state, at_least: 10, cite: "portal eligibility/6 757b2254b2af-22"}
    - {fact: receives_social_pension, is: false, cite: "portal exclusions/1 2a5f8a0bfe57-31"}
    - {fact: receives_service_pension, is: false, cite: "portal exclusions/1 2a5f8a0bfe57-31"}
    - confirm:
        en: No relative supports you, and you do not beg or take alms for a living.
        hi: कोई रिश्तेदार आपका खर्च नहीं उठाता, और आप भीख या भिक्षा माँगकर गुज़ारा नहीं करतीं।
      cite: ["portal eligibility/5 ed1303ac4ea0-11", "portal eligibility/7 2485f6cd5150-10"]

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1000, cite: "portal benefits/1 4a3e471a67a1-13"}

documents:
  needed: [aadhaar, ration_card, voter_id, income_certificate, death_certificate, bank_account, photo]
  sometimes: [disability_certificate]
  cite: ["portal application/12 bc72bf25c032-5", "portal application/13 5620e75aef5f-4", "portal application/14 753894f207af-4", "portal application/15 112e607b980e-4", "portal application/16 c811601da8e7-4", "portal application/17 7c1aeec3ed6f-6", "portal application/18 6d3d819a414f-5", "portal application/20 491e59262679-3"]
steps:
  - en: Get the free Form-P from the block office in a village, or the Sub-Divisional Officer in a town.
    hi: गाँव में ब्लॉक दफ़्तर से और शहर में एसडीओ दफ़्तर से मुफ़्त Form-P लें।
  - en: Give it back there with your papers, your husband's death certificate and a form naming your nominee.
    hi: अपने कागज़, पति का मृत्यु प्रमाण पत्र और नॉमिनी का फ़ॉर्म लगाकर वहीं जमा करें।
  - en: In Kolkata, go to the Controller of Vagrancy at Purta Bhawan, Bidhan Nagar instead.
    hi: कोलकाता में इसके लिए पूर्त भवन, बिधान नगर में कंट्रोलर ऑफ़ वैग्रेंसी के दफ़्तर जाएँ।
offices: [block_office]
links:
  - {url: "https://wbswpension.gov.in/readwrite/miscellaneous/form-P.pdf", label: {en: The application form, hi: आवेदन फ़ॉर्म}}
  - {url: "https://wbswpension.gov.in/pages/wcd_about_scheme.php", label: {en: The rules, hi: नियम}}

typical:
  {state: west_bengal, is_domiciled: true, is_citizen: true, gender: female, marital_status: widowed, age: 60, family_income: 12000,
   years_in_state: 10, receives_social_pension: false, receives_service_pension: false}
cases:
  - {name: a widow of 60 on the income limit, expect: to_confirm, confirm_points: 1, amounts: [1000]}
  - {name: a younger widow is told to ask, given: {age: 59}, expect: to_confirm, confirm_points: 2}
  - {name: a widower, given: {gender: male}, expect: not_eligible}
  - {name: a married woman, given: {marital_status: married}, expect: not_eligible}
  - {name: not a citizen, given: {is_citizen: false}, expect: not_eligible}
  - {name: a rupee over the income limit, given: {family_income: 12001}, expect: not_eligible}
  - {name: nine years in the state, given: {years_in_state: 9}, expect: not_eligible}
  - {name: already has an old-age pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: has a family pension, given: {receives_service_pension: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: assam}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 2}
