id: post-st
name:
  en: Post-Matric Scholarship for ST Students
  hi: अनुसूचित जनजाति के विद्यार्थियों के लिए पोस्ट-मैट्रिक छात्रवृत्ति
aliases: [ST post matric scholarship, tribal scholarship, PMS ST]
summary:
  en: Fees and a stipend for Scheduled Tribe students from low-income families who study beyond matric.
  hi: मैट्रिक के बाद पढ़ रहे कम आमदनी वाले परिवारों के अनुसूचित जनजाति के विद्यार्थियों को फ़ीस और वज़ीफ़ा।
authority: {en: Ministry of Tribal Affairs, hi: जनजातीय कार्य मंत्रालय}
category: education

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/post-st", copied: 2026-07}

when:
  all:
    - {fact: is_citizen, is: true, cite: "portal eligibility/1 48e47e55e5e4-8"}
    - {fact: is_student, is: true, cite: "portal eligibility/2 ad882796df93-20"}
    - {fact: course, is: [class_11_to_12, diploma, degree, postgraduate, research], cite: "portal eligibility/2 ad882796df93-20"}
    - {fact: social_category, is: st, cite: "portal eligibility/3 327cae8dd69b-52"}
    - {fact: education, at_least: class_10, cite: "portal eligibility/3 327cae8dd69b-52"}
    - any:
        - {fact: family_income, at_most: 200000, cite: "portal eligibility/20 4152f79e3332-21"}
        - confirm:
            en: Your parents' income (your husband's, if you are married and not working), with any pay of your own, is within the limit. The page gives ₹2,00,000 a year but says that it is revised, so ask.
            hi: आपके माता-पिता की आमदनी (शादीशुदा हैं और काम नहीं करतीं तो पति की), आपकी अपनी कमाई जोड़कर, सीमा के अंदर है। पेज पर सीमा ₹2,00,000 सालाना है पर यह बदलती रहती है, इसलिए पूछ लें।
          cite: ["portal eligibility/12 4f9da2f94348-45", "portal eligibility/20 4152f79e3332-21", "portal eligibility/21 41a82ba737f3-54", "portal eligibility/23 562bf7cf3272-40", "portal eligibility/24 8fef873e990e-53", "portal eligibility/26 a5a1ad9b8727-34", "portal eligibility/28 97d126484564-18", "portal eligibility/29 b1d02a0fff9c-39"]
    - if: {fact: course, is: class_11_to_12}
      then:
        confirm:
          en: Your class 10 exam counts as matriculation. Class 11 of an unbroken school course is otherwise left out.
          hi: आपकी कक्षा 10 की परीक्षा मैट्रिक के बराबर मानी जाती है। ऐसा न होने पर लगातार चलने वाले स्कूली कोर्स की कक्षा 11 इसमें नहीं आती।
      cite: ["portal eligibility/4 60211cd6e39e-23", "portal eligibility/5 537c435911f9-46"]
    - if: {fact: course, is: postgraduate}
      then:
        confirm:
          en: If your course is in medicine, you are not allowed to practise during it.
          hi: अगर आपका कोर्स डॉक्टरी का है, तो उसके दौरान आपको प्रैक्टिस की इजाज़त नहीं है।
      cite: "portal eligibility/6 d2155e7916d8-23"
    - confirm:
        en: Your course and college are recognised and in India. The college is not one covered by the Top Class scholarship for ST students.
        hi: आपका कोर्स और कॉलेज मान्यता प्राप्त हैं और भारत में हैं। कॉलेज एसटी विद्यार्थियों की टॉप क्लास छात्रवृत्ति वाली सूची में नहीं है।
      cite: ["portal eligibility/2 ad882796df93-20", "portal details/8 548308d0d558-32", "portal benefits/7 9c3d3ae24c88-37", "portal benefits/8 414ae9ed85f2-19"]
    - confirm:
        en: You are not redoing a level in another stream, such as a B.Com after a BA. One move from arts, science or commerce to a professional course is allowed.
        hi: आप वही स्तर दूसरी धारा में दोबारा नहीं पढ़ रहे हैं, जैसे बीए के बाद बीकॉम। कला, विज्ञान या वाणिज्य से एक बार प्रोफ़ेशनल कोर्स में जा सकते हैं।
      cite: ["portal exclusions/1 bb5bb7d79e07-20", "portal exclusions/2 a9b19d4bfffe-25", "portal eligibility/7 a2ecadadebc9-32", "portal eligibility/8 b05d0f76c717-22"]
    - confirm:
        en: You hold no other scholarship or stipend.
        hi: आपको कोई और छात्रवृत्ति या वज़ीफ़ा नहीं मिल रहा है।
      cite: ["portal eligibility/14 487588cf1827-13", "portal eligibility/15 217f42d7948c-43", "portal eligibility/16 77ad5300f076-20"]
