id: aels
name: {en: Arivu Education Loan Scheme, hi: अरिवु शिक्षा ऋण योजना}
aliases: [Arivu loan, KMDC education loan]
summary:
  en: A low-cost loan for students from Karnataka's religious minorities to take a professional course.
  hi: कर्नाटक के धार्मिक अल्पसंख्यक छात्रों को प्रोफ़ेशनल कोर्स के लिए सस्ता कर्ज़।
category: education
authority: {en: Karnataka Minorities Development Corporation, hi: कर्नाटक अल्पसंख्यक विकास निगम}
state: karnataka

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/aels", copied: 2025-06}

when:
  all:
    - {fact: state, is: karnataka, cite: "portal eligibility/2 ada08bd4efe0-10"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/2 ada08bd4efe0-10"}
    - {fact: is_minority, is: true, cite: "portal eligibility/1 22171be072a6-10"}
    - {fact: family_income, at_most: 800000, cite: "portal eligibility/3 50bb2d134536-11"}
    - {fact: education, at_least: class_10, cite: ["portal documents/8 6cf7a6c78f9f-8", "portal documents/9 6ae34ab78e77-6"], found_only: the marks cards of class 10 and of a diploma or PUC are required}
    - confirm:
        en: You have a place on a listed professional course, such as medicine, engineering, law, MBA, MCA, pharmacy or agriculture.
        hi: आपको सूची के किसी प्रोफ़ेशनल कोर्स में दाखिला मिला है, जैसे मेडिकल, इंजीनियरिंग, कानून, एमबीए, एमसीए, फ़ार्मेसी या कृषि।
      cite: "portal details/2 23191bbd47d4-87"
prefer:
  - {fact: is_student, is: true, cite: "portal eligibility/1 22171be072a6-10"}
narrow: 2

benefits:
  - kind: loan
    period: year
    up_to: true
    text: {en: "A loan for each year of the course, with a 2% service charge", hi: "कोर्स के हर साल के लिए कर्ज़, 2% सेवा शुल्क पर"}
    amounts:
      - {value: 500000, cite: "portal benefits/2 b40da2e3a809-17"}

documents:
  needed: [photo, caste_certificate, income_certificate, aadhaar, admission_proof, school_certificate, signed_undertaking]
  cite: ["portal documents/2 3c7b965a9639-8", "portal documents/3 f5dbde8c24c9-4", "portal documents/4 ececffbeb29c-2", "portal documents/5 473931883e2f-2", "portal documents/6 09c42e0d1717-3", "portal documents/7 83476581e2ed-3", "portal documents/8 6cf7a6c78f9f-8", "portal documents/9 6ae34ab78e77-6", "portal documents/10 ab0289df9215-8"]
steps:
  - en: Apply on the corporation's website with your Aadhaar and its mobile number. Upload your CET or NEET admission letter and other papers.
    hi: आधार और उससे जुड़े मोबाइल नंबर से निगम की वेबसाइट पर आवेदन करें। सीईटी या नीट का दाखिला पत्र और बाकी कागज़ अपलोड करें।
  - en: To renew each year, pay 12% of the last year's loan at the district office. Repayment starts 6 months after the course.
    hi: हर साल नवीनीकरण के लिए पिछले साल के कर्ज़ का 12% ज़िला दफ़्तर में भरें। कोर्स के 6 महीने बाद कर्ज़ लौटाना शुरू होता है।
offices: [finance_corporation]
links:
  - {url: "https://kmdconline.karnataka.gov.in/Portal/login", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {state: karnataka, is_domiciled: true, is_minority: true, family_income: 800000, education: class_12, is_student: true}
cases:
  - {name: on the income limit, expect: to_confirm, confirm_points: 1, preferences_met: 1, amounts: [500000]}
  - {name: over the income limit, given: {family_income: 800001}, expect: not_eligible}
  - {name: passed class 10, given: {education: class_10}, expect: to_confirm}
  - {name: has not passed class 10, given: {education: class_8}, expect: not_eligible}
  - {name: waiting to join a course, given: {is_student: false}, expect: to_confirm, preferences_met: 0}
  - {name: not from a minority, given: {is_minority: false}, expect: not_eligible}
  - {name: permanent home is elsewhere, given: {is_domiciled: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: kerala}, expect: not_eligible}
