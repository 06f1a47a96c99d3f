id: postsm
name:
  en: Post-Matric Scholarship for Minorities
  hi: अल्पसंख्यकों के लिए पोस्ट-मैट्रिक छात्रवृत्ति
aliases: [minority scholarship, minority post matric scholarship, alpsankhyak chhatravritti]
summary:
  en: Help with fees and living costs for Muslim, Sikh, Christian, Buddhist, Jain and Parsi students from low-income families who study beyond matric.
  hi: मैट्रिक के बाद पढ़ रहे कम आमदनी वाले मुस्लिम, सिख, ईसाई, बौद्ध, जैन और पारसी विद्यार्थियों को फ़ीस और खर्च में मदद।
authority: {en: Ministry of Minority Affairs, hi: अल्पसंख्यक कार्य मंत्रालय}
category: education

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/postsm", copied: 2025-06}

when:
  all:
    - {fact: is_student, is: true, cite: "portal eligibility/1 07751bd3f8d1-9"}
    - {fact: course, is: [class_11_to_12, diploma, degree, postgraduate, research], cite: "portal eligibility/1 07751bd3f8d1-9"}
    - {fact: is_minority, is: true, cite: "portal eligibility/2 05b071c35671-8"}
    - any:
        - {fact: family_income, at_most: 200000}
        - confirm:
            en: "Leaving out others at home, your parents' or guardian's income is within the limit."
            hi: "घर के बाकी लोगों को छोड़ दें, तो आपके माता-पिता या अभिभावक की आमदनी सीमा के अंदर है।"
      cite: "portal eligibility/3 22b10e1c8729-23"
    - {fact: marks_percent, at_least: 50, cite: "portal details/4 0e37032abcee-37"}
    - confirm:
        en: Your school or college is on the scheme's list, and you win one of the limited places.
        hi: आपका स्कूल या कॉलेज योजना की सूची में है, और सीमित सीटों में आपका चयन होता है।
      cite: ["portal details/1 9ea22bad2fcd-55", "portal details/3 586d5366068f-18"]
    - confirm:
        en: You hold no other government scholarship.
        hi: आपको कोई और सरकारी छात्रवृत्ति नहीं मिल रही है।
      cite: ["portal eligibility/4 5b0d4b1afbe5-12", "portal exclusions/2 6a43b35e30e1-21", "portal exclusions/4 b4d105109932-22"]
    - confirm:
        en: No more than one of your brothers and sisters has been given this scholarship.
        hi: आपके भाई-बहनों में से एक से ज़्यादा को यह छात्रवृत्ति नहीं मिली है।
      cite: ["portal eligibility/5 3beb6ebebd4f-18", "portal exclusions/5 70e3f5374508-13"]
set_aside:
  - {cite: ["portal exclusions/1 335332588aa4-21", "portal exclusions/3 9d88e93e7f69-36"], reason: grounds for cancelling a scholarship once it is given}

benefits:
  - kind: cash
    period: year
    up_to: true
    text:
      en: Admission and tuition fees paid back
      hi: दाखिले और पढ़ाई की फ़ीस की वापसी
    amounts:
      - {value: 7000, when: {fact: course, is: class_11_to_12}, cite: "portal benefits/3 f86c20730e48-10"}
      - {value: 10000, when: {fact: course, is: diploma}, cite: "portal benefits/4 7a5c0fb63a6f-23"}
      - {value: 3000, when: {fact: course, is: [degree, postgraduate]}, cite: "portal benefits/5 ed997dd6ae50-8"}
  - kind: cash
    period: month
    up_to: true
    text:
      en: Living allowance at the hostel rate. Day scholars get less. Technical and vocational degrees get none.
      hi: हॉस्टल की दर पर खर्च का भत्ता। घर से पढ़ने वालों को कम मिलता है। तकनीकी और व्यावसायिक डिग्री में नहीं मिलता।
    amounts:
      - {value: 380, when: {fact: course, is: [class_11_to_12, diploma]}, cite: "portal benefits/8 3603e4cceda9-12"}
      - {value: 1200, when: {fact: course, is: research}, cite: "portal benefits/10 3a714c9288a7-16"}
      - {value: 570, cite: "portal benefits/9 6123b73b7594-23"}
availability:
  - status: unknown
    since: 2006-01-01
    note:
      en: The official page does not say whether new awards are being made. Check that the portal lists it this year.
      hi: सरकारी पेज पर यह नहीं लिखा कि नई छात्रवृत्तियाँ दी जा रही हैं या नहीं। देख लें कि इस साल यह पोर्टल पर है।
    cite: ["portal open_date/1 c5744fcb5d7f-3", "portal application/38 ef3707b09223-16"]

steps:
  - en: Before paying for any papers, check that the National Scholarship Portal is taking forms for it this year.
    hi: कागज़ों पर खर्च करने से पहले देख लें कि राष्ट्रीय छात्रवृत्ति पोर्टल इस साल इसके फ़ॉर्म ले रहा है।
  - en: Register there with your mobile number, and do the face check in the NSP OTR app.
    hi: वहाँ मोबाइल नंबर से पंजीकरण करें, और NSP OTR ऐप में चेहरे से पहचान पक्की करें।
  - en: Log in, fill in the form for this scholarship, upload your papers and send it.
    hi: लॉग इन करें, इस छात्रवृत्ति का फ़ॉर्म भरें, कागज़ अपलोड करें और भेज दें।
links:
  - {url: "http://www.scholarships.gov.in/", label: {en: National Scholarship Portal, hi: राष्ट्रीय छात्रवृत्ति पोर्टल}}

typical: {is_minority: true, is_student: true, course: class_11_to_12, family_income: 200000, marks_percent: 50}
cases:
  - {name: a class 11 pupil on both limits, expect: to_confirm, confirm_points: 3, availability: unknown, amounts: [7000, 380]}
  - {name: at an ITI, given: {course: diploma, marks_percent: 70}, expect: to_confirm, amounts: [10000, 380]}
  - {name: in a degree, given: {course: degree}, expect: to_confirm, amounts: [3000, 570]}
  - {name: no fee limit is given for a PhD, given: {course: research}, expect: to_confirm, amounts: [null, 1200]}
  - {name: marks just short, given: {marks_percent: 49.9}, expect: not_eligible}
  - {name: a rupee over the limit, given: {family_income: 200001}, expect: to_confirm, confirm_points: 4}
  - {name: still in class 10, given: {course: class_9_to_10}, expect: not_eligible}
  - {name: not from a minority, given: {is_minority: false}, expect: not_eligible}
  - {name: no longer studying, given: {is_student: false}, expect: not_eligible}
