id: mkkpy
name: {en: Mukhyamantri Kalyani Pension Yojana, hi: मुख्यमंत्री कल्याणी पेंशन योजना}
aliases: [MP widow pension, Vidhwa pension MP, Kalyani pension]
summary:
  en: Madhya Pradesh's monthly pension for widows. You do not need to be on the BPL list.
  hi: विधवा महिलाओं के लिए मध्य प्रदेश की मासिक पेंशन। बीपीएल सूची में नाम होना ज़रूरी नहीं है।
category: pension
authority: {en: "Social Justice and Empowerment of Persons with Disabilities Department, Madhya Pradesh", hi: "सामाजिक न्याय एवं दिव्यांगजन सशक्तिकरण विभाग, मध्य प्रदेश"}
state: madhya_pradesh
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mkkpy", copied: 2025-06}

when:
  all:
    - {fact: state, is: madhya_pradesh, cite: "portal eligibility/1 26d9d1ff3914-9"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 26d9d1ff3914-9"}
    - {fact: gender, is: female, cite: "portal details/1 4737c5ec6cc4-39"}
    - {fact: marital_status, is: widowed, cite: "portal details/1 4737c5ec6cc4-39"}
    - {fact: age, at_least: 18, cite: "portal eligibility/2 70ecd8ff5165-10"}
    - {fact: pays_income_tax, is: false, cite: "portal eligibility/3 a6bdc73d3ffd-7"}
    - {fact: occupations, lacks: government_employee, cite: "portal eligibility/4 3de64a64de38-30"}
    # The clause may mean this pension or a family pension, so neither rejects.
    - confirm:
        en: Your family does not already get a Kalyani (widow's) pension. If you get a family pension, ask whether it counts.
        hi: आपके परिवार को पहले से कल्याणी (विधवा) पेंशन नहीं मिलती। पारिवारिक पेंशन मिलती हो तो पूछ लें कि वह इसमें गिनी जाएगी या नहीं।
      cite: "portal eligibility/5 bb2721f57340-10"
    - confirm: {en: Your name is on the Samagra portal., hi: आपका नाम समग्र पोर्टल पर दर्ज है।}
      cite: "portal eligibility/6 29130361a638-10"

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 600, cite: "portal benefits/1 95216610bbfc-6"}
availability:
  - {status: open, since: 2018-01-01, cite: "portal open_date/1 02b3e9c4ca9c-3"}

steps:
  - en: Hand in the form and your papers at the gram panchayat or a Lok Seva Kendra, and take a receipt.
    hi: फ़ॉर्म और कागज़ ग्राम पंचायत या लोक सेवा केंद्र में जमा करें और रसीद लें।
  - en: Or fill in the pension form on the state's social security portal.
    hi: या राज्य के सामाजिक सुरक्षा पोर्टल पर पेंशन का फ़ॉर्म भरें।
  - en: Once approved, the pension comes to your bank account. A refusal must be given in writing, with the reason.
    hi: मंज़ूरी के बाद पेंशन आपके बैंक खाते में आती है। मना करने पर वजह लिखकर देनी होती है।
offices: [gram_panchayat, service_centre]
links:
  - {url: "https://socialsecurity.mp.gov.in/Home.aspx", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}
  - {url: "https://socialsecurity.mp.gov.in/Scheme/SSKPY.aspx", label: {en: The rules, hi: योजना के नियम}}

typical: {state: madhya_pradesh, is_domiciled: true, gender: female, marital_status: widowed, age: 45, pays_income_tax: false, occupations: [farm_labourer]}
cases:
  - {name: a widow who works on farms, expect: to_confirm, confirm_points: 2, amounts: [600]}
  - {name: a widow of 18, given: {age: 18}, expect: to_confirm}
  - {name: aged 17, given: {age: 17}, expect: not_eligible}
  - {name: a widower, given: {gender: male}, expect: not_eligible}
  - {name: a married woman, given: {marital_status: married}, expect: not_eligible}
  - {name: pays income tax, given: {pays_income_tax: true}, expect: not_eligible}
  - {name: has a government job, given: {occupations: [government_employee]}, expect: not_eligible}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
