id: apy
name: {en: Atal Pension Yojana, hi: अटल पेंशन योजना}
aliases: [APY, Atal pension]
summary:
  en: You pay in regularly until you are 60, and then draw a fixed pension for life. After you, your husband or wife draws it.
  hi: 60 की उम्र तक नियमित पैसा जमा करें, फिर जीवन भर तय पेंशन पाएँ। आपके बाद यह आपके पति या पत्नी को मिलती है।
category: pension
authority: {en: Ministry of Finance, hi: वित्त मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/apy", copied: 2025-06}

when:
  all:
    - {fact: age, at_least: 18, at_most: 40, cite: "portal eligibility/2 55a80a81ed8b-14"}
    - fact: has_bank_account
      is: true
      cite: "portal eligibility/4 26a8865e3eda-33"
      remedy:
        text:
          en: Open a savings account first. A Jan Dhan account needs no balance.
          hi: पहले बचत खाता खुलवाएँ। जन धन खाते में पैसा रखना ज़रूरी नहीं है।
        office: bank
    - all:
        - {fact: pays_income_tax, is: false}
        - {fact: paid_income_tax_before, is: false}
      since: 2022-10-01
      cite: "portal exclusions/1 7020bfbb9d27-23"
set_aside:
  - {cite: "portal eligibility/1 97d5f7941a78-6", reason: a heading}
  - {cite: "portal eligibility/3 98e796e0bc6d-11", reason: "says when the pension starts, not who may join"}
  - {cite: "portal eligibility/5 993fc976a1ee-22", reason: "a duty after joining, given in the steps"}

benefits:
  - kind: savings
    period: month
    up_to: true
    text:
      en: A pension from age 60, of ₹1,000 to ₹5,000 according to what you pay in
      hi: 60 की उम्र से पेंशन, आपकी जमा रकम के हिसाब से ₹1,000 से ₹5,000 तक
    amounts:
      - {value: 5000, cite: "portal benefits/3 0fe02536af83-47"}
availability:
  - {status: open, since: 2015-05-09, cite: "portal open_date/1 b3a8c05cac75-3"}

documents:
  needed: [bank_account]
  sometimes: [aadhaar]
  cite: ["portal documents/1 fd29ea52145b-11", "portal application/13 1a39611e2608-14"]
steps:
  - en: Choose the pension that you want, and look up its cost in the contribution chart.
    hi: तय करें कि कितनी पेंशन चाहिए, और किस्तों के चार्ट में देखें कि उसके लिए कितना जमा करना होगा।
  - en: Fill in the form where you have your savings account, or through net banking, and name a nominee.
    hi: जहाँ आपका बचत खाता है वहाँ या नेट बैंकिंग से फ़ॉर्म भरें, और नॉमिनी का नाम दें।
  - en: Keep enough in the account for each instalment until you are 60. Paying late costs extra. For free help, call 1800-110-069.
    hi: 60 की उम्र तक हर किस्त के लिए खाते में पैसा रखें। देर होने पर जुर्माना लगता है। मुफ़्त मदद के लिए 1800-110-069 पर फ़ोन करें।
offices: [bank, post_office]
links:
  - {url: "https://enps.nsdl.com/eNPS/NationalPensionSystem.html", label: {en: Join online, hi: ऑनलाइन जुड़ें}}
  - url: "https://www.npscra.nsdl.co.in/nsdl/scheme-details/APY_Subscribers_Contribution_Chart_1.pdf"
    label: {en: Contribution chart, hi: किस्तों का चार्ट}

typical: {age: 18, documents: [bank_account], pays_income_tax: false, paid_income_tax_before: false}
cases:
  - {name: eighteen with an account, expect: eligible, amounts: [5000]}
  - {name: a year too young, given: {age: 17}, expect: not_eligible}
  - {name: forty can still join, given: {age: 40}, expect: eligible}
  - {name: a year too old, given: {age: 41}, expect: not_eligible}
  - {name: has no account yet, given: {documents: []}, expect: not_eligible}
  - {name: a taxpayer on the day before the bar, as_of: 2022-09-30, given: {pays_income_tax: true}, expect: eligible}
  - {name: a taxpayer on the first day of the bar, as_of: 2022-10-01, given: {pays_income_tax: true}, expect: not_eligible}
  - {name: tax paid in an earlier year also bars, as_of: 2026-01-01, given: {paid_income_tax_before: true}, expect: not_eligible}
  - {name: a taxpayer in the household does not matter, as_of: 2026-01-01, given: {household_pays_income_tax: true}, expect: eligible}
  - {name: tax not yet asked, as_of: 2026-01-01, without: [pays_income_tax], expect: needs_info, missing: [pays_income_tax]}
