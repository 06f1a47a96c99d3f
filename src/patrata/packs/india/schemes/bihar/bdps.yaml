id: bdps
name: {en: Bihar Disability Pension Scheme, hi: बिहार निःशक्तता पेंशन योजना}
aliases: [Bihar viklang pension, Bihar divyang pension, Bihar nishaktata pension]
summary:
  en: Bihar's monthly pension for people with a disability who get no other pension. It has no age or income limit.
  hi: बिहार में उन दिव्यांग लोगों के लिए मासिक पेंशन जिन्हें कोई और पेंशन नहीं मिलती। इसमें उम्र या आमदनी की कोई सीमा नहीं है।
category: pension
also_under: [disability]
authority: {en: "Social Welfare Department, Bihar", hi: "समाज कल्याण विभाग, बिहार"}
state: bihar
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/bdps", copied: 2025-06}
reported:
  rise:
    url: "https://www.newindianexpress.com/nation/2025/Jun/21/ahead-of-assembly-polls-bihar-government-hikes-social-security-pension-to-rs-1100-per-month"
    date: 2025-06-21
    text: {en: "The pension is ₹1,100 a month from July 2025.", hi: "जुलाई 2025 से पेंशन ₹1,100 महीना है।"}

when:
  all:
    - {fact: state, is: bihar, cite: "portal eligibility/1 6dee51f5a01d-29"}
    - any:
        - {fact: is_domiciled, is: true}
        - {fact: years_in_state, at_least: 10}
      cite: "portal eligibility/1 6dee51f5a01d-29"
    # One line says "physically disabled". The rest of the page covers any disability, so the kind is not tested.
    - {fact: disability_percent, at_least: 40, cite: ["portal eligibility/3 86cb928884ad-14", "portal eligibility/2 c47e9d64f333-6"]}
    - {fact: receives_social_pension, is: false, cite: ["portal eligibility/6 fc949ecf16de-14", "portal details/1 a382d7cc28ec-35"]}
set_aside:
  - {cite: "portal eligibility/4 c114aaaf24d6-16", reason: says that there is no age limit}
  - {cite: "portal eligibility/5 3db1cb101b47-13", reason: says that there is no income limit}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 400, cite: "portal benefits/1 c1863fc0cbdb-15"}
      - {value: 1100, since: 2025-07-01, cite: reported rise}

documents:
  needed: [disability_certificate, bank_account, identity_proof]
  cite: ["portal eligibility/3 86cb928884ad-14", "portal benefits/3 5c48e37ff0aa-33", "portal application/6 3c3188d64280-30"]
steps:
  - en: Take the signed form and your papers to the block office's RTPS counter. Keep the receipt.
    hi: दस्तखत किया हुआ फ़ॉर्म और कागज़ प्रखंड कार्यालय के आरटीपीएस काउंटर पर दें। रसीद सँभालकर रखें।
  - en: When a message says it is approved, go back with the receipt and an ID for your sanction order.
    hi: मंज़ूरी का संदेश आने पर रसीद और पहचान पत्र लेकर वहीं जाएँ और मंज़ूरी का आदेश ले लें।
  - en: To complain, call 18003456262. The call is free.
    hi: शिकायत के लिए 18003456262 पर फ़ोन करें। कॉल मुफ़्त है।
offices: [bihar_rtps_counter]
links:
  - url: "https://cdn.s3waas.gov.in/s30d0fd7c6e093f7b804fa0150b875b868/uploads/2018/03/2018031737.pdf"
    label: {en: The application form, hi: आवेदन का फ़ॉर्म}
  - {url: "https://www.sspmis.bihar.gov.in/", label: {en: Complain on SSPMIS, hi: SSPMIS पर शिकायत करें}}

typical: {state: bihar, is_domiciled: true, years_in_state: 9, disability_percent: 40, receives_social_pension: false}
cases:
  - {name: a disability of exactly 40 percent, as_of: 2025-07-01, expect: eligible, amounts: [1100]}
  - {name: the rate before the rise, as_of: 2025-06-30, expect: eligible, amounts: [400]}
  - {name: a point short, given: {disability_percent: 39}, expect: not_eligible}
  - {name: a child in a well-off family, given: {age: 9, family_income: 900000, disability_percent: 70}, expect: eligible}
  - {name: a migrant of ten years, given: {is_domiciled: false, years_in_state: 10}, expect: eligible}
  - {name: a migrant of nine years, given: {is_domiciled: false}, expect: not_eligible}
  - {name: already gets a pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: jharkhand}, expect: not_eligible}
