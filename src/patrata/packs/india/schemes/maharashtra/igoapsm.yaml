id: igoapsm
name: {en: "Indira Gandhi National Old Age Pension Scheme (Maharashtra)", hi: "इंदिरा गांधी राष्ट्रीय वृद्धावस्था पेंशन योजना (महाराष्ट्र)"}
aliases: [Maharashtra old age pension, vridha pension, वृद्धावस्था पेंशन]
summary:
  en: A monthly pension for older people in Maharashtra's BPL families. The state adds its own money to the national pension.
  hi: महाराष्ट्र के बीपीएल परिवारों के बुज़ुर्गों को मासिक पेंशन। राष्ट्रीय पेंशन में राज्य अपना पैसा भी जोड़ता है।
category: pension
authority: {en: "Social Justice and Special Assistance Department, Maharashtra", hi: "सामाजिक न्याय एवं विशेष सहायता विभाग, महाराष्ट्र"}
state: maharashtra
family: nsap-ignoaps
one_of: [social_pension]
# Ladki Bahin bars a woman who gets ₹1,500 a month from another scheme, which is this pension's reported rate.
excludes: [mmlby]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/igoapsm", copied: 2026-07}
reported:
  rise:
    url: "https://www.freepressjournal.in/mumbai/maharashtra-cabinet-hikes-monthly-stipend-for-divyang-and-needy-beneficiaries-to-2500"
    date: 2025-09-04
    text:
      en: The Shravanbal pension, which includes this one, is ₹1,500 a month. A rise to ₹2,500 for people with a disability was approved in September 2025.
      hi: श्रावणबाळ पेंशन, जिसमें यह पेंशन शामिल है, ₹1,500 महीना है। दिव्यांगों के लिए इसे ₹2,500 करने की मंज़ूरी सितंबर 2025 में मिली।

when:
  all:
    - {fact: state, is: maharashtra, cite: "portal eligibility/1 77e76a7f2ebf-8"}
    - {fact: age, at_least: 65, cite: "portal eligibility/2 8a63e9944fe3-10"}
    - {fact: is_bpl, is: true, cite: "portal eligibility/3 bb22bfa0fb66-11"}
    - {fact: receives_social_pension, is: false, cite: "portal eligibility/4 e6319183e7ec-13"}

benefits:
  - kind: cash
    period: month
    text: {en: "Pension, including the state's Shravanbal share", hi: "पेंशन, जिसमें राज्य की श्रावणबाळ योजना का हिस्सा शामिल है"}
    # The page of sbssps splits this ₹600 between the two schemes, so its reported rates apply here too.
    amounts:
      - {value: 600, cite: "portal benefits/1 989d105ea034-7"}
      - {value: 2500, when: {fact: has_disability, is: true}, since: 2025-09-04, cite: reported rise}
      - {value: 1500, cite: reported rise}

documents:
  needed: [aadhaar, photo, identity_proof, address_proof, age_proof, bpl_card, bank_account]
  sometimes: [caste_certificate]
  cite: "portal documents/1 cef400d4b442-45"
steps:
  - en: Get the form from the Talathi, the tehsil or the collector's office.
    hi: तलाठी, तहसील या कलेक्टर के दफ़्तर से फ़ॉर्म लें।
  - en: Hand it in with a photograph and copies of your papers. Take a dated receipt.
    hi: फ़ोटो और कागज़ों की कॉपी के साथ जमा करें। तारीख वाली रसीद लें।
  - en: If you get Ladki Bahin money, ask first. It is not paid to a woman who gets ₹1,500 a month from another scheme.
    hi: लाडकी बहीण का पैसा मिलता है तो पहले पूछ लें। किसी दूसरी योजना से ₹1,500 महीना पाने वाली महिला को वह नहीं मिलता।
offices: [tehsil_office, collector_office]
links:
  - {url: "https://sjsa.maharashtra.gov.in/en/scheme-category/special-assistance", label: {en: The department's page, hi: विभाग का पेज}}

typical: {state: maharashtra, age: 65, is_bpl: true, receives_social_pension: false, has_disability: false}
cases:
  - {name: aged 65 and on the BPL list, as_of: 2025-09-04, expect: eligible, amounts: [1500]}
  - {name: the higher rate with a disability, given: {has_disability: true}, as_of: 2025-09-04, expect: eligible, amounts: [2500]}
  - {name: a disability before the rise, given: {has_disability: true}, as_of: 2025-09-03, expect: eligible, amounts: [1500]}
  - {name: a year too young, given: {age: 64}, expect: not_eligible}
  - {name: not on the BPL list, given: {is_bpl: false}, expect: not_eligible}
  - {name: already has a pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
