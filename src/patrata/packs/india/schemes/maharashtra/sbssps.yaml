id: sbssps
name: {en: Shravanbal Seva State Pension Scheme, hi: श्रावणबाल सेवा राज्य पेंशन योजना}
aliases: [Shravanbal Yojana, Shravan Bal pension, Maharashtra old age pension, श्रावणबाळ योजना]
summary:
  en: Maharashtra's monthly pension for poor older people who have no means of support.
  hi: महाराष्ट्र के गरीब और बेसहारा बुज़ुर्गों के लिए मासिक पेंशन।
category: pension
authority: {en: "Social Justice and Special Assistance Department, Maharashtra", hi: "सामाजिक न्याय एवं विशेष सहायता विभाग, महाराष्ट्र"}
state: maharashtra
one_of: [social_pension]
# Ladki Bahin bars a woman who gets ₹1,500 a month from another scheme, which is this pension's reported rate.
excludes: [mmlby]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/sbssps", copied: 2026-07}
reported:
  rise:
    url: "https://www.freepressjournal.in/mumbai/maharashtra-cabinet-hikes-monthly-stipend-for-divyang-and-needy-beneficiaries-to-2500"
    date: 2025-09-04
    text:
      en: The pension is ₹1,500 a month. A rise to ₹2,500 for people with a disability was approved in September 2025.
      hi: पेंशन ₹1,500 महीना है। सितंबर 2025 में दिव्यांग लोगों के लिए इसे ₹2,500 करने की मंज़ूरी मिली।

when:
  all:
    - {fact: state, is: maharashtra, cite: "portal eligibility/2 9adf1fa04c71-18"}
    - {fact: is_domiciled, is: true, cite: ["portal eligibility/2 9adf1fa04c71-18", "portal details/3 fc5312fbfe90-18"]}
    - {fact: years_in_state, at_least: 15, cite: "portal eligibility/2 9adf1fa04c71-18"}
    - {fact: is_citizen, is: true, cite: "portal eligibility/1 da19f41771c3-8"}
    - {fact: age, at_least: 65, cite: "portal eligibility/4 bf025c6656d7-10"}
    - any:
        - {fact: is_bpl, is: true}
        - {fact: family_income, at_most: 21000}
      cite: "portal eligibility/5 1834b1ce2878-32"
    - confirm:
        en: You are destitute (niradhar), with no proper means of support.
        hi: आप निराधार हैं, यानी गुज़ारे का कोई ठीक सहारा नहीं है।
      cite: "portal eligibility/3 e36924442200-5"

benefits:
  - kind: cash
    period: month
    text: {en: "Pension, including the national old-age pension for a BPL family", hi: "पेंशन, जिसमें बीपीएल परिवार की राष्ट्रीय वृद्धावस्था पेंशन शामिल है"}
    # The report gives the month of approval, not of first payment, and no start for the ₹1,500 rate.
    amounts:
      - {value: 600, cite: "portal benefits/1 ef06d57a2ef8-9"}
      - {value: 2500, when: {fact: has_disability, is: true}, since: 2025-09-04, cite: reported rise}
      - {value: 1500, cite: reported rise}

documents:
  needed: [aadhaar, photo, age_proof, domicile_certificate, bank_account]
  sometimes: [income_certificate, bpl_card]
  cite: ["portal documents/1 7d173f68cb88-8", "portal documents/2 ca99dac6aca7-3", "portal documents/3 487215c78e2f-18", "portal documents/4 d911133beba9-12"]
steps:
  - en: Get the form at the Talathi's office, or make a login on the Aaple Sarkar website.
    hi: तलाठी के दफ़्तर से फ़ॉर्म लें, या आपले सरकार वेबसाइट पर लॉगिन बनाएँ।
  - en: Hand in the form with signed copies of your papers. Keep the receipt or application number.
    hi: कागज़ों की कॉपी पर दस्तखत करके फ़ॉर्म के साथ जमा करें। रसीद या आवेदन नंबर सँभालकर रखें।
  - en: If you get Ladki Bahin money, tell the office. ₹1,500 a month from a pension rules it out.
    hi: लाडकी बहीण का पैसा मिलता है तो दफ़्तर को बताएँ। ₹1,500 महीना पेंशन मिलने पर वह नहीं मिलता।
links:
  - {url: "https://aaplesarkar.mahaonline.gov.in/", label: {en: Apply on Aaple Sarkar, hi: आपले सरकार पर आवेदन करें}}

typical:
  {state: maharashtra, is_domiciled: true, years_in_state: 15, is_citizen: true, age: 65, is_bpl: false, family_income: 21000, has_disability: false}
cases:
  - {name: aged 65 and on the income limit, as_of: 2025-09-04, expect: to_confirm, confirm_points: 1, amounts: [1500]}
  - {name: the higher rate with a disability, given: {has_disability: true}, as_of: 2025-09-04, expect: to_confirm, amounts: [2500]}
  - {name: a disability before the rise, given: {has_disability: true}, as_of: 2025-09-03, expect: to_confirm, amounts: [1500]}
  - {name: a year too young, given: {age: 64}, expect: not_eligible}
  - {name: a rupee over the income limit, given: {family_income: 21001}, expect: not_eligible}
  - {name: the BPL list lifts the income limit, given: {family_income: 60000, is_bpl: true}, expect: to_confirm}
  - {name: a year short in the state, given: {years_in_state: 14}, expect: not_eligible}
  - {name: permanent home is elsewhere, given: {is_domiciled: false}, expect: not_eligible}
  - {name: not a citizen, given: {is_citizen: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
