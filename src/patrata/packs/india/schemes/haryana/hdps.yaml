id: hdps
name: {en: Haryana Divyang Pension, hi: हरियाणा दिव्यांग पेंशन}
aliases: [Haryana disability pension, Haryana viklang pension]
summary:
  en: Haryana's monthly pension for adults with a disability of 60% or more who earn no more than the minimum wage.
  hi: 60% या ज़्यादा दिव्यांगता वाले उन वयस्कों के लिए हरियाणा की मासिक पेंशन, जिनकी कमाई न्यूनतम मज़दूरी से ज़्यादा नहीं है।
category: disability
also_under: [pension]
authority: {en: "Social Justice and Empowerment Department, Haryana", hi: "सामाजिक न्याय एवं अधिकारिता विभाग, हरियाणा"}
one_of: [social_pension]
state: haryana

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/hdps", copied: 2025-06}

when:
  all:
    - {fact: state, is: haryana, cite: "portal eligibility/1 831e0771ce38-28"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 831e0771ce38-28"}
    - {fact: years_in_state, at_least: 3, cite: "portal eligibility/1 831e0771ce38-28"}
    - {fact: age, at_least: 18, cite: "portal eligibility/2 f450465ee556-10"}
    - {fact: disability_percent, at_least: 60, cite: "portal eligibility/4 071c867d8cab-13"}
    - confirm:
        en: Your own income is no more than Haryana's minimum wage for unskilled work. If you get a pension, an annuity or provident fund (PF) income, ask whether it rules you out.
        hi: आपकी अपनी आमदनी हरियाणा में अकुशल काम की न्यूनतम मज़दूरी से ज़्यादा नहीं है। पेंशन, एन्युटी या भविष्य निधि (पीएफ़) से आमदनी होती हो तो पूछ लें कि इससे रोक तो नहीं लगती।
      cite: ["portal eligibility/3 26c9f2ebaa6d-23", "portal exclusions/1 657d3110fc2f-23", "portal exclusions/2 29782bd0d6c3-3", "portal exclusions/3 ea0e742b881b-11"]
    - confirm:
        en: Your disability is of sight, hearing, movement or intellect, or comes from mental illness or cured leprosy.
        hi: आपकी दिव्यांगता देखने, सुनने, चलने-फिरने या बुद्धि की है, या मानसिक बीमारी या ठीक हो चुके कुष्ठ रोग से है।
      cite: ["portal eligibility/5 61c093b59660-9", "portal eligibility/6 e33571685593-1", "portal eligibility/7 26b16b12bfd5-2", "portal eligibility/8 43a5880ffe45-2", "portal eligibility/9 77dd1a4690c0-2", "portal eligibility/10 6a0993fec92c-2", "portal eligibility/11 c6bcaa9ef63f-4", "portal eligibility/12 fb78ce9c4534-2"]

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 3000, cite: "portal benefits/1 aae82b10ced5-25"}
availability:
  - {status: open, since: 1981-01-01, cite: "portal open_date/1 559d22b54d5e-3"}

steps:
  - en: Apply on the Antyodaya SARAL portal, or at an e-Disha centre or Atal Seva Kendra.
    hi: अंत्योदय सरल पोर्टल पर, या ई-दिशा केंद्र या अटल सेवा केंद्र से आवेदन करें।
  - en: Keep the reference number, and use it to follow your application on SARAL.
    hi: आवेदन नंबर सँभालकर रखें, और उससे सरल पर आवेदन की स्थिति देखें।
offices: [csc]
links:
  - {url: "https://socialjusticehry.gov.in/haryana-divyang-pension-schemes/", label: {en: The department's page, hi: विभाग का पेज}}

typical: {state: haryana, is_domiciled: true, years_in_state: 3, age: 18, disability_percent: 60}
cases:
  - {name: on every limit, expect: to_confirm, confirm_points: 2, amounts: [3000]}
  - {name: well inside the limits, given: {age: 40, years_in_state: 40, disability_percent: 100}, expect: to_confirm}
  - {name: seventeen, given: {age: 17}, expect: not_eligible}
  - {name: 59 percent, given: {disability_percent: 59}, expect: not_eligible}
  - {name: two years in Haryana, given: {years_in_state: 2}, expect: not_eligible}
  - {name: lives in another state, given: {state: punjab}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
