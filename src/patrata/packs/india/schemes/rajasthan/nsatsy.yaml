id: nsatsy
name: {en: Nirman Shramik Auzaar Toolkit Sahayata Yojana, hi: निर्माण श्रमिक औज़ार टूलकिट सहायता योजना}
aliases: [Rajasthan toolkit scheme, shramik toolkit yojana, auzaar sahayata]
summary:
  en: Rajasthan pays back what you spend on tools for your trade, up to a limit, once you have held a labour card for 3 years.
  hi: लेबर कार्ड को 3 साल हो जाने पर राजस्थान सरकार आपके काम के औज़ारों का खर्च एक सीमा तक लौटाती है।
category: work
authority: {en: "Labour Department, Rajasthan", hi: "श्रम विभाग, राजस्थान"}
# The description names Jharkhand, but the listing, the conditions and the links are all Rajasthan's.
state: rajasthan

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/nsatsy", copied: 2025-06}

when:
  all:
    - {fact: state, is: rajasthan, cite: "portal eligibility/1 837f2d2b08a7-10"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 837f2d2b08a7-10"}
    - {fact: occupations, has: construction_worker, cite: "portal eligibility/2 b23ee4d9e15c-11"}
    - {fact: documents, has: construction_board_card, cite: "portal eligibility/2 b23ee4d9e15c-11"}
    - {fact: construction_board_months, at_least: 3, unit: year, cite: "portal eligibility/2 b23ee4d9e15c-11"}
set_aside:
  - {cite: "portal eligibility/3 6a1b84a00c09-14", reason: "says what the money is for, and is given as a step"}
  - {cite: "portal eligibility/4 da606b806724-24", reason: "says how to claim, and is given as a step"}

benefits:
  - kind: cash
    period: once
    up_to: true
    text: {en: The price of your tools paid back, hi: औज़ारों की कीमत की वापसी}
    amounts:
      - {value: 2000, cite: "portal benefits/1 9f649a166800-12"}
availability:
  - {status: open, since: 2016-01-01, cite: "portal open_date/1 b10b7de73228-3"}

documents:
  needed: [construction_board_card]
  sometimes: [jan_aadhaar]
  cite: ["portal application/26 13c7760684e0-29", "portal application/8 65a65871bafd-16"]
steps:
  - en: Buy the tools yourself and keep the bill. Only tools for your own trade count.
    hi: औज़ार खुद खरीदें और बिल सँभालकर रखें। पैसा सिर्फ़ आपके अपने काम के औज़ारों का मिलता है।
  - en: Sign in to Rajasthan's SSO portal, open LDMS and find this scheme under the BOCW Welfare Board.
    hi: राजस्थान के एसएसओ पोर्टल पर लॉग इन करें, LDMS खोलें और BOCW Welfare Board में यह योजना खोजें।
  - en: Fill in the form and send it with the bill.
    hi: फ़ॉर्म भरें और बिल लगाकर भेज दें।
offices: [construction_board]
links:
  - {url: "https://sso.rajasthan.gov.in/register", label: {en: Make an SSO login, hi: एसएसओ लॉगिन बनाएँ}}
  - {url: "https://sso.rajasthan.gov.in/signin", label: {en: Sign in and apply, hi: लॉग इन करके आवेदन करें}}

typical:
  state: rajasthan
  is_domiciled: true
  occupations: [construction_worker]
  documents: [construction_board_card]
  construction_board_months: 36
cases:
  - {name: registered for exactly three years, expect: eligible, amounts: [2000]}
  - {name: registered for longer, given: {construction_board_months: 120}, expect: eligible}
  - {name: a month short, given: {construction_board_months: 35}, expect: not_eligible}
  - {name: never registered, given: {documents: []}, without: [construction_board_months], expect: not_eligible}
  - {name: has left construction work, given: {occupations: [business_owner]}, expect: not_eligible}
  - {name: lives in Jharkhand, given: {state: jharkhand}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
  - {name: time with the board not yet asked, without: [construction_board_months], expect: needs_info, missing: [construction_board_months]}
  - name: the card not yet asked
    without: [documents, construction_board_months]
    expect: needs_info
    missing: [documents, construction_board_months]
