id: dpsuk
name: {en: Divyang Pension (Uttarakhand), hi: दिव्यांग पेंशन (उत्तराखंड)}
aliases: [Uttarakhand disability pension, Uttarakhand viklang pension]
summary:
  en: Uttarakhand's monthly pension for adults with a disability of over 40% who are on the BPL list or have little income.
  hi: 40% से ज़्यादा दिव्यांगता वाले उन वयस्कों के लिए उत्तराखंड की मासिक पेंशन, जो बीपीएल सूची में हैं या जिनकी आमदनी कम है।
category: disability
also_under: [pension]
authority: {en: "Social Welfare Department, Uttarakhand", hi: "समाज कल्याण विभाग, उत्तराखंड"}
one_of: [social_pension]
state: uttarakhand

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/dpsuk", copied: 2025-06}

when:
  all:
    - {fact: state, is: uttarakhand, cite: "portal eligibility/1 ddde368fb6e5-9"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 ddde368fb6e5-9"}
    - {fact: age, above: 18, on_limit: confirm, cite: "portal eligibility/2 a946881c47fc-11"}
    - {fact: disability_percent, above: 40, on_limit: confirm, cite: "portal eligibility/3 9ff458e7760c-16"}
    - any:
        - {fact: personal_income, at_most: 4000, per: month, cite: "portal eligibility/4 7800087c7f74-9"}
        - {fact: is_bpl, is: true, cite: ["portal eligibility/5 7175517a370b-1", "portal eligibility/6 2ce5287370e6-9"]}
    - {fact: receives_social_pension, is: false, cite: "portal exclusions/1 3798b4c751b4-11"}
    - {fact: receives_service_pension, is: false, cite: "portal exclusions/1 3798b4c751b4-11"}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1500, cite: "portal benefits/1 3baf8174b33d-7"}

steps:
  - en: Start a new online application on the Social Welfare Department's website. A password comes by SMS.
    hi: समाज कल्याण विभाग की वेबसाइट पर नया ऑनलाइन आवेदन शुरू करें। पासवर्ड एसएमएस से आएगा।
  - en: Log in, upload your papers and print the form. Check it well, as it cannot be changed once the office takes it up.
    hi: लॉगिन करके कागज़ अपलोड करें और फ़ॉर्म छाप लें। ठीक से जाँच लें, क्योंकि कार्यवाही शुरू होने के बाद इसे बदला नहीं जा सकता।
links:
  - {url: "https://ssp.uk.gov.in/Documents/ProcessForRegistration.pdf", label: {en: How to apply online, hi: ऑनलाइन आवेदन का तरीका}}

typical:
  {state: uttarakhand, is_domiciled: true, age: 19, disability_percent: 41, personal_income: 48000, is_bpl: false, receives_social_pension: false, receives_service_pension: false}
cases:
  - {name: just inside every limit, expect: eligible, amounts: [1500]}
  - {name: exactly eighteen, given: {age: 18}, expect: to_confirm}
  - {name: seventeen, given: {age: 17}, expect: not_eligible}
  - {name: exactly 40 percent, given: {disability_percent: 40}, expect: to_confirm}
  - {name: 39 percent, given: {disability_percent: 39}, expect: not_eligible}
  - {name: a rupee over the limit, given: {personal_income: 48001}, expect: not_eligible}
  - {name: the BPL list lifts the limit, given: {personal_income: 60000, is_bpl: true}, expect: eligible}
  - {name: already on a social pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: has a service pension, given: {receives_service_pension: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: uttar_pradesh}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
