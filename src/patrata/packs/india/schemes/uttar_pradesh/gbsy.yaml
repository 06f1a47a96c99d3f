id: gbsy
name: {en: Gambhir Bimari Sahayata Yojana, hi: गंभीर बीमारी सहायता योजना}
aliases: [UP labour card treatment help, shramik gambhir bimari, UP construction worker illness scheme]
summary:
  en: Uttar Pradesh pays for treating a serious illness in the family of a construction worker who has a labour card but no Ayushman cover.
  hi: जिस निर्माण मज़दूर के पास लेबर कार्ड है पर आयुष्मान का लाभ नहीं, उसके परिवार में गंभीर बीमारी के इलाज का खर्च उत्तर प्रदेश सरकार देती है।
category: health
authority: {en: "Labour Department, Uttar Pradesh", hi: "श्रम विभाग, उत्तर प्रदेश"}
state: uttar_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/gbsy", copied: 2025-06}

when:
  all:
    - {fact: state, is: uttar_pradesh, cite: "portal details/1 8390f1a40d1c-46"}
    - {fact: occupations, has: construction_worker, cite: "portal details/1 8390f1a40d1c-46"}
    - {fact: documents, has: construction_board_card, cite: "portal eligibility/1 44c298cc7f0f-8"}
    - {fact: illness_in_family, is: true, cite: "portal details/2 71fa75e4f460-70"}
    - confirm:
        en: You are not covered by Ayushman Bharat, the Chief Minister's Jan Arogya scheme or a similar one.
        hi: आपको आयुष्मान भारत, मुख्यमंत्री जन आरोग्य या ऐसी किसी योजना का लाभ नहीं मिलता।
      cite: "portal eligibility/2 5cb01327b72b-23"
    - confirm:
        en: The patient is you, your husband or wife, a dependent parent, a daughter, or a son under 21.
        hi: मरीज़ आप खुद, आपके पति या पत्नी, आप पर निर्भर माता-पिता, बेटी, या 21 साल से छोटा बेटा है।
      cite: ["portal eligibility/3 2ede80a00eb6-6", "portal eligibility/4 06c604b332b3-1", "portal eligibility/5 c1236e5e2917-2", "portal eligibility/6 f807dde15f6b-3", "portal eligibility/7 4ed28f82ca96-1", "portal eligibility/8 9edad4a26711-8"]
    - confirm:
        en: The illness is a listed one, such as cancer or one needing heart, brain, eye or stone surgery, or one that Ayushman covers.
        hi: बीमारी सूची में है, जैसे कैंसर या दिल, दिमाग, आँख या पथरी का ऑपरेशन, या वह आयुष्मान में आती है।
      cite: ["portal benefits/4 63c5fde5cbe1-14", "portal benefits/18 fd29603f2e07-20"]

benefits:
  - kind: insurance
    text:
      en: The cost of treatment paid back at Ayushman Bharat rates, with no fixed ceiling
      hi: आयुष्मान भारत की दरों पर इलाज के खर्च की वापसी, जिसकी कोई तय ऊपरी सीमा नहीं है
availability:
  - {status: open, since: 2011-07-15, cite: "portal open_date/1 23f020efbd2a-3"}

documents:
  needed: [construction_board_card, aadhaar, mobile_number, bank_account]
  cite: ["portal eligibility/1 44c298cc7f0f-8", "portal application/24 99f80433db51-4", "portal application/25 1f9ff450a549-4", "portal application/30 1a90ee85982a-3"]
steps:
  - en: Get treated at a government hospital, or one on the Ayushman or SACHIS list.
    hi: इलाज सरकारी अस्पताल में, या आयुष्मान या SACHIS की सूची वाले अस्पताल में कराएँ।
  - en: Ask the hospital for an estimate. With it, money can be sent to the hospital in advance.
    hi: अस्पताल से खर्च का अनुमान लिखवा लें। उस पर अस्पताल को पैसा पहले भी भेजा जा सकता है।
  - en: Apply on the board's website, or with a paper form at the labour office, tehsil or block office.
    hi: बोर्ड की वेबसाइट पर, या श्रम कार्यालय, तहसील या ब्लॉक में कागज़ी फ़ॉर्म से आवेदन करें।
offices: [labour_office, tehsil_office, block_office]
links:
  - {url: "https://www.upbocw.in/StaticPages/schemes.aspx#tab10", label: {en: The scheme on the board's website, hi: बोर्ड की वेबसाइट पर योजना}}

typical: {state: uttar_pradesh, occupations: [construction_worker], documents: [construction_board_card], illness_in_family: true}
cases:
  - {name: an illness in a registered worker's family, expect: to_confirm, confirm_points: 3}
  - {name: nobody is ill, given: {illness_in_family: false}, expect: not_eligible}
  - {name: never registered, given: {documents: []}, expect: not_eligible}
  - {name: has left construction work, given: {occupations: [farmer]}, expect: not_eligible}
  - {name: lives in another state, given: {state: jharkhand}, expect: not_eligible}
