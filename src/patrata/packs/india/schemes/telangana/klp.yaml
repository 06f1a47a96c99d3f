id: klp
name: {en: Kalyana Lakshmi, hi: कल्याण लक्ष्मी}
aliases: [Kalyana Lakshmi Pathakam, Kalyana Laxmi]
summary:
  en: A single payment for the wedding of an SC, ST, BC or EBC bride whose parents have a low income. A disabled bride gets more.
  hi: कम आमदनी वाले माता-पिता की एससी, एसटी, बीसी या ईबीसी बेटी की शादी पर एक बार की मदद। दिव्यांग दुल्हन को ज़्यादा मिलता है।
category: women
authority: {en: "Backward Classes Welfare Department, Telangana", hi: "पिछड़ा वर्ग कल्याण विभाग, तेलंगाना"}
one_of: [telangana_wedding]
state: telangana

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/klp", copied: 2026-01}

when:
  all:
    - {fact: state, is: telangana, cite: "portal eligibility/2 c074068774da-8"}
    - {fact: wedding_in_family, is: true, cite: ["portal eligibility/1 c95e7ea271be-15", "portal eligibility/4 e1cd70b3c9dd-13"]}
    - any:
        - {fact: social_category, is: [sc, st, obc]}
        - confirm:
            en: The bride is SC, ST, BC or from an economically backward class (EBC), or has a disability.
            hi: दुल्हन एससी, एसटी, बीसी या आर्थिक रूप से पिछड़े वर्ग (ईबीसी) से है, या दिव्यांग है।
      cite: ["portal eligibility/1 c95e7ea271be-15", "portal eligibility/6 6b8fc1c386a7-22", "portal benefits/2 2314b640469c-22"]
    - any:
        - {fact: family_income, at_most: 200000}
        - confirm:
            en: "The bride's parents, leaving out other earners, make no more than ₹2,00,000 a year."
            hi: "बाकी कमाने वालों को छोड़कर, दुल्हन के माता-पिता की सालाना आमदनी ₹2,00,000 से ज़्यादा नहीं है।"
      cite: "portal eligibility/5 dc9695f00837-12"
    - confirm:
        en: The bride is from your family and lives in Telangana. She is 18 or older on the wedding day, unmarried until then, and has never had this help.
        hi: दुल्हन आपके परिवार की है और तेलंगाना में रहती है। शादी के दिन वह 18 साल या ज़्यादा की है, तब तक अविवाहित है, और उसे यह मदद पहले नहीं मिली।
      cite: ["portal eligibility/1 c95e7ea271be-15", "portal eligibility/2 c074068774da-8", "portal eligibility/3 1592744d89ab-13", "portal exclusions/1 7a10b4709e77-11"]

benefits:
  - kind: cash
    period: once
    text: {en: "Paid into the bride's bank account. A disabled bride gets ₹1,25,145.", hi: "दुल्हन के बैंक खाते में। दिव्यांग दुल्हन को ₹1,25,145 मिलते हैं।"}
    amounts:
      - {value: 100116, cite: "portal benefits/1 09b466994282-19"}
availability:
  - {status: open, since: 2014-10-02, cite: "portal open_date/1 f6b0e4fc95d8-3"}

documents:
  needed: [aadhaar, caste_certificate, income_certificate, bank_account, marriage_proof]
  cite: "portal application/5 81483babd87d-20"
steps:
  - en: Choose Kalyana Lakshmi on the Telangana ePASS website, fill in the bride's details and upload the papers.
    hi: तेलंगाना ePASS वेबसाइट पर कल्याण लक्ष्मी चुनें, दुल्हन की जानकारी भरें और कागज़ अपलोड करें।
  - en: Keep the application number and receipt while the department checks it.
    hi: विभाग की जाँच पूरी होने तक आवेदन नंबर और रसीद सँभालकर रखें।
links:
  - {url: "https://telanganaepass.cgg.gov.in/KalyanaLakshmiLinks.do", label: {en: Apply on ePASS, hi: ePASS पर आवेदन करें}}

typical: {state: telangana, wedding_in_family: true, social_category: sc, family_income: 200000}
cases:
  - {name: an SC family on the income limit, expect: to_confirm, confirm_points: 1, amounts: [100116]}
  - {name: an ST family, given: {social_category: st}, expect: to_confirm, confirm_points: 1}
  - {name: a BC family, given: {social_category: obc}, expect: to_confirm, confirm_points: 1}
  - {name: a general family may be EBC, given: {social_category: general}, expect: to_confirm, confirm_points: 2}
  - {name: the parents alone may earn less, given: {family_income: 200001}, expect: to_confirm, confirm_points: 2}
  - {name: no wedding, given: {wedding_in_family: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: andhra_pradesh}, expect: not_eligible}
