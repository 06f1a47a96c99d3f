id: sadppfaa
name: {en: Aids and appliances for disabled people (ADIP), hi: दिव्यांगों के लिए सहायक उपकरण (एडिप)}
aliases: [ADIP, ALIMCO camp, free wheelchair, tricycle, hearing aid, artificial limb, सहायक उपकरण]
summary:
  en: Free or cheaper wheelchairs, hearing aids, artificial limbs and other aids for disabled people on a modest income.
  hi: कम आमदनी वाले दिव्यांगों को व्हीलचेयर, सुनने की मशीन, नकली हाथ-पैर और दूसरे उपकरण मुफ़्त या सस्ते में।
category: disability
authority: {en: Department of Empowerment of Persons with Disabilities, hi: दिव्यांगजन सशक्तिकरण विभाग}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/sadppfaa", copied: 2025-06}

when:
  all:
    - {fact: is_citizen, is: true, cite: "portal eligibility/17 806ffc9191fa-6"}
    - {fact: disability_percent, at_least: 40, cite: "portal eligibility/18 d418404075d3-8"}
    - {fact: personal_income, at_most: 30000, per: month, cite: "portal eligibility/19 46eafae2fc11-12"}
    - any:
        - {fact: family_income, at_most: 30000, per: month}
        - confirm:
            en: "You support yourself, or the parents or guardians you depend on get no more than ₹30,000 a month."
            hi: "आप अपना खर्च खुद उठाते हैं, या जिन माता-पिता या अभिभावक पर निर्भर हैं उनकी आमदनी ₹30,000 महीने से ज़्यादा नहीं है।"
      cite: "portal eligibility/20 2f5d540952cc-16"
    - confirm:
        en: Nobody has given you help for the same aid in the past 3 years. For a child under 12 the gap is 1 year.
        hi: पिछले 3 साल में आपको इसी उपकरण के लिए कहीं से मदद नहीं मिली है। 12 साल से छोटे बच्चे के लिए यह अंतर 1 साल है।
      cite: ["portal eligibility/21 8b7518ab940e-16", "portal eligibility/22 673111b6bb54-16"]
set_aside:
  - {cite: "portal eligibility/1 17538d53d6f0-4", reason: "about the agencies that run the scheme"}
  - {cite: "portal eligibility/2 48bd32cbd3b4-41", reason: "about the agencies that run the scheme"}
  - {cite: "portal eligibility/3 d92afdadf591-16", reason: "about the agencies that run the scheme"}
  - {cite: "portal eligibility/4 2c39f6eee879-3", reason: "about the agencies that run the scheme"}
  - {cite: "portal eligibility/5 3de21265c73b-18", reason: "about the agencies that run the scheme"}
  - {cite: "portal eligibility/6 8d24f62bc899-28", reason: "about the agencies that run the scheme"}
  - {cite: "portal eligibility/7 79feae1cf5a5-5", reason: "about the agencies that run the scheme"}
  - {cite: "portal eligibility/8 6e3a3fae1429-12", reason: "about the agencies that run the scheme"}
  - {cite: "portal eligibility/9 6b9834d148ed-12", reason: "about the agencies that run the scheme"}
  - {cite: "portal eligibility/10 e8e498d5a504-3", reason: "about the agencies that run the scheme"}
  - {cite: "portal eligibility/11 719cfa83bc43-23", reason: "about the agencies that run the scheme"}
  - {cite: "portal eligibility/12 c1f2fe52d630-19", reason: "about the agencies that run the scheme"}
  - {cite: "portal eligibility/13 70e64ee02048-12", reason: "about the agencies that run the scheme"}
  - {cite: "portal eligibility/14 e7306a806892-36", reason: "about the agencies that run the scheme"}
  - {cite: "portal eligibility/15 4d8076cacdae-45", reason: "about the agencies that run the scheme"}
  - {cite: "portal eligibility/16 2aac4a9239a6-4", reason: "a heading"}
  - {cite: "portal eligibility/23 7d57dd45f198-3", reason: "a heading"}
  - {cite: "portal eligibility/24 dd60e26a7623-3", reason: "a way to register, not a condition"}
  - {cite: "portal eligibility/25 e25a2143a704-14", reason: "a way to register, not a condition"}
  - {cite: "portal eligibility/26 d1fa02087029-3", reason: "a way to register, not a condition"}
  - {cite: "portal eligibility/27 643db37a1e92-29", reason: "a way to register, not a condition"}
  - {cite: "portal eligibility/28 07312f3b0b50-5", reason: "a way to register, not a condition"}
  - {cite: "portal eligibility/29 714b4b02b7dc-36", reason: "a way to register, not a condition"}
  - {cite: "portal eligibility/30 47163e893a40-3", reason: "a way to register, not a condition"}
  - {cite: "portal eligibility/31 93e378b310de-41", reason: "a way to register, not a condition"}
  - {cite: "portal eligibility/32 fb847c25f93c-19", reason: "a way to register, not a condition"}
  - {cite: "portal eligibility/33 536ae0ebddd4-8", reason: "a way to register, not a condition"}
  - {cite: "portal eligibility/34 59156f8bbf12-30", reason: "a way to register, not a condition"}

