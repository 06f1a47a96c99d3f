id: rgssspf-2012
name: {en: Rajiv Gandhi Social Security Scheme for Poor Families, hi: राजीव गांधी निर्धन परिवार सामाजिक सुरक्षा योजना}
aliases: [Puducherry death assistance, RGSSS]
summary:
  en: A lump sum for a poor family in Puducherry when a working-age member dies, or is disabled in an accident.
  hi: पुडुचेरी के गरीब परिवार में कामकाजी उम्र के सदस्य की मृत्यु होने, या दुर्घटना में दिव्यांग होने पर एकमुश्त पैसा।
category: insurance
authority: {en: "Revenue and Disaster Management Department, Puducherry", hi: "राजस्व एवं आपदा प्रबंधन विभाग, पुडुचेरी"}
state: puducherry

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/rgssspf-2012", copied: 2025-06}

when:
  all:
    - {fact: state, is: puducherry, cite: "portal eligibility/3 3614d1ea6000-13"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/3 3614d1ea6000-13"}
    - {fact: is_bpl, is: true, cite: "portal eligibility/1 568bfb3ea3f8-21"}
    - {fact: family_income, at_most: 75000, cite: "portal eligibility/4 00590ed0daa3-14"}
    - any:
        - all:
            - any:
                - {fact: death_in_family, is: true}
                - {fact: breadwinner_died, is: true}
            - confirm:
                en: The family member who died was aged 18 to 60.
                hi: परिवार के जिस सदस्य की मृत्यु हुई, उनकी उम्र 18 से 60 साल थी।
        - all:
            - {fact: has_disability, is: true}
            - {fact: age, at_least: 18, at_most: 60}
            - confirm:
                en: An accident caused your disability, and it is permanent.
                hi: आपकी दिव्यांगता दुर्घटना से हुई है और स्थायी है।
      cite: ["portal eligibility/2 5501cd76053f-12", "portal details/2 b9396c1e6019-50"]
    - confirm:
        en: You are not also claiming for this death or accident under another government scheme, and will not later.
        hi: आप इसी मृत्यु या दुर्घटना के लिए किसी दूसरी सरकारी योजना से पैसा नहीं ले रहे हैं, और आगे भी नहीं लेंगे।
      cite: "portal eligibility/5 20df4ee07399-50"
    - confirm:
        en: You claim within 180 days of the death or accident, or the Collector excuses the delay.
        hi: आप मृत्यु या दुर्घटना के 180 दिन के अंदर दावा करें, या कलेक्टर देरी माफ़ कर दें।
      cite: ["portal application/7 6ea3c2e6a75c-50", "portal application/11 adbb39999808-55"]
set_aside:
  - {cite: "portal eligibility/6 23ef010dc610-42", reason: money paid on false information is recovered}
  - {cite: "portal eligibility/7 e3741b11e3bc-14", reason: a warning about false information}

benefits:
  - kind: cash
    period: once
    up_to: true
    text:
      en: "₹30,000 for a natural death, ₹75,000 for an unnatural death or total disability, and ₹37,500 for partial disability"
      hi: "सामान्य मृत्यु पर ₹30,000, असामान्य मृत्यु या पूरी दिव्यांगता पर ₹75,000, और आंशिक दिव्यांगता पर ₹37,500"
    amounts:
      - {value: 75000, cite: "portal benefits/2 df096ffd97e8-27"}
availability:
  - {status: open, since: 2011-03-25, cite: "portal open_date/1 613033d1e0d9-3"}

steps:
  - en: "Get the free form at the Taluk office: Form A for a death, Form B for a disability."
    hi: "तालुक दफ़्तर से मुफ़्त फ़ॉर्म लें: मृत्यु के लिए फ़ॉर्म A, दिव्यांगता के लिए फ़ॉर्म B।"
  - en: Give it to the Tahsildar within 180 days. The money goes to your account at a nationalised bank in Puducherry.
    hi: इसे 180 दिन के अंदर तहसीलदार को दें। पैसा पुडुचेरी के किसी राष्ट्रीयकृत बैंक में आपके खाते में आता है।
offices: [tehsil_office]
links:
  - {url: "https://puducherry-dt.gov.in/scheme/rajiv-gandhi-social-security-scheme/", label: {en: Details and forms, hi: जानकारी और फ़ॉर्म}}

typical: {state: puducherry, is_domiciled: true, is_bpl: true, family_income: 75000, death_in_family: true, breadwinner_died: false, has_disability: false, age: 65}
cases:
  - {name: an older parent claims for a death, expect: to_confirm, confirm_points: 3, amounts: [75000]}
  - {name: the main earner died, given: {breadwinner_died: true}, without: [death_in_family], expect: to_confirm}
  - {name: no death or disability, given: {death_in_family: false, age: 30}, expect: not_eligible}
  - {name: disabled at 18, given: {death_in_family: false, has_disability: true, age: 18}, expect: to_confirm, confirm_points: 3}
  - {name: disabled at 17, given: {death_in_family: false, has_disability: true, age: 17}, expect: not_eligible}
  - {name: disabled at 60, given: {death_in_family: false, has_disability: true, age: 60}, expect: to_confirm}
  - {name: disabled at 61, given: {death_in_family: false, has_disability: true, age: 61}, expect: not_eligible}
  - {name: over the income limit, given: {family_income: 75001}, expect: not_eligible}
  - {name: not on the BPL list, given: {is_bpl: false}, expect: not_eligible}
  - {name: a migrant, given: {is_domiciled: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: kerala}, expect: not_eligible}
