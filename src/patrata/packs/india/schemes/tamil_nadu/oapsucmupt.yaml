id: oapsucmupt
name: {en: Uzhavar Padhukappu Thittam Old Age Pension, hi: उझवर पादुकाप्पु योजना की वृद्धावस्था पेंशन}
aliases: [Tamil Nadu farmers pension, CMUPT, Uzhavar Pathukappu Thittam]
summary:
  en: A monthly pension for destitute older farmers and landless farm workers who hold Tamil Nadu's Uzhavar card.
  hi: तमिलनाडु का उझवर कार्ड रखने वाले निराश्रित बुज़ुर्ग किसानों और भूमिहीन खेत मज़दूरों को मासिक पेंशन।
category: pension
also_under: [farming]
authority: {en: "Social Welfare and Women Empowerment Department, Tamil Nadu", hi: "समाज कल्याण एवं महिला सशक्तिकरण विभाग, तमिलनाडु"}
one_of: [social_pension]
state: tamil_nadu

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/oapsucmupt", copied: 2025-06}

when:
  all:
    - {fact: state, is: tamil_nadu, cite: "portal state/1 b11f144e03b1-2"}
    - {fact: age, at_least: 60, cite: "portal eligibility/2 1bd298c03236-10"}
    - any:
        - {fact: occupations, has: [farmer, farm_labourer]}
        - confirm:
            en: You used to farm or do farm labour. Ask whether that still counts.
            hi: आप पहले खेती या खेत मज़दूरी करते थे। पूछ लें कि वह अब भी गिना जाएगा या नहीं।
      cite: "portal eligibility/3 84a19726bc24-10"
    - confirm:
        en: You hold an Uzhavar Padhukappu Thittam membership card, as a farmer or a landless farm worker.
        hi: किसान या भूमिहीन खेत मज़दूर के तौर पर आपके पास उझवर पादुकाप्पु योजना का सदस्यता कार्ड है।
      cite: ["portal details/2 13d7c1b8044d-30", "portal eligibility/3 84a19726bc24-10"]
    - confirm:
        en: You are destitute, with little or nothing to live on.
        hi: आप निराश्रित हैं, यानी गुज़ारे का साधन नहीं है या बहुत कम है।
      cite: "portal eligibility/1 e36924442200-5"
    - confirm:
        en: "Your fixed assets, such as land or a house, are worth no more than ₹1,00,000."
        hi: "आपकी अचल संपत्ति, जैसे ज़मीन या मकान, ₹1,00,000 से ज़्यादा की नहीं है।"
      cite: "portal eligibility/4 4314cf5d9778-10"

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1000, cite: "portal benefits/2 e5f2d01759b1-4"}
  - kind: in_kind
    text: {en: "Free clothes at Pongal and Deepavali, and 2 to 4 kg of rice a month", hi: "पोंगल और दीपावली पर मुफ़्त कपड़े, और हर महीने 2 से 4 किलो चावल"}

steps:
  - en: Take copies of your papers to a Common Service Centre, where your biometrics are checked.
    hi: कागज़ों की कॉपी लेकर जन सेवा केंद्र जाएँ। वहाँ बायोमेट्रिक से पहचान होगी।
  - en: Have the form filled in there, and keep the dated receipt. Ask what the pension is now.
    hi: वहीं फ़ॉर्म भरवाएँ और तारीख वाली रसीद सँभालकर रखें। पूछ लें कि अभी पेंशन कितनी है।
offices: [csc]
links:
  - {url: "https://tnlegalservices.tn.gov.in/swwe/Annexure_English.pdf", label: {en: Documents to take, hi: ज़रूरी दस्तावेज़}}

typical: {state: tamil_nadu, age: 60, occupations: [farm_labourer]}
cases:
  - {name: a farm worker of 60, expect: to_confirm, confirm_points: 3, amounts: [1000, null]}
  - {name: a farmer, given: {occupations: [farmer]}, expect: to_confirm, confirm_points: 3}
  - {name: no longer working, given: {occupations: []}, expect: to_confirm, confirm_points: 4}
  - {name: a year too young, given: {age: 59}, expect: not_eligible}
  - {name: lives in another state, given: {state: kerala}, expect: not_eligible}
