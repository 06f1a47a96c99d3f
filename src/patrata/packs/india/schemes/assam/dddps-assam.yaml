id: dddps-assam
name: {en: Deen Dayal Divyangjan Pension Scheme (Assam), hi: दीन दयाल दिव्यांगजन पेंशन योजना (असम)}
aliases: [Assam disability pension, Deendayal Divyangjan pension, viklang pension]
summary:
  en: A monthly pension for people of any age in Assam who have a certified disability.
  hi: असम में दिव्यांगता प्रमाणपत्र वाले हर उम्र के लोगों के लिए मासिक पेंशन।
category: pension
authority: {en: "Social Welfare Department, Assam", hi: "समाज कल्याण विभाग, असम"}
one_of: [social_pension]
state: assam

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/dddps-assam", copied: 2025-06}

when:
  all:
    - {fact: state, is: assam, cite: "portal eligibility/1 7bed1b49810d-8"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 7bed1b49810d-8"
    - {fact: disability_percent, at_least: 40, cite: "portal eligibility/2 b8b5136414b4-25"}
    - fact: has_bank_account
      is: true
      cite: "portal eligibility/5 e0f32747b1be-14"
      remedy:
        text: {en: Open a bank account in your own name first., hi: पहले अपने नाम से बैंक खाता खुलवाएँ।}
        office: bank
    - confirm:
        en: Your disability certificate is from the district's government health authority, and your own account is in a nationalised bank.
        hi: आपका दिव्यांगता प्रमाणपत्र ज़िले के सरकारी स्वास्थ्य अधिकारी का है, और आपका अपना खाता किसी राष्ट्रीयकृत बैंक में है।
      cite: ["portal eligibility/2 b8b5136414b4-25", "portal eligibility/5 e0f32747b1be-14"]
set_aside:
  - {cite: "portal eligibility/3 dc1e2d69726d-5", reason: says that no schooling is needed}
  - {cite: "portal eligibility/4 00e2ec064819-7", reason: says that there is no age limit}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1000, cite: "portal benefits/1 5241fcf2dc79-10"}
availability:
  - {status: open, since: 2018-04-01, cite: "portal open_date/1 c65df77e1cc6-3"}
documents:
  needed: [disability_certificate, bank_account]
  cite: ["portal eligibility/2 b8b5136414b4-25", "portal eligibility/5 e0f32747b1be-14"]

steps:
  - en: Get the free form from the district social welfare office or the child development office.
    hi: ज़िला समाज कल्याण दफ़्तर या बाल विकास दफ़्तर से मुफ़्त फ़ॉर्म लें।
  - en: Write your name exactly as it is in your passbook, and attach your papers.
    hi: नाम ठीक वैसा लिखें जैसा पासबुक में है, और कागज़ लगाएँ।
  - en: Hand it in at the district social welfare office. A district committee approves the list.
    hi: ज़िला समाज कल्याण दफ़्तर में जमा करें। ज़िले की समिति सूची मंज़ूर करती है।
offices: [tehsil_social_welfare, child_development_office]
links:
  - {url: "https://socialwelfare.assam.gov.in/documents-detail/guideline-of-deendayal-divyangjan-pension", label: {en: The scheme's rules, hi: योजना के नियम}}

typical: {state: assam, is_domiciled: true, disability_percent: 40, documents: [bank_account]}
cases:
  - {name: a disability of exactly 40 percent, expect: to_confirm, confirm_points: 1, amounts: [1000]}
  - {name: just under the limit, given: {disability_percent: 39}, expect: not_eligible}
  - {name: no bank account yet, given: {documents: []}, expect: not_eligible}
  - {name: lives in another state, given: {state: bihar}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 2}
