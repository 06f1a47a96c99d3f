id: namo-shetkari-mahasanman-nidhi-yojana
name: {en: Namo Shetkari Mahasanman Nidhi Yojana, hi: नमो शेतकरी महासम्मान निधि योजना}
aliases: [Namo Shetkari, NSMNY, Maharashtra PM Kisan top-up, नमो शेतकरी]
summary:
  en: Maharashtra's yearly cash for farming families who own land, paid on top of PM-KISAN.
  hi: महाराष्ट्र में ज़मीन वाले किसान परिवारों को सालाना पैसा, जो पीएम-किसान के अलावा मिलता है।
category: farming
authority: {en: "Agriculture Department, Maharashtra", hi: "कृषि विभाग, महाराष्ट्र"}
state: maharashtra

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/namo-shetkari-mahasanman-nidhi-yojana", copied: 2026-07}

when:
  all:
    - {fact: state, is: maharashtra, cite: "portal state/1 0710c7a483c4-1"}
    - {fact: owns_farmland, is: true, cite: "portal eligibility/1 6c714ac0d28e-26"}
    - confirm:
        en: You are on the PM-KISAN list, or your family held the land on 1 February 2019 and you are not an NRI. Ask about land inherited later.
        hi: आप पीएम-किसान की सूची में हैं, या 1 फ़रवरी 2019 को ज़मीन आपके परिवार के नाम थी और आप एनआरआई नहीं हैं। बाद में विरासत में मिली ज़मीन के बारे में पूछ लें।
      cite: ["portal eligibility/1 6c714ac0d28e-26", "portal exclusions/10 fb7388e5bcfd-4", "portal benefits/2 a256aa22e851-12"]
    - fact: has_bank_account
      is: true
      cite: "portal benefits/8 38d5681c2572-14"
      remedy:
        text: {en: Open a bank account and link it to Aadhaar., hi: बैंक खाता खुलवाएँ और उसे आधार से जुड़वाएँ।}
        office: bank
    - {fact: pays_income_tax, is: false, cite: "portal exclusions/8 3ceab99fc9b2-10"}
    # The scheme's family is a husband, a wife and their minor children, which is narrower than a household.
    - any:
        - {fact: household_pays_income_tax, is: false}
        - confirm:
            en: The person who pays income tax is not your husband, wife or child under 18.
            hi: आयकर देने वाला व्यक्ति आपका पति, पत्नी या 18 साल से छोटा बच्चा नहीं है।
      cite: ["portal exclusions/8 3ceab99fc9b2-10", "portal exclusions/3 d2e55407e22a-14"]
    - any:
        - all:
            - {fact: household_government_job, is: false}
            - {fact: household_service_pension, is: false}
        - confirm:
            en: Any government post that you or your husband or wife hold or held is Group D or multi-tasking. With a pension under ₹10,000 a month from another post, ask whether you can apply.
            hi: आपका या आपके पति या पत्नी का कोई सरकारी पद है या था, तो वह ग्रुप डी या मल्टी-टास्किंग का है। किसी और पद की पेंशन ₹10,000 महीना से कम है, तो पूछ लें कि आवेदन हो सकता है या नहीं।
      cite: ["portal exclusions/6 787398c72183-47", "portal exclusions/7 020dd685bb17-21"]
    - any:
        - {fact: household_high_office, is: false}
        - confirm:
            en: Neither you nor your husband or wife is or was an MP, MLA, minister, mayor or district panchayat head, or in a constitutional post.
            hi: आप या आपके पति या पत्नी सांसद, विधायक, मंत्री, मेयर, ज़िला पंचायत अध्यक्ष या किसी संवैधानिक पद पर न हैं, न रहे हैं।
      cite: ["portal exclusions/4 470f7406b0db-7", "portal exclusions/5 fc683bd2a113-35"]
    - any:
        - {fact: household_professional, is: false}
        - confirm:
            en: Neither you nor your husband or wife practises as a registered doctor, engineer, lawyer, accountant, architect or the like.
            hi: आप या आपके पति या पत्नी पंजीकृत डॉक्टर, इंजीनियर, वकील, अकाउंटेंट, आर्किटेक्ट या ऐसे किसी पेशे में प्रैक्टिस नहीं करते।
      cite: "portal exclusions/9 e6fce73d95e8-20"
set_aside:
  - {cite: "portal exclusions/1 9bc0c5881ecc-18", reason: introduces the list}
  - {cite: "portal exclusions/2 e48c5f8a532b-5", reason: "about institutions, and only people are screened"}

benefits:
  - kind: cash
    period: year
    per: household
    text: {en: Paid in 3 equal parts, hi: 3 बराबर किस्तों में}
    amounts:
      - {value: 6000, cite: "portal details/1 29dab9ae8d5a-16"}
availability:
  - {status: open, since: 2023-04-01, cite: "portal open_date/1 b2dc28d6865f-3"}

documents:
  needed: [aadhaar, land_record, ration_card]
  cite: ["portal documents/1 cca80d7b9c66-9", "portal documents/2 27d04e378aca-2", "portal documents/3 db0518015ace-3"]
steps:
  - en: Register on the PM-KISAN website with your 7/12, 8-A and ferfar papers. The state pays from that same list.
    hi: 7/12, 8-ए और फेरफार के कागज़ों के साथ पीएम-किसान वेबसाइट पर नाम लिखवाएँ। राज्य उसी सूची से पैसा देता है।
  - en: Check that your bank account is linked to Aadhaar. The money goes to no other account.
    hi: देख लें कि बैंक खाता आधार से जुड़ा है। पैसा किसी और खाते में नहीं आता।
links:
  - {url: "http://nsmny.mahait.org/", label: {en: The scheme's website, hi: योजना की वेबसाइट}}

typical:
  state: maharashtra
  land_hectares: 1
  documents: [bank_account]
  pays_income_tax: false
  household_pays_income_tax: false
  household_government_job: false
  household_service_pension: false
  household_high_office: false
  household_professional: false
cases:
  - {name: a small farmer, expect: to_confirm, confirm_points: 1, amounts: [6000]}
  - {name: owns no land, given: {land_hectares: 0}, expect: not_eligible}
  - {name: has no bank account yet, given: {documents: []}, expect: not_eligible}
  - {name: pays income tax, given: {pays_income_tax: true, household_pays_income_tax: true}, expect: not_eligible}
  - {name: a relative pays income tax, given: {household_pays_income_tax: true}, expect: to_confirm, confirm_points: 2}
  - {name: a government job may be Group D, given: {household_government_job: true}, expect: to_confirm, confirm_points: 2}
  - {name: a relative has a service pension, given: {household_service_pension: true}, expect: to_confirm, confirm_points: 2}
  - {name: a relative held high office, given: {household_high_office: true}, expect: to_confirm, confirm_points: 2}
  - {name: a relative is a doctor, given: {household_professional: true}, expect: to_confirm, confirm_points: 2}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
