id: dls
name: {en: Delhi Ladli Scheme, hi: दिल्ली लाडली योजना}
aliases: [Delhi Ladli Yojana]
summary:
  en: Delhi puts money into a deposit for a girl from a low-income family, at birth and as she moves through school. It is paid only when the deposit matures.
  hi: कम आमदनी वाले परिवार की बेटी के नाम दिल्ली सरकार जन्म पर और स्कूल की पढ़ाई के दौरान पैसा जमा करती है। यह जमा की अवधि पूरी होने पर ही मिलता है।
category: women
narrow: 1
authority: {en: "Women and Child Development Department, Delhi", hi: "महिला एवं बाल विकास विभाग, दिल्ली"}
applicants: [household]
state: delhi

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/dls", copied: 2025-06}

when:
  all:
    - {fact: state, is: delhi, cite: "portal eligibility/2 cdf3fc8d1c5f-28"}
    - {fact: family_income, at_most: 100000, cite: "portal eligibility/3 dadb1f00223b-8"}
    - any:
        - {fact: birth_in_family, is: true}
        - {fact: has_children, is: true}
      cite: "portal application/6 e2fb0de667cd-35"
    - confirm:
        en: Your daughter has a Delhi birth certificate, and you had lived in Delhi for 3 years before her birth.
        hi: आपकी बेटी का जन्म प्रमाण पत्र दिल्ली का है, और उसके जन्म से पहले आप 3 साल से दिल्ली में रह रहे थे।
      cite: ["portal eligibility/1 05c5a40c4c66-21", "portal eligibility/2 cdf3fc8d1c5f-28"]
    - confirm:
        en: You claim for no more than 2 daughters. If she is at school, it is recognised by the Delhi government, MCD or NDMC.
        hi: आप 2 से ज़्यादा बेटियों के लिए लाभ नहीं ले रहे। वह स्कूल जाती है तो स्कूल को दिल्ली सरकार, एमसीडी या एनडीएमसी की मान्यता है।
      cite: ["portal eligibility/4 3532bf9312b9-16", "portal eligibility/5 22dd0437ebf2-13"]

benefits:
  - kind: savings
    period: once
    up_to: true
    text: {en: "Deposited for a girl born in hospital in the past year, or ₹10,000 if born at home", hi: "पिछले एक साल में अस्पताल में जन्मी बेटी के नाम जमा, घर पर जन्म हो तो ₹10,000"}
    amounts:
      - {value: 11000, cite: "portal benefits/3 7b67da0b4d86-13"}
  - kind: savings
    period: once
    text: {en: "Deposited each time: on joining classes 1, 6, 9 and 12, and on passing class 10", hi: "हर बार जमा: कक्षा 1, 6, 9 और 12 में दाखिले पर, और कक्षा 10 पास करने पर"}
    amounts:
      - {value: 5000, cite: "portal benefits/5 66d2c113eccb-7"}
availability:
  - {status: open, since: 2008-01-01, cite: "portal open_date/1 70c5454a3adf-3"}

documents:
  needed: [birth_certificate]
  cite: "portal eligibility/1 05c5a40c4c66-21"
steps:
  - en: Get the form from her school or the district Women and Child Development office.
    hi: बेटी के स्कूल या ज़िला महिला एवं बाल विकास कार्यालय से फ़ॉर्म लें।
  - en: Hand it in at the district office within 1 year of her birth, or 90 days of her school admission.
    hi: जन्म के 1 साल के अंदर या स्कूल में दाखिले के 90 दिन के अंदर इसे ज़िला कार्यालय में जमा करें।
offices: [school]

typical: {state: delhi, family_income: 100000, birth_in_family: false, has_children: true}
cases:
  - {name: a schoolgirl's family on the income limit, expect: to_confirm, confirm_points: 2, amounts: [11000, 5000]}
  - {name: a new baby, given: {birth_in_family: true, has_children: false, family_income: 60000}, expect: to_confirm}
  - {name: no children, given: {has_children: false}, expect: not_eligible}
  - {name: a rupee over the limit, given: {family_income: 100001}, expect: not_eligible}
  - {name: lives in another state, given: {state: haryana}, expect: not_eligible}
