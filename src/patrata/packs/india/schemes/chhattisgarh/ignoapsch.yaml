id: ignoapsch
name: {en: Indira Gandhi National Old Age Pension (Chhattisgarh), hi: इंदिरा गांधी राष्ट्रीय वृद्धावस्था पेंशन योजना (छत्तीसगढ़)}
aliases: [CG old age pension, Vridha pension Chhattisgarh]
summary:
  en: A monthly pension for older people from BPL families in Chhattisgarh. The oldest get more.
  hi: छत्तीसगढ़ में बीपीएल परिवारों के बुज़ुर्गों के लिए मासिक पेंशन। ज़्यादा उम्र वालों को ज़्यादा मिलता है।
category: pension
authority: {en: "Social Welfare Department, Chhattisgarh", hi: "समाज कल्याण विभाग, छत्तीसगढ़"}
state: chhattisgarh
family: nsap-ignoaps
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ignoapsch", copied: 2025-06}

when:
  all:
    - {fact: state, is: chhattisgarh, cite: "portal eligibility/1 0cb9e1605ed0-8"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 0cb9e1605ed0-8"}
    - {fact: age, at_least: 60, cite: ["portal eligibility/2 17415e8829b9-7", "portal eligibility/3 7535404f1620-10"]}
    - {fact: is_bpl, is: true, cite: "portal eligibility/4 b38d0352a894-16"}
    - {fact: receives_social_pension, is: false, cite: "portal eligibility/5 a0661af86497-17"}
    - {fact: receives_service_pension, is: false, cite: "portal eligibility/5 a0661af86497-17"}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 650, when: {fact: age, at_least: 80}, cite: "portal benefits/2 eb2e9dd5dfa8-36"}
      - {value: 500, cite: "portal benefits/2 eb2e9dd5dfa8-36"}

steps:
  - en: Get the free form from your gram panchayat or municipal office. If they have none, write on plain paper.
    hi: ग्राम पंचायत या नगर पालिका से मुफ़्त फ़ॉर्म लें। फ़ॉर्म न हो तो सादे कागज़ पर अर्ज़ी लिखें।
  - en: Hand it in at the same office and keep the receipt.
    hi: उसी दफ़्तर में जमा करें और रसीद सँभालकर रखें।
  - en: You can also apply with a citizen login on Chhattisgarh's eDistrict portal.
    hi: छत्तीसगढ़ के ई-डिस्ट्रिक्ट पोर्टल पर नागरिक लॉगिन बनाकर भी आवेदन कर सकते हैं।
offices: [gram_panchayat, municipality]
links:
  - {url: "https://sw.cg.gov.in/en/indira-gandhi-national-old-age-pension-scheme", label: {en: About the scheme, hi: योजना की जानकारी}}

typical: {state: chhattisgarh, is_domiciled: true, age: 60, is_bpl: true, receives_social_pension: false, receives_service_pension: false}
cases:
  - {name: just turned 60, expect: eligible, amounts: [500]}
  - {name: the lower rate at 79, given: {age: 79}, expect: eligible, amounts: [500]}
  - {name: the higher rate at 80, given: {age: 80}, expect: eligible, amounts: [650]}
  - {name: a year too young, given: {age: 59}, expect: not_eligible}
  - {name: not on the BPL list, given: {is_bpl: false}, expect: not_eligible}
  - {name: already has a pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: retired from a government job, given: {receives_service_pension: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
