id: isss-oap
name: {en: "ISSS Old Age Pension (Jammu and Kashmir)", hi: "आईएसएसएस वृद्धावस्था पेंशन (जम्मू और कश्मीर)"}
aliases: [Integrated Social Security Scheme, J&K old age pension, बुढ़ापा पेंशन]
summary:
  en: A monthly pension for older people in Jammu and Kashmir who have little to live on. Women can claim it earlier than men.
  hi: जम्मू और कश्मीर के उन बुज़ुर्गों को मासिक पेंशन जिनके पास गुज़ारे के साधन कम हैं। महिलाओं को यह पुरुषों से पहले मिल सकती है।
category: pension
authority: {en: "Social Welfare Department, Jammu and Kashmir", hi: "समाज कल्याण विभाग, जम्मू और कश्मीर"}
state: jammu_and_kashmir
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/isss-oap", copied: 2025-06}

when:
  all:
    - {fact: state, is: jammu_and_kashmir, cite: "portal state/1 0ecc5453aafe-3"}
    - any:
        - all:
            - {fact: gender, is: female}
            - {fact: age, at_least: 55}
        - all:
            - {fact: gender, is: male}
            - {fact: age, at_least: 60}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules give ages only for women (55) and men (60). Ask which age applies to you.
                hi: नियमों में सिर्फ़ महिला (55) और पुरुष (60) की उम्र दी गई है। पूछ लें कि आप पर कौन-सी उम्र लागू होगी।
      cite: "portal eligibility/1 7be179487ef9-20"
    - any:
        - {fact: personal_income, below: 75000}
        - {fact: is_bpl, is: true}
      cite: "portal eligibility/2 84c2fe2b96ce-25"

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

typical: {state: jammu_and_kashmir, gender: male, age: 60, personal_income: 74999, is_bpl: false}
cases:
  - {name: a man of 60 just under the income limit, expect: eligible, amounts: [1000]}
  - {name: a man of 59, given: {age: 59}, expect: not_eligible}
  - {name: a woman of 55, given: {gender: female, age: 55}, expect: eligible}
  - {name: a woman of 54, given: {gender: female, age: 54}, expect: not_eligible}
  - {name: the ages do not address a transgender person, given: {gender: transgender}, expect: to_confirm}
  - {name: on the income limit, given: {personal_income: 75000}, expect: not_eligible}
  - {name: the BPL list lifts the income limit, given: {personal_income: 90000, is_bpl: true}, expect: eligible}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
