id: mgnrega
name: {en: Mahatma Gandhi National Rural Employment Guarantee Act (MGNREGA), hi: महात्मा गांधी राष्ट्रीय ग्रामीण रोज़गार गारंटी अधिनियम (मनरेगा)}
aliases: [MGNREGA, NREGA, MNREGA, job card, 100 days work, मनरेगा, नरेगा]
summary:
  en: A village household can demand 100 days of paid manual work a year, close to home.
  hi: गाँव का परिवार घर के पास साल में 100 दिन मज़दूरी का काम माँग सकता है।
category: work
authority: {en: Ministry of Rural Development, hi: ग्रामीण विकास मंत्रालय}
applicants: [person, household]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mgnrega", copied: 2025-06}
reported:
  change:
    url: "https://vaidra.in/prepare/current-affairs/article/centre-releases-draft-rules-for-vbg-ram-g-act-2025-transition-from-mgnrega-to-new-rural-employment-s"
    text:
      en: VB-G RAM G was due to take over on 1 July 2026. Draft rules keep job cards valid if their e-KYC is done.
      hi: 1 जुलाई 2026 से इसकी जगह वीबी-जी राम जी लागू होना तय था। मसौदा नियमों के मुताबिक ई-केवाईसी वाले जॉब कार्ड चलते रहेंगे।

when:
  all:
    - {fact: age, at_least: 18, cite: "portal eligibility/1 e1c37814d6ea-10"}
    - {fact: residence, is: rural, cite: "portal eligibility/2 3f4e7501e630-9"}

benefits:
  - kind: work
    period: year
    per: household
    text: {en: "100 days of paid work, shared among the household's adults", hi: परिवार के वयस्कों को कुल मिलाकर 100 दिन का काम और मज़दूरी}
availability:
  - {status: open, since: 2006-02-02, cite: "portal open_date/1 c097cf25a524-3"}
  - status: replaced
    by: vb-g-ram-g
    since: 2026-07-01
    note:
      en: The change was planned for 1 July 2026, but the actual start is unconfirmed. Ask your gram panchayat which scheme is running.
      hi: बदलाव 1 जुलाई 2026 से होना था, पर असल शुरुआत की पुष्टि नहीं हुई है। ग्राम पंचायत से पूछें कि कौन-सी योजना चल रही है।
    cite: reported change

documents:
  needed: [photo, identity_proof]
  sometimes: [aadhaar, bank_account]
  cite: ["portal documents/1 10886702a876-56", "portal application/5 e9deef27ee24-39"]
steps:
  - en: Ask the gram panchayat for a job card, aloud or on plain paper. Name every adult at home who wants work.
    hi: ग्राम पंचायत में बोलकर या सादे कागज़ पर लिखकर जॉब कार्ड माँगें। घर के उन सभी वयस्कों के नाम दें जिन्हें काम चाहिए।
  - en: Collect the card, which is due in about 2 weeks.
    hi: जॉब कार्ड ले लें। यह करीब 2 हफ़्ते में बन जाना चाहिए।
  - en: Then ask for work. It is due within 15 days, and the pay goes to your bank or post office account.
    hi: फिर काम माँगें। काम 15 दिन में मिलना चाहिए, और मज़दूरी आपके बैंक या डाकघर के खाते में आती है।
offices: [gram_panchayat, csc]
links:
  - {url: "https://web.umang.gov.in/web_new/home", label: {en: Ask for a job card on UMANG, hi: उमंग पर जॉब कार्ड माँगें}}

typical: {age: 18, residence: rural}
cases:
  - {name: a villager of 18 before the change, as_of: 2026-06-30, expect: eligible, availability: open}
  - {name: replaced from the reported date, as_of: 2026-07-01, expect: eligible, availability: replaced}
  - {name: a year too young, given: {age: 17}, expect: not_eligible}
  - {name: there is no upper age, given: {age: 75}, expect: eligible}
  - {name: lives in a town, given: {residence: urban}, expect: not_eligible}
  - {name: home not yet asked, without: [residence], expect: needs_info, missing: [residence]}
