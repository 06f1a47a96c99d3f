id: skksbpa
name: {en: Swahid Kushal Konwar Sarbajanin Briddha Pension Achoni, hi: शहीद कुशल कोंवर सार्वजनीन वृद्ध पेंशन योजना}
aliases: [Assam old age pension, Kushal Konwar pension, briddha pension]
summary:
  en: Assam's monthly pension for older people whom no other government scheme covers.
  hi: असम के उन बुज़ुर्गों के लिए मासिक पेंशन जिन्हें किसी और सरकारी योजना का लाभ नहीं मिलता।
category: pension
authority: {en: "Panchayat and Rural Development Department, Assam", hi: "पंचायत एवं ग्रामीण विकास विभाग, असम"}
one_of: [social_pension]
state: assam

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/skksbpa", copied: 2025-06}

when:
  all:
    - {fact: state, is: assam, cite: "portal eligibility/1 98d14b3a7eec-20"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 98d14b3a7eec-20"
    - {fact: age, at_least: 60, cite: "portal eligibility/1 98d14b3a7eec-20"}
    - {fact: receives_social_pension, is: false, cite: "portal exclusions/1 b1d0dc2a1360-8"}
    - confirm:
        en: You get nothing from another government scheme. If you do, ask whether that scheme rules you out.
        hi: आपको किसी दूसरी सरकारी योजना का लाभ नहीं मिलता। मिलता हो, तो पूछ लें कि उससे यह पेंशन रुकती तो नहीं।
      cite: "portal exclusions/1 b1d0dc2a1360-8"
    - confirm:
        en: None of your children has a government job.
        hi: आपके किसी बेटे या बेटी की सरकारी नौकरी नहीं है।
      cite: "portal exclusions/2 5b67d05a83e2-11"
    - any:
        - {fact: pays_income_tax, is: false}
        - {fact: personal_income, at_most: 250000}
      cite: "portal exclusions/3 acc261cd2dd8-10"

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 250, cite: "portal benefits/1 e475cedf5746-14"}
documents:
  needed: [bank_account, mobile_number]
  cite: ["portal application/12 1b0c79ee2f8b-24", "portal application/13 3742e6d34615-5"]

steps:
  - en: Ask for the form at your gaon panchayat, block or municipal office.
    hi: अपनी गाँव पंचायत, ब्लॉक या नगर निकाय के दफ़्तर से फ़ॉर्म लें।
  - en: Write in your date of birth, address and bank details, and sign it or put your thumbprint.
    hi: जन्म की तारीख, पता और बैंक की जानकारी भरें, और दस्तखत करें या अँगूठा लगाएँ।
  - en: Give it back there with signed copies of your papers.
    hi: अपने कागज़ों की दस्तखत की हुई कॉपी के साथ वहीं जमा करें।
offices: [gram_panchayat, block_office, municipality]
links:
  - {url: "https://assam.gov.in/scheme-page/526", label: {en: About the scheme, hi: योजना की जानकारी}}

typical: {state: assam, is_domiciled: true, age: 60, receives_social_pension: false, pays_income_tax: false, personal_income: 20000}
cases:
  - {name: just turned 60, expect: to_confirm, confirm_points: 2, amounts: [250]}
  - {name: a year too young, given: {age: 59}, expect: not_eligible}
  - {name: already has a pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: a taxpayer on the income limit, given: {pays_income_tax: true, personal_income: 250000}, expect: to_confirm}
  - {name: a taxpayer over the limit, given: {pays_income_tax: true, personal_income: 250001}, expect: not_eligible}
  - {name: over the limit but pays no tax, given: {personal_income: 250001}, expect: to_confirm}
  - {name: lives in another state, given: {state: bihar}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 3}
