id: pre-dis
name:
  en: Pre-Matric Scholarship for Students with Disabilities
  hi: दिव्यांग विद्यार्थियों के लिए प्री-मैट्रिक छात्रवृत्ति
aliases: [divyang pre matric scholarship, viklang chhatravritti, PwD school scholarship]
summary:
  en: A monthly allowance and book money for pupils with a disability in the two years before matric.
  hi: मैट्रिक से पहले के दो साल में दिव्यांग बच्चों को मासिक भत्ता और किताबों का पैसा।
authority: {en: Department of Empowerment of Persons with Disabilities, hi: दिव्यांगजन सशक्तिकरण विभाग}
category: education

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pre-dis", copied: 2025-06}

when:
  all:
    - {fact: is_student, is: true, cite: "portal eligibility/1 cb6d1b49b9d5-15"}
    - {fact: course, is: class_9_to_10, cite: "portal eligibility/1 cb6d1b49b9d5-15"}
    - {fact: disability_percent, at_least: 40, cite: "portal eligibility/2 0a26a4da6c5a-13"}
    - any:
        - {fact: family_income, at_most: 200000}
        - confirm:
            en: "Leaving out others at home, your parents' or guardian's income is within the limit."
            hi: "घर के बाकी लोगों को छोड़ दें, तो आपके माता-पिता या अभिभावक की आमदनी सीमा के अंदर है।"
      cite: "portal eligibility/3 58281ebcc4c3-21"
    - confirm:
        en: You are at a government or recognised school, and are not repeating this class.
        hi: आप सरकारी या मान्यता प्राप्त स्कूल में हैं, और यह कक्षा दोबारा नहीं पढ़ रहे हैं।
      cite: ["portal details/1 1b6fbb6d9c92-35", "portal exclusions/7 a2780d274c78-24"]
    - confirm:
        en: You hold no other scholarship or stipend.
        hi: आपको कोई और छात्रवृत्ति या वज़ीफ़ा नहीं मिल रहा है।
      cite: ["portal eligibility/4 5b0d4b1afbe5-12", "portal exclusions/3 f29166cbc6a5-13"]
    - confirm:
        en: No more than one of your brothers and sisters has been given this scholarship. If the second child is a twin, both twins can have it.
        hi: आपके भाई-बहनों में से एक से ज़्यादा को यह छात्रवृत्ति नहीं मिली है। दूसरी संतान जुड़वाँ हो तो दोनों को मिल सकती है।
      cite: ["portal eligibility/5 0dcff70de01d-17", "portal exclusions/1 70e3f5374508-13", "portal exclusions/2 02537739d90d-16"]
set_aside:
  - {cite: ["portal exclusions/4 b89ad903ba1e-12", "portal exclusions/5 924981075a44-17", "portal exclusions/6 5bee9bd53c3e-15"], reason: penalties for false papers}

benefits:
  - kind: cash
    period: month
    text:
      en: Living allowance. Hostellers get ₹800.
      hi: खर्च का भत्ता। हॉस्टल वालों को ₹800।
    amounts:
      - {value: 500, cite: "portal benefits/1 4abe09b565ed-10"}
  - kind: cash
    period: year
    text:
      en: Book grant
      hi: किताबों का पैसा
    amounts:
      - {value: 1000, cite: "portal benefits/2 dc11995467ea-6"}
  - kind: cash
    period: year
    text:
      en: Disability allowance. It is ₹4,000 for a visual or intellectual disability.
      hi: दिव्यांगता भत्ता। दृष्टि या बौद्धिक दिव्यांगता होने पर यह ₹4,000 है।
    amounts:
      - {value: 2000, cite: "portal benefits/8 3f2b0325f65a-9"}

steps:
  - en: Register on the National Scholarship Portal with your mobile number.
    hi: अपने मोबाइल नंबर से राष्ट्रीय छात्रवृत्ति पोर्टल पर पंजीकरण करें।
  - en: Log in, fill in the form for this scholarship, upload your papers and send it.
    hi: लॉग इन करें, इस छात्रवृत्ति का फ़ॉर्म भरें, कागज़ अपलोड करें और भेज दें।
links:
  - {url: "http://www.scholarships.gov.in/", label: {en: National Scholarship Portal, hi: राष्ट्रीय छात्रवृत्ति पोर्टल}}

typical: {is_student: true, course: class_9_to_10, disability_percent: 40, family_income: 200000}
cases:
  - {name: a class 9 pupil on both limits, expect: to_confirm, confirm_points: 3, amounts: [500, 1000, 2000]}
  - {name: a severe disability and a low income, given: {disability_percent: 80, family_income: 60000}, expect: to_confirm}
  - {name: a disability just under the limit, given: {disability_percent: 39}, expect: not_eligible}
  - {name: a rupee over the limit, given: {family_income: 200001}, expect: to_confirm, confirm_points: 4}
  - {name: still in class 8, given: {course: class_6_to_8}, expect: not_eligible}
  - {name: no longer studying, given: {is_student: false}, expect: not_eligible}
