id: sdp
name: {en: Mizoram State Disability Pension, hi: मिज़ोरम राज्य दिव्यांग पेंशन}
aliases: [Mizoram disability pension, Mizoram blind pension]
summary:
  en: A small monthly pension for people in Mizoram's BPL families who are fully blind or bedridden. Places are few.
  hi: मिज़ोरम के बीपीएल परिवारों के पूरी तरह नेत्रहीन या बिस्तर से न उठ पाने वाले लोगों के लिए छोटी मासिक पेंशन। यह थोड़े ही लोगों को मिलती है।
category: pension
authority: {en: "Social Welfare and Tribal Affairs Department, Mizoram", hi: "समाज कल्याण एवं जनजातीय कार्य विभाग, मिज़ोरम"}
one_of: [social_pension]
state: mizoram

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/sdp", copied: 2025-06}

when:
  all:
    - {fact: state, is: mizoram, cite: "portal eligibility/1 a57afbaee329-8"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 a57afbaee329-8"
    - {fact: has_disability, is: true, cite: "portal eligibility/2 2ad177338f34-12"}
    - {fact: is_bpl, is: true, cite: "portal eligibility/3 03a049608eb3-11"}
    - confirm:
        en: You are fully blind, or your disability keeps you in bed.
        hi: आप पूरी तरह नेत्रहीन हैं, या दिव्यांगता के कारण बिस्तर से नहीं उठ पाते।
      cite: "portal eligibility/2 2ad177338f34-12"
    - confirm:
        en: The pension goes to only 200 people. Ask whether a place is free.
        hi: यह पेंशन सिर्फ़ 200 लोगों को मिलती है। पूछ लें कि जगह खाली है या नहीं।
      cite: "portal details/2 c4c486768186-18"

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 350, cite: "portal benefits/1 a728479db318-10"}
documents:
  needed: [photo, disability_certificate, bpl_card, bank_account]
  cite: ["portal documents/1 491e59262679-3", "portal documents/2 b0f5a7bbd7f4-3", "portal documents/3 6ce91e297e9c-7", "portal documents/4 0a1059b75227-14"]

steps:
  - en: Write your request on plain paper, sign it and attach copies of your papers.
    hi: सादे कागज़ पर अर्ज़ी लिखें, दस्तखत करें और कागज़ों की कॉपी लगाएँ।
  - en: Have it handed in at the district social welfare office, and get a dated receipt.
    hi: इसे ज़िला समाज कल्याण दफ़्तर में जमा करवाएँ और तारीख वाली रसीद लें।
offices: [tehsil_social_welfare]
links:
  - {url: "https://socialwelfare.mizoram.gov.in/page/state-disability-pension", label: {en: About the scheme, hi: योजना की जानकारी}}

typical: {state: mizoram, is_domiciled: true, has_disability: true, is_bpl: true}
cases:
  - {name: a disabled person on the BPL list, expect: to_confirm, confirm_points: 2, amounts: [350]}
  - {name: no disability, given: {has_disability: false}, expect: not_eligible}
  - {name: not on the BPL list, given: {is_bpl: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: bihar}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 3}
