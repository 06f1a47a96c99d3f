id: isss-wid
name: {en: "ISSS Pension for Women in Distress (Jammu and Kashmir)", hi: "आईएसएसएस संकटग्रस्त महिला पेंशन (जम्मू और कश्मीर)"}
aliases: [Integrated Social Security Scheme, J&K widow pension, विधवा पेंशन]
summary:
  en: A monthly pension for poor women in Jammu and Kashmir who are widowed, divorced or deserted.
  hi: जम्मू और कश्मीर की गरीब विधवा, तलाकशुदा या पति की छोड़ी हुई महिलाओं को मासिक पेंशन।
category: pension
authority: {en: "Social Welfare Department, Jammu and Kashmir", hi: "समाज कल्याण विभाग, जम्मू और कश्मीर"}
state: jammu_and_kashmir
also_under: [women]
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/isss-wid", copied: 2025-06}

when:
  all:
    - {fact: state, is: jammu_and_kashmir, cite: "portal state/1 0ecc5453aafe-3"}
    - {fact: gender, is: female, cite: "portal eligibility/1 8497a36c11da-10"}
    - {fact: marital_status, is: [widowed, divorced, separated], cite: "portal eligibility/1 8497a36c11da-10"}
    - {fact: age, at_least: 40, at_most: 79, cite: "portal eligibility/3 fd618e38d54f-12"}
    - any:
        - {fact: personal_income, below: 75000}
        - {fact: is_bpl, is: true}
      cite: "portal eligibility/2 84c2fe2b96ce-25"
    - confirm:
        en: You are destitute, with no proper means of support.
        hi: आप बेसहारा हैं, और आपके पास गुज़ारे का कोई ठीक साधन नहीं है।
      cite: ["portal eligibility/1 8497a36c11da-10", "portal details/9 ad7b29e04dcf-22"]

benefits:
  - kind: cash
    period: month
    text: {en: "Pension. This rate may be old, so ask for the current one.", hi: "पेंशन। यह दर पुरानी हो सकती है, इसलिए अभी की दर पूछ लें।"}
    amounts:
      - {value: 1000, cite: "portal benefits/1 23b9a51fd217-19"}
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

typical: {state: jammu_and_kashmir, gender: female, marital_status: widowed, age: 40, personal_income: 74999, is_bpl: false}
cases:
  - {name: a widow of 40 just under the income limit, expect: to_confirm, confirm_points: 1, amounts: [1000]}
  - {name: a divorced woman, given: {marital_status: divorced}, expect: to_confirm}
  - {name: a deserted woman, given: {marital_status: separated}, expect: to_confirm}
  - {name: a married woman, given: {marital_status: married}, expect: not_eligible}
  - {name: a widower, given: {gender: male}, expect: not_eligible}
  - {name: a year too young, given: {age: 39}, expect: not_eligible}
  - {name: a widow of 79, given: {age: 79}, expect: to_confirm}
  - {name: a year too old, given: {age: 80}, expect: not_eligible}
  - {name: on the income limit, given: {personal_income: 75000}, expect: not_eligible}
  - {name: the BPL list lifts the income limit, given: {personal_income: 90000, is_bpl: true}, expect: to_confirm}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
