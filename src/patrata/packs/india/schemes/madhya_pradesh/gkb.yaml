id: gkb
name: {en: Gaon Ki Beti Yojana, hi: गाँव की बेटी योजना}
aliases: [Gaon ki Beti scholarship, Gav ki Beti, गांव की बेटी]
summary:
  en: A college scholarship for village girls in Madhya Pradesh who passed class 12 in the first division.
  hi: 12वीं पहली श्रेणी में पास करने वाली मध्य प्रदेश की गाँव की लड़कियों के लिए कॉलेज की छात्रवृत्ति।
category: education
authority: {en: "Higher Education Department, Madhya Pradesh", hi: "उच्च शिक्षा विभाग, मध्य प्रदेश"}
state: madhya_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/gkb", copied: 2025-06}

when:
  all:
    - {fact: state, is: madhya_pradesh, cite: "portal state/1 361d1f7a8d4a-2"}
    - any:
        - {fact: gender, is: female}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules speak only of women and girls. Ask whether you can apply as a transgender person.
                hi: नियमों में सिर्फ़ महिलाओं और लड़कियों की बात है। पूछ लें कि ट्रांसजेंडर होने पर आप आवेदन कर सकते हैं या नहीं।
      cite: "portal eligibility/2 d00d86d53b91-19"
    - {fact: residence, is: rural, cite: "portal eligibility/2 d00d86d53b91-19"}
    - {fact: is_student, is: true, cite: "portal eligibility/3 66b73e3ae3d8-11"}
    - any:
        - {fact: course, is: degree}
        - all:
            - {fact: course, is: [diploma, postgraduate, research]}
            - confirm:
                en: The rules say only higher education. Ask your college whether your course counts.
                hi: नियमों में सिर्फ़ उच्च शिक्षा लिखा है। कॉलेज से पूछ लें कि आपका कोर्स इसमें आता है या नहीं।
      cite: "portal eligibility/3 66b73e3ae3d8-11"
    - confirm: {en: You got at least 60% in class 12., hi: 12वीं में आपके कम से कम 60% नंबर आए।}
      cite: "portal eligibility/1 ec479bb1fac2-15"
    - confirm:
        en: You have a Gaon Ki Beti certificate, and your college is a recognised one.
        hi: आपके पास गाँव की बेटी प्रमाण पत्र है, और आपका कॉलेज मान्यता प्राप्त है।
      cite: ["portal eligibility/2 d00d86d53b91-19", "portal eligibility/3 66b73e3ae3d8-11"]

benefits:
  - kind: cash
    period: year
    up_to: true
    text: {en: ₹500 a month for up to 10 months a year, hi: साल में 10 महीने तक ₹500 महीना}
    amounts:
      - {value: 5000, cite: "portal benefits/2 e524397e40ef-11", found_only: the page gives a monthly rate and the number of months}
availability:
  - {status: open, since: 2005-06-01, cite: "portal open_date/1 c489ceac987b-3"}

steps:
  - en: Register for Gaon Ki Beti on the state scholarship portal.
    hi: राज्य के छात्रवृत्ति पोर्टल पर गाँव की बेटी के लिए पंजीकरण करें।
  - en: Log in with the ID that you get, and send the application.
    hi: मिली हुई आईडी से लॉग इन करके आवेदन भेजें।
links:
  - {url: "http://www.scholarshipportal.mp.nic.in/sLogin.aspx", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {state: madhya_pradesh, gender: female, residence: rural, is_student: true, course: degree}
cases:
  - {name: a village girl in college, expect: to_confirm, confirm_points: 2, amounts: [5000]}
  - {name: a diploma may count, given: {course: diploma}, expect: to_confirm, confirm_points: 3}
  - {name: so may a master's, given: {course: postgraduate}, expect: to_confirm, confirm_points: 3}
  - {name: so may research, given: {course: research}, expect: to_confirm, confirm_points: 3}
  - {name: still at school, given: {course: class_11_to_12}, expect: not_eligible}
  - {name: not studying, given: {is_student: false}, without: [course], expect: not_eligible}
  - {name: lives in a town, given: {residence: urban}, expect: not_eligible}
  - {name: a boy, given: {gender: male}, expect: not_eligible}
  - {name: the rules do not address a transgender student, given: {gender: transgender}, expect: to_confirm, confirm_points: 3}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
