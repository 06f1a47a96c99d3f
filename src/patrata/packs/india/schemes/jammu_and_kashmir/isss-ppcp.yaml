id: isss-ppcp
name: {en: "ISSS Pension for Physically Challenged Persons (Jammu and Kashmir)", hi: "आईएसएसएस दिव्यांग पेंशन (जम्मू और कश्मीर)"}
aliases: [Integrated Social Security Scheme, J&K disability pension, विकलांग पेंशन]
summary:
  en: A monthly pension for adults in Jammu and Kashmir who have a disability and little income.
  hi: जम्मू और कश्मीर के कम आमदनी वाले दिव्यांग वयस्कों को मासिक पेंशन।
category: pension
authority: {en: "Social Welfare Department, Jammu and Kashmir", hi: "समाज कल्याण विभाग, जम्मू और कश्मीर"}
state: jammu_and_kashmir
also_under: [disability]
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/isss-ppcp", copied: 2025-06}

when:
  all:
    - {fact: state, is: jammu_and_kashmir, cite: "portal state/1 0ecc5453aafe-3"}
    - {fact: age, at_least: 18, at_most: 79, cite: "portal eligibility/1 ed28d71a960c-11"}
    - {fact: disability_percent, at_least: 40, cite: "portal eligibility/2 b5848b2bca34-17"}
    - any:
        - {fact: personal_income, below: 75000}
        - {fact: is_bpl, is: true}
      cite: "portal eligibility/3 84c2fe2b96ce-25"

benefits:
  - kind: cash
    period: month
    text: {en: "Pension. This rate may be old, so ask for the current one.", hi: "पेंशन। यह दर पुरानी हो सकती है, इसलिए अभी की दर पूछ लें।"}
    amounts:
      - {value: 1000, cite: "portal benefits/1 7ebe0c424dfe-19"}
availability:
  - {status: open, since: 1995-01-01, cite: "portal open_date/1 92e5db40daba-3"}

documents:
  needed: [age_proof, income_certificate, address_proof]
  cite: "portal application/4 ea735a197b39-42"
steps:
  - en: Get the free form at the tehsil or district social welfare office.
    hi: तहसील या ज़िले के समाज कल्याण दफ़्तर से मुफ़्त फ़ॉर्म लें।
  - en: Sign it, and attach papers that show your age, income, address and situation.
    hi: उस पर दस्तखत करें, और अपनी उम्र, आमदनी, पते और हालात के कागज़ लगाएँ।
  - en: Give it to the Tehsil Social Welfare Officer and take a receipt. A district committee approves it.
    hi: तहसील समाज कल्याण अधिकारी को देकर रसीद लें। मंज़ूरी ज़िले की समिति देती है।
offices: [tehsil_social_welfare]
links:
  - {url: "https://jkdswdj.jk.gov.in/pdf/FORMISSS1.pdf", label: {en: The application form, hi: आवेदन का फ़ॉर्म}}

typical: {state: jammu_and_kashmir, age: 18, has_disability: true, disability_percent: 40, personal_income: 74999, is_bpl: false}
cases:
  - {name: eighteen with exactly 40 percent, expect: eligible, amounts: [1000]}
  - {name: below 40 percent, given: {disability_percent: 39}, expect: not_eligible}
  - {name: no disability, given: {has_disability: false, disability_percent: 0}, expect: not_eligible}
  - {name: a year too young, given: {age: 17}, expect: not_eligible}
  - {name: aged 79, given: {age: 79}, expect: eligible}
  - {name: a year too old, given: {age: 80}, expect: not_eligible}
  - {name: on the income limit, given: {personal_income: 75000}, expect: not_eligible}
  - {name: the BPL list lifts the income limit, given: {personal_income: 90000, is_bpl: true}, expect: eligible}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
