id: cmhess
name: {en: Mukhyamantri Uchch Shiksha Chhatravritti Yojana, hi: मुख्यमंत्री उच्च शिक्षा छात्रवृत्ति योजना}
aliases: [Chief Minister Higher Education Scholarship Scheme, CM scholarship Rajasthan]
summary:
  en: A college scholarship for students from low-income families who did well in the Rajasthan board's class 12 exam.
  hi: राजस्थान बोर्ड की 12वीं में अच्छे नंबर लाने वाले कम आमदनी के परिवारों के छात्रों के लिए कॉलेज की छात्रवृत्ति।
category: education
authority: {en: "Higher Education Department, Rajasthan", hi: "उच्च शिक्षा विभाग, राजस्थान"}
state: rajasthan

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/cmhess", copied: 2025-06}

when:
  all:
    - {fact: state, is: rajasthan, cite: "portal eligibility/1 7147f2ba09f2-8"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 7147f2ba09f2-8"}
    - {fact: is_student, is: true, cite: "portal eligibility/2 dc96f6e531d5-7"}
    - {fact: course, is: [diploma, degree, postgraduate], cite: ["portal eligibility/3 97eeb2de3888-18", "portal benefits/4 8eb62b5809bb-22"]}
    - {fact: family_income, at_most: 250000, cite: ["portal eligibility/6 3567016d6412-16", "portal details/3 b684cc4f7c98-30"]}
    - confirm:
        en: You passed the Rajasthan board's class 12 this year with at least 60% and are in its top 1 lakh, or you are renewing this scholarship.
        hi: आपने इसी साल राजस्थान बोर्ड की 12वीं कम से कम 60% से पास की है और मेरिट के पहले 1 लाख में हैं, या आप इसी छात्रवृत्ति का नवीनीकरण करा रहे हैं।
      cite: ["portal eligibility/4 847a18456d17-42", "portal details/6 a9a251679ba1-22"]
    - confirm:
        en: You are a regular student at a government or recognised college in Rajasthan, and get no other government scholarship.
        hi: आप राजस्थान के सरकारी या मान्यता प्राप्त कॉलेज के नियमित छात्र हैं, और आपको कोई दूसरी सरकारी छात्रवृत्ति नहीं मिलती।
      cite: ["portal eligibility/2 dc96f6e531d5-7", "portal eligibility/3 97eeb2de3888-18", "portal eligibility/7 fa9149fafdfd-24"]
    - fact: has_bank_account
      is: true
      cite: "portal eligibility/8 929b1c6316ef-11"
      remedy:
        text: {en: Open a savings account first., hi: पहले बचत खाता खुलवाएँ।}
        office: bank
set_aside:
  - {cite: "portal eligibility/5 fa11703251b1-11", reason: "sets who gets the higher rate, and is encoded in the amounts"}
  - {cite: "portal eligibility/9 50b8479a6323-8", reason: "a document, and listed as one"}
  - {cite: "portal eligibility/10 fe6a1f725944-10", reason: "a document, and listed as one"}

benefits:
  - kind: cash
    period: year
    up_to: true
    text: {en: "Paid for up to 10 months a year, for up to 5 years", hi: "साल में 10 महीने तक, ज़्यादा से ज़्यादा 5 साल"}
    amounts:
      - {value: 10000, when: {fact: disability_percent, at_least: 40}, cite: "portal benefits/3 db8ed6fc02b0-28"}
      - {value: 5000, cite: "portal benefits/2 3a3770edab68-20"}

documents:
  needed: [aadhaar, jan_aadhaar, bank_account]
  cite: ["portal eligibility/8 929b1c6316ef-11", "portal eligibility/9 50b8479a6323-8", "portal eligibility/10 fe6a1f725944-10"]
steps:
  - en: Make an SSO login with your Jan Aadhaar number and fill in your profile. Your account must be in a nationalised bank.
    hi: जन आधार नंबर से एसएसओ लॉगिन बनाएँ और प्रोफ़ाइल भरें। आपका खाता सरकारी (राष्ट्रीयकृत) बैंक में होना चाहिए।
  - en: Choose this scholarship, upload your papers and send the form. There is no fee.
    hi: यह छात्रवृत्ति चुनें, कागज़ अपलोड करें और फ़ॉर्म भेजें। कोई फ़ीस नहीं लगती।
  - en: Show the original papers to your college, which passes the form on.
    hi: असली कागज़ कॉलेज में दिखाएँ। कॉलेज ही फ़ॉर्म आगे भेजता है।
offices: [school]
links:
  - {url: "https://sso.rajasthan.gov.in/", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}
  - {url: "https://hte.rajasthan.gov.in/online-scholarship", label: {en: About the scheme, hi: योजना की जानकारी}}

typical: {state: rajasthan, is_domiciled: true, is_student: true, course: degree, family_income: 250000, documents: [bank_account], disability_percent: 0}
cases:
  - {name: a degree student on the income limit, expect: to_confirm, confirm_points: 2, amounts: [5000]}
  - {name: the higher rate with a disability, given: {disability_percent: 40}, expect: to_confirm, amounts: [10000]}
  - {name: a point short of the higher rate, given: {disability_percent: 39}, expect: to_confirm, amounts: [5000]}
  - {name: a technical diploma, given: {course: diploma}, expect: to_confirm}
  - {name: renewing in a master's course, given: {course: postgraduate}, expect: to_confirm}
  - {name: still at school, given: {course: class_11_to_12}, expect: not_eligible}
  - {name: not studying, given: {is_student: false}, without: [course], expect: not_eligible}
  - {name: a rupee over the income limit, given: {family_income: 250001}, expect: not_eligible}
  - {name: no bank account, given: {documents: []}, expect: not_eligible}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