set_aside:
  - {cite: ["portal eligibility/9 28ec4fccd83d-11", "portal eligibility/10 289a90c901a2-8", "portal eligibility/13 7c29ff9ba43c-17", "portal eligibility/17 89acd4518408-37", "portal eligibility/18 b13e805438cf-11"], reason: "say that distance learning, siblings and help with lodging or books are no bar"}
  - {cite: "portal eligibility/11 5096a126d812-25", reason: "says when a student with a job gets the stipend, and is given with the benefit"}
  - {cite: "portal eligibility/19 a2e7a270f5af-2", reason: a heading}
  - {cite: ["portal eligibility/22 83da348c5221-14", "portal eligibility/25 9fe08d2a5ff9-24", "portal eligibility/27 e8d9650d5c88-28"], reason: say how and when to declare income and apply}

benefits:
  - kind: cash
    period: year
    text:
      en: Stipend at the lowest day-scholar rate. Hostels and professional courses get more, up to ₹12,000. With a job you get it only while on unpaid leave for the whole course.
      hi: घर से पढ़ने वालों की सबसे कम दर पर वज़ीफ़ा। हॉस्टल और प्रोफ़ेशनल कोर्स में ₹12,000 तक। नौकरी करने वालों को यह पूरे कोर्स में बिना वेतन छुट्टी लेने पर ही मिलता है।
    amounts:
      - {value: 2300, when: {fact: course, is: class_11_to_12}, cite: "portal benefits/2 a27214324b98-121"}
      - {value: 3000, when: {fact: course, is: diploma}, cite: "portal benefits/2 a27214324b98-121"}
      - {value: 5300, cite: "portal benefits/2 a27214324b98-121"}
  - kind: in_kind
    text:
      en: Compulsory fees, up to your state's limit. A certified disability also adds ₹7,200 a year, or ₹9,600 in a hostel.
      hi: राज्य की तय सीमा तक ज़रूरी फ़ीस। प्रमाणित दिव्यांगता पर साल में ₹7,200, या हॉस्टल में ₹9,600, अलग से मिलते हैं।
availability:
  - {status: open, since: 2022-04-01, cite: "portal open_date/1 1021f42efc12-3"}
documents: {needed: [income_certificate], sometimes: [disability_certificate], cite: ["portal eligibility/27 e8d9650d5c88-28", "portal benefits/5 8d238b9fe505-23"]}

steps:
  - en: Ask your school or college for your home state's form and its last date.
    hi: स्कूल या कॉलेज से अपने मूल राज्य का फ़ॉर्म और आखिरी तारीख पूछें।
  - en: Give the filled form to the principal. The income certificate is needed only at the start of the course.
    hi: भरा हुआ फ़ॉर्म प्रधानाचार्य को दें। आय प्रमाण पत्र सिर्फ़ कोर्स की शुरुआत में लगता है।
offices: [school]

typical: {is_citizen: true, social_category: st, education: class_12, is_student: true, course: degree, family_income: 200000}
cases:
  - {name: a degree student at the income limit, expect: to_confirm, confirm_points: 3, amounts: [5300, null]}
  - {name: over the limit the parents alone may earn less, given: {family_income: 200001}, expect: to_confirm, confirm_points: 4}
  - {name: a class 11 pupil, given: {course: class_11_to_12, education: class_10}, expect: to_confirm, confirm_points: 4, amounts: [2300, null]}
  - {name: at a polytechnic, given: {course: diploma}, expect: to_confirm, confirm_points: 3, amounts: [3000, null]}
  - {name: a postgraduate is asked about medical practice, given: {course: postgraduate, education: graduate}, expect: to_confirm, confirm_points: 4}
  - {name: still in class 10, given: {course: class_9_to_10}, expect: not_eligible}
  - {name: at an ITI without matric, given: {course: diploma, education: class_8}, expect: not_eligible}
  - {name: from another category, given: {social_category: sc}, expect: not_eligible}
  - {name: no longer studying, given: {is_student: false}, expect: not_eligible}
  - {name: not an Indian citizen, given: {is_citizen: false}, expect: not_eligible}
