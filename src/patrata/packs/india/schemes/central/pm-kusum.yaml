id: pm-kusum
name: {en: PM-KUSUM (solar pumps for farmers), hi: पीएम-कुसुम (किसानों के लिए सोलर पंप)}
aliases: [KUSUM, Kusum Yojana, solar pump subsidy, Pradhan Mantri Kisan Urja Suraksha evam Utthan Mahabhiyan, कुसुम योजना, सोलर पंप]
summary:
  en: A subsidy and a loan for a solar irrigation pump, so that a farmer pays only a small part at the start.
  hi: सिंचाई के सोलर पंप के लिए सब्सिडी और कर्ज़, ताकि किसान को शुरू में थोड़ा ही पैसा देना पड़े।
category: farming
narrow: 1
authority: {en: Ministry of New and Renewable Energy, hi: नवीन और नवीकरणीय ऊर्जा मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pm-kusum", copied: 2025-06}

when:
  all:
    - {fact: occupations, has: farmer, cite: "portal eligibility/2 55023b386d36-3"}
set_aside:
  - {cite: "portal eligibility/1 75e1e5c4e5f3-7", reason: "a heading"}
  - {cite: "portal eligibility/3 d46f8f3d5c97-4", reason: "a route for groups and bodies, not for a person"}
  - {cite: "portal eligibility/4 6a2c2207bb62-5", reason: "a route for groups and bodies, not for a person"}
  - {cite: "portal eligibility/5 f521b6c81bda-1", reason: "a route for groups and bodies, not for a person"}
  - {cite: "portal eligibility/6 8438d8adfeff-2", reason: "a route for groups and bodies, not for a person"}
  - {cite: "portal eligibility/7 7d0e9fe118a2-3", reason: "a route for groups and bodies, not for a person"}

benefits:
  - kind: in_kind
    text:
      en: A solar pump with a 60% subsidy. You pay 10%, and 30% is a loan.
      hi: 60% सब्सिडी पर सोलर पंप। 10% आप देते हैं और 30% कर्ज़ होता है।
availability:
  - {status: open, since: 2019-03-01, cite: "portal open_date/1 fdef24334e73-3"}

steps:
  - en: Find your state's agency in the official list, and ask whether it is taking applications and what your share will be.
    hi: सरकारी सूची में अपने राज्य की एजेंसी खोजें। पूछें कि आवेदन लिए जा रहे हैं या नहीं और आपको कितना देना होगा।
  - en: Register on the official portal, fill in the form and attach your papers.
    hi: सरकारी पोर्टल पर रजिस्टर करें, फ़ॉर्म भरें और कागज़ लगाएँ।
  - en: Once the application goes through, pay your share to the supplier that the department sends.
    hi: आवेदन हो जाने पर अपना हिस्सा उसी सप्लायर को दें जिसे विभाग भेजे।
links:
  - {url: "https://pmkusum.mnre.gov.in/State_Implementing_Agencies.html", label: {en: Find your state's agency, hi: अपने राज्य की एजेंसी खोजें}}
  - {url: "https://pmkusum.mnre.gov.in/landing-faq.html", label: {en: Common questions, hi: आम सवाल}}

typical: {occupations: [farmer]}
cases:
  - {name: a farmer, expect: eligible}
  - {name: works on other people's farms, given: {occupations: [farm_labourer]}, expect: not_eligible}
  - {name: work not yet asked, without: [occupations], expect: needs_info, missing: [occupations]}
