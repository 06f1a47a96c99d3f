id: pmsfss
name:
  en: Post-Matric Scholarship for SC Students
  hi: अनुसूचित जाति के विद्यार्थियों के लिए पोस्ट-मैट्रिक छात्रवृत्ति
aliases: [SC post matric scholarship, SC scholarship, PMS SC]
summary:
  en: Yearly money for Scheduled Caste students from low-income families who study beyond matric.
  hi: मैट्रिक के बाद पढ़ रहे कम आमदनी वाले परिवारों के अनुसूचित जाति के विद्यार्थियों को सालाना मदद।
authority: {en: Ministry of Social Justice and Empowerment, hi: सामाजिक न्याय और अधिकारिता मंत्रालय}
category: education

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pmsfss", copied: 2025-06}

when:
  all:
    - {fact: is_citizen, is: true, cite: "portal eligibility/1 53e7212d3440-8"}
    - {fact: social_category, is: sc, cite: "portal eligibility/2 5172a017d8d6-29"}
    - {fact: education, at_least: class_10, cite: "portal eligibility/2 5172a017d8d6-29"}
    - {fact: is_student, is: true, cite: "portal details/2 21583ac0122a-46"}
    - {fact: course, is: [class_11_to_12, diploma, degree, postgraduate, research], cite: "portal details/2 21583ac0122a-46"}
    - any:
        - {fact: family_income, at_most: 250000}
        - confirm:
            en: "Leaving out others at home, your parents' or guardian's income is within the limit."
            hi: "घर के बाकी लोगों को छोड़ दें, तो आपके माता-पिता या अभिभावक की आमदनी सीमा के अंदर है।"
      cite: "portal eligibility/3 644edfcf3cd9-21"
    - confirm:
        en: You study in India, and are not redoing a level that you have passed in another subject.
        hi: आप भारत में पढ़ते हैं, और पास किया हुआ स्तर किसी दूसरे विषय में दोबारा नहीं पढ़ रहे हैं।
      cite: ["portal eligibility/5 ec78756650a9-23", "portal details/4 1cc6b04de45c-47"]
    - confirm:
        en: You hold no other scholarship or stipend.
        hi: आपको कोई और छात्रवृत्ति या वज़ीफ़ा नहीं मिल रहा है।
      cite: "portal eligibility/8 68d6283e0a84-14"
set_aside:
  - {cite: "portal eligibility/4 e3da3cd8dee0-21", reason: leaves the age of admission to the college}
  - {cite: ["portal eligibility/6 f1c6403d144c-13", "portal eligibility/7 bb43b9511159-15"], reason: "say that distance learners and any number of siblings may apply"}

benefits:
  - kind: cash
    period: year
    text:
      en: Study allowance at the lowest day-scholar rate. Hostels and professional courses get more, up to ₹13,000, and a disability adds 10%. Distance and online courses get no allowance.
      hi: घर से पढ़ने वालों की सबसे कम दर पर पढ़ाई भत्ता। हॉस्टल और प्रोफ़ेशनल कोर्स में ₹13,000 तक मिलता है, और दिव्यांग को 10% ज़्यादा। पत्राचार और ऑनलाइन कोर्स में भत्ता नहीं मिलता।
    amounts:
      - {value: 2500, when: {fact: course, is: [class_11_to_12, diploma]}, cite: "portal benefits/1 1e8d7a7e4a38-68"}
      - {value: 3000, cite: "portal benefits/1 1e8d7a7e4a38-68"}
documents: {needed: [aadhaar, bank_account, mobile_number], cite: ["portal application/5 f77dab1746dc-6", "portal application/6 f457cf06459b-8"]}

steps:
  - en: Register on the National Scholarship Portal with your mobile number.
    hi: अपने मोबाइल नंबर से राष्ट्रीय छात्रवृत्ति पोर्टल पर पंजीकरण करें।
  - en: Log in, fill in the form for this scholarship, upload your papers and send it.
    hi: लॉग इन करें, इस छात्रवृत्ति का फ़ॉर्म भरें, कागज़ अपलोड करें और भेज दें।
  - en: Your home state makes the award, even if you study in another state.
    hi: छात्रवृत्ति आपका मूल राज्य देता है, चाहे आप दूसरे राज्य में पढ़ते हों।
links:
  - {url: "https://scholarships.gov.in", label: {en: National Scholarship Portal, hi: राष्ट्रीय छात्रवृत्ति पोर्टल}}

typical: {is_citizen: true, social_category: sc, education: class_10, is_student: true, course: class_11_to_12, family_income: 250000}
cases:
  - {name: a class 11 pupil at the income limit, expect: to_confirm, confirm_points: 2, amounts: [2500]}
  - {name: a degree student, given: {course: degree, education: class_12, family_income: 90000}, expect: to_confirm, amounts: [3000]}
  - {name: a rupee over the limit, given: {family_income: 250001}, expect: to_confirm, confirm_points: 3}
  - {name: still in class 10, given: {course: class_9_to_10}, expect: not_eligible}
  - {name: at an ITI without matric, given: {course: diploma, education: class_8}, expect: not_eligible}
  - {name: from another category, given: {social_category: obc}, expect: not_eligible}
  - {name: no longer studying, given: {is_student: false}, expect: not_eligible}
  - {name: not an Indian citizen, given: {is_citizen: false}, expect: not_eligible}
