id: sui
name: {en: Stand-Up India, hi: स्टैंड-अप इंडिया}
aliases: [Standup India, Stand Up Mitra]
summary:
  en: Large bank loans for the first business of a woman or an SC or ST person. The scheme ended on 31 March 2025.
  hi: महिला या एससी-एसटी व्यक्ति के पहले कारोबार के लिए बैंक से बड़ा कर्ज़। योजना 31 मार्च 2025 को खत्म हो गई।
category: business
authority: {en: Ministry of Finance, hi: वित्त मंत्रालय}
applicants: [person, business]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/sui", copied: 2026-07}
reported:
  ended:
    url: "https://www.financialexpress.com/business/sme-revised-stand-up-india-scheme-likely-by-september-3919336"
    text:
      en: The scheme ended on 31 March 2025. The launch of a successor is unconfirmed.
      hi: योजना 31 मार्च 2025 को खत्म हो गई। इसकी जगह नई योजना शुरू होने की पुष्टि नहीं हुई है।

when:
  all:
    - {fact: age, at_least: 18, cite: "portal eligibility/3 11ae1f2a6de2-11"}
    - {fact: wants_business_support, is: true, cite: "portal eligibility/1 8f96a7d14b78-6"}
    - any:
        - {fact: gender, is: female}
        - {fact: social_category, is: [sc, st]}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The bank accepts you as a transgender applicant. Outside SC and ST, the rules name only women.
                hi: बैंक आपको ट्रांसजेंडर आवेदक के रूप में स्वीकार करता है। एससी-एसटी के अलावा नियमों में सिर्फ़ महिलाओं का ज़िक्र है।
      cite: ["portal eligibility/2 c619fdf6834b-13", "portal details/1 9f63959bc3c9-35"]
    - {fact: is_loan_defaulter, is: false, cite: "portal eligibility/4 de564b7401b6-12"}
    - confirm:
        en: This is your first business. If it has other owners, a woman or an SC or ST person holds 51% or more and controls it.
        hi: यह आपका पहला कारोबार है। अगर इसमें और मालिक हैं, तो 51% या ज़्यादा हिस्सा और नियंत्रण महिला या एससी-एसटी व्यक्ति के पास है।
      cite: ["portal eligibility/1 8f96a7d14b78-6", "portal definitions/2 b8d25b25c67a-27", "portal details/3 7b941fc73ac6-27"]

benefits:
  - kind: loan
    up_to: true
    text: {en: A loan of ₹10 lakh or more to set up and run the business, hi: कारोबार लगाने और चलाने के लिए ₹10 लाख या ज़्यादा का कर्ज़}
    amounts:
      - {value: 10000000, cite: "portal benefits/1 3560d56be7b2-19"}
availability:
  - {status: open, since: 2016-04-05, until: 2025-03-31, cite: ["portal open_date/1 bb2656ed5bf8-3", "portal close_date/1 b6761e8476eb-3"]}
  - status: closed
    since: 2025-04-01
    note: {en: The launch of a successor is unconfirmed., hi: इसकी जगह नई योजना शुरू होने की पुष्टि नहीं हुई है।}
    cite: ["portal close_date/1 b6761e8476eb-3", reported ended]

steps:
  - en: Ask a bank branch, or look on the Stand Up Mitra portal, to learn whether a new version has started.
    hi: बैंक शाखा में पूछें या स्टैंड अप मित्र पोर्टल पर देखें कि योजना नए रूप में शुरू हुई है या नहीं।
  - en: If not, ask the bank about a Mudra loan.
    hi: अगर नहीं, तो बैंक से मुद्रा लोन के बारे में पूछें।
offices: [bank]
links:
  - {url: "https://www.standupmitra.in/", label: {en: Stand Up Mitra portal, hi: स्टैंड अप मित्र पोर्टल}}

typical: {age: 18, gender: female, social_category: general, wants_business_support: true, is_loan_defaulter: false}
cases:
  - {name: a woman of 18 on the last day, as_of: 2025-03-31, expect: to_confirm, confirm_points: 1, availability: open, amounts: [10000000]}
  - {name: closed from the next day, as_of: 2025-04-01, expect: to_confirm, availability: closed}
  - {name: a year too young, given: {age: 17}, expect: not_eligible}
  - {name: an SC man, given: {gender: male, social_category: sc}, expect: to_confirm}
  - {name: an ST man, given: {gender: male, social_category: st}, expect: to_confirm}
  - {name: an OBC man, given: {gender: male, social_category: obc}, expect: not_eligible}
  - {name: the rules do not address a transgender person, given: {gender: transgender}, expect: to_confirm, confirm_points: 2}
  - {name: plans no business, given: {wants_business_support: false}, expect: not_eligible}
  - {name: in default on a loan, given: {is_loan_defaulter: true}, expect: not_eligible}
  - {name: a man's category not yet asked, given: {gender: male}, without: [social_category], expect: needs_info, missing: [social_category]}
