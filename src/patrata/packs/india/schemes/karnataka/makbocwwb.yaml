id: makbocwwb
name: {en: Marriage Assistance for Construction Workers (Karnataka), hi: निर्माण श्रमिक विवाह सहायता (कर्नाटक)}
aliases: [Karnataka labour card marriage assistance, KBOCWWB marriage assistance]
summary:
  en: Cash for the wedding of a construction worker who holds Karnataka's labour card, or of the worker's dependent child.
  hi: कर्नाटक का लेबर कार्ड रखने वाले निर्माण मज़दूर की अपनी या आश्रित बच्चे की शादी पर पैसा।
category: women
authority: {en: Karnataka Building and Other Construction Workers Welfare Board, hi: कर्नाटक भवन एवं अन्य निर्माण श्रमिक कल्याण बोर्ड}
state: karnataka

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/makbocwwb", copied: 2025-06}

when:
  all:
    - {fact: state, is: karnataka, cite: "portal eligibility/6 213e1c1d78bd-26"}
    - {fact: wedding_in_family, is: true, cite: "portal details/2 04b5bba3ef5c-41"}
    - {fact: age, at_least: 18, cite: ["portal eligibility/3 84e37594abff-11", "portal eligibility/9 1b2cfe6e451a-11"]}
    - any:
        - {fact: construction_board_months, at_least: 1, unit: year, cite: "portal eligibility/7 66f83d0660e9-15"}
        - all:
            - {fact: family_construction_worker, is: true}
            - confirm:
                en: You are the dependent child of a worker registered with the board, and the wedding is yours.
                hi: आप बोर्ड में दर्ज मज़दूर की आश्रित संतान हैं, और शादी आपकी है।
          cite: "portal eligibility/6 213e1c1d78bd-26"
    - confirm:
        en: The worker joined the board at least 1 year before the wedding. It is the worker's own, or that of a dependent child of legal age.
        hi: मज़दूर शादी से कम से कम 1 साल पहले बोर्ड से जुड़े थे। शादी उनकी अपनी है, या शादी की कानूनी उम्र पूरी कर चुकी आश्रित संतान की।
      cite: ["portal eligibility/7 66f83d0660e9-15", "portal eligibility/9 1b2cfe6e451a-11", "portal details/2 04b5bba3ef5c-41"]
    - confirm:
        en: You apply within 6 months of the wedding. Nobody else has claimed for it, and the family has not had this help twice already.
        hi: आप शादी के 6 महीने के अंदर आवेदन करें। इस शादी पर किसी और ने दावा नहीं किया है, और परिवार यह मदद पहले दो बार नहीं ले चुका है।
      cite: ["portal eligibility/8 5e3d689f86f1-9", "portal benefits/2 866150ad4e3c-38", "portal application/25 7bc59d31a528-20"]
    - confirm:
        en: The registration with Karnataka's board is still valid. It needs 90 days of building work in a year, and renewal every 3 years.
        hi: कर्नाटक के बोर्ड में पंजीकरण अभी चालू है। इसके लिए साल में 90 दिन का निर्माण काम और हर 3 साल में नवीनीकरण चाहिए।
      cite: ["portal eligibility/2 236013500355-10", "portal eligibility/4 72ecc9dd8472-19", "portal eligibility/6 213e1c1d78bd-26", "portal application/23 527100c0a972-21"]
set_aside:
  - {cite: "portal eligibility/1 c024d1d705f5-7", reason: a heading}
  - {cite: "portal eligibility/5 213a22e246f6-7", reason: a heading}

benefits:
  - kind: cash
    period: once
    per: household
    text: {en: Cash for the wedding, hi: शादी के लिए पैसा}
    amounts:
      - {value: 60000, cite: "portal benefits/1 c485dde2cfb2-18"}

steps:
  - en: Log in to the board's website with your registered mobile number and the OTP.
    hi: दर्ज मोबाइल नंबर और ओटीपी से बोर्ड की वेबसाइट पर लॉग इन करें।
  - en: Open Schemes, choose this one, upload your papers and submit. The board's phone is 080-29753078.
    hi: Schemes खोलें, यह योजना चुनें, कागज़ अपलोड करके भेज दें। बोर्ड का फ़ोन 080-29753078 है।
offices: [construction_board]
links:
  - {url: "https://kbocwwb.karnataka.gov.in/marriage", label: {en: The board's page, hi: बोर्ड का पेज}}

typical: {state: karnataka, age: 45, wedding_in_family: true, documents: [construction_board_card], construction_board_months: 12}
cases:
  - {name: a member of one year, expect: to_confirm, confirm_points: 3, amounts: [60000]}
  - {name: a month short leaves only a parent's membership, given: {construction_board_months: 11, family_construction_worker: true}, expect: to_confirm, confirm_points: 4}
  - {name: a worker's child of 18, given: {age: 18, documents: [], construction_board_months: 0, family_construction_worker: true}, expect: to_confirm, confirm_points: 4}
  - {name: no worker in the family, given: {documents: [], construction_board_months: 0, family_construction_worker: false}, expect: not_eligible}
  - {name: under age, given: {age: 17}, expect: not_eligible}
  - {name: no wedding, given: {wedding_in_family: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: kerala}, expect: not_eligible}
