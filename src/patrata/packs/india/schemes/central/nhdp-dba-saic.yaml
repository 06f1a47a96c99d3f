id: nhdp-dba-saic
name: {en: Support to Artisans in Indigent Circumstances, hi: तंगहाल शिल्पकारों को सहायता}
aliases: [artisan pension, shilpkar pension, handicraft pension, शिल्पकार पेंशन]
summary:
  en: A monthly allowance for older, award-winning craftspeople who have little income.
  hi: पुरस्कार पा चुके उन बुज़ुर्ग शिल्पकारों को मासिक भत्ता जिनकी आमदनी कम है।
category: pension
narrow: 2
authority: {en: Ministry of Textiles, hi: वस्त्र मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/nhdp-dba-saic", copied: 2026-07}

when:
  all:
    - {fact: occupations, has: [artisan, weaver, artist], cite: "portal eligibility/1 0c79ff95bc2d-26"}
    - confirm:
        en: You have won a Shilp Guru, national, state or higher award, or a merit certificate, for a handicraft.
        hi: आपको हस्तशिल्प के लिए शिल्प गुरु, राष्ट्रीय, राज्य या उससे बड़ा पुरस्कार, या मेरिट सर्टिफ़िकेट मिला है।
      cite: "portal eligibility/1 0c79ff95bc2d-26"
    - {fact: personal_income, at_most: 100000, cite: "portal eligibility/2 5d34214c41b9-16"}
    - confirm:
        en: You get no similar help from anywhere else. If you draw a pension, ask whether it counts.
        hi: आपको कहीं और से ऐसी मदद नहीं मिलती। पेंशन मिलती हो तो पूछ लें कि वह गिनी जाएगी या नहीं।
      cite: "portal eligibility/3 641bd8641097-15"
    - any:
        - {fact: age, at_least: 60, cite: "portal eligibility/4 494b46d0ed5c-16"}
        - all:
            - {fact: has_disability, is: true}
            - confirm:
                en: The office relaxes the age limit on seeing your disability certificate.
                hi: आपका दिव्यांगता प्रमाण पत्र देखकर दफ़्तर उम्र में छूट देता है।
          cite: "portal eligibility/5 a2ccbecddb55-22"

benefits:
  - kind: cash
    period: month
    up_to: true
    text: {en: "An allowance, paid monthly or as a lump sum", hi: "भत्ता, हर महीने या एकमुश्त"}
    amounts:
      - {value: 8000, cite: "portal benefits/1 94c758440871-34"}

documents:
  needed: [photo, income_certificate]
  sometimes: [disability_certificate]
  cite: ["portal application/4 ecfd5ba1c72e-33", "portal application/12 67b325c6c885-35", "portal eligibility/5 a2ccbecddb55-22"]
steps:
  - en: Applications are invited once a year. Print the form, fill it in and attach your papers.
    hi: आवेदन साल में एक बार माँगे जाते हैं। फ़ॉर्म छापकर भरें और कागज़ लगाएँ।
  - en: Hand it in at a Handicrafts Service Centre or regional office, and keep the number that you get. An officer checks, and a committee chooses.
    hi: इसे हस्तशिल्प सेवा केंद्र या क्षेत्रीय दफ़्तर में जमा करें और मिला हुआ नंबर सँभालकर रखें। अधिकारी जाँच करता है और समिति चुनती है।
  - en: Give your income certificate when it is due. If payments stop for lack of it, you must apply again.
    hi: आय प्रमाण पत्र समय पर देते रहें। इसके बिना पैसा रुक गया तो दोबारा आवेदन करना होगा।
links:
  - {url: "https://www.handicrafts.nic.in/pdf/FORM_OF_APPLICATION_FOR_GRANT_OFFINANCIAL.pdf", label: {en: Get the form, hi: फ़ॉर्म लें}}

typical: {occupations: [artisan], age: 60, personal_income: 100000, has_disability: false}
cases:
  - {name: an artisan of 60 at the income limit, expect: to_confirm, confirm_points: 2, amounts: [8000]}
  - {name: a rupee over the limit, given: {personal_income: 100001}, expect: not_eligible}
  - {name: a year too young, given: {age: 59}, expect: not_eligible}
  - {name: a disability may lower the age, given: {age: 59, has_disability: true}, expect: to_confirm, confirm_points: 3}
  - {name: a weaver may hold a handicraft award, given: {occupations: [weaver]}, expect: to_confirm}
  - {name: so may a folk painter, given: {occupations: [artist]}, expect: to_confirm}
  - {name: has no craft, given: {occupations: [farmer]}, expect: not_eligible}
