id: ignoapstn
name: {en: Indira Gandhi National Old Age Pension Scheme (Tamil Nadu), hi: इंदिरा गांधी राष्ट्रीय वृद्धावस्था पेंशन योजना (तमिलनाडु)}
aliases: [Tamil Nadu old age pension, OAP]
summary:
  en: A monthly pension for destitute older people in Tamil Nadu's BPL families, with free clothes and rice.
  hi: तमिलनाडु के बीपीएल परिवारों के निराश्रित बुज़ुर्गों को मासिक पेंशन, साथ में मुफ़्त कपड़े और चावल।
category: pension
authority: {en: "Social Welfare and Women Empowerment Department, Tamil Nadu", hi: "समाज कल्याण एवं महिला सशक्तिकरण विभाग, तमिलनाडु"}
family: nsap-ignoaps
one_of: [social_pension]
state: tamil_nadu

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ignoapstn", copied: 2025-06}
reported:
  rise:
    url: "https://www.thehindu.com/news/national/tamil-nadu/beneficiaries-of-pension-schemes-to-get-1200-announces-finance-minister-thangam-thennarasu/article67110402.ece"
    date: 2023-07-22
    text: {en: "A rise to ₹1,200 a month was announced, from August 2023.", hi: "अगस्त 2023 से पेंशन ₹1,200 महीना करने की घोषणा हुई।"}

when:
  all:
    - {fact: state, is: tamil_nadu, cite: "portal state/1 b11f144e03b1-2"}
    - {fact: age, at_least: 60, cite: "portal eligibility/2 1bd298c03236-10"}
    - {fact: is_bpl, is: true, cite: "portal eligibility/3 6ded25ed09ea-10"}
    - confirm:
        en: You are destitute, with little or nothing to live on.
        hi: आप निराश्रित हैं, यानी गुज़ारे का साधन नहीं है या बहुत कम है।
      cite: "portal eligibility/1 e36924442200-5"

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1000, cite: "portal benefits/2 e5f2d01759b1-4"}
      - {value: 1200, since: 2023-08-01, cite: reported rise}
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

typical: {state: tamil_nadu, age: 60, is_bpl: true}
cases:
  - {name: aged 60 and on the BPL list, as_of: 2023-08-01, expect: to_confirm, confirm_points: 1, amounts: [1200, null]}
  - {name: the rate before the rise, as_of: 2023-07-31, expect: to_confirm, amounts: [1000, null]}
  - {name: a year too young, given: {age: 59}, expect: not_eligible}
  - {name: not on the BPL list, given: {is_bpl: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: kerala}, expect: not_eligible}
