id: pmsby
name: {en: Pradhan Mantri Suraksha Bima Yojana, hi: प्रधानमंत्री सुरक्षा बीमा योजना}
aliases: [PMSBY, Suraksha Bima, accident insurance, durghatna bima]
summary:
  en: For ₹20 a year, this pays you or your nominee if an accident disables or kills you.
  hi: साल के ₹20 में बीमा। दुर्घटना में दिव्यांग होने पर आपको, और मृत्यु होने पर नॉमिनी को पैसा मिलता है।
category: insurance
authority: {en: Ministry of Finance, hi: वित्त मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pmsby", copied: 2026-07}

when:
  all:
    - {fact: age, at_least: 18, at_most: 70, cite: "portal eligibility/1 90f4e109f88c-33"}
    # Age goes by the nearer birthday, so someone of 69 may count as 70, when cover ends, and someone of 70 as 71.
    - any:
        - fact: age
          at_most: 68
          found_only: the last completed age that can never be 70 by the nearer birthday
        - confirm:
            en: The bank can still cover you. Cover ends at 70, and age is counted from whichever birthday is nearer, the last or the next.
            hi: बैंक अब भी आपका बीमा कर सकता है। बीमा 70 की उम्र पर खत्म होता है, और उम्र पिछले या अगले जन्मदिन में से जो पास हो उससे गिनी जाती है।
      cite: ["portal eligibility/1 90f4e109f88c-33", "portal details/9 42cae818b7a8-9"]
    - fact: has_bank_account
      is: true
      cite: "portal eligibility/1 90f4e109f88c-33"
      remedy:
        text:
          en: Open a savings account first. A Jan Dhan account needs no balance.
          hi: पहले बचत खाता खुलवाएँ। जन धन खाते में पैसा रखना ज़रूरी नहीं है।
        office: bank

benefits:
  - kind: insurance
    text:
      en: If an accident kills you, or costs you both eyes, both hands, both feet, or an eye and a hand or foot
      hi: दुर्घटना में मृत्यु होने पर, या दोनों आँखें, दोनों हाथ, दोनों पैर, या एक आँख के साथ एक हाथ या पैर खोने पर
    amounts:
      - {value: 200000, cite: ["portal benefits/1 564e830b6462-9", "portal benefits/2 8fdd15423b11-37"]}
  - kind: insurance
    text: {en: "If it costs you only one eye, hand or foot", hi: "सिर्फ़ एक आँख, हाथ या पैर खोने पर"}
    amounts:
      - {value: 100000, cite: "portal benefits/3 a47410f33acc-24"}
availability:
  - {status: open, since: 2015-05-09, cite: "portal open_date/1 b3a8c05cac75-3"}

steps:
  - en: Fill in the form at the branch that has your savings account, or join through net banking.
    hi: जिस शाखा में आपका बचत खाता है वहाँ फ़ॉर्म भरें, या नेट बैंकिंग से जुड़ें।
  - en: Keep the slip that you get back, since it is your proof of insurance.
    hi: जो पर्ची मिले उसे सँभालकर रखें, वही बीमे का सबूत है।
  - en: Have ₹20 in the account before 1 June every year, or the cover stops. For free help, call 1800-180-1111.
    hi: हर साल 1 जून से पहले खाते में ₹20 रखें, नहीं तो बीमा बंद हो जाएगा। मुफ़्त मदद के लिए 1800-180-1111 पर फ़ोन करें।
offices: [bank]
links:
  - {url: "https://jansuraksha.gov.in/Forms-PMSBY.aspx", label: {en: Get the form, hi: फ़ॉर्म लें}}

typical: {age: 18, documents: [bank_account]}
cases:
  - {name: eighteen with an account, expect: eligible, amounts: [200000, 100000]}
  - {name: a year too young, given: {age: 17}, expect: not_eligible}
  - {name: at 68 the birthday makes no difference, given: {age: 68}, expect: eligible}
  - {name: at 69 the nearer birthday may be the 70th, given: {age: 69}, expect: to_confirm}
  - {name: at 70 it depends on the nearer birthday, given: {age: 70}, expect: to_confirm}
  - {name: too old by either birthday, given: {age: 71}, expect: not_eligible}
  - {name: has no account yet, given: {documents: []}, expect: not_eligible}
  - {name: age not yet asked, without: [age], expect: needs_info, missing: [age]}
