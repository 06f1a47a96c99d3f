id: sak-deg
name:
  en: Saksham Scholarship for Students with Disabilities (Technical Degree)
  hi: दिव्यांग विद्यार्थियों के लिए सक्षम छात्रवृत्ति (तकनीकी डिग्री)
aliases: [Saksham scholarship, AICTE Saksham, divyang engineering scholarship]
summary:
  en: A yearly scholarship for students with a disability who start a technical degree.
  hi: तकनीकी डिग्री शुरू करने वाले दिव्यांग विद्यार्थियों को सालाना छात्रवृत्ति।
authority: {en: All India Council for Technical Education, hi: अखिल भारतीय तकनीकी शिक्षा परिषद}
category: education

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/sak-deg", copied: 2025-06}

when:
  all:
    - {fact: is_student, is: true, cite: "portal eligibility/1 47cbf4d07313-37"}
    - {fact: course, is: degree, cite: "portal eligibility/1 47cbf4d07313-37"}
    - {fact: disability_percent, at_least: 40, cite: "portal eligibility/2 37080e43242b-12"}
    - {fact: family_income, at_most: 800000, cite: "portal eligibility/3 c8aeeb55d771-20"}
    - confirm:
        en: You are in year 1 of a technical degree at an AICTE-approved college, or came straight into year 2 by lateral entry, or are renewing this scholarship.
        hi: आप एआईसीटीई से मान्य कॉलेज में तकनीकी डिग्री के साल 1 में हैं, या लेटरल एंट्री से सीधे साल 2 में आए हैं, या इस छात्रवृत्ति का नवीनीकरण करा रहे हैं।
      cite: ["portal eligibility/1 47cbf4d07313-37", "portal benefits/3 0f90ed57ee91-39"]
    - confirm:
        en: You joined the degree within 2 years of passing the qualifying exam, and have not failed a year since.
        hi: आपने योग्यता परीक्षा पास करने के 2 साल के अंदर डिग्री में दाखिला लिया, और उसके बाद किसी साल फ़ेल नहीं हुए।
      cite: ["portal exclusions/1 9788fdb9bdaa-14", "portal exclusions/2 162ec54e3579-27", "portal exclusions/3 584219637de1-19"]
    - confirm:
        en: You get no other scholarship, stipend or salary during the course.
        hi: कोर्स के दौरान आपको कोई और छात्रवृत्ति, वज़ीफ़ा या वेतन नहीं मिलता।
      cite: ["portal exclusions/4 aa1c56a5ae1d-41", "portal exclusions/5 6af68898efce-45"]
set_aside:
  - {cite: "portal eligibility/4 26d1fbd2f6b8-13", reason: "a document, and listed as one"}

benefits:
  - kind: cash
    period: year
    text:
      en: Scholarship for up to 4 years, or 3 after lateral entry
      hi: 4 साल तक छात्रवृत्ति, लेटरल एंट्री पर 3 साल
    amounts:
      - {value: 50000, cite: "portal benefits/1 79edce41b9d6-50"}
documents: {needed: [income_certificate], sometimes: [school_certificate, admission_proof], cite: ["portal eligibility/4 26d1fbd2f6b8-13", "portal benefits/3 0f90ed57ee91-39"]}

steps:
  - en: Register on the National Scholarship Portal with your mobile number.
    hi: अपने मोबाइल नंबर से राष्ट्रीय छात्रवृत्ति पोर्टल पर पंजीकरण करें।
  - en: Log in, fill in the form for this scholarship, upload your papers and send it.
    hi: लॉग इन करें, इस छात्रवृत्ति का फ़ॉर्म भरें, कागज़ अपलोड करें और भेज दें।
  - en: Renew it there each year with your marksheet and a letter from the principal.
    hi: हर साल वहीं मार्कशीट और प्रधानाचार्य का पत्र लगाकर नवीनीकरण कराएँ।
links:
  - {url: "http://www.scholarships.gov.in/", label: {en: National Scholarship Portal, hi: राष्ट्रीय छात्रवृत्ति पोर्टल}}

typical: {is_student: true, course: degree, disability_percent: 40, family_income: 800000}
cases:
  - {name: a degree student on both limits, expect: to_confirm, confirm_points: 3, amounts: [50000]}
  - {name: a severe disability and a low income, given: {disability_percent: 80, family_income: 60000}, expect: to_confirm}
  - {name: a disability just under the limit, given: {disability_percent: 39}, expect: not_eligible}
  - {name: a rupee over the limit, given: {family_income: 800001}, expect: not_eligible}
  - {name: a diploma is not covered, given: {course: diploma}, expect: not_eligible}
  - {name: no longer studying, given: {is_student: false}, expect: not_eligible}
