id: pmyasasvipmsobcebcdnts
name:
  en: PM-YASASVI Pre-Matric Scholarship for OBC, EBC and DNT Students
  hi: ओबीसी, ईबीसी और डीएनटी विद्यार्थियों के लिए पीएम-यशस्वी प्री-मैट्रिक छात्रवृत्ति
aliases: [OBC pre matric scholarship, PM Yashasvi pre matric]
summary:
  en: Yearly money for government school pupils from backward classes and nomadic tribes in the two years before matric.
  hi: मैट्रिक से पहले के दो साल में सरकारी स्कूलों के पिछड़े वर्ग और घुमंतू जनजाति के बच्चों को सालाना मदद।
authority: {en: Ministry of Social Justice and Empowerment, hi: सामाजिक न्याय और अधिकारिता मंत्रालय}
category: education

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pmyasasvipmsobcebcdnts", copied: 2026-01}

when:
  all:
    - {fact: is_citizen, is: true, cite: "portal eligibility/1 8f889e29987b-9"}
    - any:
        - {fact: family_income, at_most: 250000}
        - confirm:
            en: "Leaving out others at home, your parents' or guardian's income is within the limit."
            hi: "घर के बाकी लोगों को छोड़ दें, तो आपके माता-पिता या अभिभावक की आमदनी सीमा के अंदर है।"
      cite: "portal eligibility/2 79f4fb363128-24"
    - {fact: is_student, is: true, cite: "portal eligibility/3 7d95a50a26f9-19"}
    - {fact: course, is: class_9_to_10, cite: "portal eligibility/3 7d95a50a26f9-19"}
    - any:
        - {fact: social_category, is: obc}
        - all:
            - {fact: social_category, is: general}
            - confirm:
                en: You have a certificate of an Economically Backward Class (EBC) or a denotified or nomadic tribe (DNT).
                hi: आपके पास आर्थिक रूप से पिछड़े वर्ग (ईबीसी) या विमुक्त या घुमंतू जनजाति (डीएनटी) का प्रमाण पत्र है।
      cite: "portal eligibility/4 852ac0e158d0-25"
    - confirm:
        en: You study full time at a government school, attended at least 75% of last year, and are not repeating this class.
        hi: आप सरकारी स्कूल में नियमित पढ़ते हैं, पिछले साल हाज़िरी कम से कम 75% थी, और यह कक्षा दोबारा नहीं पढ़ रहे हैं।
      cite: ["portal eligibility/3 7d95a50a26f9-19", "portal eligibility/16 cae8b0a099e0-21", "portal eligibility/25 92f43a16998c-13", "portal eligibility/26 07a71e2c9abf-24"]
    - confirm:
        en: You hold no other scholarship or stipend.
        hi: आपको कोई और छात्रवृत्ति या वज़ीफ़ा नहीं मिल रहा है।
      cite: ["portal eligibility/5 a88ba7f7b5fe-67", "portal eligibility/12 192a9b483e4d-22"]
    - any:
        - {fact: gender, is: female}
        - confirm:
            en: No more than one of your brothers gets this scholarship. Sisters do not count.
            hi: आपके एक से ज़्यादा भाई को यह छात्रवृत्ति नहीं मिलती। बहनें इस गिनती में नहीं आतीं।
      cite: ["portal eligibility/13 4e69889316f9-14", "portal eligibility/14 7d325caf7847-8", "portal eligibility/15 78dd69db52aa-27"]
set_aside:
  - {cite: ["portal eligibility/6 70ecce7aee76-18", "portal eligibility/7 540d615c40e5-83"], reason: "documents, and listed as such"}
  - {cite: ["portal eligibility/8 df453f2fd4e2-4", "portal eligibility/20 74cad700508b-5"], reason: headings}
  - {cite: ["portal eligibility/9 eae3e87599a6-32", "portal eligibility/10 14ecd4b752fa-26", "portal eligibility/11 ce265d526a38-34", "portal eligibility/18 3eebf14064ce-38", "portal eligibility/19 625a8182d524-14", "portal eligibility/21 8d9a8b8a2b1a-52", "portal eligibility/22 5fe7a8fd4d64-27", "portal eligibility/23 2676fd7a2dc5-11", "portal eligibility/24 22ac7f32fb55-39"], reason: rules for keeping or losing the scholarship once it is given}
  - {cite: "portal eligibility/17 6dc31c8af002-28", reason: shares of places kept for girls and pupils with disabilities}

benefits:
  - kind: cash
    period: year
    text:
      en: Study allowance
      hi: पढ़ाई भत्ता
    amounts:
      - {value: 4000, cite: "portal benefits/2 a4e9510aae88-14"}
documents: {needed: [caste_certificate, income_certificate, aadhaar, bank_account], cite: ["portal eligibility/4 852ac0e158d0-25", "portal eligibility/6 70ecce7aee76-18", "portal eligibility/7 540d615c40e5-83", "portal benefits/3 bf92314684bf-38"]}

steps:
  - en: Apply online to your home state, on its own scholarship portal or the National Scholarship Portal.
    hi: अपने मूल राज्य के छात्रवृत्ति पोर्टल या राष्ट्रीय छात्रवृत्ति पोर्टल पर ऑनलाइन आवेदन करें।
  - en: Upload your certificates and send the form. The usual dates are 1 April to 30 June; check this year's.
    hi: प्रमाण पत्र अपलोड करके फ़ॉर्म भेजें। आम तौर पर तारीखें 1 अप्रैल से 30 जून हैं; इस साल की तारीखें देख लें।
links:
  - {url: "https://scholarships.gov.in/", label: {en: National Scholarship Portal, hi: राष्ट्रीय छात्रवृत्ति पोर्टल}}

typical: {is_citizen: true, social_category: obc, gender: female, is_student: true, course: class_9_to_10, family_income: 250000}
cases:
  - {name: an OBC girl at the income limit, expect: to_confirm, confirm_points: 2, amounts: [4000]}
  - {name: a boy is asked about his brothers, given: {gender: male}, expect: to_confirm, confirm_points: 3}
  - {name: a general pupil may be EBC or DNT, given: {social_category: general}, expect: to_confirm, confirm_points: 3}
  - {name: SC pupils are left out, given: {social_category: sc}, expect: not_eligible}
  - {name: a rupee over the limit, given: {family_income: 250001}, expect: to_confirm, confirm_points: 3}
  - {name: still in class 8, given: {course: class_6_to_8}, expect: not_eligible}
  - {name: no longer studying, given: {is_student: false}, expect: not_eligible}
  - {name: not an Indian citizen, given: {is_citizen: false}, expect: not_eligible}
