id: pmssts
name: {en: Post-Matric Scholarship for Scheduled Tribe Students (Mizoram), hi: अनुसूचित जनजाति पोस्ट-मैट्रिक छात्रवृत्ति (मिज़ोरम)}
aliases: [Mizoram tribal scholarship, Mizoram ST scholarship, Mizoram post matric scholarship]
summary:
  en: A scholarship for Mizoram's tribal students from lower-income families, from higher secondary onwards. Distance courses count too.
  hi: मिज़ोरम के कम आमदनी वाले परिवारों के जनजातीय विद्यार्थियों को हायर सेकेंडरी से आगे की पढ़ाई के लिए छात्रवृत्ति। पत्राचार वाले कोर्स भी शामिल हैं।
category: education
authority: {en: Mizoram Scholarship Board, hi: मिज़ोरम छात्रवृत्ति बोर्ड}
# The state's run of the Ministry of Tribal Affairs' scholarship.
family: post-st
state: mizoram

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pmssts", copied: 2026-01}

when:
  all:
    - {fact: state, is: mizoram, cite: "portal eligibility/2 dc8f1c9625b8-11"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/2 dc8f1c9625b8-11"}
    - {fact: social_category, is: st, cite: "portal eligibility/1 72ec3a02f8d5-9"}
    - {fact: is_student, is: true, cite: "portal eligibility/3 7183cac91449-15"}
    - {fact: course, is: [class_11_to_12, diploma, degree, postgraduate, research], cite: "portal eligibility/3 7183cac91449-15"}
    - any:
        - {fact: family_income, at_most: 250000}
        - confirm:
            en: "Leaving out others at home, your parents' or guardian's income is within the limit."
            hi: "घर के बाकी लोगों को छोड़ दें, तो आपके माता-पिता या अभिभावक की आमदनी सीमा के अंदर है।"
      cite: "portal eligibility/4 defca89a11dd-22"
    - confirm:
        en: Your course comes after class 10, and both it and your institution are recognised.
        hi: आपका कोर्स कक्षा 10 के बाद का है, और कोर्स व संस्थान दोनों मान्यता प्राप्त हैं।
      cite: "portal brief/1 330986c1f974-21"

benefits:
  - kind: cash
    text: {en: Help with the cost of studying, hi: पढ़ाई के खर्च में मदद}

steps:
  - en: Register on the National Scholarship Portal and log in.
    hi: राष्ट्रीय छात्रवृत्ति पोर्टल पर पंजीकरण करके लॉग इन करें।
  - en: Choose this scholarship, fill in the form, upload your papers and send it.
    hi: यह छात्रवृत्ति चुनें, फ़ॉर्म भरें, कागज़ अपलोड करें और भेज दें।
links:
  - {url: "https://scholarships.gov.in/", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {state: mizoram, is_domiciled: true, social_category: st, is_student: true, course: class_11_to_12, family_income: 250000}
cases:
  - {name: in class 11 on the income limit, expect: to_confirm, confirm_points: 1}
  - {name: doing a PhD, given: {course: research}, expect: to_confirm}
  - {name: a rupee over the limit, given: {family_income: 250001}, expect: to_confirm, confirm_points: 2}
  - {name: still in class 10, given: {course: class_9_to_10}, expect: not_eligible}
  - {name: not studying, given: {is_student: false}, expect: not_eligible}
  - {name: not from a Scheduled Tribe, given: {social_category: sc}, expect: not_eligible}
  - {name: lives in another state, given: {state: bihar}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
