id: ignvpy
name: {en: Indira Gandhi National Old Age Pension (Madhya Pradesh), hi: इंदिरा गांधी राष्ट्रीय वृद्धावस्था पेंशन योजना (मध्य प्रदेश)}
aliases: [MP old age pension, Vridha pension MP, Indira Gandhi National Vridhavastha Pension Yojana]
summary:
  en: A monthly pension for older people from BPL families in Madhya Pradesh.
  hi: मध्य प्रदेश में बीपीएल परिवारों के बुज़ुर्गों के लिए मासिक पेंशन।
category: pension
authority: {en: "Social Justice and Empowerment of Persons with Disabilities Department, Madhya Pradesh", hi: "सामाजिक न्याय एवं दिव्यांगजन सशक्तिकरण विभाग, मध्य प्रदेश"}
state: madhya_pradesh
family: nsap-ignoaps
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ignvpy", copied: 2025-06}

when:
  all:
    - {fact: state, is: madhya_pradesh, cite: "portal eligibility/1 26d9d1ff3914-9"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 26d9d1ff3914-9"}
    - {fact: age, at_least: 60, cite: "portal eligibility/2 009e4c72ff0e-13"}
    - {fact: is_bpl, is: true, cite: "portal eligibility/3 9d23825f73aa-22"}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 600, cite: "portal benefits/1 092709126a70-6"}
availability:
  - {status: open, since: 1995-08-15, cite: "portal open_date/1 3327f4a3989e-3"}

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
  - {url: "https://socialsecurity.mp.gov.in/Scheme/SSOAP.aspx", label: {en: The rules, hi: योजना के नियम}}

typical: {state: madhya_pradesh, is_domiciled: true, age: 60, is_bpl: true}
cases:
  - {name: just turned 60, expect: eligible, amounts: [600]}
  - {name: much older, given: {age: 85}, expect: eligible}
  - {name: a year too young, given: {age: 59}, expect: not_eligible}
  - {name: not on the BPL list, given: {is_bpl: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
