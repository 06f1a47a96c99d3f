id: naps
name: {en: National Apprenticeship Promotion Scheme, hi: राष्ट्रीय शिक्षुता प्रोत्साहन योजना}
aliases: [NAPS, NAPS-2, apprenticeship, ITI apprentice, अप्रेंटिस]
summary:
  en: Learn a trade on the job and earn a monthly stipend. The government pays part of it straight into your account.
  hi: काम करते हुए हुनर सीखें और हर महीने वज़ीफ़ा पाएँ। उसका एक हिस्सा सरकार सीधे आपके खाते में भेजती है।
category: work
narrow: 1
authority: {en: Ministry of Skill Development and Entrepreneurship, hi: कौशल विकास और उद्यमशीलता मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/naps", copied: 2025-06}

when:
  all:
    - {fact: age, at_least: 14, cite: "portal eligibility/1 028968f42507-28"}
    - any:
        - {fact: age, at_least: 18}
        - confirm:
            en: Being under 18, you choose a trade that is not in a hazardous industry.
            hi: उम्र 18 से कम होने पर आप ऐसा काम चुनते हैं जो खतरनाक उद्योग का नहीं है।
      cite: "portal eligibility/1 028968f42507-28"
    - {fact: age, at_most: 35, cite: "portal eligibility/2 8d7152497b33-33"}
    - confirm:
        en: An employer gives you an apprentice's contract. The government's share is not paid at a government office, public sector company or public sector bank.
        hi: कोई कंपनी आपको अप्रेंटिस का कॉन्ट्रैक्ट देती है। सरकारी दफ़्तर, सरकारी कंपनी या सरकारी बैंक में सरकार वाला हिस्सा नहीं मिलता।
      cite: ["portal exclusions/2 d2a5249fb767-28", "portal definitions/2 4bcbd0a4c2c1-21"]
set_aside:
  - {cite: "portal eligibility/3 28febd5305a7-40", reason: "encourages trainees of other schemes and excludes nobody"}
  - {cite: "portal eligibility/4 316eb2f2aab6-26", reason: "a document, and listed as one"}
  - {cite: "portal exclusions/1 1ed48f8f90dd-22", reason: "about training costs that are not paid back, and excludes nobody"}

benefits:
  - kind: cash
    period: month
    up_to: true
    text:
      en: The government's 25% share of your stipend. The whole stipend is at least ₹5,000 to ₹9,000 a month, depending on your education.
      hi: आपके वज़ीफ़े में सरकार का 25% हिस्सा। पूरा वज़ीफ़ा पढ़ाई के हिसाब से कम से कम ₹5,000 से ₹9,000 महीना होता है।
    amounts:
      - {value: 1500, cite: "portal benefits/14 eddca61deb7a-39"}
availability:
  - {status: open, since: 2016-08-19, cite: "portal open_date/1 7267a5ce3f4b-3"}

documents:
  needed: [aadhaar, mobile_number, bank_account]
  cite: ["portal eligibility/4 316eb2f2aab6-26", "portal application/5 a0a625fa5434-17", "portal benefits/17 b1ad1bfcd6ed-19"]
steps:
  - en: Register as a candidate on the apprenticeship portal, with your mobile number and email.
    hi: अप्रेंटिसशिप पोर्टल पर मोबाइल नंबर और ईमेल से उम्मीदवार के रूप में रजिस्टर करें।
  - en: Add your Aadhaar and finish e-KYC. No employer can give you a contract until you do.
    hi: आधार जोड़ें और ई-केवाईसी पूरी करें। इसके बिना कोई कंपनी कॉन्ट्रैक्ट नहीं दे सकती।
  - en: Find an employer that takes apprentices, and apply.
    hi: अप्रेंटिस रखने वाली कंपनी खोजें और आवेदन करें।
links:
  - {url: "https://www.apprenticeshipindia.gov.in/", label: {en: Register, hi: रजिस्टर करें}}

typical: {age: 20}
cases:
  - {name: an adult needs only a contract, given: {age: 18}, expect: to_confirm, confirm_points: 1, amounts: [1500]}
  - {name: at 17 hazardous trades are barred, given: {age: 17}, expect: to_confirm, confirm_points: 2}
  - {name: just old enough, given: {age: 14}, expect: to_confirm}
  - {name: a year too young, given: {age: 13}, expect: not_eligible}
  - {name: at the upper limit, given: {age: 35}, expect: to_confirm}
  - {name: a year too old, given: {age: 36}, expect: not_eligible}
