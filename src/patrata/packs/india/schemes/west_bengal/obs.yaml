id: obs
name: {en: Toposili Bandhu Pension, hi: तपसिली बंधु पेंशन}
aliases: [Taposili Bandhu, Tapasili Bandhu, Jai Bangla SC pension]
summary:
  en: West Bengal's monthly pension for older people of the Scheduled Castes who get no other pension.
  hi: पश्चिम बंगाल में अनुसूचित जाति के उन बुज़ुर्गों को मासिक पेंशन, जिन्हें कोई और पेंशन नहीं मिलती।
category: pension
authority:
  en: Backward Classes Welfare and Tribal Development Departments, West Bengal
  hi: पिछड़ा वर्ग कल्याण और आदिवासी विकास विभाग, पश्चिम बंगाल
one_of: [social_pension]
state: west_bengal

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/obs", copied: 2025-06}

when:
  all:
    - {fact: state, is: west_bengal, cite: "portal eligibility/1 9570859ddd13-10"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 9570859ddd13-10"}
    - {fact: social_category, is: sc, cite: "portal eligibility/2 c4770e5cd40d-10"}
    - {fact: age, at_least: 60, cite: "portal eligibility/3 81e1b8f9df50-12"}
    - {fact: receives_social_pension, is: false, cite: "portal eligibility/4 8efcc433ed59-14"}
    - {fact: receives_service_pension, is: false, cite: "portal eligibility/5 b12764f1f48d-16"}
    - any:
        - {fact: has_provident_fund, is: false}
        - confirm:
            en: You get no pension from your provident fund or from an employer.
            hi: आपको पीएफ़ से या किसी नौकरी से कोई पेंशन नहीं मिलती।
      cite: "portal eligibility/5 b12764f1f48d-16"

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1000, cite: "portal benefits/1 79c6898dc5d7-5"}
availability:
  - {status: open, since: 2020-04-01, cite: "portal open_date/1 6c30290bce30-3"}

documents:
  needed: [photo]
  cite: "portal application/3 3e4ce40069ec-31"
steps:
  - en: Get the free form from the block office in a village, the Sub-Divisional Officer in a town, or the corporation in Kolkata.
    hi: गाँव में ब्लॉक दफ़्तर, शहर में एसडीओ दफ़्तर और कोलकाता में नगर निगम से मुफ़्त फ़ॉर्म लें।
  - en: Add your photo and the papers that it asks for, and give it back there. You must not be getting a pension from any other body.
    hi: फ़ोटो और माँगे गए कागज़ लगाकर वहीं जमा करें। किसी भी संस्था से दूसरी पेंशन नहीं मिलनी चाहिए।
offices: [block_office]
links:
  - {url: "https://nadia.gov.in/scheme/taposili-bandhu-jai-johar-under-jai-bangla-prakalpa/", label: {en: About the scheme, hi: योजना की जानकारी}}

typical:
  {state: west_bengal, is_domiciled: true, social_category: sc, age: 60, receives_social_pension: false, receives_service_pension: false,
   has_provident_fund: false}
cases:
  - {name: an SC resident of 60, expect: eligible, amounts: [1000]}
  - {name: a year too young, given: {age: 59}, expect: not_eligible}
  - {name: from a Scheduled Tribe, given: {social_category: st}, expect: not_eligible}
  - {name: already has a widow's pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: has a pension from a government job, given: {receives_service_pension: true}, expect: not_eligible}
  - {name: a provident fund may pay a pension, given: {has_provident_fund: true}, expect: to_confirm, confirm_points: 1}
  - {name: lives in another state, given: {state: assam}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
