id: igndpsm
name: {en: "Indira Gandhi National Disability Pension Scheme (Maharashtra)", hi: "इंदिरा गांधी राष्ट्रीय दिव्यांगता पेंशन योजना (महाराष्ट्र)"}
aliases: [Maharashtra disability pension, divyang pension, दिव्यांग पेंशन]
summary:
  en: A monthly pension for adults in Maharashtra who have a severe disability.
  hi: महाराष्ट्र के गंभीर दिव्यांगता वाले वयस्कों को मासिक पेंशन।
category: pension
authority: {en: "Social Justice and Special Assistance Department, Maharashtra", hi: "सामाजिक न्याय एवं विशेष सहायता विभाग, महाराष्ट्र"}
state: maharashtra
also_under: [disability]
family: igndps
one_of: [social_pension]
# Ladki Bahin bars ₹1,500 a month from another scheme. This page gives less, but the state's other pensions now reach that.
excludes: [mmlby]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/igndpsm", copied: 2026-07}
  national:
    url: "https://www.myscheme.gov.in/schemes/igndps"
    copied: 2026-07
    supporting: the national scheme, cited only for the BPL condition that the state's page leaves out

when:
  all:
    - {fact: state, is: maharashtra, cite: "portal eligibility/1 77e76a7f2ebf-8"}
    - {fact: has_disability, is: true, cite: "portal eligibility/2 c5f8930e7237-9"}
    - {fact: disability_percent, at_least: 80, cite: "portal eligibility/3 fa640d732b49-11"}
    - {fact: age, at_least: 18, at_most: 65, cite: "portal eligibility/4 aae8f40dbb46-11"}
    - {fact: receives_social_pension, is: false, cite: "portal eligibility/5 fc949ecf16de-14"}
    - any:
        - {fact: is_bpl, is: true}
        - confirm:
            en: The national rules ask for a BPL household, but Maharashtra's page does not. Ask whether you can claim without being on the list.
            hi: राष्ट्रीय नियमों में बीपीएल परिवार होना ज़रूरी है, पर महाराष्ट्र के पेज पर यह शर्त नहीं है। पूछ लें कि सूची में नाम के बिना आपको पेंशन मिल सकती है या नहीं।
      cite: "national eligibility/6 2160c1ff310a-9"

benefits:
  - kind: cash
    period: month
    text: {en: "Pension. This rate may be old, so ask for the current one.", hi: "पेंशन। यह दर पुरानी हो सकती है, इसलिए अभी की दर पूछ लें।"}
    amounts:
      - {value: 600, cite: "portal benefits/1 c48f5715e99e-6"}

documents:
  needed: [aadhaar, photo, identity_proof, disability_certificate, age_proof, address_proof, bank_account]
  sometimes: [caste_certificate]
  cite: ["portal documents/1 473931883e2f-2", "portal documents/2 491e59262679-3", "portal documents/3 708bb8b05bf3-9", "portal documents/4 2573ce1dcd87-2", "portal documents/5 ca99dac6aca7-3", "portal documents/6 4c5ccaf89ab3-4", "portal documents/7 20a1a836f8f7-2", "portal documents/8 64d1a822c40c-5"]
steps:
  - en: Get the form from the Talathi, the tehsil or the collector's office.
    hi: तलाठी, तहसील या कलेक्टर के दफ़्तर से फ़ॉर्म लें।
  - en: Hand it in with a photograph and copies of your papers. Take a dated receipt.
    hi: फ़ोटो और कागज़ों की कॉपी के साथ जमा करें। तारीख वाली रसीद लें।
  - en: If you get Ladki Bahin money, ask first. It is not paid to a woman who gets ₹1,500 a month from another scheme.
    hi: लाडकी बहीण का पैसा मिलता है तो पहले पूछ लें। किसी दूसरी योजना से ₹1,500 महीना पाने वाली महिला को वह नहीं मिलता।
offices: [tehsil_office, collector_office]
links:
  - {url: "https://sjsa.maharashtra.gov.in/en/scheme-category/special-assistance", label: {en: The department's page, hi: विभाग का पेज}}

typical: {state: maharashtra, age: 18, has_disability: true, disability_percent: 80, is_bpl: true, receives_social_pension: false}
cases:
  - {name: eighteen with exactly 80 percent, expect: eligible, amounts: [600]}
  - {name: below 80 percent, given: {disability_percent: 79}, expect: not_eligible}
  - {name: no disability, given: {has_disability: false, disability_percent: 0}, expect: not_eligible}
  - {name: a year too young, given: {age: 17}, expect: not_eligible}
  - {name: aged 65, given: {age: 65}, expect: eligible}
  - {name: a year too old, given: {age: 66}, expect: not_eligible}
  - {name: off the BPL list the two pages differ, given: {is_bpl: false}, expect: to_confirm}
  - {name: already has a pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
