id: ignwpsm
name: {en: Indira Gandhi National Widow Pension Scheme (Maharashtra), hi: इंदिरा गांधी राष्ट्रीय विधवा पेंशन योजना (महाराष्ट्र)}
aliases: [Maharashtra widow pension, vidhwa pension, विधवा पेंशन]
summary:
  en: A monthly pension for widows in Maharashtra's BPL families. The state adds its own money to the national pension.
  hi: महाराष्ट्र के बीपीएल परिवारों की विधवाओं को मासिक पेंशन। राष्ट्रीय पेंशन में राज्य अपना पैसा भी जोड़ता है।
category: pension
authority: {en: "Social Justice and Special Assistance Department, Maharashtra", hi: "सामाजिक न्याय एवं विशेष सहायता विभाग, महाराष्ट्र"}
state: maharashtra
family: ignwps
one_of: [social_pension]
# Ladki Bahin bars a woman who gets ₹1,500 a month from another scheme.
excludes: [mmlby]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ignwpsm", copied: 2026-07}

when:
  all:
    - {fact: state, is: maharashtra, cite: "portal eligibility/1 77e76a7f2ebf-8"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 77e76a7f2ebf-8"
    - {fact: gender, is: female, cite: "portal eligibility/2 29edc24c4a11-6"}
    - {fact: marital_status, is: widowed, cite: "portal eligibility/2 29edc24c4a11-6"}
    - {fact: age, at_least: 40, at_most: 79, cite: "portal eligibility/3 fd618e38d54f-12"}
    - {fact: is_bpl, is: true, cite: "portal eligibility/4 78d7b729d7cf-11"}
    - {fact: receives_social_pension, is: false, cite: "portal eligibility/5 e6319183e7ec-13"}

benefits:
  - kind: cash
    period: month
    text: {en: "Pension, including the state's Sanjay Gandhi Niradhar share", hi: "पेंशन, जिसमें राज्य की संजय गांधी निराधार योजना का हिस्सा शामिल है"}
    amounts:
      - {value: 1500, cite: "portal benefits/1 d193dd43725c-12"}

documents:
  needed: [aadhaar, photo, identity_proof, death_certificate, address_proof, age_proof, bpl_card, bank_account]
  sometimes: [caste_certificate]
  cite: "portal documents/1 4162e6ef1630-46"
steps:
  - en: Get the form from the Talathi, the Sanjay Gandhi branch at the tehsil, or the collector's office.
    hi: तलाठी, तहसील की संजय गांधी शाखा या कलेक्टर के दफ़्तर से फ़ॉर्म लें।
  - en: Hand it in with your husband's death certificate and your other papers. Take a dated receipt.
    hi: पति के मृत्यु प्रमाण पत्र और बाकी कागज़ों के साथ जमा करें। तारीख वाली रसीद लें।
  - en: If you get Ladki Bahin money, tell the office. You cannot have both.
    hi: लाडकी बहीण का पैसा मिलता है तो दफ़्तर को बताएँ। दोनों एक साथ नहीं मिलते।
offices: [tehsil_office, collector_office]
links:
  - {url: "https://sjsa.maharashtra.gov.in/scheme/indira-gandhi-national-widow-pension-scheme/", label: {en: The department's page, hi: विभाग का पेज}}

typical: {state: maharashtra, is_domiciled: true, gender: female, marital_status: widowed, age: 40, is_bpl: true, receives_social_pension: false}
cases:
  - {name: a widow of 40, expect: eligible, amounts: [1500]}
  - {name: a year too young, given: {age: 39}, expect: not_eligible}
  - {name: a widow of 79, given: {age: 79}, expect: eligible}
  - {name: a year too old, given: {age: 80}, expect: not_eligible}
  - {name: a widower, given: {gender: male}, expect: not_eligible}
  - {name: a divorced woman, given: {marital_status: divorced}, expect: not_eligible}
  - {name: not on the BPL list, given: {is_bpl: false}, expect: not_eligible}
  - {name: already has a pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: permanent home is elsewhere, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 1}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
