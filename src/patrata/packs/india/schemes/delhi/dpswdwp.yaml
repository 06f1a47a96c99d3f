id: dpswdwp
name: {en: Pension to Women in Distress (Delhi), hi: संकटग्रस्त महिला पेंशन (दिल्ली)}
aliases: [Delhi widow pension, Delhi vidhwa pension]
summary:
  en: Delhi's lifelong monthly pension for a widowed, divorced, separated, deserted or destitute woman with little income of her own.
  hi: विधवा, तलाकशुदा, अलग रह रही, छोड़ी गई या बेसहारा महिला के लिए दिल्ली की जीवन भर की मासिक पेंशन, अगर उसकी अपनी आमदनी कम है।
category: pension
also_under: [women]
authority: {en: "Women and Child Development Department, Delhi", hi: "महिला एवं बाल विकास विभाग, दिल्ली"}
one_of: [social_pension]
state: delhi

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/dpswdwp", copied: 2025-06}

when:
  all:
    - {fact: state, is: delhi, cite: "portal eligibility/2 2e2b352ac3de-14"}
    - {fact: gender, is: female, cite: "portal eligibility/1 fc2bee9a0930-21"}
    - {fact: age, above: 18, on_limit: confirm, cite: "portal eligibility/1 fc2bee9a0930-21"}
    - any:
        - {fact: marital_status, is: [widowed, divorced, separated]}
        - confirm:
            en: You have been deserted, or the office counts you as destitute.
            hi: आपको छोड़ दिया गया है, या कार्यालय आपको निराश्रित मानता है।
      cite: "portal eligibility/1 fc2bee9a0930-21"
    - {fact: years_in_state, at_least: 5, cite: "portal eligibility/2 2e2b352ac3de-14"}
    - {fact: personal_income, below: 100000, cite: "portal eligibility/3 860f94142fc8-35"}
    - fact: documents
      has: aadhaar
      cite: "portal eligibility/4 f6779e0beab2-6"
      remedy:
        text: {en: Enrol for Aadhaar first., hi: पहले आधार बनवाएँ।}
    - fact: has_bank_account
      is: true
      cite: "portal eligibility/5 bbb2d73ae7a7-19"
      remedy:
        text: {en: "Open an account in your name alone at a bank in Delhi, and link it to Aadhaar.", hi: दिल्ली के किसी बैंक में सिर्फ़ अपने नाम से खाता खुलवाएँ और उसे आधार से जुड़वाएँ।}
        office: bank
    - {fact: receives_social_pension, is: false, cite: "portal eligibility/6 17c14b767bf4-28"}
    - {fact: receives_service_pension, is: false, cite: "portal eligibility/6 17c14b767bf4-28"}
    - confirm:
        en: Your account is at a bank in Delhi, in your name alone and linked to Aadhaar. You get no such pension or aid from anywhere else.
        hi: आपका खाता दिल्ली के किसी बैंक में है, सिर्फ़ आपके नाम पर है और आधार से जुड़ा है। आपको कहीं और से ऐसी पेंशन या सहायता नहीं मिलती।
      cite: ["portal eligibility/5 bbb2d73ae7a7-19", "portal eligibility/6 17c14b767bf4-28"]
prefer:
  - {fact: marital_status, is: [widowed, divorced, separated], cite: "portal eligibility/1 fc2bee9a0930-21"}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 2500, cite: "portal benefits/1 a97203208b0f-13"}

documents:
  needed: [aadhaar, bank_account, photo]
  sometimes: [mobile_number]
  cite: ["portal eligibility/4 f6779e0beab2-6", "portal eligibility/5 bbb2d73ae7a7-19", "portal application/26 b374d4f9512b-9", "portal application/28 e43ab5cd296e-10"]
steps:
  - en: Register on Delhi's e-District portal, and choose this pension under Women and Child Development.
    hi: दिल्ली के ई-डिस्ट्रिक्ट पोर्टल पर पंजीकरण करें और महिला एवं बाल विकास विभाग में यह पेंशन चुनें।
  - en: Add your papers and photo, send it with the OTP, and keep the receipt.
    hi: कागज़ और फ़ोटो लगाएँ, ओटीपी से आवेदन भेजें और रसीद रखें।
  - en: You can also ask for a paper form at the department's district office.
    hi: विभाग के ज़िला कार्यालय से कागज़ी फ़ॉर्म भी माँग सकती हैं।
links:
  - {url: "https://edistrict.delhigovt.nic.in/", label: {en: Apply on e-District, hi: ई-डिस्ट्रिक्ट पर आवेदन करें}}

typical:
  {state: delhi, gender: female, age: 45, marital_status: widowed, years_in_state: 5, personal_income: 99999, documents: [aadhaar, bank_account], receives_social_pension: false, receives_service_pension: false}
cases:
  - {name: a widow just under the income limit, expect: to_confirm, confirm_points: 1, preferences_met: 1, amounts: [2500]}
  - {name: divorced, given: {marital_status: divorced, years_in_state: 20}, expect: to_confirm, confirm_points: 1, preferences_met: 1}
  - {name: separated, given: {marital_status: separated}, expect: to_confirm, confirm_points: 1, preferences_met: 1}
  - {name: a married woman must be deserted or destitute, given: {marital_status: married}, expect: to_confirm, confirm_points: 2, preferences_met: 0}
  - {name: nineteen, given: {age: 19}, expect: to_confirm, confirm_points: 1}
  - {name: exactly eighteen, given: {age: 18}, expect: to_confirm, confirm_points: 2}
  - {name: seventeen, given: {age: 17}, expect: not_eligible}
  - {name: a widower, given: {gender: male}, expect: not_eligible}
  - {name: four years in Delhi, given: {years_in_state: 4}, expect: not_eligible}
  - {name: on the income limit, given: {personal_income: 100000}, expect: not_eligible}
  - {name: no Aadhaar, given: {documents: [bank_account]}, expect: not_eligible}
  - {name: no account, given: {documents: [aadhaar]}, expect: not_eligible}
  - {name: already on a social pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: has a pension from a government job, given: {receives_service_pension: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: haryana}, expect: not_eligible}
