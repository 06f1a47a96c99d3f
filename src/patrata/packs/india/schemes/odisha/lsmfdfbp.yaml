id: lsmfdfbp
name: {en: Support for Sea Fishers During the Fishing Ban, hi: मछली पकड़ने पर रोक के दौरान समुद्री मछुआरों को मदद}
aliases: [Odisha fishing ban money, turtle ban compensation, Mukhyamantri Maschyajibi Kalyan Yojana ban support]
summary:
  en: Odisha pays fishing families once a year where sea fishing is banned to protect nesting turtles.
  hi: ओडिशा में जहाँ कछुओं को बचाने के लिए समुद्र में मछली पकड़ने पर रोक लगती है, वहाँ मछुआरा परिवारों को साल में एक बार पैसा मिलता है।
category: farming
also_under: [work]
authority:
  en: Fisheries and Animal Resources Development Department, Odisha
  hi: मत्स्य एवं पशु संसाधन विकास विभाग, ओडिशा
state: odisha

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/lsmfdfbp", copied: 2025-06}

when:
  all:
    - {fact: state, is: odisha, cite: "portal eligibility/5 240142365228-20"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/5 240142365228-20"}
    - {fact: occupations, has: fisher, cite: "portal eligibility/2 1861f7296ae7-8"}
    - {fact: age, at_least: 18, at_most: 70, cite: "portal eligibility/4 f98504c6f508-12"}
    - fact: has_bank_account
      is: true
      cite: "portal eligibility/6 24b9ad8822bd-16"
      remedy:
        text: {en: Open a bank account in your own name first., hi: पहले अपने नाम से बैंक खाता खुलवाएँ।}
        office: bank
    - confirm:
        en: The turtle ban stops your sea fishing work in Kendrapara, Jagatsinghpur, Puri or Ganjam.
        hi: केंद्रपाड़ा, जगतसिंहपुर, पुरी या गंजाम में कछुओं के लिए लगी रोक से आपका समुद्री मछली का काम रुकता है।
      cite: ["portal details/6 536c98d2e04d-57", "portal eligibility/2 1861f7296ae7-8"]
    - confirm:
        en: You own or crew a registered, licensed motor boat, or you trade, sort or handle fish. If you own no boat, a boat owner will certify your work.
        hi: आप पंजीकरण और लाइसेंस वाली मोटर नाव के मालिक हैं या उस पर काम करते हैं, या मछली बेचने-छाँटने जैसा काम करते हैं। नाव अपनी न हो तो नाव मालिक आपके काम का प्रमाण पत्र देगा।
      cite: ["portal eligibility/7 f8f846d1ffc6-28", "portal eligibility/9 3770e1ebe3dc-19", "portal eligibility/10 294240b53274-33", "portal eligibility/11 351085880f03-30"]
    - confirm:
        en: Nobody else in your family is claiming, and your bank account is in Odisha.
        hi: आपके परिवार से कोई और आवेदन नहीं कर रहा, और आपका बैंक खाता ओडिशा में है।
      cite: ["portal eligibility/3 585fdedf5f4b-17", "portal eligibility/6 24b9ad8822bd-16"]
prefer:
  - any:
      - {fact: is_bpl, is: true}
      - {fact: ration_card, is: [antyodaya, priority]}
    cite: "portal eligibility/8 a62e1c419bce-36"
set_aside:
  - {cite: "portal eligibility/1 4ca7ffd39339-9", reason: "a heading"}
  - {cite: "portal eligibility/12 edb465624291-1", reason: "a heading"}
  - {cite: "portal eligibility/13 5e490f1118a1-12", reason: "introduces an order of preference"}
  - {cite: "portal eligibility/14 8361f4262c09-2", reason: "an order of preference, given as a step"}
  - {cite: "portal eligibility/15 e947e786ef55-6", reason: "an order of preference, given as a step"}
  - {cite: "portal eligibility/16 5050595c888f-9", reason: "an order of preference, given as a step"}

benefits:
  - kind: cash
    period: year
    per: household
    text:
      en: One payment between November and March
      hi: नवंबर से मार्च के बीच एक किस्त में
    amounts:
      - {value: 15000, cite: "portal benefits/1 74dac77be136-17"}
availability:
  - {status: open, since: 2016-04-01, cite: "portal open_date/1 df77e74621be-3"}

documents:
  needed: [aadhaar, voter_id, ration_card, bank_account]
  sometimes: [work_proof]
  cite: ["portal documents/1 e56dd75c3bb5-4", "portal documents/2 cc7091428348-5", "portal documents/3 b60052573189-4", "portal documents/6 ba3afd966199-12", "portal documents/7 ce60a9848ab9-8"]
steps:
  - en: Watch for the notice at the block or district fisheries office.
    hi: ब्लॉक या ज़िले के मत्स्य दफ़्तर में सूचना पर नज़र रखें।
  - en: Give the form to the Assistant Fisheries Officer (Marine), with copies of your papers and the boat's registration and licence. Take the originals too.
    hi: अपने कागज़ों और नाव के पंजीकरण व लाइसेंस की कॉपी के साथ फ़ॉर्म सहायक मत्स्य अधिकारी (समुद्री) को दें। असली कागज़ भी ले जाएँ।
  - en: A district committee makes the list. Boat owners come first, then crew, then other workers.
    hi: ज़िले की समिति सूची बनाती है। पहले नाव मालिक, फिर नाव पर काम करने वाले, फिर बाकी मज़दूर चुने जाते हैं।
offices: [fisheries_office]
links:
  - {url: "https://fard.odisha.gov.in/fisheries-schemes", label: {en: The department's schemes, hi: विभाग की योजनाएँ}}

typical: {state: odisha, is_domiciled: true, occupations: [fisher], age: 18, documents: [bank_account], is_bpl: false, ration_card: priority}
cases:
  - {name: a fisher of 18, expect: to_confirm, confirm_points: 3, amounts: [15000], preferences_met: 1}
  - {name: a fisher of 17, given: {age: 17}, expect: not_eligible}
  - {name: a fisher of 70, given: {age: 70}, expect: to_confirm, confirm_points: 3}
  - {name: a fisher of 71, given: {age: 71}, expect: not_eligible}
  - {name: not a fisher, given: {occupations: [farmer]}, expect: not_eligible}
  - {name: has no bank account yet, given: {documents: []}, expect: not_eligible}
  - {name: a ration card is only a preference, given: {ration_card: none}, expect: to_confirm, preferences_met: 0}
  - {name: a BPL family is preferred, given: {ration_card: none, is_bpl: true}, expect: to_confirm, preferences_met: 1}
  - {name: lives in another state, given: {state: assam}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
