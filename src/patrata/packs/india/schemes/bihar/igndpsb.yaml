id: igndpsb
name: {en: Indira Gandhi National Disability Pension (Bihar), hi: इंदिरा गांधी राष्ट्रीय दिव्यांग पेंशन योजना (बिहार)}
aliases: [IGNDPS Bihar, Bihar BPL disability pension, Indira Gandhi viklang pension Bihar]
summary:
  en: The national disability pension as Bihar pays it, for adults on the BPL list who have a severe disability.
  hi: बिहार में मिलने वाली राष्ट्रीय दिव्यांग पेंशन, बीपीएल सूची के गंभीर दिव्यांगता वाले बालिग लोगों के लिए।
category: pension
also_under: [disability]
authority: {en: "Social Welfare Department, Bihar", hi: "समाज कल्याण विभाग, बिहार"}
state: bihar
family: igndps
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/igndpsb", copied: 2025-06}
reported:
  rise:
    url: "https://www.newindianexpress.com/nation/2025/Jun/21/ahead-of-assembly-polls-bihar-government-hikes-social-security-pension-to-rs-1100-per-month"
    date: 2025-06-21
    text: {en: "The pension is ₹1,100 a month from July 2025.", hi: "जुलाई 2025 से पेंशन ₹1,100 महीना है।"}

when:
  all:
    - {fact: state, is: bihar, cite: "portal eligibility/1 a576992abcbf-8"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 a576992abcbf-8"
    - {fact: disability_percent, at_least: 80, cite: ["portal eligibility/3 d4e32b03c701-11", "portal eligibility/2 2b029dbd0e8e-8"]}
    - {fact: age, at_least: 18, at_most: 79, cite: "portal eligibility/4 bf8a4bbe4e19-11"}
    - {fact: is_bpl, is: true, cite: "portal eligibility/5 78d7b729d7cf-11"}
    - {fact: receives_social_pension, is: false, cite: "portal eligibility/6 fc949ecf16de-14"}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 400, cite: "portal benefits/1 80675f514a92-13"}
      - {value: 1100, since: 2025-07-01, cite: reported rise}

documents:
  needed: [aadhaar, photo, identity_proof, disability_certificate, age_proof, bpl_card, address_proof, bank_account]
  sometimes: [caste_certificate]
  cite:
    - "portal documents/1 a5f5c69ea371-5"
    - "portal documents/2 491e59262679-3"
    - "portal documents/3 708bb8b05bf3-9"
    - "portal documents/4 2573ce1dcd87-2"
    - "portal documents/5 ca99dac6aca7-3"
    - "portal documents/6 b5c3169dddf5-7"
    - "portal documents/7 4c5ccaf89ab3-4"
    - "portal documents/8 20a1a836f8f7-2"
    - "portal documents/9 64d1a822c40c-5"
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

typical: {state: bihar, is_domiciled: true, disability_percent: 80, age: 18, is_bpl: true, receives_social_pension: false}
cases:
  - {name: eighteen with a disability of 80 percent, as_of: 2025-07-01, expect: eligible, amounts: [1100]}
  - {name: the rate before the rise, as_of: 2025-06-30, expect: eligible, amounts: [400]}
  - {name: a point short, given: {disability_percent: 79}, expect: not_eligible}
  - {name: a year too young, given: {age: 17}, expect: not_eligible}
  - {name: fully disabled in the last year of the range, given: {age: 79, disability_percent: 100}, expect: eligible}
  - {name: a year too old, given: {age: 80}, expect: not_eligible}
  - {name: not on the list, given: {is_bpl: false}, expect: not_eligible}
  - {name: already gets a pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: jharkhand}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 1}
