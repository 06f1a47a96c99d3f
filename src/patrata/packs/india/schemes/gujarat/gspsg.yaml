id: gspsg
name: {en: Ganga Swarupa Pension Scheme, hi: गंगा स्वरूपा पेंशन योजना}
aliases: [Ganga Swarupa Yojana, Vidhva Sahay, Gujarat widow pension, विधवा सहाय]
summary:
  en: Gujarat's monthly pension for widows with a low income.
  hi: गुजरात में कम आमदनी वाली विधवाओं के लिए मासिक पेंशन।
category: pension
authority: {en: "Women and Child Development Department, Gujarat", hi: "महिला एवं बाल विकास विभाग, गुजरात"}
state: gujarat
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/gspsg", copied: 2025-06}

when:
  all:
    - {fact: state, is: gujarat, cite: "portal eligibility/1 2c6eb2297703-8"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 2c6eb2297703-8"
    - {fact: gender, is: female, cite: "portal eligibility/2 159fa1fdf48d-7"}
    - {fact: marital_status, is: widowed, cite: "portal eligibility/2 159fa1fdf48d-7"}
    - {fact: age, at_least: 18, cite: "portal eligibility/3 a6faa05a5afc-9"}
    - any:
        - {fact: personal_income, at_most: 120000}
        - all:
            - {fact: residence, is: urban}
            - {fact: personal_income, at_most: 150000}
      cite: "portal eligibility/4 ad3a767d78b2-19"

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1250, cite: "portal benefits/1 3c6dea4144f9-8"}

documents:
  needed: [photo, ration_card, school_certificate, income_certificate, death_certificate, identity_proof, electricity_bill, birth_certificate, marital_status_proof]
  cite: ["portal documents/1 b5c964aa0e38-6", "portal documents/2 5620e75aef5f-4", "portal documents/3 85bec38eac40-3", "portal documents/4 4d71b8735756-2", "portal documents/5 82cee860a468-4", "portal documents/6 a5ce132966ae-5", "portal documents/7 03a6db4ef7e5-2", "portal documents/8 45aef2670c79-2", "portal documents/9 6d29d8d2469f-5"]
steps:
  - en: Get the form from the Mamlatdar of your taluka, and hand it in there with your papers.
    hi: अपने तालुका के मामलतदार से फ़ॉर्म लें, और कागज़ों के साथ वहीं जमा करें।
  - en: Once the Mamlatdar approves it, the pension comes to your post office account.
    hi: मामलतदार की मंज़ूरी के बाद पेंशन आपके डाकघर के खाते में आती है।
offices: [tehsil_office]
links:
  - {url: "https://wcd.gujarat.gov.in/initiativedetails?id=231", label: {en: The department's page, hi: विभाग का पेज}}

typical: {state: gujarat, is_domiciled: true, gender: female, marital_status: widowed, age: 45, residence: rural, personal_income: 120000}
cases:
  - {name: a village widow on the income limit, expect: eligible, amounts: [1250]}
  - {name: a rupee over the village limit, given: {personal_income: 120001}, expect: not_eligible}
  - {name: on the town limit, given: {residence: urban, personal_income: 150000}, expect: eligible}
  - {name: a rupee over the town limit, given: {residence: urban, personal_income: 150001}, expect: not_eligible}
  - {name: aged 18, given: {age: 18}, expect: eligible}
  - {name: aged 17, given: {age: 17}, expect: not_eligible}
  - {name: a widower, given: {gender: male}, expect: not_eligible}
  - {name: a divorced woman, given: {marital_status: divorced}, expect: not_eligible}
  - {name: permanent home is elsewhere, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 1}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
