id: vfas
name: {en: Vidyasiri Food and Accommodation Scholarship, hi: विद्यासिरी भोजन और आवास छात्रवृत्ति}
aliases: [Vidyasiri, Vidya Siri]
summary:
  en: Money for food and lodging, for Karnataka's backward class students past class 10 who have no government hostel place.
  hi: कर्नाटक के पिछड़े वर्ग के उन छात्रों को खाने और रहने का पैसा, जो कक्षा 10 से आगे पढ़ रहे हैं और सरकारी हॉस्टल में नहीं हैं।
category: education
authority: {en: "Backward Classes Department, Karnataka", hi: "पिछड़ा वर्ग विभाग, कर्नाटक"}
state: karnataka

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/vfas", copied: 2025-06}

when:
  all:
    - {fact: state, is: karnataka, cite: "portal eligibility/1 26c4634877ff-11"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 26c4634877ff-11"}
    - {fact: is_citizen, is: true, cite: "portal eligibility/1 26c4634877ff-11"}
    - any:
        - {fact: social_category, is: obc}
        - all:
            - {fact: social_category, is: general}
            - confirm:
                en: Your community is on Karnataka's own list of backward classes.
                hi: आपका समुदाय कर्नाटक की अपनी पिछड़ा वर्ग सूची में है।
      cite: "portal eligibility/2 3e90851b82cb-16"
    - {fact: is_student, is: true, cite: "portal eligibility/3 a7a6e42d86cd-21"}
    - {fact: course, is: [class_11_to_12, diploma, degree, postgraduate, research], cite: "portal eligibility/3 a7a6e42d86cd-21"}
    - confirm:
        en: You study at a government or recognised college in Karnataka, and have no place in a government-funded hostel.
        hi: आप कर्नाटक के सरकारी या मान्यता प्राप्त कॉलेज में पढ़ते हैं, और सरकारी मदद वाले हॉस्टल में आपको जगह नहीं मिली है।
      cite: ["portal eligibility/3 a7a6e42d86cd-21", "portal eligibility/4 b8344aeb5d02-16"]
    - confirm:
        en: Your family income and last year's marks meet the limits for your category. The page gives no figures, so ask your college.
        hi: परिवार की आमदनी और पिछले साल के अंक आपके वर्ग की सीमा के मुताबिक हैं। पेज पर आँकड़े नहीं हैं, इसलिए कॉलेज से पूछें।
      cite: ["portal eligibility/5 07b99b0867f2-18", "portal details/8 22d9bd70478b-20"]
    - confirm:
        en: You are not repeating a course of the same level, have not changed course several times, and are not practising as a doctor during a medical PG.
        hi: आप उसी स्तर का कोर्स दोबारा नहीं कर रहे, कई बार कोर्स नहीं बदला है, और मेडिकल पीजी के दौरान डॉक्टरी नहीं कर रहे।
      cite: ["portal exclusions/1 3a4f3653ceae-10", "portal exclusions/2 5ce28a71a747-10", "portal exclusions/3 d6ffa9f46401-10"]

benefits:
  - kind: cash
    period: year
    text: {en: "Paid as ₹1,500 a month for 10 months", hi: "10 महीने तक ₹1,500 महीना"}
    amounts:
      - {value: 15000, cite: "portal details/6 ac1293b016af-26"}

documents:
  needed: [aadhaar, bank_account, aadhaar_seeding, caste_certificate, income_certificate, school_certificate]
  cite: ["portal application/5 e2d306d2537b-21", "portal details/2 9682e610b903-13"]
steps:
  - en: Apply on Karnataka's scholarship portal (SSP). Print the form, and give it to your college with your papers.
    hi: कर्नाटक के छात्रवृत्ति पोर्टल (SSP) पर आवेदन करें। फ़ॉर्म छापकर कागज़ों के साथ कॉलेज में दें।
  - en: Keep your attendance at 75% or more. Students are picked by marks and need, as the budget allows.
    hi: हाज़िरी 75% या ज़्यादा रखें। छात्रों को बजट के हिसाब से, अंक और ज़रूरत देखकर चुना जाता है।
offices: [school]
links:
  - {url: "https://bcwd.karnataka.gov.in/info-2/Scholarships/Vidyasiri/en", label: {en: The department's page, hi: विभाग का पेज}}

typical: {state: karnataka, is_domiciled: true, is_citizen: true, social_category: obc, is_student: true, course: degree}
cases:
  - {name: a degree student, expect: to_confirm, confirm_points: 3, amounts: [15000]}
  - {name: in class 11, given: {course: class_11_to_12}, expect: to_confirm}
  - {name: a diploma student, given: {course: diploma}, expect: to_confirm}
  - {name: a postgraduate, given: {course: postgraduate}, expect: to_confirm}
  - {name: a research student, given: {course: research}, expect: to_confirm}
  - {name: in class 10, given: {course: class_9_to_10}, expect: not_eligible}
  - {name: not studying, given: {is_student: false}, expect: not_eligible}
  - {name: may be on the state's list, given: {social_category: general}, expect: to_confirm, confirm_points: 4}
  - {name: Scheduled Caste, given: {social_category: sc}, expect: not_eligible}
  - {name: not a citizen, given: {is_citizen: false}, expect: not_eligible}
  - {name: permanent home is elsewhere, given: {is_domiciled: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: kerala}, expect: not_eligible}
