id: psgs-deg
name:
  en: Pragati Scholarship for Girls (Technical Degree)
  hi: छात्राओं के लिए प्रगति छात्रवृत्ति (तकनीकी डिग्री)
aliases: [Pragati scholarship, AICTE Pragati, engineering scholarship for girls]
summary:
  en: A yearly scholarship for women who start a technical degree, to spend on fees, books or a computer.
  hi: तकनीकी डिग्री शुरू करने वाली छात्राओं को फ़ीस, किताबों या कंप्यूटर के लिए सालाना छात्रवृत्ति।
authority: {en: All India Council for Technical Education, hi: अखिल भारतीय तकनीकी शिक्षा परिषद}
category: education

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/psgs-deg", copied: 2025-06}

when:
  all:
    - {fact: gender, is: female, cite: "portal eligibility/1 73a4d5cf83f3-7"}
    - {fact: is_student, is: true, cite: "portal eligibility/1 73a4d5cf83f3-7"}
    - {fact: course, is: degree, cite: "portal eligibility/2 8660c3878d68-24"}
    - {fact: family_income, at_most: 800000, cite: "portal eligibility/3 b1e4dd5d13e6-23"}
    - confirm:
        en: You are in year 1 of a technical degree at an AICTE-approved college, or came straight into year 2 by lateral entry, or are renewing this scholarship.
        hi: आप एआईसीटीई से मान्य कॉलेज में तकनीकी डिग्री के साल 1 में हैं, या लेटरल एंट्री से सीधे साल 2 में आए हैं, या इस छात्रवृत्ति का नवीनीकरण करा रहे हैं।
      cite: ["portal eligibility/2 8660c3878d68-24", "portal details/1 0d59cb653d0b-27", "portal details/3 49cd3beb0731-31"]
    - confirm:
        en: You joined the degree within 2 years of passing the qualifying exam, and have not failed a year since.
        hi: आपने योग्यता परीक्षा पास करने के 2 साल के अंदर डिग्री में दाखिला लिया, और उसके बाद किसी साल फ़ेल नहीं हुए।
      cite: ["portal exclusions/1 688e474febeb-18", "portal exclusions/3 0675d0b41484-25"]
    - confirm:
        en: You get no other scholarship, stipend or salary during the course.
        hi: कोर्स के दौरान आपको कोई और छात्रवृत्ति, वज़ीफ़ा या वेतन नहीं मिलता।
      cite: "portal exclusions/2 43c40c2aa601-40"
    - confirm:
        en: No more than one of your sisters has this scholarship.
        hi: आपकी एक से ज़्यादा बहन को यह छात्रवृत्ति नहीं मिली है।
      cite: "portal exclusions/4 af5181b5079e-15"
prefer:
  - fact: state
    is: [andaman_and_nicobar_islands, jammu_and_kashmir, ladakh, dadra_and_nagar_haveli_and_daman_and_diu, lakshadweep, arunachal_pradesh, assam, manipur, meghalaya, mizoram, nagaland, sikkim, tripura]
    cite: "portal eligibility/4 5732ebf18a7f-57"

benefits:
  - kind: cash
    period: year
    text:
      en: Scholarship for up to 4 years, or 3 after lateral entry. Every eligible applicant is promised it only in the North East and some union territories.
      hi: 4 साल तक छात्रवृत्ति, लेटरल एंट्री पर 3 साल। हर पात्र छात्रा को मिलने का वादा सिर्फ़ पूर्वोत्तर और कुछ केंद्र शासित प्रदेशों में है।
    amounts:
      - {value: 50000, cite: "portal benefits/1 e9ab2066085f-52"}
availability:
  - {status: open, since: 2014-01-01, cite: "portal open_date/1 a0a09f4d6978-3"}

steps:
  - en: Register on the National Scholarship Portal with your mobile number.
    hi: अपने मोबाइल नंबर से राष्ट्रीय छात्रवृत्ति पोर्टल पर पंजीकरण करें।
  - en: Log in, fill in the form for this scholarship, upload your papers and send it.
    hi: लॉग इन करें, इस छात्रवृत्ति का फ़ॉर्म भरें, कागज़ अपलोड करें और भेज दें।
links:
  - {url: "https://scholarships.gov.in/", label: {en: National Scholarship Portal, hi: राष्ट्रीय छात्रवृत्ति पोर्टल}}

typical: {gender: female, is_student: true, course: degree, family_income: 800000, state: bihar}
cases:
  - {name: a degree student at the income limit, expect: to_confirm, confirm_points: 4, preferences_met: 0, amounts: [50000]}
  - {name: in Assam every eligible applicant gets it, given: {state: assam}, expect: to_confirm, preferences_met: 1}
  - {name: a rupee over the limit, given: {family_income: 800001}, expect: not_eligible}
  - {name: a man, given: {gender: male}, expect: not_eligible}
  - {name: a diploma is not covered, given: {course: diploma}, expect: not_eligible}
  - {name: no longer studying, given: {is_student: false}, expect: not_eligible}
