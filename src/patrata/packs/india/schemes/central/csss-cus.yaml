id: csss-cus
name:
  en: PM-USP Central Sector Scholarship for College and University Students
  hi: कॉलेज और विश्वविद्यालय के विद्यार्थियों के लिए पीएम-यूएसपी सेंट्रल सेक्टर छात्रवृत्ति
aliases: [central sector scholarship, CSSS, PM USP scholarship, 12th merit scholarship]
summary:
  en: A yearly scholarship through college for students who were near the top of their board in the final school exam.
  hi: स्कूल की आखिरी बोर्ड परीक्षा में ऊपर रहे विद्यार्थियों को कॉलेज की पढ़ाई के लिए सालाना छात्रवृत्ति।
authority: {en: Ministry of Education, hi: शिक्षा मंत्रालय}
category: education

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/csss-cus", copied: 2026-07}

when:
  all:
    - {fact: is_student, is: true, cite: "portal eligibility/2 3a9bb5670877-8"}
    - {fact: course, is: [degree, postgraduate], cite: ["portal eligibility/2 3a9bb5670877-8", "portal exclusions/1 9432849fc448-15", "portal details/4 92d9107f4289-28"]}
    - {fact: family_income, at_most: 450000, cite: "portal eligibility/4 bce646fcce99-15"}
    - fact: has_bank_account
      is: true
      cite: "portal eligibility/6 a3d9aee3fca4-14"
      remedy:
        text:
          en: Open a bank account in your own name and link it to Aadhaar.
          hi: अपने नाम से बैंक खाता खुलवाएँ और उसे आधार से जुड़वाएँ।
        office: bank
    - confirm:
        en: In class 12 you were in the top 20% of those who passed in your stream and board, and you win one of the limited places.
        hi: कक्षा 12 में आप अपने बोर्ड और धारा के पास हुए विद्यार्थियों में ऊपर के 20% में थे, और सीमित सीटों में आपका चयन होता है।
      cite: ["portal eligibility/1 06f1a75445b7-33", "portal details/4 92d9107f4289-28"]
    - confirm:
        en: Yours is a regular course at a recognised college, not a distance course or a diploma.
        hi: आपका कोर्स मान्यता प्राप्त कॉलेज का नियमित कोर्स है, पत्राचार या डिप्लोमा नहीं।
      cite: ["portal eligibility/2 3a9bb5670877-8", "portal eligibility/3 c80ea28e0f2a-24", "portal exclusions/1 9432849fc448-15"]
    - confirm:
        en: You get no other scholarship, fee waiver or fee refund, even from your state.
        hi: आपको कोई और छात्रवृत्ति, फ़ीस माफ़ी या फ़ीस वापसी नहीं मिलती, राज्य से भी नहीं।
      cite: "portal exclusions/2 6953e329b5a3-24"
set_aside:
  - {cite: "portal eligibility/5 b116876616df-30", reason: "the rule for renewal, and given as a step"}

benefits:
  - kind: cash
    period: year
    text:
      en: Scholarship. Years 4 and 5 of a professional or integrated course get ₹20,000. Engineering students get it only until they graduate.
      hi: छात्रवृत्ति। प्रोफ़ेशनल या इंटीग्रेटेड कोर्स के साल 4 और 5 में ₹20,000। इंजीनियरिंग वालों को यह स्नातक तक ही मिलती है।
    amounts:
      - {value: 20000, when: {fact: course, is: postgraduate}, cite: "portal benefits/3 75b7423806c9-9"}
      - {value: 12000, cite: "portal benefits/2 e32640d388ef-18"}
documents: {needed: [aadhaar, bank_account, aadhaar_seeding, mobile_number], cite: ["portal eligibility/6 a3d9aee3fca4-14", "portal application/10 5a73a9147fed-12", "portal application/12 daaf4964a68d-14"]}

steps:
  - en: Register on the National Scholarship Portal with your mobile number and Aadhaar, and do the face check in its app.
    hi: मोबाइल नंबर और आधार से राष्ट्रीय छात्रवृत्ति पोर्टल पर पंजीकरण करें, और उसके ऐप में चेहरे से पहचान पक्की करें।
  - en: Log in, fill in the form for this scholarship, upload your papers and send it.
    hi: लॉग इन करें, इस छात्रवृत्ति का फ़ॉर्म भरें, कागज़ अपलोड करें और भेज दें।
  - en: Renew it each year. You need at least 50% marks and 75% attendance.
    hi: हर साल नवीनीकरण कराएँ। इसके लिए कम से कम 50% अंक और 75% हाज़िरी चाहिए।
links:
  - {url: "https://www.scholarships.gov.in", label: {en: National Scholarship Portal, hi: राष्ट्रीय छात्रवृत्ति पोर्टल}}

typical: {is_student: true, course: degree, family_income: 450000, documents: [bank_account]}
cases:
  - {name: a degree student at the income limit, expect: to_confirm, confirm_points: 3, amounts: [12000]}
  - {name: a postgraduate, given: {course: postgraduate}, expect: to_confirm, amounts: [20000]}
  - {name: a rupee over the limit, given: {family_income: 450001}, expect: not_eligible}
  - {name: a diploma is not covered, given: {course: diploma}, expect: not_eligible}
  - {name: no bank account yet, given: {documents: []}, expect: not_eligible}
  - {name: no longer studying, given: {is_student: false}, expect: not_eligible}
