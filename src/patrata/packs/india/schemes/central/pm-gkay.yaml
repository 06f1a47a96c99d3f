id: pm-gkay
name: {en: Pradhan Mantri Garib Kalyan Anna Yojana, hi: प्रधानमंत्री गरीब कल्याण अन्न योजना}
aliases: [PMGKAY, free ration, मुफ़्त राशन]
summary:
  en: Free wheat or rice each month for households with an Antyodaya or priority ration card.
  hi: अंत्योदय या प्राथमिकता वाले राशन कार्ड पर हर महीने मुफ़्त गेहूँ या चावल।
category: food
authority: {en: Ministry of Finance, hi: वित्त मंत्रालय}
applicants: [person, household]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pm-gkay", copied: 2025-06}
reported:
  free-grain:
    url: "https://s3e21e4e58ad9ab56e8a4634046da90113.s3waas.gov.in/national-food-security-act-2013/"
    text:
      en: The monthly ration is 5 kg a person, or 35 kg for an Antyodaya household, and is free through 2028.
      hi: हर महीने प्रति व्यक्ति 5 किलो, या अंत्योदय परिवार को 35 किलो राशन मिलता है, जो 2028 के अंत तक मुफ़्त है।

when:
  all:
    - fact: ration_card
      is: [antyodaya, priority]
      cite: "portal eligibility/1 1a60fd82953f-18"
      remedy:
        text:
          en: Ask the supply office for a priority or Antyodaya ration card. Your state decides who gets one.
          hi: आपूर्ति कार्यालय में प्राथमिकता वाले या अंत्योदय राशन कार्ड के लिए आवेदन करें। किसे मिलेगा, यह राज्य तय करता है।
set_aside:
  - {cite: "portal eligibility/2 58c1c305ebb0-165", reason: "says how states choose who gets each card, and the card held already settles that"}

benefits:
  - kind: in_kind
    period: month
    per: household
    text:
      en: "Free grain, reported as 5 kg a person or 35 kg for an Antyodaya household"
      hi: "मुफ़्त अनाज, खबरों के अनुसार प्रति व्यक्ति 5 किलो या अंत्योदय परिवार को 35 किलो"
availability:
  - {status: open, since: 2020-03-26, until: 2027-09-01, cite: ["portal open_date/1 ea3d555cbdbe-3", "portal close_date/1 59761d922a24-3"]}
  - {status: open, since: 2027-09-02, until: 2028-12-31, cite: reported free-grain}

documents:
  needed: [ration_card]
  sometimes: [aadhaar]
  cite: "portal application/2 e9166d406ce0-47"
steps:
  - en: Go to any ration shop in the country, and give your ration card number or Aadhaar number.
    hi: देश की किसी भी राशन दुकान पर जाकर राशन कार्ड नंबर या आधार नंबर बताएँ।
  - en: Let the machine read your finger or eye, and take the grain. There is nothing to pay.
    hi: मशीन पर उँगली या आँख से पहचान कराएँ और अनाज लें। कोई पैसा नहीं देना है।
offices: [fair_price_shop]

typical: {ration_card: priority}
cases:
  - {name: a priority card, as_of: 2026-01-01, expect: eligible, availability: open, amounts: [null]}
  - {name: an Antyodaya card, given: {ration_card: antyodaya}, expect: eligible}
  - {name: another kind of card, given: {ration_card: other}, expect: not_eligible}
  - {name: poor but with no card, given: {ration_card: none, family_income: 20000}, expect: not_eligible}
  - {name: does not know the kind of card, given: {ration_card: null}, expect: needs_info, missing: [ration_card]}
  - {name: reported to run past the official closing date, as_of: 2028-12-31, expect: eligible, availability: open}
  - {name: nothing is announced after 2028, as_of: 2029-01-01, expect: eligible, availability: closed}
