id: pm-yasasvipmsobcebcdnts
name:
  en: PM-YASASVI Post-Matric Scholarship for OBC, EBC and DNT Students
  hi: ओबीसी, ईबीसी और डीएनटी विद्यार्थियों के लिए पीएम-यशस्वी पोस्ट-मैट्रिक छात्रवृत्ति
aliases: [OBC post matric scholarship, OBC scholarship, PM Yashasvi post matric, freeship card]
summary:
  en: A yearly allowance and help with fees for students from backward classes and nomadic tribes who study beyond matric.
  hi: मैट्रिक के बाद पढ़ रहे पिछड़े वर्ग और घुमंतू जनजाति के विद्यार्थियों को सालाना भत्ता और फ़ीस में मदद।
authority: {en: Ministry of Social Justice and Empowerment, hi: सामाजिक न्याय और अधिकारिता मंत्रालय}
category: education

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pm-yasasvipmsobcebcdnts", copied: 2026-01}

when:
  all:
    - {fact: is_citizen, is: true, cite: "portal eligibility/1 2709dfa4854a-24"}
    - any:
        - {fact: social_category, is: obc}
        - confirm:
            en: You have a certificate of an Economically Backward Class (EBC) or a denotified or nomadic tribe (DNT).
            hi: आपके पास आर्थिक रूप से पिछड़े वर्ग (ईबीसी) या विमुक्त या घुमंतू जनजाति (डीएनटी) का प्रमाण पत्र है।
      cite: ["portal eligibility/1 2709dfa4854a-24", "portal eligibility/3 3049a29638a8-52"]
    - {fact: is_student, is: true, cite: "portal eligibility/2 57a9b59471d8-29"}
    - {fact: course, is: [class_11_to_12, diploma, degree, postgraduate, research], cite: ["portal eligibility/2 57a9b59471d8-29", "portal eligibility/42 ac46a9d86dd3-43"]}
    - {fact: education, at_least: class_10, cite: "portal eligibility/3 3049a29638a8-52"}
    - any:
        - {fact: family_income, at_most: 250000}
        - confirm:
            en: "Leaving out others at home, your parents' or guardian's income, with any of your own, is within the limit."
            hi: "घर के बाकी लोगों को छोड़ दें, तो आपकी और माता-पिता या अभिभावक की कुल आमदनी सीमा के अंदर है।"
      cite: ["portal eligibility/20 a62e37a79e4a-27", "portal eligibility/21 db311325ba08-26"]
    - if: {fact: course, is: class_11_to_12}
      then:
        confirm:
          en: Your class 10 exam counts as matriculation. Class 11 of an unbroken school course is otherwise left out.
          hi: आपकी कक्षा 10 की परीक्षा मैट्रिक के बराबर मानी जाती है। ऐसा न होने पर लगातार चलने वाले स्कूली कोर्स की कक्षा 11 इसमें नहीं आती।
      cite: ["portal eligibility/4 9ff95685f429-32", "portal eligibility/5 89783cb55280-48"]
    - if: {fact: course, is: postgraduate}
      then:
        confirm:
          en: If your course is in medicine, you are not allowed to practise during it.
          hi: अगर आपका कोर्स डॉक्टरी का है, तो उसके दौरान आपको प्रैक्टिस की इजाज़त नहीं है।
      cite: "portal eligibility/6 1903f827a5db-24"
    - confirm:
        en: Your course and college are recognised and in India. A private professional college must have its fees fixed by a fee committee. A distance course must be at a central or state university.
        hi: आपका कोर्स और कॉलेज मान्यता प्राप्त हैं और भारत में हैं। प्राइवेट प्रोफ़ेशनल कॉलेज की फ़ीस समिति से तय होनी चाहिए। पत्राचार कोर्स केंद्रीय या राज्य विश्वविद्यालय का होना चाहिए।
      cite: ["portal eligibility/2 57a9b59471d8-29", "portal eligibility/9 7443eda62b55-12", "portal eligibility/10 87c4e627b04b-15", "portal eligibility/42 ac46a9d86dd3-43", "portal eligibility/43 e2207abacd9a-4", "portal eligibility/44 cbc7925836e8-21", "portal eligibility/45 e385d569b368-2", "portal eligibility/46 a6ba50c1fcdb-7", "portal eligibility/47 3ef1cffc1d36-23", "portal eligibility/48 11012dab9cc9-9", "portal eligibility/49 9654bd79927a-9", "portal eligibility/50 5c1ff29e6454-12", "portal eligibility/51 c281b85a9fb7-20", "portal details/6 366833dc280e-31"]
    - confirm:
        en: You are not redoing a level in another subject or taking a second professional line. One move from arts, science or commerce to a professional course is allowed.
        hi: आप वही स्तर दूसरे विषय में या दूसरा प्रोफ़ेशनल कोर्स नहीं पढ़ रहे हैं। कला, विज्ञान या वाणिज्य से एक बार प्रोफ़ेशनल कोर्स में जा सकते हैं।
      cite: ["portal exclusions/1 79574feebfee-51", "portal exclusions/2 736e8007faa6-24", "portal eligibility/7 d4ab8fb623c1-33", "portal eligibility/8 b2aab15bfcf0-23"]
    - confirm:
        en: You hold no other scholarship or stipend.
        hi: आपको कोई और छात्रवृत्ति या वज़ीफ़ा नहीं मिल रहा है।
      cite: ["portal eligibility/14 487588cf1827-13", "portal eligibility/15 217f42d7948c-43", "portal eligibility/16 06798d1efa94-21"]
    - any:
        - {fact: gender, is: female}
        - confirm:
            en: No more than one of your brothers gets this scholarship. Sisters do not count.
            hi: आपके एक से ज़्यादा भाई को यह छात्रवृत्ति नहीं मिलती। बहनें इस गिनती में नहीं आतीं।
      cite: ["portal eligibility/11 4e69889316f9-14", "portal eligibility/12 7d325caf7847-8", "portal eligibility/13 78dd69db52aa-27"]
