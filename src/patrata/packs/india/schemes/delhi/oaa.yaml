id: oaa
name: {en: Old Age Assistance (Delhi), hi: वृद्धावस्था पेंशन (दिल्ली)}
aliases: [Delhi old age pension, Delhi budhapa pension]
summary:
  en: A monthly pension from age 60 for people in low-income families who have lived in Delhi for 5 years.
  hi: 5 साल से दिल्ली में रह रहे कम आमदनी वाले परिवारों के लोगों को 60 की उम्र से मासिक पेंशन।
category: pension
authority: {en: "Social Welfare Department, Delhi", hi: "समाज कल्याण विभाग, दिल्ली"}
one_of: [social_pension]
state: delhi

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/oaa", copied: 2025-06}

when:
  all:
    - {fact: state, is: delhi, cite: "portal eligibility/2 04e5795186ec-17"}
    - {fact: age, at_least: 60, cite: "portal eligibility/1 d5a29137b6a2-7"}
    - {fact: years_in_state, at_least: 5, cite: "portal eligibility/2 04e5795186ec-17"}
    - {fact: family_income, below: 100000, cite: "portal eligibility/3 b01c850a08ec-30"}
    - fact: documents
      has: aadhaar
      cite: "portal eligibility/4 55a79d4e761c-7"
      remedy:
        text: {en: Enrol for Aadhaar first., hi: पहले आधार बनवाएँ।}
    - fact: has_bank_account
      is: true
      cite: "portal eligibility/5 eb1ad5c4c6ea-29"
      remedy:
        text: {en: Open an account in your name alone at a bank in Delhi., hi: दिल्ली के किसी बैंक में सिर्फ़ अपने नाम से खाता खुलवाएँ।}
        office: bank
    - {fact: receives_social_pension, is: false, cite: "portal eligibility/6 1608a1337e9e-27"}
    - {fact: receives_service_pension, is: false, cite: "portal eligibility/6 1608a1337e9e-27"}
    - confirm:
        en: Your account is in your name alone, at a bank in Delhi, and you get no such pension or aid from anywhere else.
        hi: आपका खाता दिल्ली के किसी बैंक में सिर्फ़ आपके नाम पर है, और आपको कहीं और से ऐसी पेंशन या सहायता नहीं मिलती।
      cite: ["portal eligibility/5 eb1ad5c4c6ea-29", "portal eligibility/6 1608a1337e9e-27"]

benefits:
  - kind: cash
    period: month
    text: {en: "Pension. From 60 to 69, people from SC, ST or minority communities get ₹500 on top of this. At exactly 70, ask whether you get ₹2,000 or ₹2,500.", hi: "पेंशन। 60 से 69 की उम्र में एससी, एसटी या अल्पसंख्यक समुदाय के लोगों को इसके ऊपर ₹500 और मिलते हैं। ठीक 70 की उम्र पर पूछ लें कि ₹2,000 मिलेंगे या ₹2,500।"}
    # The page gives rates up to 69 and over 70, and none for 70 itself.
    amounts:
      - {value: 2500, when: {fact: age, above: 70}, cite: "portal benefits/3 e1934b377a23-12"}
      - {value: 2000, when: {fact: age, at_most: 69}, cite: "portal benefits/1 696f06b176d4-15"}

documents:
  needed: [aadhaar, bank_account, photo, mobile_number]
  cite: ["portal eligibility/4 55a79d4e761c-7", "portal eligibility/5 eb1ad5c4c6ea-29", "portal application/22 51579d2b366c-7", "portal application/24 e43ab5cd296e-10"]
steps:
  - en: Register on Delhi's e-District portal with your Aadhaar or voter ID.
    hi: आधार या वोटर कार्ड से दिल्ली के ई-डिस्ट्रिक्ट पोर्टल पर पंजीकरण करें।
  - en: Log in, choose this pension under Social Welfare, and add your papers and photo.
    hi: लॉगिन करके समाज कल्याण विभाग में यह पेंशन चुनें, और अपने कागज़ और फ़ोटो लगाएँ।
  - en: Send it with the OTP that comes to your phone, and keep the receipt.
    hi: फ़ोन पर आए ओटीपी से आवेदन भेजें और रसीद रखें।
links:
  - {url: "https://edistrict.delhigovt.nic.in/", label: {en: Apply on e-District, hi: ई-डिस्ट्रिक्ट पर आवेदन करें}}

typical:
  {state: delhi, age: 60, years_in_state: 5, family_income: 99999, documents: [aadhaar, bank_account], receives_social_pension: false, receives_service_pension: false}
cases:
  - {name: sixty and just under the income limit, expect: to_confirm, confirm_points: 1, amounts: [2000]}
  - {name: sixty-nine, given: {age: 69, years_in_state: 40}, expect: to_confirm, amounts: [2000]}
  - {name: seventy, given: {age: 70}, expect: to_confirm, amounts: [null]}
  - {name: seventy-one, given: {age: 71}, expect: to_confirm, amounts: [2500]}
  - {name: a year too young, given: {age: 59}, expect: not_eligible}
  - {name: four years in Delhi, given: {years_in_state: 4}, expect: not_eligible}
  - {name: on the income limit, given: {family_income: 100000}, expect: not_eligible}
  - {name: no Aadhaar, given: {documents: [bank_account]}, expect: not_eligible}
  - {name: no account, given: {documents: [aadhaar]}, expect: not_eligible}
  - {name: already on a social pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: has a pension from a government job, given: {receives_service_pension: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: haryana}, expect: not_eligible}
