id: ms
name: {en: Manabik Pension, hi: मानबिक पेंशन}
aliases: [Manabik Prakalpa, Manobik, Bengal disability pension, Pratibandhi Bhata]
summary:
  en: West Bengal's monthly pension for people who cannot work because of a disability.
  hi: पश्चिम बंगाल में उन लोगों को मासिक पेंशन, जो दिव्यांगता की वजह से काम नहीं कर सकते।
category: pension
also_under: [disability]
authority:
  en: Women and Child Development and Social Welfare Department, West Bengal
  hi: महिला एवं बाल विकास और समाज कल्याण विभाग, पश्चिम बंगाल
one_of: [social_pension]
state: west_bengal

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ms", copied: 2025-06}

when:
  all:
    - {fact: state, is: west_bengal, cite: "portal eligibility/2 08eb5881c3db-25"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/2 08eb5881c3db-25"
    - {fact: years_in_state, at_least: 10, cite: "portal eligibility/2 08eb5881c3db-25"}
    - {fact: disability_percent, at_least: 50, cite: "portal eligibility/1 7fbe2f3c3884-11"}
    # The limit is 1,00,000 a month in figures and one thousand in words. Between the two, the person is told to ask.
    - {fact: family_income, at_most: 100000, per: month, cite: "portal eligibility/3 0b3fcfa83e14-14"}
    - any:
        - {fact: family_income, at_most: 1000, per: month}
        - confirm:
            en: Your family's income is within the limit. Ask what it is, since the official page gives both ₹1,000 and ₹1,00,000 a month.
            hi: आपके परिवार की आमदनी सीमा के अंदर है। सीमा पूछ लें, क्योंकि सरकारी पेज पर ₹1,000 और ₹1,00,000 महीना, दोनों लिखे हैं।
      cite: "portal eligibility/3 0b3fcfa83e14-14"
    - confirm:
        en: A medical officer has declared you unfit for physical work.
        hi: चिकित्सा अधिकारी ने आपको शारीरिक काम में असमर्थ घोषित किया है।
      cite: "portal eligibility/4 66ee315cb7dd-16"

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1000, cite: "portal benefits/1 4a4d56ef6621-18"}
availability:
  - {status: open, since: 2018-03-27, cite: "portal open_date/1 2597cc654148-3"}

documents:
  needed: [disability_certificate, aadhaar, bank_account, photo]
  sometimes: [ration_card, voter_id]
  cite: ["portal application/12 8e4421e943d2-9", "portal application/13 473931883e2f-2", "portal application/14 dc6bbf20c1db-5", "portal application/15 a56791f35c61-8", "portal application/16 7b62741128e6-4"]
steps:
  - en: Get the free form from the block office in a village, the Sub-Divisional Officer in a town, or the Controller of Vagrancy in Kolkata.
    hi: गाँव में ब्लॉक दफ़्तर, शहर में एसडीओ दफ़्तर और कोलकाता में कंट्रोलर ऑफ़ वैग्रेंसी से मुफ़्त फ़ॉर्म लें।
  - en: Attach your papers, with either your digital ration card or your voter card.
    hi: अपने कागज़ लगाएँ। डिजिटल राशन कार्ड या वोटर कार्ड में से एक भी लगेगा।
  - en: Hand it in at the same office or at a Duare Sarkar camp.
    hi: उसी दफ़्तर में या दुआरे सरकार शिविर में जमा करें।
offices: [block_office]
links:
  - {url: "https://cdn.s3waas.gov.in/s3aff1621254f7c1be92f64550478c56e6/uploads/2021/06/2021061861.pdf", label: {en: The application form, hi: आवेदन फ़ॉर्म}}

typical: {state: west_bengal, is_domiciled: true, years_in_state: 10, disability_percent: 50, family_income: 12000}
cases:
  - {name: within both readings of the income limit, expect: to_confirm, confirm_points: 1, amounts: [1000]}
  - {name: just over the limit in words, given: {family_income: 12001}, expect: to_confirm, confirm_points: 2}
  - {name: on the limit in figures, given: {family_income: 1200000}, expect: to_confirm, confirm_points: 2}
  - {name: over both limits, given: {family_income: 1200001}, expect: not_eligible}
  - {name: a disability of 49 percent, given: {disability_percent: 49}, expect: not_eligible}
  - {name: a disability of 80 percent, given: {disability_percent: 80}, expect: to_confirm, confirm_points: 1}
  - {name: nine years in the state, given: {years_in_state: 9}, expect: not_eligible}
  - {name: lives in another state, given: {state: assam}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 2}