benefits:
  - kind: in_kind
    period: once
    up_to: true
    text:
      en: "Towards an ordinary aid. With income over ₹22,500 a month, only half the cost is met."
      hi: "आम उपकरण के लिए। आमदनी ₹22,500 महीने से ज़्यादा हो तो आधा खर्च ही मिलता है।"
    amounts:
      - {value: 15000, cite: "portal benefits/2 499160daad2a-14"}
  - kind: in_kind
    text:
      en: More for a motor tricycle or an advanced limb at 80% disability or above, and for a deaf child's cochlear implant
      hi: 80% या ज़्यादा दिव्यांगता पर मोटर वाली ट्राइसाइकिल या उन्नत नकली अंग के लिए, और न सुन पाने वाले बच्चे के कॉक्लियर इम्प्लांट के लिए ज़्यादा मदद
availability:
  - {status: open, until: 2026-03-31, cite: "portal details/5 ee8d054ebec2-11"}
  - status: unknown
    since: 2026-04-01
    note: {en: It was approved up to 31 March 2026. Ask whether it has been extended., hi: इसकी मंज़ूरी 31 मार्च 2026 तक थी। पूछ लें कि यह आगे बढ़ी है या नहीं।}
    cite: "portal details/5 ee8d054ebec2-11"

documents:
  needed: [photo, disability_certificate, address_proof, income_certificate, signed_undertaking, aadhaar]
  cite: ["portal documents/2 dd65fb7f784d-3", "portal documents/3 f97b0c73d3e9-6", "portal documents/4 9539a5992f9f-14", "portal documents/5 52cac22ce2dc-6", "portal documents/6 864b1237c1b9-21", "portal documents/7 473931883e2f-2"]
steps:
  - en: Go to a district camp for aids, or to an ALIMCO or district disability rehabilitation centre. You can also ask a Common Service Centre to register you.
    hi: ज़िले के उपकरण शिविर में, या एलिम्को या ज़िला दिव्यांग पुनर्वास केंद्र जाएँ। जन सेवा केंद्र पर भी पंजीकरण के लिए पूछ सकते हैं।
  - en: Have your need assessed. The aid should reach you within 6 months of registering.
    hi: अपनी ज़रूरत की जाँच कराएँ। पंजीकरण के 6 महीने के अंदर उपकरण मिल जाना चाहिए।
offices: [csc]
links:
  - {url: "https://adip.disabilityaffairs.gov.in/ADIP/faq_adip", label: {en: Questions and answers, hi: सवाल-जवाब}}

typical: {is_citizen: true, has_disability: true, disability_percent: 40, personal_income: 0, family_income: 360000}
cases:
  - {name: on the disability and family income limits, as_of: 2026-03-31, expect: to_confirm, confirm_points: 1, availability: open, amounts: [15000, null]}
  - {name: an extension is unconfirmed, as_of: 2026-04-01, expect: to_confirm, availability: unknown}
  - {name: disability just under the benchmark, given: {disability_percent: 39}, expect: not_eligible}
  - {name: own income on the limit, given: {personal_income: 360000}, expect: to_confirm, confirm_points: 1}
  - {name: own income over the limit, given: {personal_income: 360001, family_income: 360001}, expect: not_eligible}
  - {name: family income matters only to a dependant, given: {family_income: 360001}, expect: to_confirm, confirm_points: 2}
  - {name: not a citizen, given: {is_citizen: false}, expect: not_eligible}
