id: mmvy
name: {en: Mukhyamantri Medhavi Vidyarthi Yojana, hi: मुख्यमंत्री मेधावी विद्यार्थी योजना}
aliases: [MMVY, Medhavi Chhatra Yojana, Medhavi scholarship MP]
summary:
  en: Madhya Pradesh pays the college fees of students who did well in class 12.
  hi: 12वीं में अच्छे नंबर लाने वाले छात्रों की कॉलेज की फ़ीस मध्य प्रदेश सरकार भरती है।
category: education
authority: {en: Government of Madhya Pradesh, hi: मध्य प्रदेश सरकार}
state: madhya_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mmvy", copied: 2026-01}

when:
  all:
    - {fact: state, is: madhya_pradesh, cite: "portal eligibility/1 5f4801f89150-9"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 5f4801f89150-9"
    - {fact: is_student, is: true, cite: "portal details/1 08006e95915f-100"}
    - any:
        - {fact: family_income, below: 800000}
        - confirm:
            en: Your father or guardian alone earns under ₹8,00,000 a year.
            hi: अकेले आपके पिता या अभिभावक की सालाना आमदनी ₹8,00,000 से कम है।
      cite: "portal eligibility/2 5e1fdfed74b4-15"
    - confirm:
        en: In class 12 you got at least 70% from the state board, or 85% from CBSE or ICSE. If you passed before 2018-19, ask which marks apply.
        hi: 12वीं में आपके राज्य बोर्ड से कम से कम 70%, या सीबीएसई या आईसीएसई से 85% नंबर आए। 2018-19 से पहले पास किया हो तो पूछ लें कि कितने नंबर चाहिए।
      cite: ["portal eligibility/3 3f0e8c1dd5bb-29", "portal eligibility/4 af3f973f898c-32", "portal eligibility/5 5e51f9ee1ffe-19"]
    - any:
        - all:
            - {fact: course, is: degree}
            - confirm:
                en: Your college is a central, state or state-aided one. Engineering (private too) needs a JEE Main rank within 1,50,000. Medicine needs NEET or a central institute's own test, and a private MBBS must be in the state. Law at an NLU or Delhi University needs CLAT or its own test.
                hi: आपका कॉलेज केंद्र का, राज्य का या राज्य से अनुदान पाने वाला है। इंजीनियरिंग (निजी भी) के लिए जेईई मेन रैंक 1,50,000 तक चाहिए। मेडिकल के लिए नीट या केंद्रीय संस्थान की अपनी परीक्षा चाहिए, और निजी एमबीबीएस कॉलेज राज्य में हो। एनएलयू या दिल्ली विश्वविद्यालय में कानून के लिए क्लैट या उनकी अपनी परीक्षा चाहिए।
          cite: ["portal eligibility/7 4658e7c0f10f-17", "portal eligibility/8 c1f33c23aebd-16", "portal eligibility/9 885864dd9ef1-27", "portal eligibility/11 f68470ed76c6-29", "portal eligibility/12 01577a4675f7-20", "portal eligibility/13 a389dac013bb-25", "portal eligibility/15 f11b6c3d837f-34", "portal eligibility/17 5ebd7e4b0ac6-42", "portal eligibility/18 1f8906cafbf6-23"]
        - all:
            - {fact: course, is: postgraduate}
            - confirm:
                en: Your course is an integrated or dual degree that includes a bachelor's, at a central government institution.
                hi: आपका कोर्स केंद्र सरकार के संस्थान में इंटीग्रेटेड या डुअल डिग्री है, जिसमें स्नातक भी शामिल है।
          cite: "portal eligibility/17 5ebd7e4b0ac6-42"
        - all:
            - {fact: course, is: diploma}
            - confirm:
                en: You joined a polytechnic on your class 12 result.
                hi: आपको पॉलिटेक्निक में दाखिला 12वीं के नतीजे पर मिला है।
          cite: "portal eligibility/19 6b3717e60432-21"
set_aside:
  - {cite: "portal eligibility/6 d559ffade1a3-5", reason: a heading}
  - {cite: "portal eligibility/10 53c47b973f20-5", reason: a heading}
  - {cite: "portal eligibility/14 39f0c54f9f6a-5", reason: a heading}
  - {cite: "portal eligibility/16 bd3733867320-9", reason: a heading}

benefits:
  - kind: cash
    text:
      en: "Admission and course fees, without mess fees or caution money. At a private or aided engineering college the limit is ₹1,50,000."
      hi: "दाखिले और पढ़ाई की फ़ीस, मेस और कॉशन मनी छोड़कर। निजी या अनुदान वाले इंजीनियरिंग कॉलेज में सीमा ₹1,50,000 है।"

documents:
  needed: [family_id, mobile_number]
  cite: ["portal application/6 466b2e39a476-15", "portal application/7 0987e0d48d1c-15"]
steps:
  - en: Register on the scheme's website with your Samagra ID and the code sent to your phone.
    hi: योजना की वेबसाइट पर समग्र आईडी और फ़ोन पर आए कोड से पंजीकरण करें।
  - en: Log in, choose this scheme, fill in the form and upload your papers.
    hi: लॉग इन करें, यह योजना चुनें, फ़ॉर्म भरें और कागज़ अपलोड करें।

typical: {state: madhya_pradesh, is_domiciled: true, is_student: true, course: degree, family_income: 799999}
cases:
  - {name: a degree student just under the income limit, expect: to_confirm, confirm_points: 2}
  - {name: on the limit the father's own income decides, given: {family_income: 800000}, expect: to_confirm, confirm_points: 3}
  - {name: a polytechnic student, given: {course: diploma}, expect: to_confirm, confirm_points: 2}
  - {name: a master's may be an integrated one, given: {course: postgraduate}, expect: to_confirm, confirm_points: 2}
  - {name: still at school, given: {course: class_11_to_12}, expect: not_eligible}
  - {name: not studying, given: {is_student: false}, without: [course], expect: not_eligible}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 3}
