id: mjsyakm
name: {en: Mukhyamantri Jan Kalyan (Sambal 2.0) Yojana, hi: मुख्यमंत्री जन कल्याण (संबल 2.0) योजना}
aliases: [Sambal card, Sambal Yojana, संबल कार्ड]
summary:
  en: Unorganised workers in Madhya Pradesh who register are covered for death, lasting disability and funeral costs.
  hi: मध्य प्रदेश में पंजीकरण कराने वाले असंगठित मज़दूरों की मौत, स्थायी दिव्यांगता और अंतिम संस्कार पर पैसा मिलता है।
category: insurance
authority: {en: "Labour Department, Madhya Pradesh", hi: "श्रम विभाग, मध्य प्रदेश"}
state: madhya_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mjsyakm", copied: 2025-06}

# The facts are those of the worker who registers, not of an heir.
when:
  all:
    - {fact: state, is: madhya_pradesh, cite: "portal state/1 361d1f7a8d4a-2"}
    - confirm:
        en: You work in the unorganised sector, with no gratuity. There is an age limit, so ask what it is.
        hi: आप असंगठित क्षेत्र में काम करते हैं और आपको ग्रेच्युटी नहीं मिलती। उम्र की एक सीमा है, वह पूछ लें।
      cite: ["portal eligibility/1 3c96b58cf943-6", "portal eligibility/3 4866f07cc8ad-17", "portal details/2 54592e9ea406-34"]
    - {fact: has_provident_fund, is: false, cite: "portal eligibility/3 4866f07cc8ad-17"}
    - {fact: has_esi, is: false, cite: "portal eligibility/3 4866f07cc8ad-17"}
    - {fact: land_hectares, at_most: 1, cite: "portal eligibility/5 87cbe17d4319-10"}
    - {fact: occupations, lacks: government_employee, cite: "portal eligibility/6 a4d731b0b07d-6"}
    - {fact: pays_income_tax, is: false, cite: "portal eligibility/7 b77a532a633d-6"}
    - confirm:
        en: If you are married, your husband or wife has no government job, provident fund, ESI or gratuity, pays no income tax, and owns at most 1 hectare of farmland.
        hi: शादीशुदा हैं तो आपके पति या पत्नी के पास सरकारी नौकरी, पीएफ़, ईएसआई या ग्रेच्युटी नहीं है, वे आयकर नहीं देते, और उनकी खेती की ज़मीन 1 हेक्टेयर से ज़्यादा नहीं है।
      cite: ["portal eligibility/4 f76877ff7556-15", "portal eligibility/5 87cbe17d4319-10", "portal eligibility/6 a4d731b0b07d-6", "portal eligibility/7 b77a532a633d-6", "portal eligibility/8 af45c9ff5295-16"]
set_aside:
  - {cite: "portal eligibility/2 db82610d0ccb-8", reason: "a document, and listed as one"}

benefits:
  - kind: insurance
    period: once
    up_to: true
    text: {en: "On death in an accident. Other deaths get ₹2,00,000.", hi: "दुर्घटना में मौत पर। दूसरी वजह से मौत पर ₹2,00,000।"}
    amounts:
      - {value: 400000, cite: "portal benefits/2 c04a500255a6-5"}
  - kind: insurance
    period: once
    up_to: true
    text: {en: "On lasting disability. A partial one gets ₹1,00,000.", hi: "स्थायी दिव्यांगता पर। आंशिक होने पर ₹1,00,000।"}
    amounts:
      - {value: 200000, cite: "portal benefits/4 6bbf57b1d0c1-5"}
  - kind: insurance
    period: once
    text: {en: Funeral costs, hi: अंतिम संस्कार का खर्च}
    amounts:
      - {value: 5000, cite: "portal benefits/1 19c068f9b867-7"}
availability:
  - {status: open, since: 2018-04-01, cite: "portal open_date/1 c65df77e1cc6-3"}

documents:
  needed: [family_id]
  sometimes: [aadhaar, mobile_number]
  cite: ["portal eligibility/2 db82610d0ccb-8", "portal application/4 5df27931dea3-18", "portal application/5 c5a581a15da5-10"]
steps:
  - en: If you have no Samagra ID, register your family first with Aadhaar and the phone linked to it.
    hi: समग्र आईडी न हो तो पहले आधार और उससे जुड़े फ़ोन से परिवार का पंजीकरण करें।
  - en: On the Sambal portal, enter your own and your family's Samagra IDs and fill in the registration form.
    hi: संबल पोर्टल पर अपनी और परिवार की समग्र आईडी डालें और पंजीकरण का फ़ॉर्म भरें।
links:
  - {url: "https://sambal.mp.gov.in/Public/Survey/ShramikRegApplicationeKYC.aspx", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}
  - {url: "https://sambal.mp.gov.in/", label: {en: About the scheme, hi: योजना की जानकारी}}

typical: {state: madhya_pradesh, occupations: [farm_labourer], land_hectares: 0, has_provident_fund: false, has_esi: false, pays_income_tax: false}
cases:
  - {name: a landless labourer, expect: to_confirm, confirm_points: 2, amounts: [400000, 200000, 5000]}
  - {name: exactly one hectare, given: {land_hectares: 1}, expect: to_confirm}
  - {name: a little more land, given: {land_hectares: 1.01}, expect: not_eligible}
  - {name: has a provident fund, given: {has_provident_fund: true}, expect: not_eligible}
  - {name: has ESI, given: {has_esi: true}, expect: not_eligible}
  - {name: has a government job, given: {occupations: [government_employee]}, expect: not_eligible}
  - {name: pays income tax, given: {pays_income_tax: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
