id: brfsy
name: {en: Bihar Rajya Fasal Sahayata Yojana, hi: बिहार राज्य फसल सहायता योजना}
aliases: [Bihar crop assistance, Bihar fasal bima, fasal sahayata]
summary:
  en: Bihar pays farmers when a flood, drought or other disaster cuts the harvest. Tenants and sharecroppers count too.
  hi: बाढ़, सूखे या दूसरी आपदा से उपज घटने पर बिहार सरकार किसानों को पैसा देती है। बटाईदार और दूसरों का खेत जोतने वाले भी इसमें आते हैं।
category: farming
authority: {en: "Cooperative Department, Bihar", hi: "सहकारिता विभाग, बिहार"}
state: bihar

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/brfsy", copied: 2025-06}

when:
  all:
    - {fact: state, is: bihar, cite: "portal details/1 3a18d168e14c-32"}
    - {fact: occupations, has: farmer, cite: ["portal eligibility/1 222f2e07f5a1-7", "portal eligibility/2 4b3368c2968f-8", "portal eligibility/3 126b3c058388-16"]}
    - confirm:
        en: Your crop is covered in your area. The page lists Aghani paddy and Bhadai maize, and soybean in Begusarai, Samastipur and Khagaria. Ask about other crops.
        hi: आपके इलाके में आपकी फसल योजना में शामिल है। पेज पर अगहनी धान और भदई मक्का, और बेगूसराय, समस्तीपुर व खगड़िया में सोयाबीन दिए हैं। दूसरी फसलों के बारे में पूछ लें।
      cite: ["portal details/4 2a9df686a06b-32", "portal details/5 995f68ada403-20", "portal details/6 f64664445f3d-16"]

benefits:
  - kind: insurance
    period: once
    up_to: true
    text:
      en: "Paid only if the yield falls: ₹7,500 a hectare for a fall of up to 20%, and ₹10,000 for a bigger one, on at most 2 hectares"
      hi: "उपज घटने पर ही मिलता है: 20% तक की कमी पर ₹7,500 प्रति हेक्टेयर और उससे ज़्यादा पर ₹10,000, ज़्यादा से ज़्यादा 2 हेक्टेयर के लिए"
    amounts:
      - {value: 20000, cite: "portal benefits/2 f76435ae12e0-45"}
availability:
  - {status: open, since: 2021-04-08, cite: "portal open_date/1 7165ed34029b-3"}

steps:
  - en: Get a farmer registration number on Bihar's DBT Agriculture website, if you have none.
    hi: किसान पंजीकरण नंबर न हो, तो बिहार की डीबीटी कृषि वेबसाइट पर बनवाएँ।
  - en: Use it to log in on the scheme's website, then fill in the form and send it.
    hi: उसी से योजना की वेबसाइट पर लॉग इन करें, फिर फ़ॉर्म भरकर भेज दें।
links:
  - {url: "https://pacsonline.bih.nic.in/fsy/Login.aspx", label: {en: Log in and apply, hi: लॉग इन करके आवेदन करें}}
  - {url: "https://pacsonline.bih.nic.in/fsy/Register.aspx", label: {en: Find your registration number, hi: अपना पंजीकरण नंबर खोजें}}

typical: {state: bihar, occupations: [farmer], land_hectares: 1}
cases:
  - {name: farms their own land, expect: to_confirm, confirm_points: 1, amounts: [20000]}
  - {name: a sharecropper with no land, given: {land_hectares: 0}, expect: to_confirm}
  - {name: works on farms for a wage, given: {occupations: [farm_labourer]}, expect: not_eligible}
  - {name: lives in another state, given: {state: jharkhand}, expect: not_eligible}
