id: pmsssc
name:
  en: Pre-Matric Scholarship for Scheduled Castes and Others
  hi: अनुसूचित जाति और अन्य के लिए प्री-मैट्रिक छात्रवृत्ति
aliases: [SC pre matric scholarship, safai karamchari children scholarship, waste pickers' children scholarship]
summary:
  en: Yearly money for Scheduled Caste pupils in the two years before matric, and for schoolchildren of any caste whose parents do hazardous cleaning, tanning or waste picking.
  hi: मैट्रिक से पहले के दो साल में अनुसूचित जाति के बच्चों को सालाना मदद। खतरनाक सफ़ाई, चमड़े या कचरा बीनने का काम करने वालों के स्कूली बच्चों को भी, चाहे जाति कोई हो।
authority: {en: Ministry of Social Justice and Empowerment, hi: सामाजिक न्याय और अधिकारिता मंत्रालय}
category: education

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pmsssc", copied: 2025-06}

when:
  all:
    - {fact: is_citizen, is: true, cite: "portal eligibility/1 8f889e29987b-9"}
    - {fact: is_student, is: true, cite: ["portal eligibility/3 e35ec80219de-15", "portal eligibility/7 0160db1af487-15"]}
    - any:
        - all:
            - {fact: course, is: class_9_to_10, cite: "portal eligibility/3 e35ec80219de-15"}
            - {fact: social_category, is: sc, cite: "portal eligibility/4 25d9c5d94d69-8"}
            - {fact: family_income, at_most: 250000, cite: "portal eligibility/5 319c0502fe67-14"}
        - confirm:
            en: Your parent or guardian is a manual scavenger, tanner, flayer or waste picker, or does hazardous cleaning. Caste and income then do not matter.
            hi: आपके माता-पिता या अभिभावक हाथ से मैला उठाने, चमड़ा पकाने, खाल उतारने, कचरा बीनने या खतरनाक सफ़ाई का काम करते हैं। तब जाति और आमदनी नहीं देखी जाती।
          cite: ["portal eligibility/8 a4c407635538-24", "portal eligibility/9 9ef3cf8f4920-5", "portal eligibility/10 ceb9f38315d9-2", "portal eligibility/11 04e98d81ff18-2", "portal eligibility/12 38370915b2b0-5", "portal eligibility/13 5b0faf63c13c-12"]
    - {fact: course, is: [class_1_to_5, class_6_to_8, class_9_to_10], cite: "portal eligibility/7 0160db1af487-15"}
    - confirm:
        en: You study full time and hold no other scholarship.
        hi: आप नियमित पढ़ते हैं और आपको कोई और छात्रवृत्ति नहीं मिल रही है।
      cite: ["portal eligibility/3 e35ec80219de-15", "portal eligibility/7 0160db1af487-15", "portal eligibility/14 23042c9970fb-20"]
set_aside:
  - {cite: ["portal eligibility/2 af757d47f26a-8", "portal eligibility/6 5266ba6a4223-16"], reason: headings}

benefits:
  - kind: cash
    period: year
    text:
      en: Study allowance for a day scholar. In a hostel it is ₹7,000, or ₹8,000 from class 3 if you qualify by a parent's work. A disability adds 10%.
      hi: घर से पढ़ने वालों का पढ़ाई भत्ता। हॉस्टल में ₹7,000, या माता-पिता के काम के आधार पर पात्र होने पर कक्षा 3 से ₹8,000। दिव्यांग को 10% ज़्यादा।
    amounts:
      - {value: 3500, cite: "portal benefits/2 5691fc2a736b-6"}
documents: {needed: [aadhaar, bank_account, mobile_number], cite: ["portal application/6 f77dab1746dc-6", "portal application/7 f457cf06459b-8"]}

steps:
  - en: Applications open in April each year.
    hi: आवेदन हर साल अप्रैल में खुलते हैं।
  - en: Register on the National Scholarship Portal with your mobile number.
    hi: अपने मोबाइल नंबर से राष्ट्रीय छात्रवृत्ति पोर्टल पर पंजीकरण करें।
  - en: Log in, fill in the form for this scholarship, upload your papers and send it.
    hi: लॉग इन करें, इस छात्रवृत्ति का फ़ॉर्म भरें, कागज़ अपलोड करें और भेज दें।
links:
  - {url: "https://scholarships.gov.in/", label: {en: National Scholarship Portal, hi: राष्ट्रीय छात्रवृत्ति पोर्टल}}

typical: {is_citizen: true, social_category: sc, is_student: true, course: class_9_to_10, family_income: 250000}
cases:
  - {name: an SC pupil in class 9 at the income limit, expect: to_confirm, confirm_points: 1, amounts: [3500]}
  - {name: over the limit only a parent's work helps, given: {family_income: 250001}, expect: to_confirm, confirm_points: 2}
  - {name: another category needs a parent's work, given: {social_category: obc}, expect: to_confirm, confirm_points: 2}
  - {name: so does a younger child, given: {course: class_1_to_5}, expect: to_confirm, confirm_points: 2}
  - {name: already in class 11, given: {course: class_11_to_12}, expect: not_eligible}
  - {name: no longer studying, given: {is_student: false}, expect: not_eligible}
  - {name: not an Indian citizen, given: {is_citizen: false}, expect: not_eligible}
