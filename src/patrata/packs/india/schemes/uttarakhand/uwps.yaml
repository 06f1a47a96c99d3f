id: uwps
name: {en: Widow Pension (Uttarakhand), hi: विधवा पेंशन (उत्तराखंड)}
aliases: [Uttarakhand widow pension, Uttarakhand vidhwa pension]
summary:
  en: Uttarakhand's monthly pension for a widow whose family is on the BPL list or earns up to ₹4,000 a month.
  hi: उस विधवा के लिए उत्तराखंड की मासिक पेंशन, जिसका परिवार बीपीएल सूची में है या महीने में ₹4,000 तक कमाता है।
category: pension
also_under: [women]
authority: {en: "Social Welfare Department, Uttarakhand", hi: "समाज कल्याण विभाग, उत्तराखंड"}
one_of: [social_pension]
state: uttarakhand

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/uwps", copied: 2026-01}

when:
  all:
    - {fact: state, is: uttarakhand, cite: "portal eligibility/1 a0cb65fa6c47-8"}
    - {fact: gender, is: female, cite: "portal eligibility/2 7a29314080fa-6"}
    - {fact: marital_status, is: widowed, cite: "portal eligibility/2 7a29314080fa-6"}
    - {fact: age, at_least: 18, cite: "portal eligibility/3 46fa4411abfe-10"}
    - any:
        - {fact: family_income, at_most: 4000, per: month}
        - {fact: is_bpl, is: true}
      cite: "portal eligibility/4 050b49a60663-22"
    - {fact: receives_social_pension, is: false, cite: "portal eligibility/5 57c4f4fa8d63-10"}
    - {fact: receives_service_pension, is: false, cite: "portal eligibility/5 57c4f4fa8d63-10"}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1500, cite: "portal benefits/1 a13280e6fe16-12"}

documents:
  needed: [aadhaar, voter_id, photo, mobile_number, death_certificate, bank_account, aadhaar_seeding]
  sometimes: [income_certificate, bpl_card]
  cite: "portal application/3 35e4c6c13e08-100"
steps:
  - en: In a village, get copies of the family register and of the panchayat's open-meeting resolution. In a town, get the councillor's certificate.
    hi: गाँव में परिवार रजिस्टर और पंचायत की खुली बैठक के प्रस्ताव की नकल लें। शहर में पार्षद से प्रमाणित कराएँ।
  - en: Apply on the pension portal or at a Common Service Centre. Your papers must be from the district where you apply.
    hi: पेंशन पोर्टल पर या जन सेवा केंद्र से आवेदन करें। कागज़ उसी ज़िले के होने चाहिए जहाँ आवेदन कर रही हैं।
offices: [csc, gram_panchayat]
links:
  - {url: "https://ssp.uk.gov.in", label: {en: The pension portal, hi: पेंशन पोर्टल}}

typical:
  {state: uttarakhand, gender: female, marital_status: widowed, age: 18, family_income: 48000, is_bpl: false, receives_social_pension: false, receives_service_pension: false}
cases:
  - {name: a widow of 18 on the income limit, expect: eligible, amounts: [1500]}
  - {name: seventeen, given: {age: 17}, expect: not_eligible}
  - {name: a rupee over the limit, given: {family_income: 48001}, expect: not_eligible}
  - {name: the BPL list lifts the limit, given: {family_income: 90000, is_bpl: true, age: 50}, expect: eligible}
  - {name: divorced, given: {marital_status: divorced}, expect: not_eligible}
  - {name: a widower, given: {gender: male}, expect: not_eligible}
  - {name: already on a social pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: has a service pension, given: {receives_service_pension: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: uttar_pradesh}, expect: not_eligible}
