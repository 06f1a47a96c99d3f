id: bsccs
name: {en: Bihar Student Credit Card Scheme, hi: बिहार स्टूडेंट क्रेडिट कार्ड योजना}
aliases: [BSCC, student credit card, Bihar education loan, DRCC loan]
summary:
  en: A cheap loan from Bihar for higher studies. You start to repay after you finish the course and find a job.
  hi: आगे की पढ़ाई के लिए बिहार सरकार का सस्ता कर्ज़। कोर्स पूरा होने और नौकरी मिलने के बाद इसे लौटाना होता है।
category: education
authority: {en: "Education Department, Bihar", hi: "शिक्षा विभाग, बिहार"}
state: bihar

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/bsccs", copied: 2025-06}

when:
  all:
    - {fact: state, is: bihar, cite: "portal eligibility/1 451ee4fe8a99-16"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 451ee4fe8a99-16"
    # The page says "at least 25", which would bar school leavers and may be a slip for "at most". Age rejects nobody.
    - confirm:
        en: The page gives 25 as the lowest age, but may mean the highest. Ask whether your age is allowed.
        hi: पेज पर 25 साल सबसे कम उम्र लिखी है, पर हो सकता है यह ऊपरी सीमा हो। पूछ लें कि आपकी उम्र चलेगी या नहीं।
      cite: "portal eligibility/1 451ee4fe8a99-16"
    - {fact: education, at_least: class_12, cite: "portal eligibility/2 793a7ceb0769-9"}
    - any:
        - {fact: is_student, is: true}
        - {fact: course, is: [diploma, degree, postgraduate, research]}
      cite: "portal eligibility/3 c384b3cf9e5b-12"
    - confirm:
        en: You have a place on a higher course at an approved college, and will finish it.
        hi: आपको मान्यता वाले कॉलेज में आगे की पढ़ाई के लिए दाखिला मिल गया है, और आप कोर्स पूरा करेंगे।
      cite: ["portal eligibility/3 c384b3cf9e5b-12", "portal eligibility/4 8c6227eafed9-7"]

benefits:
  - kind: loan
    period: once
    up_to: true
    text:
      en: A loan for fees, books and a laptop. Women, transgender students and students with a disability pay 1% interest.
      hi: फ़ीस, किताबों और लैपटॉप के लिए कर्ज़। लड़कियों, ट्रांसजेंडर और दिव्यांग छात्रों के लिए ब्याज 1% है।
    amounts:
      - {value: 400000, cite: "portal benefits/2 04df74040c5c-8"}
availability:
  - {status: open, since: 2016-10-02, cite: "portal open_date/1 c8a1fb76462c-3"}

documents:
  needed: [aadhaar, pan_card, school_certificate, admission_proof, photo, income_certificate, mobile_number]
  cite:
    - "portal documents/2 06fc81911176-2"
    - "portal documents/3 447d18855143-2"
    - "portal documents/4 02653e4e3b78-7"
    - "portal documents/7 fd9086d68e11-3"
    - "portal documents/9 89055d1d294e-1"
    - "portal documents/10 f925bc07da70-5"
    - "portal application/5 105cf3fa3e16-19"
steps:
  - en: Sign up on the website, log in, choose BSCC and send the form.
    hi: वेबसाइट पर पंजीकरण करें, लॉग इन करके BSCC चुनें और फ़ॉर्म भेजें।
  - en: The district registration centre (DRCC) sends you a date. Take signed copies of your papers, the course outline, the list of fees and any scholarship letter.
    hi: ज़िला निबंधन केंद्र (DRCC) आपको तारीख भेजेगा। अपने कागज़ों की दस्तखत की हुई कॉपी, कोर्स और फ़ीस का ब्योरा, और छात्रवृत्ति का पत्र हो तो वह भी ले जाएँ।
  - en: Once it is approved, collect the card and letter there and finish the papers at the bank.
    hi: मंज़ूरी के बाद वहीं से कार्ड और पत्र लें और बैंक में कागज़ी काम पूरा करें।
links:
  - {url: "https://www.7nishchay-yuvaupmission.bihar.gov.in/addFtrUserPage", label: {en: Register online, hi: ऑनलाइन पंजीकरण करें}}

typical: {state: bihar, is_domiciled: true, age: 18, education: class_12, is_student: true, course: degree}
cases:
  - {name: starting a degree at eighteen, expect: to_confirm, confirm_points: 2, amounts: [400000]}
  - {name: an older graduate is not turned away, given: {age: 27, education: graduate, course: postgraduate}, expect: to_confirm}
  - {name: about to join a course, given: {is_student: false}, expect: to_confirm}
  - {name: a student on some other course, given: {course: none}, expect: to_confirm}
  - {name: neither studying nor about to, given: {is_student: false, course: none}, expect: not_eligible}
  - {name: has not passed class 12, given: {education: class_10}, expect: not_eligible}
  - {name: lives in another state, given: {state: jharkhand}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 3}
