id: ignoapsb
name: {en: Indira Gandhi National Old Age Pension (Bihar), hi: इंदिरा गांधी राष्ट्रीय वृद्धावस्था पेंशन योजना (बिहार)}
aliases: [IGNOAPS Bihar, Bihar BPL old age pension]
summary:
  en: The national old-age pension as Bihar pays it, for people on the BPL list from age 60.
  hi: बिहार में मिलने वाली राष्ट्रीय वृद्धावस्था पेंशन, बीपीएल सूची वालों के लिए 60 साल की उम्र से।
category: pension
authority: {en: "Social Welfare Department, Bihar", hi: "समाज कल्याण विभाग, बिहार"}
state: bihar
family: nsap-ignoaps
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ignoapsb", copied: 2025-06}
reported:
  rise:
    url: "https://www.newindianexpress.com/nation/2025/Jun/21/ahead-of-assembly-polls-bihar-government-hikes-social-security-pension-to-rs-1100-per-month"
    date: 2025-06-21
    text: {en: "The pension is ₹1,100 a month from July 2025.", hi: "जुलाई 2025 से पेंशन ₹1,100 महीना है।"}
  papers:
    url: "https://tipsclear.com/social-security-schemes-for-senior-citizens-widows-persons-with-disabilities"
    text: {en: The documents that offices usually ask for., hi: वे दस्तावेज़ जो दफ़्तरों में आम तौर पर माँगे जाते हैं।}

when:
  all:
    # The page asks for residence, and not for a permanent home in the state.
    - {fact: state, is: bihar, cite: "portal eligibility/1 848eac115c74-10"}
    - {fact: age, at_least: 60, cite: ["portal eligibility/3 7535404f1620-10", "portal eligibility/2 17415e8829b9-7"]}
    - {fact: is_bpl, is: true, cite: "portal eligibility/4 78d7b729d7cf-11"}
    - {fact: receives_social_pension, is: false, cite: "portal eligibility/5 e6319183e7ec-13"}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 400, when: {fact: age, at_most: 79}, cite: "portal benefits/2 0ef2d616bbe1-10"}
      - {value: 500, cite: "portal benefits/3 a690ec82cbab-10"}
      - {value: 1100, since: 2025-07-01, cite: reported rise}
availability:
  - {status: open}

documents:
  needed: [aadhaar, bpl_card, age_proof, bank_account, photo]
  cite: reported papers
steps:
  - en: Check that your household's name is on the BPL list.
    hi: देख लें कि आपके परिवार का नाम बीपीएल सूची में है।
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

typical: {state: bihar, age: 60, is_bpl: true, receives_social_pension: false}
cases:
  - {name: sixty and on the BPL list, as_of: 2025-07-01, expect: eligible, amounts: [1100]}
  - {name: before the rise the lower rate ran through 79, given: {age: 79}, as_of: 2025-06-30, expect: eligible, amounts: [400]}
  - {name: before the rise the higher rate started at 80, given: {age: 80}, as_of: 2025-06-30, expect: eligible, amounts: [500]}
  - {name: a year too young, given: {age: 59}, expect: not_eligible}
  - {name: poor but not on the list, given: {is_bpl: false, family_income: 20000}, expect: not_eligible}
  - {name: already gets a widow pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: jharkhand}, expect: not_eligible}
  - {name: does not know about the list, given: {is_bpl: null}, expect: needs_info, missing: [is_bpl]}
