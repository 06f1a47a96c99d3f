id: wspsl
name: {en: "Lakshadweep Pension Scheme for Widows", hi: "लक्षद्वीप विधवा पेंशन योजना"}
aliases: [Lakshadweep widow pension, विधवा पेंशन]
summary:
  en: A monthly pension for widows in Lakshadweep who earn very little and have not married again.
  hi: लक्षद्वीप की उन विधवाओं को मासिक पेंशन जिनकी आमदनी बहुत कम है और जिन्होंने दोबारा शादी नहीं की है।
category: pension
authority: {en: "Social Welfare and Tribal Affairs Department, Lakshadweep", hi: "समाज कल्याण एवं जनजातीय कार्य विभाग, लक्षद्वीप"}
state: lakshadweep
also_under: [women]
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/wspsl", copied: 2025-06}

when:
  all:
    - {fact: state, is: lakshadweep, cite: "portal eligibility/1 1a32dfe967cf-13"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 1a32dfe967cf-13"}
    - {fact: gender, is: female, cite: "portal eligibility/2 29edc24c4a11-6"}
    - {fact: marital_status, is: widowed, cite: ["portal eligibility/2 29edc24c4a11-6", "portal eligibility/3 38445028902f-6", "portal exclusions/1 b5639c8337bb-9"]}
    - {fact: personal_income, at_most: 18000, cite: "portal eligibility/4 3df4e89238f2-17"}
    - {fact: receives_social_pension, is: false, cite: "portal eligibility/5 142fceeced9d-17"}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1500, cite: "portal benefits/2 0416303e20d3-14"}

steps:
  - en: Get the form at your Village (Dweep) Panchayat.
    hi: अपनी ग्राम (द्वीप) पंचायत से फ़ॉर्म लें।
  - en: Give it to the Executive Officer there, with your papers.
    hi: अपने कागज़ों के साथ वहीं कार्यकारी अधिकारी को दें।
  - en: Link your bank account to Aadhaar, because the pension is paid that way.
    hi: बैंक खाता आधार से जुड़वा लें, क्योंकि पेंशन उसी में आती है।
offices: [gram_panchayat]
links:
  - {url: "https://lakshadweep.gov.in/departments/social-welfare-and-tribal-affairs/", label: {en: The department's page, hi: विभाग का पेज}}

typical: {state: lakshadweep, is_domiciled: true, gender: female, marital_status: widowed, personal_income: 18000, receives_social_pension: false}
cases:
  - {name: a widow on the income limit, expect: eligible, amounts: [1500]}
  - {name: a rupee over the income limit, given: {personal_income: 18001}, expect: not_eligible}
  - {name: has married again, given: {marital_status: married}, expect: not_eligible}
  - {name: a widower, given: {gender: male}, expect: not_eligible}
  - {name: already has a pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: permanent home is elsewhere, given: {is_domiciled: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
