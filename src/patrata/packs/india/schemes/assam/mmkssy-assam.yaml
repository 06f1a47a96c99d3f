id: mmkssy-assam
name: {en: Mukhya Mantri Krishi Sa Sajuli Yojana, hi: मुख्यमंत्री कृषि सा-सजुली योजना}
aliases: [Sa Sajuli, Assam farm tool scheme, MMKSSY]
summary:
  en: A single payment for Assam's small and marginal farmers to buy farm tools. A district committee chooses who gets it.
  hi: असम के छोटे और सीमांत किसानों को खेती के औज़ार खरीदने के लिए एक बार पैसा। किसे मिलेगा, यह ज़िले की समिति तय करती है।
category: farming
authority: {en: "Agriculture Department, Assam", hi: "कृषि विभाग, असम"}
state: assam

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mmkssy-assam", copied: 2025-06}

when:
  all:
    - {fact: state, is: assam, cite: "portal eligibility/1 3a2468e90b23-9"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 3a2468e90b23-9"
    - {fact: occupations, has: farmer, cite: "portal eligibility/1 3a2468e90b23-9"}
    - {fact: age, above: 21, on_limit: confirm, cite: "portal eligibility/3 a30c57fd8751-9"}
    - fact: has_bank_account
      is: true
      cite: "portal eligibility/6 ebdd723cee05-9"
      remedy:
        text: {en: Open a bank account in your own name first., hi: पहले अपने नाम से बैंक खाता खुलवाएँ।}
        office: bank
    - confirm:
        en: You are a small or marginal farmer, and have farmed for at least 3 years in a row.
        hi: आप छोटे या सीमांत किसान हैं, और लगातार कम से कम 3 साल से खेती कर रहे हैं।
      cite: ["portal eligibility/2 44435fddf5d9-13", "portal eligibility/4 bbf9d3fc4066-14"]
    - any:
        - {fact: owns_farmland, is: true}
        - confirm:
            en: You farm at least 1 acre (3 bighas) as a tenant or sharecropper.
            hi: आप किराए या बटाई पर कम से कम 1 एकड़ (3 बीघा) में खेती करते हैं।
      cite: "portal eligibility/8 30f50dc86f3a-21"
    - confirm:
        en: Nobody else in your family has claimed it.
        hi: आपके परिवार में किसी और ने यह पैसा नहीं लिया है।
      cite: "portal eligibility/7 f74ab3eaa097-14"
set_aside:
  - {cite: "portal eligibility/5 1c6ccf53745c-13", reason: "says that Kisan Credit Card holders may apply, and does not require the card"}

benefits:
  - kind: cash
    period: once
    per: household
    text: {en: Money for farm tools, hi: खेती के औज़ारों के लिए पैसा}
    amounts:
      - {value: 5000, cite: "portal benefits/4 ae1e66b470e3-28"}
availability:
  - {status: open, since: 2018-04-01, cite: "portal open_date/1 c65df77e1cc6-3"}
documents:
  needed: [aadhaar, domicile_certificate, age_proof, land_record, bank_account, ration_card, photo, mobile_number, signed_undertaking]
  sometimes: [caste_certificate]
  cite: ["portal documents/1 06fc81911176-2", "portal documents/2 e000d2987518-2", "portal documents/3 f18daf4622d1-7", "portal documents/4 ef00989dec79-2", "portal documents/5 b589f5525ab7-4", "portal documents/6 1a90ee85982a-3", "portal documents/7 e51f1007b5d7-2", "portal documents/8 491e59262679-3", "portal documents/9 2f428b07b7cc-2", "portal documents/10 b7e3cb50d58d-2"]

steps:
  - en: Ask the agriculture office whether forms are being taken. The department advertises when they are.
    hi: कृषि दफ़्तर से पूछें कि फ़ॉर्म लिए जा रहे हैं या नहीं। विभाग इसका विज्ञापन देता है।
  - en: Give the form and your bank details to the Agriculture Extension Assistant.
    hi: फ़ॉर्म और बैंक की जानकारी कृषि विस्तार सहायक को दें।
  - en: If you are chosen, sign a promise to spend the money only on farm tools.
    hi: चुने जाने पर लिखकर दें कि पैसा सिर्फ़ खेती के औज़ारों पर खर्च करेंगे।
offices: [agriculture_office]
links:
  - {url: "https://diragri.assam.gov.in/schemes/mukhya-mantri-krishi-sa-sajuli-yozana", label: {en: The scheme and its form, hi: योजना और उसका फ़ॉर्म}}

typical: {state: assam, is_domiciled: true, occupations: [farmer], age: 22, documents: [bank_account], land_hectares: 1}
cases:
  - {name: a small farmer of 22, expect: to_confirm, confirm_points: 2, amounts: [5000]}
  - {name: exactly 21 is told to ask, given: {age: 21}, expect: to_confirm, confirm_points: 3}
  - {name: too young at 20, given: {age: 20}, expect: not_eligible}
  - {name: a sharecropper, given: {land_hectares: 0}, expect: to_confirm, confirm_points: 3}
  - {name: not a farmer, given: {occupations: [weaver]}, expect: not_eligible}
  - {name: no bank account yet, given: {documents: []}, expect: not_eligible}
  - {name: lives in another state, given: {state: bihar}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 3}
