id: tce-sc
name:
  en: Top Class Education for SC Students
  hi: अनुसूचित जाति के विद्यार्थियों के लिए टॉप क्लास शिक्षा
aliases: [top class scholarship, SC top class scholarship, IIT NIT scholarship for SC]
summary:
  en: Fees and a large allowance for Scheduled Caste students who get into a listed leading college, such as an IIT, NIT or AIIMS.
  hi: आईआईटी, एनआईटी या एम्स जैसे सूची वाले बड़े संस्थान में दाखिला पाने वाले अनुसूचित जाति के विद्यार्थियों को फ़ीस और बड़ा भत्ता।
authority: {en: Ministry of Social Justice and Empowerment, hi: सामाजिक न्याय और अधिकारिता मंत्रालय}
category: education

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/tce-sc", copied: 2026-07}

when:
  all:
    - {fact: social_category, is: sc, cite: "portal eligibility/1 c4770e5cd40d-10"}
    - {fact: is_student, is: true, cite: "portal eligibility/3 73f99444fe59-14"}
    - {fact: course, is: [diploma, degree, postgraduate, research], cite: "portal eligibility/3 73f99444fe59-14"}
    - {fact: education, at_least: class_12, cite: "portal eligibility/3 73f99444fe59-14"}
    - {fact: family_income, at_most: 800000, cite: ["portal eligibility/4 2f56deaa49fc-15", "portal exclusions/1 358cf991f5d3-14"]}
    - confirm:
        en: You got into a college on the scheme's list by its usual merit process, and are in the first year or renewing this scholarship.
        hi: आपको योजना की सूची वाले संस्थान में मेरिट से दाखिला मिला है, और आप पहले साल में हैं या इस छात्रवृत्ति का नवीनीकरण करा रहे हैं।
      cite: ["portal eligibility/2 e61b1c90eb57-14", "portal eligibility/3 73f99444fe59-14", "portal eligibility/5 0eb96d667571-20", "portal eligibility/6 3f5de17e1bfa-19", "portal exclusions/2 0a5da05c3698-28", "portal exclusions/3 f446c289b07d-20"]
    - confirm:
        en: You win one of the limited places, and hold no similar government scholarship for this course.
        hi: सीमित सीटों में आपका चयन होता है, और इस कोर्स के लिए आपको ऐसी कोई और सरकारी छात्रवृत्ति नहीं मिलती।
      cite: ["portal details/4 29f06ee76459-14", "portal exclusions/4 5d532c29118e-26"]
    - confirm:
        en: No more than one of your brothers and sisters has been given this scholarship.
        hi: आपके भाई-बहनों में से एक से ज़्यादा को यह छात्रवृत्ति नहीं मिली है।
      cite: "portal exclusions/5 9f3d3c660917-18"
set_aside:
  - {cite: "portal eligibility/7 9efa077f044e-1", reason: a heading}
  - {cite: ["portal eligibility/8 8f479d883470-14", "portal eligibility/9 93d7f7240fb3-12"], reason: a share of places kept for women}
  - {cite: ["portal exclusions/6 05f152d51049-16", "portal exclusions/7 11e01a57d1c6-29"], reason: rules for keeping the scholarship once it is won}

benefits:
  - kind: cash
    period: year
    text:
      en: Allowance for living costs, books and a computer. In the first year it is ₹86,000.
      hi: रहने, किताबों और कंप्यूटर के लिए भत्ता। पहले साल यह ₹86,000 है।
    amounts:
      - {value: 41000, cite: "portal benefits/5 432820f9fdcb-6"}
  - kind: in_kind
    text:
      en: Full tuition and non-refundable fees. At a private college the limit is ₹2,00,000 a year.
      hi: पूरी ट्यूशन फ़ीस और वापस न होने वाले शुल्क। प्राइवेट संस्थान में सीमा ₹2,00,000 सालाना है।
availability:
  - {status: open, since: 2007-01-01, cite: "portal open_date/1 50c2557af883-3"}
documents:
  needed: [income_certificate, domicile_certificate, school_certificate, fee_receipt, bank_account, aadhaar, admission_proof, photo, caste_certificate]
  cite: ["portal documents/1 ececffbeb29c-2", "portal documents/2 6b497964f8aa-2", "portal documents/3 6044ce80d4bf-10", "portal documents/4 e9925bd9d495-6", "portal documents/5 0424a1c5dd64-10", "portal documents/6 7a34cfc16447-2", "portal documents/7 a6763eabc082-7", "portal documents/8 11a8089f999c-6", "portal documents/9 3f988bb2da45-11"]

steps:
  - en: Ask your college whether it is on the list, and get a declaration from your head of department.
    hi: संस्थान से पूछें कि वह सूची में है या नहीं, और विभागाध्यक्ष से घोषणा पत्र लें।
  - en: Register on the National Scholarship Portal with your mobile number.
    hi: अपने मोबाइल नंबर से राष्ट्रीय छात्रवृत्ति पोर्टल पर पंजीकरण करें।
  - en: Log in, fill in the form for this scholarship, upload your papers and send it.
    hi: लॉग इन करें, इस छात्रवृत्ति का फ़ॉर्म भरें, कागज़ अपलोड करें और भेज दें।
offices: [school]
links:
  - {url: "http://www.scholarships.gov.in/", label: {en: National Scholarship Portal, hi: राष्ट्रीय छात्रवृत्ति पोर्टल}}

typical: {social_category: sc, is_student: true, course: degree, education: class_12, family_income: 800000}
cases:
  - {name: a degree student at the income limit, expect: to_confirm, confirm_points: 3, amounts: [41000, null]}
  - {name: a postgraduate, given: {course: postgraduate, education: graduate}, expect: to_confirm}
  - {name: a rupee over the limit, given: {family_income: 800001}, expect: not_eligible}
  - {name: a diploma straight after class 10, given: {course: diploma, education: class_10}, expect: not_eligible}
  - {name: still at school, given: {course: class_11_to_12}, expect: not_eligible}
  - {name: from another category, given: {social_category: st}, expect: not_eligible}
  - {name: no longer studying, given: {is_student: false}, expect: not_eligible}