set_aside:
  - {cite: "portal eligibility/17 04693d02a145-49", reason: says that help with lodging or books is no bar}
  - {cite: "portal eligibility/18 67be0d2d17a2-41", reason: "bars a coaching stipend, not this scholarship"}
  - {cite: "portal eligibility/19 2ed50d1d0c1e-20", reason: leaves the age of admission to the college}
  - {cite: "portal eligibility/22 e583516ab91b-27", reason: "a document, and listed as one"}
  - {cite: ["portal eligibility/23 7e8807ebcdda-5", "portal eligibility/32 e9ba0097388d-5", "portal eligibility/41 2c5eee925047-4"], reason: headings}
  - {cite: ["portal eligibility/24 ea2d34cd4dcf-15", "portal eligibility/25 05caf97f48cb-82", "portal eligibility/26 54750bf0d15e-38", "portal eligibility/27 31958daea459-14", "portal eligibility/28 4b53f5413131-37", "portal eligibility/29 1a3d23335e88-19", "portal eligibility/30 2a777db37b98-15", "portal eligibility/31 4b26e16f8d69-37", "portal eligibility/33 1ece0d08cffa-28", "portal eligibility/34 2676fd7a2dc5-11", "portal eligibility/35 dcdf77303443-40", "portal eligibility/36 37f69cfda076-70", "portal eligibility/37 50dd80731421-39", "portal eligibility/38 110b9e8f00fc-21", "portal eligibility/39 92a84ea1e3a7-26", "portal eligibility/40 ada0e08125b2-21"], reason: rules for keeping or losing the scholarship once it is given}

benefits:
  - kind: cash
    period: year
    text:
      en: Allowance and tuition money at the lowest rate for your level. Professional courses get ₹13,000 or ₹20,000. Distance and online students get only the tuition part.
      hi: आपके स्तर की सबसे कम दर पर भत्ता और फ़ीस का पैसा। प्रोफ़ेशनल कोर्स में ₹13,000 या ₹20,000। पत्राचार और ऑनलाइन वालों को सिर्फ़ फ़ीस वाला हिस्सा मिलता है।
    amounts:
      - {value: 5000, when: {fact: course, is: [class_11_to_12, diploma]}, cite: "portal benefits/3 f4490f828dfc-103"}
      - {value: 20000, when: {fact: course, is: research}, cite: "portal benefits/3 f4490f828dfc-103"}
      - {value: 8000, cite: "portal benefits/3 f4490f828dfc-103"}
documents: {needed: [aadhaar, photo, school_certificate, caste_certificate, income_certificate, bank_account], cite: ["portal application/17 a6c7cf5bfb9e-77", "portal application/21 7c4337dd94c5-126", "portal benefits/7 281df26c751f-47"]}

steps:
  - en: Before admission, ask for a Freeship Card on your state's scholarship portal. With it you can join without paying fees first.
    hi: दाखिले से पहले राज्य के छात्रवृत्ति पोर्टल पर फ़्रीशिप कार्ड माँगें। इससे पहले फ़ीस दिए बिना दाखिला मिल सकता है।
  - en: Apply online to your home state, on its own scholarship portal or the National Scholarship Portal.
    hi: अपने मूल राज्य के छात्रवृत्ति पोर्टल या राष्ट्रीय छात्रवृत्ति पोर्टल पर ऑनलाइन आवेदन करें।
  - en: Upload your certificates and send the form. The usual dates are 1 April to 30 June; check this year's.
    hi: प्रमाण पत्र अपलोड करके फ़ॉर्म भेजें। आम तौर पर तारीखें 1 अप्रैल से 30 जून हैं; इस साल की तारीखें देख लें।
  - en: Keep your attendance at 75% or more to go on getting it.
    hi: छात्रवृत्ति जारी रखने के लिए हाज़िरी कम से कम 75% रखें।
links:
  - {url: "https://scholarships.gov.in/", label: {en: National Scholarship Portal, hi: राष्ट्रीय छात्रवृत्ति पोर्टल}}

typical: {is_citizen: true, social_category: obc, gender: female, education: class_12, is_student: true, course: degree, family_income: 250000}
cases:
  - {name: an OBC woman in a degree at the income limit, expect: to_confirm, confirm_points: 3, amounts: [8000]}
  - {name: a man is asked about his brothers, given: {gender: male}, expect: to_confirm, confirm_points: 4}
  - {name: a general student may be EBC or DNT, given: {social_category: general}, expect: to_confirm, confirm_points: 4}
  - {name: a class 11 pupil, given: {course: class_11_to_12, education: class_10}, expect: to_confirm, confirm_points: 4, amounts: [5000]}
  - {name: a postgraduate is asked about medical practice, given: {course: postgraduate, education: graduate}, expect: to_confirm, confirm_points: 4}
  - {name: a PhD student, given: {course: research, education: postgraduate}, expect: to_confirm, amounts: [20000]}
  - {name: a rupee over the limit, given: {family_income: 250001}, expect: to_confirm, confirm_points: 4}
  - {name: still in class 10, given: {course: class_9_to_10}, expect: not_eligible}
  - {name: at an ITI without matric, given: {course: diploma, education: class_8}, expect: not_eligible}
  - {name: no longer studying, given: {is_student: false}, expect: not_eligible}
  - {name: not an Indian citizen, given: {is_citizen: false}, expect: not_eligible}
