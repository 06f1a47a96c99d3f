id: sbm-g-ii
name: {en: Swachh Bharat Mission (Grameen) household toilet, hi: स्वच्छ भारत मिशन (ग्रामीण) घरेलू शौचालय}
aliases: [SBM Gramin Phase II, shauchalay yojana, toilet scheme, IHHL, शौचालय योजना]
summary:
  en: Money to build a toilet for a poor or disadvantaged village household that has none.
  hi: गाँव के जिस गरीब या वंचित परिवार में शौचालय नहीं है, उसे बनवाने के लिए पैसा।
category: housing
narrow: 1
authority: {en: Ministry of Jal Shakti, hi: जल शक्ति मंत्रालय}
applicants: [person, household]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/sbm-g-ii", copied: 2026-01}

when:
  all:
    - {fact: residence, is: rural, cite: "portal eligibility/1 e925666f6032-60"}
    - any:
        - {fact: is_bpl, is: true}
        - {fact: social_category, is: [sc, st]}
        - confirm:
            en: Your household is headed by a woman, has a physically disabled member, or is of small or marginal farmers or of landless labourers with a house plot.
            hi: आपके परिवार की मुखिया महिला है, या घर में कोई शारीरिक रूप से दिव्यांग है, या आप छोटे या सीमांत किसान हैं, या घर की ज़मीन वाले भूमिहीन मज़दूर हैं।
      cite: "portal eligibility/1 e925666f6032-60"
    - confirm:
        en: Your home has no toilet, and no government scheme has helped you to build one before.
        hi: आपके घर में शौचालय नहीं है, और इसे बनवाने के लिए पहले किसी सरकारी योजना से मदद नहीं मिली है।
      cite: "portal eligibility/1 e925666f6032-60"
prefer:
  - {fact: is_bpl, is: true, cite: ["portal eligibility/4 019ff86332e7-21", "portal eligibility/5 5efb6de08c9f-4"]}
set_aside:
  - {cite: "portal eligibility/2 de6a224d452f-28", reason: "says who checks the application, and is given as a step"}
  - {cite: "portal eligibility/3 db004f177f4d-20", reason: "says that approval comes first, and is given as a step"}
  - {cite: "portal eligibility/6 111e2445b950-4", reason: "part of the order of preference"}
  - {cite: "portal eligibility/7 45159c13001c-2", reason: "part of the order of preference"}
  - {cite: "portal eligibility/8 94357d138a26-9", reason: "part of the order of preference"}
  - {cite: "portal eligibility/9 786d4af32f1c-4", reason: "part of the order of preference"}
  - {cite: "portal eligibility/10 25e52f2bdccf-2", reason: "part of the order of preference"}
  - {cite: "portal eligibility/11 2cc1981fd6c6-2", reason: "part of the order of preference"}
  - {cite: "portal eligibility/12 43f18658804a-3", reason: "part of the order of preference"}

benefits:
  - kind: cash
    period: once
    per: household
    text: {en: For building a toilet, hi: शौचालय बनवाने के लिए}
    amounts:
      - {value: 12000, cite: "portal benefits/1 e8749347cff9-121"}
availability:
  - {status: open, until: 2026-03-31, cite: "portal details/3 c090c3cf3914-17"}
  - status: unknown
    since: 2026-04-01
    note: {en: This phase was to run until 2025-26. Ask whether applications are still taken., hi: यह चरण 2025-26 तक चलना था। पूछ लें कि आवेदन अब भी लिए जा रहे हैं या नहीं।}
    cite: "portal details/3 c090c3cf3914-17"

documents:
  needed: [aadhaar, bank_account, photo]
  cite: ["portal documents/2 5ce4aabae5df-2", "portal documents/3 5e59ad7cc6ff-4", "portal documents/4 1adfdb59bd2f-4"]
steps:
  - en: Register with your mobile number on the mission's website, under Citizen Corner, and fill in the IHHL form.
    hi: मिशन की वेबसाइट पर Citizen Corner में मोबाइल नंबर से पंजीकरण करें और IHHL का फ़ॉर्म भरें।
  - en: The block or district office checks it. Money is due only once it is approved, so wait for that before you spend.
    hi: ब्लॉक या ज़िला कार्यालय इसकी जाँच करता है। पैसा मंज़ूरी के बाद ही बनता है, इसलिए खर्च करने से पहले उसका इंतज़ार करें।
offices: [block_office]
links:
  - {url: "https://swachhbharatmission.ddws.gov.in/", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {residence: rural, is_bpl: true, social_category: obc}
cases:
  - {name: a BPL household in a village, as_of: 2026-03-31, expect: to_confirm, confirm_points: 1, preferences_met: 1, availability: open, amounts: [12000]}
  - {name: a later phase is unconfirmed, as_of: 2026-04-01, expect: to_confirm, availability: unknown}
  - {name: a Scheduled Caste household need not be BPL, given: {is_bpl: false, social_category: sc}, expect: to_confirm, confirm_points: 1, preferences_met: 0}
  - {name: nor need a Scheduled Tribe household, given: {is_bpl: false, social_category: st}, expect: to_confirm, confirm_points: 1}
  - {name: others must be in a listed group, given: {is_bpl: false}, expect: to_confirm, confirm_points: 2}
  - {name: lives in a town, given: {residence: urban}, expect: not_eligible}
