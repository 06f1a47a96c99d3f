id: isssoap
name: {en: "ISSS Old Age Pension (Ladakh)", hi: "आईएसएसएस वृद्धावस्था पेंशन (लद्दाख)"}
aliases: [Integrated Social Security Scheme, Ladakh old age pension, बुढ़ापा पेंशन]
summary:
  en: A monthly pension for older people in Ladakh's BPL families who have nothing to live on. Women can claim it earlier than men.
  hi: लद्दाख के बीपीएल परिवारों के उन बुज़ुर्गों को मासिक पेंशन जिनके पास गुज़ारे का साधन नहीं है। महिलाओं को यह पुरुषों से पहले मिल सकती है।
category: pension
authority: {en: "Social and Tribal Welfare Department, Ladakh", hi: "समाज एवं जनजातीय कल्याण विभाग, लद्दाख"}
state: ladakh
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/isssoap", copied: 2025-06}

when:
  all:
    - {fact: state, is: ladakh, cite: "portal eligibility/1 53dbb431a380-13"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 53dbb431a380-13"}
    - {fact: is_bpl, is: true, cite: "portal eligibility/2 095be8c4a971-11"}
    - any:
        - all:
            - {fact: gender, is: female}
            - {fact: age, at_least: 55}
        - all:
            - {fact: gender, is: male}
            - {fact: age, at_least: 60}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules give ages only for women (55) and men (60). Ask which age applies to you.
                hi: नियमों में सिर्फ़ महिला (55) और पुरुष (60) की उम्र दी गई है। पूछ लें कि आप पर कौन-सी उम्र लागू होगी।
      cite: "portal eligibility/3 deab1663148e-19"
    - confirm:
        en: You cannot get by on your own income, or on help from family or anyone else.
        hi: अपनी आमदनी से, या परिवार या किसी और की मदद से आपका गुज़ारा नहीं होता।
      cite: "portal eligibility/4 d6f4ede25015-24"

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1000, cite: "portal benefits/1 352de659d521-9"}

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

typical: {state: ladakh, is_domiciled: true, is_bpl: true, gender: male, age: 60}
cases:
  - {name: a man of 60, expect: to_confirm, confirm_points: 1, amounts: [1000]}
  - {name: a man of 59, given: {age: 59}, expect: not_eligible}
  - {name: a woman of 55, given: {gender: female, age: 55}, expect: to_confirm, confirm_points: 1}
  - {name: a woman of 54, given: {gender: female, age: 54}, expect: not_eligible}
  - {name: the ages do not address a transgender person, given: {gender: transgender}, expect: to_confirm, confirm_points: 2}
  - {name: not on the BPL list, given: {is_bpl: false}, expect: not_eligible}
  - {name: permanent home is elsewhere, given: {is_domiciled: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
