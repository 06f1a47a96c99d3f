id: oaspsl
name: {en: "Lakshadweep Pension Scheme for Old Age", hi: "लक्षद्वीप वृद्धावस्था पेंशन योजना"}
aliases: [Lakshadweep old age pension, बुढ़ापा पेंशन]
summary:
  en: A monthly pension for older people in Lakshadweep with next to no income. Those who get no money from family come first.
  hi: लक्षद्वीप के उन बुज़ुर्गों को मासिक पेंशन जिनकी आमदनी न के बराबर है। जिन्हें परिवार से पैसा नहीं मिलता, उन्हें पहले मिलती है।
category: pension
authority: {en: "Social Welfare and Tribal Affairs Department, Lakshadweep", hi: "समाज कल्याण एवं जनजातीय कार्य विभाग, लक्षद्वीप"}
state: lakshadweep
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/oaspsl", copied: 2025-06}

when:
  all:
    - {fact: state, is: lakshadweep, cite: "portal eligibility/1 1a32dfe967cf-13"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 1a32dfe967cf-13"}
    - {fact: age, above: 60, on_limit: confirm, cite: "portal eligibility/2 ecbf39d24f45-9"}
    - {fact: personal_income, at_most: 18000, cite: "portal eligibility/3 ced2d8ca6cf8-14"}
    - confirm:
        en: You have no source of income. The rules also allow up to ₹1,500 a month, so ask if you earn a little.
        hi: आपकी आमदनी का कोई ज़रिया नहीं है। नियमों में ₹1,500 महीने तक की छूट भी लिखी है, इसलिए थोड़ी कमाई हो तो पूछ लें।
      cite: ["portal eligibility/3 ced2d8ca6cf8-14", "portal eligibility/4 eeb8c2d412bf-9"]
    - {fact: receives_social_pension, is: false, cite: "portal eligibility/5 142fceeced9d-17"}
prefer:
  - confirm:
      en: You get no money from your family.
      hi: आपको परिवार से पैसों की मदद नहीं मिलती।
    cite: "portal eligibility/6 44b6f5278670-15"

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1500, cite: "portal benefits/1 0416303e20d3-14"}

documents:
  needed: [identity_proof, age_proof, address_proof, income_certificate, bank_account, signed_undertaking]
  cite: ["portal documents/1 bd861c47345b-2", "portal documents/2 ca99dac6aca7-3", "portal documents/3 ba5a2a9dfa98-3", "portal documents/4 ececffbeb29c-2", "portal documents/5 1a90ee85982a-3", "portal documents/6 68535a6eabef-2"]
steps:
  - en: Get the form at your Village (Dweep) Panchayat.
    hi: अपनी ग्राम (द्वीप) पंचायत से फ़ॉर्म लें।
  - en: Give it to the Executive Officer there, with your papers and details of your family.
    hi: अपने कागज़ों और परिवार के ब्योरे के साथ वहीं कार्यकारी अधिकारी को दें।
  - en: Link your bank account to Aadhaar, because the pension is paid that way.
    hi: बैंक खाता आधार से जुड़वा लें, क्योंकि पेंशन उसी में आती है।
offices: [gram_panchayat]
links:
  - {url: "https://lakshadweep.gov.in/departments/social-welfare-and-tribal-affairs/", label: {en: The department's page, hi: विभाग का पेज}}

typical: {state: lakshadweep, is_domiciled: true, age: 61, personal_income: 18000, receives_social_pension: false}
cases:
  - {name: aged 61 and on the income limit, expect: to_confirm, confirm_points: 1, amounts: [1500]}
  - {name: exactly 60 must ask, given: {age: 60}, expect: to_confirm, confirm_points: 2}
  - {name: too young, given: {age: 59}, expect: not_eligible}
  - {name: a rupee over the income limit, given: {personal_income: 18001}, expect: not_eligible}
  - {name: already has a pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: permanent home is elsewhere, given: {is_domiciled: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
