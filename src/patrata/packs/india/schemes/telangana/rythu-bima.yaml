id: rythu-bima
name: {en: Rythu Bima, hi: रैतु बीमा}
aliases: [Raithu Bima, Telangana farmer life insurance]
summary:
  en: Life cover for farmers who hold a land title. If an enrolled farmer dies, naturally or in an accident, the nominee is paid.
  hi: ज़मीन के पट्टे वाले किसानों का जीवन बीमा। नाम लिखवा चुके किसान की सामान्य या दुर्घटना में मृत्यु होने पर नॉमिनी को पैसा मिलता है।
category: insurance
also_under: [farming]
authority: {en: "Agriculture and Co-operation Department, Telangana", hi: "कृषि एवं सहकारिता विभाग, तेलंगाना"}
state: telangana

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/rythu-bima", copied: 2025-06}

when:
  all:
    - {fact: state, is: telangana, cite: "portal eligibility/2 26734e11b3c2-8"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/2 26734e11b3c2-8"
    - {fact: occupations, has: farmer, cite: "portal eligibility/1 9bd9d3cd31b9-6"}
    - {fact: age, at_least: 18, at_most: 59, cite: "portal eligibility/3 e77e1cfc50d8-10"}
    - confirm:
        en: You have a Pattadar passbook or a forest rights (RoFR) patta in your name, and you are in the state's land records (Dharani).
        hi: आपके नाम पर पट्टादार पासबुक या वन अधिकार (RoFR) पट्टा है, और आपका नाम राज्य के भूमि रिकॉर्ड (धरणी) में है।
      cite: ["portal eligibility/4 37dd2debe882-18", "portal eligibility/5 90f8fad8af0b-18"]

benefits:
  - kind: insurance
    period: once
    text: {en: Paid to your nominee if you die, hi: आपकी मृत्यु होने पर नॉमिनी को}
    amounts:
      - {value: 500000, cite: "portal benefits/1 54b8a9ee6819-37"}
availability:
  - {status: open, since: 2018-08-14, cite: "portal open_date/1 8c91fc4b1846-3"}

documents:
  needed: [land_record]
  sometimes: [death_certificate, identity_proof, bank_account]
  cite: ["portal eligibility/5 90f8fad8af0b-18", "portal documents/1 83fc9838d8d9-2", "portal documents/2 34c98296d19e-6", "portal documents/3 0f7f26082fc0-4", "portal documents/4 003918d03c99-3", "portal documents/5 8b8b8fd395f5-5"]
steps:
  - en: Give your own, your land's and your nominee's details to the Agriculture Extension Officer. Keep the LIC number that comes by SMS.
    hi: कृषि विस्तार अधिकारी को अपनी, ज़मीन की और नॉमिनी की जानकारी दें। एसएमएस से आया एलआईसी नंबर सँभालकर रखें।
  - en: After a death, the nominee claims on the Rythu Bima portal with the death certificate, both people's ID, the land passbook and bank details.
    hi: मृत्यु होने पर नॉमिनी रैतु बीमा पोर्टल पर मृत्यु प्रमाण पत्र, दोनों के पहचान पत्र, ज़मीन की पासबुक और बैंक की जानकारी देकर दावा करे।
offices: [agriculture_office]

typical: {state: telangana, is_domiciled: true, occupations: [farmer], age: 18}
cases:
  - {name: a farmer of 18, expect: to_confirm, confirm_points: 1, amounts: [500000]}
  - {name: a farmer of 17, given: {age: 17}, expect: not_eligible}
  - {name: a farmer of 59, given: {age: 59}, expect: to_confirm}
  - {name: a farmer of 60, given: {age: 60}, expect: not_eligible}
  - {name: a farm labourer, given: {occupations: [farm_labourer]}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 2}
  - {name: lives in another state, given: {state: andhra_pradesh}, expect: not_eligible}
