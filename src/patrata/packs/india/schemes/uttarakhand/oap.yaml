id: oap
name: {en: Old Age Pension (Uttarakhand), hi: वृद्धावस्था पेंशन (उत्तराखंड)}
aliases: [Uttarakhand old age pension, Uttarakhand vridha pension]
summary:
  en: Uttarakhand's monthly pension from age 60, for people on the BPL list or with an income of up to ₹4,000 a month.
  hi: बीपीएल सूची वाले या महीने में ₹4,000 तक आमदनी वाले लोगों को 60 की उम्र से उत्तराखंड की मासिक पेंशन।
category: pension
authority: {en: "Social Welfare Department, Uttarakhand", hi: "समाज कल्याण विभाग, उत्तराखंड"}
one_of: [social_pension]
state: uttarakhand

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/oap", copied: 2025-06}

when:
  all:
    - {fact: state, is: uttarakhand, cite: "portal state/1 2cd5c24cb12d-1"}
    - {fact: age, at_least: 60, cite: "portal eligibility/1 96ec68f7668e-10"}
    - any:
        - {fact: is_bpl, is: true}
        - all:
            - {fact: personal_income, at_most: 4000, per: month}
            - confirm:
                en: If you have a son or grandson over 20 who is above the poverty line, ask whether that rules you out.
                hi: आपका 20 साल से बड़ा बेटा या पोता गरीबी रेखा से ऊपर है, तो पूछ लें कि इससे पेंशन रुकती तो नहीं।
              cite: "portal eligibility/3 efb3cc33eaf1-28"
      cite: "portal eligibility/2 d47794293e25-18"
set_aside:
  - {cite: "portal eligibility/4 8dc9c4ec1878-29", reason: says which government pays for those outside the BPL list}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1500, cite: "portal benefits/1 ded6720190a5-9"}

steps:
  - en: Start a new online application on the Social Welfare Department's website. A password comes by SMS.
    hi: समाज कल्याण विभाग की वेबसाइट पर नया ऑनलाइन आवेदन शुरू करें। पासवर्ड एसएमएस से आएगा।
  - en: Log in, upload your papers and print the form. Follow it with your application, mobile or Aadhaar number.
    hi: लॉगिन करके कागज़ अपलोड करें और फ़ॉर्म छाप लें। आवेदन, मोबाइल या आधार नंबर से उसकी स्थिति देखें।
links:
  - {url: "https://socialwelfare.uk.gov.in/pages/display/94-old-age-pension", label: {en: The department's page, hi: विभाग का पेज}}

typical: {state: uttarakhand, age: 60, is_bpl: true, personal_income: 48001}
cases:
  - {name: sixty and on the BPL list, expect: eligible, amounts: [1500]}
  - {name: eighty, given: {age: 80}, expect: eligible}
  - {name: a year too young, given: {age: 59}, expect: not_eligible}
  - {name: not BPL and on the income limit, given: {is_bpl: false, personal_income: 48000}, expect: to_confirm}
  - {name: not BPL and a rupee over, given: {is_bpl: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: uttar_pradesh}, expect: not_eligible}
