id: mssp-oai
name: {en: Mukhyamantri Samajik Sahayata Prakalpa (Old and Infirm), hi: मुख्यमंत्री सामाजिक सहायता प्रकल्प (बुज़ुर्ग और बीमार)}
aliases: [Tripura old age pension, MSSP, samajik bhata]
summary:
  en: Tripura's monthly pension for older people in low-income families, and for people of any age with cancer, AIDS or leprosy.
  hi: त्रिपुरा में कम आमदनी वाले परिवारों के बुज़ुर्गों, और कैंसर, एड्स या कुष्ठ के हर उम्र के मरीज़ों के लिए मासिक पेंशन।
category: pension
authority: {en: "Directorate of Social Welfare and Social Education, Tripura", hi: "समाज कल्याण एवं समाज शिक्षा निदेशालय, त्रिपुरा"}
one_of: [social_pension]
state: tripura

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mssp-oai", copied: 2025-06}

when:
  all:
    - {fact: state, is: tripura, cite: ["portal eligibility/2 ca69aacf0149-8", "portal eligibility/7 ca69aacf0149-8"]}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: ["portal eligibility/2 ca69aacf0149-8", "portal eligibility/7 ca69aacf0149-8"]
    - {fact: family_income, at_most: 100000, cite: ["portal eligibility/3 9a9b5b7d9ebe-14", "portal eligibility/8 9a9b5b7d9ebe-14", "portal eligibility/16 679b4cfe2ffe-10"]}
    - any:
        - {fact: age, at_least: 60, cite: "portal eligibility/4 7727c36e7cd6-11"}
        - all:
            - {fact: illness_in_family, is: true}
            - confirm:
                en: You yourself have cancer, AIDS or leprosy.
                hi: आपको खुद कैंसर, एड्स या कुष्ठ रोग है।
          cite: "portal eligibility/9 857f2411b186-9"
    - any:
        - {fact: has_children, is: false}
        - confirm:
            en: Every child of 6 to 14 in the family is enrolled in a school that Tripura recognises.
            hi: परिवार के 6 से 14 साल के सभी बच्चों का नाम त्रिपुरा सरकार से मान्य स्कूल में लिखा है।
      cite: ["portal eligibility/5 952721fd6e50-28", "portal eligibility/10 952721fd6e50-28"]
    - {fact: pays_income_tax, is: false, cite: "portal exclusions/1 bfdb44d06571-5"}
    - {fact: household_government_job, is: false, cite: ["portal exclusions/2 2eb2c3217dba-5", "portal eligibility/15 a806e74c9e76-12"]}
    - {fact: receives_social_pension, is: false, cite: "portal exclusions/4 7febbddbe068-33"}
    - confirm:
        en: Nobody else in your family is paid under any part of this scheme. Pensions for illness or disability are an exception.
        hi: आपके परिवार में किसी और को इस योजना के किसी हिस्से से पैसा नहीं मिलता। बीमारी या दिव्यांगता वाली पेंशन को इससे छूट है।
      cite: "portal exclusions/3 4cf6999c5b74-27"
set_aside:
  - {cite: "portal eligibility/1 c02a555f410a-3", reason: a heading}
  - {cite: "portal eligibility/6 8a79c1f13cc4-3", reason: a heading}
  - {cite: "portal eligibility/11 8d37fb315272-14", reason: introduces the reasons for stopping a pension}
  - {cite: "portal eligibility/12 0ebb12b975a5-3", reason: says when a pension stops}
  - {cite: "portal eligibility/13 8df80f343122-11", reason: introduces the reasons for stopping a pension}
  - {cite: "portal eligibility/14 26824088120f-4", reason: "says when a widow's pension stops, and is no condition for applying"}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 2000, cite: "portal benefits/1 6d8af300a588-19"}
documents:
  needed: [bank_account]
  cite: "portal benefits/1 6d8af300a588-19"

steps:
  - en: Get the free form from the Child Development Project Officer (CDPO), or print it.
    hi: बाल विकास परियोजना अधिकारी (सीडीपीओ) से मुफ़्त फ़ॉर्म लें, या प्रिंट कर लें।
  - en: Hand it in with copies of your papers at the CDPO office for your area, and take a receipt.
    hi: कागज़ों की कॉपी के साथ अपने इलाके के सीडीपीओ दफ़्तर में जमा करें और रसीद लें।
offices: [child_development_office]
links:
  - {url: "https://socialwelfare.tripura.gov.in/sites/default/files/Mukhyamantri%20Samajik%20Sahayata%20Prakalpa%20%28Appendix%20I-VII%29.pdf", label: {en: Get the form, hi: फ़ॉर्म लें}}

typical: {state: tripura, is_domiciled: true, family_income: 100000, age: 60, illness_in_family: false, has_children: false, pays_income_tax: false, household_government_job: false, receives_social_pension: false}
cases:
  - {name: just 60 and on the income limit, expect: to_confirm, confirm_points: 1, amounts: [2000]}
  - {name: a rupee over the limit, given: {family_income: 100001}, expect: not_eligible}
  - {name: a year too young, given: {age: 59}, expect: not_eligible}
  - {name: younger but ill, given: {age: 30, illness_in_family: true}, expect: to_confirm, confirm_points: 2}
  - {name: children must be in school, given: {has_children: true}, expect: to_confirm, confirm_points: 2}
  - {name: pays income tax, given: {pays_income_tax: true}, expect: not_eligible}
  - {name: a government job in the family, given: {household_government_job: true}, expect: not_eligible}
  - {name: already has a pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: bihar}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 2}
