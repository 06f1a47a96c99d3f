id: fcssos
name:
  en: Free Coaching for SC, OBC and PM CARES Students
  hi: एससी, ओबीसी और पीएम केयर्स विद्यार्थियों के लिए मुफ़्त कोचिंग
aliases: [free coaching scheme, free UPSC coaching, free NEET JEE coaching, Ambedkar Foundation coaching]
summary:
  en: Coaching fees and a stipend for job and entrance exams, through central universities, for SC and OBC students and PM CARES children.
  hi: एससी, ओबीसी विद्यार्थियों और पीएम केयर्स के बच्चों को केंद्रीय विश्वविद्यालयों के ज़रिए नौकरी और प्रवेश परीक्षाओं की कोचिंग फ़ीस और वज़ीफ़ा।
authority: {en: Ministry of Social Justice and Empowerment, hi: सामाजिक न्याय और अधिकारिता मंत्रालय}
category: education
narrow: 1

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/fcssos", copied: 2025-06}

when:
  all:
    - any:
        - all:
            - {fact: social_category, is: [sc, obc], cite: "portal eligibility/3 4111d0fc17bf-11"}
            - {fact: family_income, at_most: 800000, cite: "portal eligibility/4 b0bada9e3dfb-17"}
            - confirm:
                en: You win one of the limited places.
                hi: सीमित सीटों में आपका चयन होता है।
              cite: ["portal details/5 0ee5d6850db1-9", "portal details/7 f21f30b6e24b-15"]
        - all:
            - {fact: is_orphan, is: true}
            - confirm:
                en: You have a PM CARES for Children certificate with a beneficiary ID.
                hi: आपके पास लाभार्थी आईडी वाला पीएम केयर्स फ़ॉर चिल्ड्रन प्रमाण पत्र है।
          cite: ["portal eligibility/11 4bcce8a96c05-27", "portal eligibility/12 ef024459e84b-20"]
    # Those who have finished class 12 or a degree may apply, so "student" takes in people preparing for an exam.
    - any:
        - {fact: education, at_least: class_12}
        - all:
            - {fact: is_student, is: true}
            - {fact: course, is: class_11_to_12}
      cite: ["portal eligibility/2 c1ae0f2315e4-6", "portal eligibility/5 e9c0aa6e8e8e-39", "portal eligibility/6 cb6396acab46-47"]
    - confirm:
        en: For an exam after class 12, you are in or past class 12 and had at least 50% in class 10. For a graduate exam, you are in or past the final year and had at least 50% in class 12.
        hi: कक्षा 12 के बाद की परीक्षा के लिए आप कक्षा 12 में हैं या पास हैं, और कक्षा 10 में कम से कम 50% अंक थे। स्नातक स्तर की परीक्षा के लिए आप आखिरी साल में हैं या पास हैं, और कक्षा 12 में कम से कम 50% अंक थे।
      cite: ["portal eligibility/5 e9c0aa6e8e8e-39", "portal eligibility/6 cb6396acab46-47", "portal exclusions/1 3c9491d0a8cb-33", "portal exclusions/2 36462475950f-34"]
    - confirm:
        en: You are in no other coaching scheme, and have used this one at most once before.
        hi: आप किसी और कोचिंग योजना में नहीं हैं, और इसका लाभ पहले एक बार से ज़्यादा नहीं लिया है।
      cite: ["portal eligibility/7 2bde54d654ce-43", "portal eligibility/8 3c489a1a7e1d-15"]
set_aside:
  - {cite: ["portal eligibility/1 6fc23b7b5f02-8", "portal eligibility/10 79cb70e3e768-7"], reason: headings}
  - {cite: "portal eligibility/9 22deef617bc6-46", reason: says that the list of those chosen is published}

benefits:
  - kind: in_kind
    period: once
    up_to: true
    text:
      en: Coaching fees. The limit depends on the exam.
      hi: कोचिंग की फ़ीस। सीमा परीक्षा के हिसाब से है।
    amounts:
      - {value: 75000, cite: "portal benefits/8 5f39514c3e91-90"}
  - kind: cash
    period: month
    up_to: true
    text:
      en: Stipend during the coaching, for at most 12 months
      hi: कोचिंग के दौरान वज़ीफ़ा, ज़्यादा से ज़्यादा 12 महीने
    amounts:
      - {value: 4000, cite: "portal benefits/2 73d644719fc0-11"}
  - kind: cash
    period: once
    up_to: true
    text:
      en: For the interview, if you clear a civil services main exam
      hi: सिविल सेवा की मुख्य परीक्षा पास करने पर इंटरव्यू के लिए
    amounts:
      - {value: 15000, cite: "portal benefits/4 c16ec0023841-17"}
documents: {needed: [bank_account, aadhaar_seeding], cite: "portal benefits/6 f96a18b70bd2-16"}

steps:
  - en: Watch for the advertisement from a central university that runs this coaching.
    hi: यह कोचिंग चलाने वाले केंद्रीय विश्वविद्यालय के विज्ञापन पर नज़र रखें।
  - en: Apply online to that university. Paper forms are not taken.
    hi: उसी विश्वविद्यालय में ऑनलाइन आवेदन करें। कागज़ी फ़ॉर्म नहीं लिए जाते।
links:
  - {url: "https://socialjustice.gov.in/writereaddata/UploadFile/84931739961630.pdf", label: {en: The scheme's rules, hi: योजना के नियम}}

typical: {social_category: sc, family_income: 800000, is_orphan: false, education: class_12, is_student: true, course: degree}
cases:
  - {name: an SC student at the income limit, expect: to_confirm, confirm_points: 3, amounts: [75000, 4000, 15000]}
  - {name: an OBC graduate preparing at home, given: {social_category: obc, education: graduate, is_student: false, course: none}, expect: to_confirm}
  - {name: a class 12 pupil, given: {education: class_10, course: class_11_to_12}, expect: to_confirm}
  - {name: left school in class 11, given: {education: class_10, course: class_11_to_12, is_student: false}, expect: not_eligible}
  - {name: still in class 10, given: {education: class_8, course: class_9_to_10}, expect: not_eligible}
  - {name: a rupee over the limit, given: {family_income: 800001}, expect: not_eligible}
  - {name: from another category, given: {social_category: general}, expect: not_eligible}
  - {name: a PM CARES child has no caste or income test, given: {social_category: general, family_income: 900000, is_orphan: true}, expect: to_confirm, confirm_points: 3}
