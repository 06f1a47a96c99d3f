id: issspwd
name: {en: "ISSS Pension for Women in Distress (Ladakh)", hi: "आईएसएसएस संकटग्रस्त महिला पेंशन (लद्दाख)"}
aliases: [Integrated Social Security Scheme, Ladakh widow pension, विधवा पेंशन]
summary:
  en: A monthly pension for women in Ladakh's BPL families who have no income and are widowed, divorced, separated or destitute.
  hi: लद्दाख के बीपीएल परिवारों की विधवा, तलाकशुदा, पति से अलग या बेसहारा महिलाओं को मासिक पेंशन, अगर उनकी कोई आमदनी नहीं है।
category: pension
authority: {en: "Social and Tribal Welfare Department, Ladakh", hi: "समाज एवं जनजातीय कल्याण विभाग, लद्दाख"}
state: ladakh
also_under: [women]
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/issspwd", copied: 2025-06}

when:
  all:
    - {fact: state, is: ladakh, cite: "portal eligibility/1 53dbb431a380-13"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 53dbb431a380-13"}
    - {fact: gender, is: female, cite: "portal eligibility/2 7e52c6ad0127-15"}
    - any:
        - {fact: marital_status, is: [widowed, divorced, separated]}
        - confirm:
            en: You are destitute, with nobody to support you.
            hi: आप बेसहारा हैं, और आपका खर्च उठाने वाला कोई नहीं है।
      cite: "portal eligibility/2 7e52c6ad0127-15"
    - {fact: is_bpl, is: true, cite: "portal eligibility/3 095be8c4a971-11"}
    - {fact: age, at_least: 40, at_most: 79, cite: "portal eligibility/4 8d0e807541b6-11"}
    - confirm:
        en: You have no source of income.
        hi: आपकी आमदनी का कोई ज़रिया नहीं है।
      cite: "portal eligibility/5 0f605432ebfe-8"

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1000, cite: "portal benefits/1 2becb204ac57-11"}

steps:
  - en: Get the free form from the Tehsil Social Welfare Officer. Hand it back with your papers and take a receipt.
    hi: तहसील समाज कल्याण अधिकारी से मुफ़्त फ़ॉर्म लें। कागज़ों के साथ वहीं जमा करके रसीद लें।
  - en: Or register on Ladakh e-Seva with a photograph, and choose this pension under ISSS.
    hi: या फ़ोटो के साथ लद्दाख ई-सेवा पर पंजीकरण करें, और ISSS में यह पेंशन चुनें।
  - en: If a month's pension has not come by day 8, complain to directorsocialwelfareladakh@gmail.com.
    hi: किसी महीने 8 तारीख तक पेंशन न आए तो directorsocialwelfareladakh@gmail.com पर शिकायत करें।
offices: [tehsil_social_welfare]
links:
  - {url: "https://eseva.ladakh.gov.in/ladakheservices", label: {en: Apply on Ladakh e-Seva, hi: लद्दाख ई-सेवा पर आवेदन करें}}

typical: {state: ladakh, is_domiciled: true, is_bpl: true, gender: female, marital_status: widowed, age: 40}
cases:
  - {name: a widow of 40, expect: to_confirm, confirm_points: 1, amounts: [1000]}
  - {name: a divorced woman, given: {marital_status: divorced}, expect: to_confirm, confirm_points: 1}
  - {name: a separated woman, given: {marital_status: separated}, expect: to_confirm, confirm_points: 1}
  - {name: an unmarried woman must be destitute, given: {marital_status: never_married}, expect: to_confirm, confirm_points: 2}
  - {name: a widower, given: {gender: male}, expect: not_eligible}
  - {name: a year too young, given: {age: 39}, expect: not_eligible}
  - {name: a widow of 79, given: {age: 79}, expect: to_confirm}
  - {name: a year too old, given: {age: 80}, expect: not_eligible}
  - {name: not on the BPL list, given: {is_bpl: false}, expect: not_eligible}
  - {name: permanent home is elsewhere, given: {is_domiciled: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
