id: mmykpy
name: {en: Mukhyamantri Yuva Karya Prashikshan Yojana, hi: मुख्यमंत्री युवा कार्य प्रशिक्षण योजना}
aliases: [CMYKPY, Yuva Karya Prashikshan, Maharashtra youth internship, युवा कार्य प्रशिक्षण]
summary:
  en: Training with an employer and a monthly stipend, for young people in Maharashtra who have finished school or an ITI course.
  hi: महाराष्ट्र में स्कूल या आईटीआई की पढ़ाई पूरी कर चुके युवाओं को काम की जगह पर ट्रेनिंग और हर महीने भत्ता।
category: work
authority: {en: "Skill Development and Entrepreneurship Department, Maharashtra", hi: "कौशल विकास एवं उद्यमिता विभाग, महाराष्ट्र"}
state: maharashtra

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mmykpy", copied: 2026-07}

when:
  all:
    - {fact: state, is: maharashtra, cite: "portal eligibility/1 769aafa45df2-8"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 769aafa45df2-8"
    - {fact: age, at_least: 18, at_most: 35, cite: "portal eligibility/2 5e04f52a6edb-10"}
    - any:
        - {fact: education, at_least: class_12}
        - confirm: {en: You have passed an ITI course., hi: आपने आईटीआई का कोर्स पास किया है।}
      cite: "portal eligibility/3 86072cb98c40-16"
    - fact: has_bank_account
      is: true
      cite: "portal eligibility/5 6eec4cb82d21-10"
      remedy:
        text: {en: Open a bank account and link it to Aadhaar., hi: बैंक खाता खुलवाएँ और उसे आधार से जुड़वाएँ।}
        office: bank
set_aside:
  - {cite: "portal eligibility/4 2bcaef0c0539-7", reason: "a document, and listed as one"}

benefits:
  - kind: work
    period: month
    up_to: true
    text: {en: "Stipend for 6 months, if an employer takes you on. An ITI pass gets ₹8,000.", hi: "कहीं ट्रेनिंग मिलने पर 6 महीने का भत्ता। आईटीआई पास को ₹8,000 मिलते हैं।"}
    amounts:
      - {value: 10000, when: {fact: education, at_least: graduate}, cite: "portal benefits/4 76e15d0526fc-4"}
      - {value: 6000, when: {fact: education, is: class_12}, cite: "portal benefits/2 56ab70348070-4"}
      - {value: 8000, cite: "portal benefits/3 ab67863bc89c-3"}

documents:
  needed: [photo, aadhaar, bank_account, aadhaar_seeding, birth_certificate, school_certificate]
  sometimes: [domicile_certificate]
  cite: ["portal documents/1 f900f2ac263d-22", "portal eligibility/5 6eec4cb82d21-10"]
steps:
  - en: Sign up under Intern Login on the scheme's website. Your Aadhaar number is your username.
    hi: योजना की वेबसाइट पर Intern Login में खाता बनाएँ। आधार नंबर ही आपका यूज़रनेम है।
  - en: Add your studies, bank details and papers, and then apply for a training place.
    hi: पढ़ाई, बैंक की जानकारी और कागज़ जोड़ें, फिर ट्रेनिंग की जगह के लिए आवेदन करें।
links:
  - {url: "https://cmykpy.mahaswayam.gov.in/Index.aspx", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {state: maharashtra, is_domiciled: true, age: 18, education: class_12, documents: [bank_account]}
cases:
  - {name: aged 18 with class 12, expect: eligible, amounts: [6000]}
  - {name: a diploma holder, given: {age: 21, education: diploma}, expect: eligible, amounts: [8000]}
  - {name: a graduate of 35, given: {age: 35, education: graduate}, expect: eligible, amounts: [10000]}
  - {name: class 10 needs an ITI pass, given: {education: class_10}, expect: to_confirm, amounts: [8000]}
  - {name: a year too young, given: {age: 17}, expect: not_eligible}
  - {name: a year too old, given: {age: 36}, expect: not_eligible}
  - {name: has no bank account yet, given: {documents: []}, expect: not_eligible}
  - {name: permanent home is elsewhere, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 1}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
