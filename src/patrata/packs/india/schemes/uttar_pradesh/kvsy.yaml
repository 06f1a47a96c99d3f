id: kvsy
name: {en: Kanya Vivah Sahayata Yojana, hi: कन्या विवाह सहायता योजना}
aliases: [UP labour card shadi anudan, shramik kanya vivah, UP construction worker marriage grant]
summary:
  en: Uttar Pradesh helps a construction worker with a labour card pay for a daughter's wedding. A woman worker can claim for her own.
  hi: लेबर कार्ड वाले निर्माण मज़दूर को बेटी की शादी के लिए उत्तर प्रदेश सरकार पैसा देती है। महिला मज़दूर अपनी शादी के लिए भी इसे ले सकती है।
category: women
authority: {en: "Construction Workers' Welfare Board, Uttar Pradesh", hi: "निर्माण श्रमिक कल्याण बोर्ड, उत्तर प्रदेश"}
state: uttar_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/kvsy", copied: 2025-06}

when:
  all:
    - {fact: state, is: uttar_pradesh, cite: "portal state/1 0955a707235c-2"}
    - {fact: occupations, has: construction_worker, cite: "portal details/3 36a420841e3f-53"}
    - {fact: documents, has: construction_board_card, cite: "portal details/3 36a420841e3f-53"}
    - {fact: construction_board_months, at_least: 1, unit: year, cite: ["portal details/4 46e2fd832dbc-27", "portal eligibility/2 8573aa43f4cf-22"]}
    - {fact: wedding_in_family, is: true, cite: "portal benefits/2 316f024189e7-65"}
    - confirm:
        en: The bride is your daughter or you yourself. She is at least 18 and the groom at least 21.
        hi: दुल्हन आपकी बेटी है या आप खुद हैं। दुल्हन कम से कम 18 साल की और दूल्हा कम से कम 21 साल का है।
      cite: ["portal eligibility/6 fcf433ab8845-26", "portal benefits/2 316f024189e7-65"]
    - confirm:
        en: Your card is up to date, and you are applying within 1 year of the wedding, or 15 days before a group wedding.
        hi: आपके कार्ड का नवीनीकरण हो चुका है, और आप शादी के 1 साल के अंदर या सामूहिक विवाह से 15 दिन पहले आवेदन कर रहे हैं।
      cite: ["portal eligibility/3 16c311755a9c-20", "portal details/4 46e2fd832dbc-27"]
    - confirm:
        en: You are within the limit of 2 children. For your own wedding, your parents have not had this money, and any earlier marriage ended in legal divorce or death.
        hi: आप 2 बच्चों की सीमा के अंदर हैं। अपनी शादी के लिए, आपके माता-पिता ने यह पैसा नहीं लिया है, और पहले शादी हुई थी तो कानूनी तलाक या पति की मृत्यु हो चुकी है।
      cite: ["portal eligibility/5 1fe5111525f8-11", "portal benefits/6 fe6bf2942a4c-39", "portal benefits/7 d67219116fb9-37"]
set_aside:
  - {cite: "portal eligibility/1 533cbfe95669-1", reason: a heading}
  - {cite: "portal eligibility/4 886bcaca1edd-13", reason: "a document, and listed as one"}

benefits:
  - kind: cash
    period: once
    per: household
    text:
      en: For the wedding. It is ₹61,000 for a marriage between castes, and ₹65,000 for a remarriage or a group wedding of 11 or more couples. A group wedding adds ₹5,000 each for the couple's clothes.
      hi: शादी के लिए। अंतरजातीय शादी पर ₹61,000, और दोबारा शादी या 11 या ज़्यादा जोड़ों के सामूहिक विवाह पर ₹65,000 मिलते हैं। सामूहिक विवाह में दूल्हा-दुल्हन को कपड़ों के लिए अलग से ₹5,000 हर एक को मिलते हैं।
    amounts:
      - {value: 55000, cite: "portal benefits/2 316f024189e7-65"}
availability:
  - {status: open, since: 2022-08-16, cite: "portal open_date/1 cb736ee0f18f-3"}

documents:
  needed: [construction_board_card, aadhaar]
  sometimes: [marital_status_proof, death_certificate]
  cite: ["portal details/3 36a420841e3f-53", "portal eligibility/4 886bcaca1edd-13", "portal benefits/8 18200850ee99-47"]
steps:
  - en: Apply on the board's website or at a Jan Seva Kendra, and add your papers.
    hi: बोर्ड की वेबसाइट पर या जन सेवा केंद्र से आवेदन करें और अपने कागज़ लगाएँ।
  - en: Have the bride's Aadhaar verified. It is compulsory.
    hi: दुल्हन के आधार का सत्यापन कराएँ। यह ज़रूरी है।
offices: [csc, construction_board]
links:
  - {url: "https://www.uplmis.in/Guest/frm_CreateLogin.aspx?type=2", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical:
  state: uttar_pradesh
  occupations: [construction_worker]
  documents: [construction_board_card]
  construction_board_months: 12
  wedding_in_family: true
cases:
  - {name: registered for exactly a year, expect: to_confirm, confirm_points: 3, amounts: [55000]}
  - {name: registered for longer, given: {construction_board_months: 60}, expect: to_confirm}
  - {name: a month short, given: {construction_board_months: 11}, expect: not_eligible}
  - {name: never registered, given: {documents: []}, without: [construction_board_months], expect: not_eligible}
  - {name: the card not yet asked, without: [documents, construction_board_months], expect: needs_info, missing: [documents, construction_board_months]}
  - {name: has left construction work, given: {occupations: [farmer]}, expect: not_eligible}
  - {name: no wedding, given: {wedding_in_family: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: jharkhand}, expect: not_eligible}
