id: post-dis
name:
  en: Post-Matric Scholarship for Students with Disabilities
  hi: दिव्यांग विद्यार्थियों के लिए पोस्ट-मैट्रिक छात्रवृत्ति
aliases: [divyang post matric scholarship, divyang scholarship, PwD college scholarship]
summary:
  en: A monthly allowance and book money for students with a disability, from after matric up to a master's degree.
  hi: मैट्रिक के बाद से मास्टर डिग्री तक दिव्यांग विद्यार्थियों को मासिक भत्ता और किताबों का पैसा।
authority: {en: Department of Empowerment of Persons with Disabilities, hi: दिव्यांगजन सशक्तिकरण विभाग}
category: education

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/post-dis", copied: 2026-07}

when:
  all:
    - {fact: is_student, is: true, cite: "portal eligibility/1 a05b64707606-6"}
    - {fact: course, is: [class_11_to_12, diploma, degree, postgraduate], cite: "portal eligibility/2 02a422929979-35"}
    - {fact: disability_percent, at_least: 40, cite: "portal eligibility/3 0a26a4da6c5a-13"}
    - any:
        - {fact: family_income, at_most: 250000}
        - confirm:
            en: "Leaving out others at home, your parents' or guardian's income is within the limit."
            hi: "घर के बाकी लोगों को छोड़ दें, तो आपके माता-पिता या अभिभावक की आमदनी सीमा के अंदर है।"
      cite: "portal eligibility/4 3f6a2cd386d0-21"
    - confirm:
        en: You are at a recognised school or college in India, and are not repeating this class.
        hi: आप भारत के मान्यता प्राप्त स्कूल या कॉलेज में हैं, और यह कक्षा दोबारा नहीं पढ़ रहे हैं।
      cite: ["portal details/1 258faa7128f7-67", "portal exclusions/7 a2780d274c78-24"]
    - confirm:
        en: You hold no other scholarship or stipend.
        hi: आपको कोई और छात्रवृत्ति या वज़ीफ़ा नहीं मिल रहा है।
      cite: ["portal eligibility/5 5b0d4b1afbe5-12", "portal exclusions/3 f29166cbc6a5-13"]
    - confirm:
        en: No more than one of your brothers and sisters has been given this scholarship. If the second child is a twin, both twins can have it.
        hi: आपके भाई-बहनों में से एक से ज़्यादा को यह छात्रवृत्ति नहीं मिली है। दूसरी संतान जुड़वाँ हो तो दोनों को मिल सकती है।
      cite: ["portal eligibility/6 0dcff70de01d-17", "portal exclusions/1 70e3f5374508-13", "portal exclusions/2 02537739d90d-16"]
set_aside:
  - {cite: ["portal exclusions/4 b89ad903ba1e-12", "portal exclusions/5 924981075a44-17", "portal exclusions/6 5bee9bd53c3e-15"], reason: penalties for false papers}

benefits:
  - kind: cash
    period: month
    text:
      en: Living allowance at the lowest day-scholar rate. Hostels and professional courses get more, up to ₹1,600.
      hi: घर से पढ़ने वालों की सबसे कम दर पर खर्च का भत्ता। हॉस्टल और प्रोफ़ेशनल कोर्स में ₹1,600 तक।
    amounts:
      - {value: 550, when: {fact: course, is: [class_11_to_12, diploma]}, cite: "portal benefits/5 f51c8bf5f3e5-49"}
      - {value: 650, cite: "portal benefits/4 8a14a9fac1e2-30"}
  - kind: cash
    period: year
    text:
      en: Book grant
      hi: किताबों का पैसा
    amounts:
      - {value: 1500, cite: "portal benefits/8 899538f90937-6"}
  - kind: cash
    period: year
    text:
      en: Disability allowance. It is ₹4,000 for a visual or intellectual disability.
      hi: दिव्यांगता भत्ता। दृष्टि या बौद्धिक दिव्यांगता होने पर यह ₹4,000 है।
    amounts:
      - {value: 2000, cite: "portal benefits/7 61fbd90e1df9-22"}

steps:
  - en: Register on the National Scholarship Portal with your mobile number.
    hi: अपने मोबाइल नंबर से राष्ट्रीय छात्रवृत्ति पोर्टल पर पंजीकरण करें।
  - en: Log in, fill in the form for this scholarship, upload your papers and send it.
    hi: लॉग इन करें, इस छात्रवृत्ति का फ़ॉर्म भरें, कागज़ अपलोड करें और भेज दें।
links:
  - {url: "http://www.scholarships.gov.in/", label: {en: National Scholarship Portal, hi: राष्ट्रीय छात्रवृत्ति पोर्टल}}

typical: {is_student: true, course: class_11_to_12, disability_percent: 40, family_income: 250000}
cases:
  - {name: a class 11 pupil on both limits, expect: to_confirm, confirm_points: 3, amounts: [550, 1500, 2000]}
  - {name: a degree student, given: {course: degree, disability_percent: 80}, expect: to_confirm, amounts: [650, 1500, 2000]}
  - {name: a disability just under the limit, given: {disability_percent: 39}, expect: not_eligible}
  - {name: a rupee over the limit, given: {family_income: 250001}, expect: to_confirm, confirm_points: 4}
  - {name: a PhD is not covered, given: {course: research}, expect: not_eligible}
  - {name: no longer studying, given: {is_student: false}, expect: not_eligible}
