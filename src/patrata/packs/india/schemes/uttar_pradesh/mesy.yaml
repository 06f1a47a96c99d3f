id: mesy
name: {en: "Matritva, Shishu Evam Balika Madad Yojana", hi: "मातृत्व, शिशु एवं बालिका मदद योजना"}
aliases: [UP labour card maternity benefit, shishu hitlabh, matritva hitlabh, balika madad yojana]
summary:
  en: Uttar Pradesh pays a construction worker with a labour card when a baby is born. A daughter brings more.
  hi: लेबर कार्ड वाले निर्माण मज़दूर के घर बच्चा होने पर उत्तर प्रदेश सरकार पैसा देती है। बेटी होने पर ज़्यादा मिलता है।
category: women
authority: {en: "Labour Department, Uttar Pradesh", hi: "श्रम विभाग, उत्तर प्रदेश"}
state: uttar_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mesy", copied: 2025-06}

# The conditions speak of women, but the page also pays a male worker whose wife gives birth.
when:
  all:
    - {fact: state, is: uttar_pradesh, cite: "portal eligibility/2 c6ffe10010f4-10"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/2 c6ffe10010f4-10"}
    - {fact: birth_in_family, is: true, cite: "portal details/1 fb08a2393543-36"}
    - any:
        - all:
            - {fact: occupations, has: construction_worker}
            - {fact: documents, has: construction_board_card}
        - all:
            - {fact: is_pregnant_or_new_mother, is: true}
            - {fact: family_construction_worker, is: true}
            - confirm:
                en: Your husband is a construction worker with a labour card.
                hi: आपके पति निर्माण मज़दूर हैं और उनके पास लेबर कार्ड है।
      cite: ["portal eligibility/3 add8253810b8-8", "portal details/1 fb08a2393543-36"]
    - confirm:
        en: The baby is yours, the mother is over 18, and this is the first or second delivery.
        hi: बच्चा आपका है, माँ 18 साल से बड़ी है, और यह पहला या दूसरा प्रसव है।
      cite: ["portal eligibility/4 bf1161e08def-9", "portal eligibility/5 2910aefe901d-13"]
    - confirm:
        en: You get no similar help from another government scheme.
        hi: आपको किसी दूसरी सरकारी योजना से ऐसी मदद नहीं मिलती।
      cite: "portal eligibility/13 92d845284b9b-13"
set_aside:
  - {cite: "portal eligibility/1 704a3cb3933f-4", reason: a heading}
  - {cite: "portal eligibility/6 50d1774d446e-4", reason: a heading}
  - {cite: "portal eligibility/7 11181e4256b9-12", reason: "limits only the daughter's deposit, and is given with it"}
  - {cite: "portal eligibility/8 5b02427ee5d8-12", reason: "limits only the daughter's deposit, and is given with it"}
  - {cite: "portal eligibility/9 14b6bdcb20df-15", reason: "widens only the daughter's deposit, and is given with it"}
  - {cite: "portal eligibility/10 33c3991987c2-12", reason: "widens only the daughter's deposit, and is given with it"}
  - {cite: "portal eligibility/11 b6b50eae8bdf-7", reason: "applies only to a daughter, and is given as a step"}
  - {cite: "portal eligibility/12 1a45351bbaee-10", reason: "says when the deposit is paid out, and is given with it"}

benefits:
  - kind: cash
    period: once
    per: household
    text: {en: "For the baby. A daughter gets ₹25,000 instead.", hi: "बच्चे के लिए। बेटी होने पर इसकी जगह ₹25,000 मिलते हैं।"}
    amounts:
      - {value: 20000, cite: "portal benefits/7 90a50d0ab5e0-6"}
  - kind: cash
    period: once
    per: household
    text:
      en: For a male worker. A woman worker who gives birth in hospital gets 3 months' minimum wage and ₹1,000 instead. She gets 6 weeks' wage after a miscarriage, or 2 after sterilisation.
      hi: पुरुष मज़दूर के लिए। महिला मज़दूर को अस्पताल में प्रसव पर इसकी जगह 3 महीने की न्यूनतम मज़दूरी और ₹1,000 मिलते हैं। गर्भपात पर 6 हफ़्ते और नसबंदी पर 2 हफ़्ते की मज़दूरी मिलती है।
    amounts:
      - {value: 6000, cite: "portal benefits/2 f2bf4b193339-7"}
  - kind: savings
    period: once
    per: household
    up_to: true
    text:
      en: A deposit of ₹25,000 for a daughter, or ₹50,000 if she has a disability, paid if she is unmarried at 18. It covers the first daughter, a second if both children are girls, twin girls, or a childless family's first adopted girl.
      hi: बेटी के नाम ₹25,000 की एफ़डी, दिव्यांग हो तो ₹50,000 की, जो 18 साल तक शादी न होने पर मिलती है। यह पहली बेटी, दोनों संतान बेटी हों तो दूसरी, जुड़वाँ बेटियों, या निःसंतान परिवार की पहली गोद ली बेटी के लिए है।
    amounts:
      - {value: 50000, cite: "portal benefits/10 c09ce896e01e-12"}
availability:
  - {status: open, since: 2018-12-20, cite: "portal open_date/1 2a709bfdfcab-3"}

documents:
  needed: [construction_board_card, aadhaar, mobile_number, bank_account]
  sometimes: [birth_certificate]
  cite: ["portal eligibility/3 add8253810b8-8", "portal application/24 99f80433db51-4", "portal application/25 1f9ff450a549-4", "portal application/30 1a90ee85982a-3", "portal eligibility/11 b6b50eae8bdf-7"]
steps:
  - en: If the baby is a girl, have her birth registered first.
    hi: बेटी हुई है, तो पहले उसके जन्म का पंजीकरण कराएँ।
  - en: On the labour website, pick this scheme and enter the worker's Aadhaar and mobile number. Add the child's and bank details.
    hi: श्रम विभाग की वेबसाइट पर यह योजना चुनें और मज़दूर का आधार व मोबाइल नंबर डालें। बच्चे और बैंक की जानकारी भरें।
  - en: Or fill in a paper form at the labour office, tehsil or block office.
    hi: या श्रम कार्यालय, तहसील या ब्लॉक में कागज़ी फ़ॉर्म भरें।
offices: [labour_office, tehsil_office, block_office]
links:
  - {url: "https://www.uplmis.in/Guest/frm_CreateLogin.aspx?type=2", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical:
  state: uttar_pradesh
  is_domiciled: true
  birth_in_family: true
  occupations: [construction_worker]
  documents: [construction_board_card]
  is_pregnant_or_new_mother: false
cases:
  - {name: a registered worker with a new baby, expect: to_confirm, confirm_points: 2, amounts: [20000, 6000, 50000]}
  - name: the wife of a worker
    given: {occupations: [], documents: [], is_pregnant_or_new_mother: true, family_construction_worker: true}
    expect: to_confirm
    confirm_points: 3
  - name: a mother with no construction worker in the family
    given: {occupations: [], documents: [], is_pregnant_or_new_mother: true, family_construction_worker: false}
    expect: not_eligible
  - {name: never registered, given: {documents: []}, expect: not_eligible}
  - {name: has left construction work, given: {occupations: [farmer]}, expect: not_eligible}
  - {name: no baby, given: {birth_in_family: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: jharkhand}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
