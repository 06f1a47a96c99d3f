id: smaspg
name: {en: "State Marriage Assistance Scheme for Poor Girls (Jammu and Kashmir)", hi: "गरीब लड़कियों के लिए राज्य विवाह सहायता योजना (जम्मू और कश्मीर)"}
aliases: [SMAS, J&K marriage assistance, शादी सहायता]
summary:
  en: Money paid before the wedding to a bride in Jammu and Kashmir whose family has an Antyodaya or priority ration card.
  hi: जम्मू और कश्मीर में अंत्योदय या प्राथमिकता राशन कार्ड वाले परिवार की दुल्हन को शादी से पहले मिलने वाला पैसा।
category: women
authority: {en: "Social Welfare Department, Jammu and Kashmir", hi: "समाज कल्याण विभाग, जम्मू और कश्मीर"}
state: jammu_and_kashmir

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/smaspg", copied: 2025-06}

when:
  all:
    - {fact: state, is: jammu_and_kashmir, cite: "portal state/1 0ecc5453aafe-3"}
    - {fact: gender, is: female, cite: "portal eligibility/1 0b9b4eeb20ba-6"}
    - {fact: age, at_least: 18, cite: "portal eligibility/2 f5372e0a8340-19"}
    - {fact: ration_card, is: [antyodaya, priority], cite: "portal eligibility/3 f0e34f67aa55-18"}
    - {fact: wedding_in_family, is: true, cite: "portal eligibility/6 3ecdcdf27105-41"}
    - confirm:
        en: You are the bride, and can apply at least a month before the wedding.
        hi: शादी आपकी है, और आप शादी से कम से कम एक महीना पहले आवेदन कर सकती हैं।
      cite: "portal eligibility/6 3ecdcdf27105-41"
    - confirm:
        en: You have not had wedding money before from this or another government scheme, such as Ladli Beti.
        hi: आपको इस योजना या लाडली बेटी जैसी किसी दूसरी सरकारी योजना से पहले शादी का पैसा नहीं मिला है।
      cite: ["portal eligibility/4 c9f60176e1aa-24", "portal eligibility/5 84a63deaf7ba-10"]
    # The press reported in October 2025 that this rule is waived until March 2028, so it must not reject anyone.
    - any:
        - {fact: education, at_least: class_8}
        - confirm:
            en: The published rules ask for a class 8 pass, but this has been waived before. Ask whether it is waived now.
            hi: छपे हुए नियमों में कक्षा 8 पास होना ज़रूरी है, पर इसमें पहले छूट दी जा चुकी है। पूछ लें कि अभी छूट है या नहीं।
      cite: ["portal eligibility/7 849832faeeb4-15", "portal eligibility/9 3ab3b9e9f511-30", "portal eligibility/10 08c8d39f3319-21"]
set_aside:
  - {cite: "portal eligibility/8 825aae73b158-12", reason: introduces the rules for school leavers}

benefits:
  - kind: cash
    period: once
    text: {en: "Paid into the bride's bank account. With an Antyodaya card, ask whether the rate has gone up.", hi: "दुल्हन के बैंक खाते में आता है। अंत्योदय कार्ड हो तो पूछ लें कि रकम बढ़ी है या नहीं।"}
    amounts:
      - {value: 50000, cite: "portal benefits/1 49a9891facd0-23"}

documents:
  needed: [aadhaar, age_proof, ration_card]
  sometimes: [school_certificate]
  cite: ["portal documents/1 473931883e2f-2", "portal documents/3 ca99dac6aca7-3", "portal documents/4 d65914eb4883-12", "portal eligibility/10 08c8d39f3319-21"]
steps:
  - en: Apply online to the District Social Welfare Officer, a month or more before the wedding.
    hi: शादी से एक महीना या उससे पहले ज़िला समाज कल्याण अधिकारी को ऑनलाइन आवेदन करें।
  - en: Add proof of the marriage to your other papers. Ask the office what it accepts before a wedding.
    hi: बाकी कागज़ों के साथ शादी का सबूत लगाएँ। दफ़्तर से पूछ लें कि शादी से पहले कौन-सा सबूत चलेगा।
  - en: The Deputy Commissioner approves it, and the money goes to your own bank account.
    hi: उपायुक्त की मंज़ूरी के बाद पैसा आपके अपने बैंक खाते में आता है।
offices: [tehsil_social_welfare]
links:
  - {url: "https://jkdswdj.jk.gov.in/pdf/New%20Guidelines%20of%20SMAS.pdf", label: {en: The rules, hi: योजना के नियम}}

typical: {state: jammu_and_kashmir, gender: female, age: 18, ration_card: priority, wedding_in_family: true, education: class_8}
cases:
  - {name: a bride of 18 who passed class 8, expect: to_confirm, confirm_points: 2, amounts: [50000]}
  - {name: an Antyodaya card, given: {ration_card: antyodaya}, expect: to_confirm}
  - {name: another kind of card, given: {ration_card: other}, expect: not_eligible}
  - {name: left school before class 8, given: {education: class_5}, expect: to_confirm, confirm_points: 3}
  - {name: a year too young, given: {age: 17}, expect: not_eligible}
  - {name: a groom, given: {gender: male}, expect: not_eligible}
  - {name: no wedding, given: {wedding_in_family: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
