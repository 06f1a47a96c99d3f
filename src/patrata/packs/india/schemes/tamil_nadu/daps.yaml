id: daps
name: {en: Differently Abled Pension Scheme (Tamil Nadu), hi: दिव्यांग पेंशन योजना (तमिलनाडु)}
aliases: [Tamil Nadu disability pension]
summary:
  en: A monthly pension for adults with a disability in Tamil Nadu. You can get it while doing private work.
  hi: तमिलनाडु के दिव्यांग वयस्कों को मासिक पेंशन। निजी काम करते हुए भी यह मिल सकती है।
category: pension
also_under: [disability]
authority: {en: "Social Welfare and Women Empowerment Department, Tamil Nadu", hi: "समाज कल्याण एवं महिला सशक्तिकरण विभाग, तमिलनाडु"}
one_of: [social_pension]
state: tamil_nadu

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/daps", copied: 2025-06}

when:
  all:
    - {fact: state, is: tamil_nadu, cite: "portal state/1 b11f144e03b1-2"}
    - {fact: age, at_least: 18, cite: "portal eligibility/1 07d83d9a1833-10"}
    - {fact: disability_percent, at_least: 40, cite: "portal eligibility/2 05217964962a-11"}
    - {fact: occupations, lacks: government_employee, cite: "portal eligibility/3 2f3e3139d368-12"}
    - any:
        - {fact: personal_income, at_most: 300000}
        - all:
            - {fact: occupations, lacks: business_owner}
            - confirm:
                en: "With an income over ₹3,00,000 a year, you must be neither self-employed nor in a permanent salaried private job."
                hi: "सालाना आमदनी ₹3,00,000 से ज़्यादा है, तो आपका न अपना रोज़गार होना चाहिए, न वेतन वाली पक्की निजी नौकरी।"
      cite: "portal eligibility/4 340e5cbe1c81-32"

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

typical: {state: tamil_nadu, age: 18, disability_percent: 40, occupations: [business_owner], personal_income: 300000}
cases:
  - {name: on every limit, expect: eligible, amounts: [1000, null]}
  - {name: a year too young, given: {age: 17}, expect: not_eligible}
  - {name: under 40 percent, given: {disability_percent: 39}, expect: not_eligible}
  - {name: a government employee, given: {occupations: [government_employee]}, expect: not_eligible}
  - {name: self-employed and over the limit, given: {personal_income: 300001}, expect: not_eligible}
  - {name: other income over the limit, given: {personal_income: 300001, occupations: []}, expect: to_confirm}
  - {name: lives in another state, given: {state: kerala}, expect: not_eligible}
