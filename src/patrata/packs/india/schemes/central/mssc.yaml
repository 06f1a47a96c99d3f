id: mssc
name: {en: Mahila Samman Savings Certificate, hi: महिला सम्मान बचत पत्र}
aliases: [MSSC, Mahila Samman Bachat Patra]
summary:
  en: A 2-year deposit for women and girls at 7.5% interest. It took its last deposits on 31 March 2025.
  hi: महिलाओं और लड़कियों के लिए 7.5% ब्याज वाली 2 साल की जमा योजना। इसमें पैसा 31 मार्च 2025 तक ही जमा होता था।
category: savings
authority: {en: Ministry of Finance, hi: वित्त मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mssc", copied: 2025-06}
reported:
  ended:
    url: "https://taxguru.in/finance/mahila-samman-savings-scheme-march-31-2025.html"
    date: 2025-03-28
    text: {en: A postal order stopped deposits after 31 March 2025., hi: डाक विभाग के आदेश से 31 मार्च 2025 के बाद जमा बंद है।}

when:
  all:
    - {fact: is_citizen, is: true, cite: "portal eligibility/1 4f93b33a3541-6"}
    - any:
        - {fact: gender, is: female}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules speak only of women and girls. Ask whether you can apply as a transgender person.
                hi: नियमों में सिर्फ़ महिलाओं और लड़कियों की बात है। पूछ लें कि ट्रांसजेंडर होने पर आप आवेदन कर सकते हैं या नहीं।
      cite: ["portal eligibility/2 758dcbfe8479-9", "portal eligibility/3 dd6decb8a3b6-8"]
set_aside:
  - {cite: "portal eligibility/4 0a7257ff0dd2-10", reason: says who opens a girl's account}
  - {cite: "portal eligibility/5 0abc1d95bf92-18", reason: says that age is no bar}
  - {cite: "portal eligibility/6 16ffd85d8d7d-305", reason: "terms of the account: its holder, deposits, maturity and withdrawals"}

benefits:
  - kind: savings
    text:
      en: 7.5% interest on a deposit of ₹1,000 to ₹2,00,000
      hi: ₹1,000 से ₹2,00,000 तक की जमा पर 7.5% ब्याज
availability:
  - {status: open, since: 2023-04-01, until: 2025-03-31, cite: ["portal open_date/1 b2dc28d6865f-3", "portal details/8 1a9179ad866d-20"]}
  - status: closed
    since: 2025-04-01
    note: {en: No new account can be opened., hi: अब नया खाता नहीं खुल सकता।}
    cite: ["portal details/8 1a9179ad866d-20", reported ended]

documents:
  needed: [photo, age_proof, aadhaar, pan_card, identity_proof, address_proof]
  cite: "portal documents/1 914060d81ae6-57"
  complete: true
steps:
  - en: If you already hold a certificate, check its date. The money is due 2 years after you deposited it.
    hi: अगर आपके पास पहले से बचत पत्र है तो उसकी तारीख देखें। जमा करने के 2 साल बाद पैसा मिलता है।
  - en: Ask the post office or bank that issued it to pay you.
    hi: जिस डाकघर या बैंक से बचत पत्र लिया था, वहाँ भुगतान माँगें।
offices: [post_office, bank]

typical: {gender: female, is_citizen: true}
cases:
  - {name: a woman on the last day, as_of: 2025-03-31, expect: eligible, availability: open}
  - {name: closed from the next day, as_of: 2025-04-01, expect: eligible, availability: closed}
  - {name: a small girl, given: {age: 3}, expect: eligible}
  - {name: a man, given: {gender: male}, expect: not_eligible}
  - {name: the rules do not address a transgender person, given: {gender: transgender}, expect: to_confirm}
  - {name: not a citizen, given: {is_citizen: false}, expect: not_eligible}
  - {name: gender not yet asked, without: [gender], expect: needs_info, missing: [gender]}
