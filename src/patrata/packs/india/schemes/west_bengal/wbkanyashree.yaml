id: wbkanyashree
name: {en: Kanyashree Prakalpa, hi: कन्याश्री प्रकल्प}
aliases: [Kanyashree, Konyashree, Kanyashree K1, Kanyashree K2]
summary:
  en: West Bengal gives unmarried teenage girls who keep studying a yearly scholarship, and a large grant when they come of age.
  hi: पश्चिम बंगाल में पढ़ाई जारी रखने वाली अविवाहित किशोरियों को सालाना छात्रवृत्ति और बालिग होने पर एक बड़ी रकम मिलती है।
category: education
also_under: [women]
authority:
  en: Women and Child Development and Social Welfare Department, West Bengal
  hi: महिला एवं बाल विकास और समाज कल्याण विभाग, पश्चिम बंगाल
state: west_bengal

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/wbkanyashree", copied: 2026-01}

# The facts are the girl's own, not her parent's.
when:
  all:
    - {fact: state, is: west_bengal, cite: "portal eligibility/1 efc57140a22b-9"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 efc57140a22b-9"
    - any:
        - {fact: gender, is: female}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules mention only women and girls. Ask whether you can apply as a transgender person.
                hi: नियमों में सिर्फ़ महिलाओं और लड़कियों का ज़िक्र है। पूछ लें कि ट्रांसजेंडर होने पर आप आवेदन कर सकते हैं या नहीं।
      cite: "portal benefits/2 534c390880ba-46"
    - {fact: age, at_least: 13, at_most: 19, cite: ["portal eligibility/5 3f58cf37a8e4-18", "portal eligibility/6 17d697e75145-19"]}
    - {fact: marital_status, is: never_married, cite: "portal eligibility/3 04f3fc62c1af-5"}
    - any:
        - all:
            - {fact: is_student, is: true}
            - {fact: course, is_not: class_1_to_5}
            - any:
                - {fact: course, is_not: class_6_to_8}
                - confirm:
                    en: You are in class 8, not class 6 or 7.
                    hi: आप कक्षा 8 में हैं, कक्षा 6 या 7 में नहीं।
        - all:
            - {fact: is_student, is: false}
            - confirm:
                en: You attend an open school or a job training centre. A sports institute also counts, but only for the grant at 18.
                hi: आप ओपन स्कूल या काम सिखाने वाले केंद्र में जाती हैं। खेल संस्थान भी चलेगा, पर सिर्फ़ 18 साल पर मिलने वाली रकम के लिए।
      cite: ["portal eligibility/2 37b4008d852d-11", "portal eligibility/10 b2ee633a2a6c-14", "portal eligibility/11 1c6bf6cedde5-9", "portal eligibility/12 3740272e734b-11", "portal eligibility/13 4f8414d885d0-20"]
    - confirm:
        en: You regularly attend a government-recognised institution that is registered in West Bengal.
        hi: आप पश्चिम बंगाल में पंजीकृत और सरकार से मान्यता पाए संस्थान में नियमित जाती हैं।
      cite: ["portal eligibility/2 37b4008d852d-11", "portal eligibility/8 889a0bc1abc1-20"]
    - any:
        - {fact: family_income, at_most: 120000, cite: "portal eligibility/4 8bb975a30e2e-19"}
        - {fact: disability_percent, at_least: 40}
        - confirm:
            en: Above ₹1,20,000 a year of family income, you must have lost both parents or live in a registered children's home.
            hi: परिवार की सालाना आमदनी ₹1,20,000 से ज़्यादा हो तो मदद तभी मिलेगी जब आपके माता-पिता दोनों न रहे हों, या आप पंजीकृत बाल गृह में रहती हों।
      cite: "portal eligibility/14 be4151441fe0-49"
    - fact: has_bank_account
      is: true
      cite: "portal eligibility/7 e93d45b944ab-27"
      remedy:
        text: {en: Open a bank account in your own name first., hi: पहले अपने नाम से बैंक खाता खुलवाएँ।}
        office: bank
set_aside:
  - {cite: "portal eligibility/9 7dfdceb73b65-28", reason: "introduces the list of institutions"}

benefits:
  - kind: cash
    period: year
    text: {en: Scholarship (K1) from age 13 to 18, hi: 13 से 18 साल तक छात्रवृत्ति (K1)}
    amounts:
      - {value: 1000, when: {fact: age, at_most: 18}, cite: "portal benefits/2 534c390880ba-46"}
  - kind: cash
    period: once
    text: {en: Grant (K2) after turning 18, hi: 18 साल की होने पर एकमुश्त रकम (K2)}
    amounts:
      - {value: 25000, when: {fact: age, at_least: 18}, cite: "portal benefits/3 09b9d7aab3a9-31"}
availability:
  - {status: open, since: 2013-03-08, cite: "portal open_date/1 36232c4aed92-3"}

documents:
  needed: [birth_certificate, marital_status_proof, bank_account]
  sometimes: [income_certificate, disability_certificate, death_certificate]
  cite: ["portal documents/1 282a8e0c661f-16", "portal documents/2 e231d79ea80c-6", "portal documents/3 c85e65a6c35b-12", "portal documents/4 2ac2683f96c0-9", "portal documents/5 4c30534a6d0e-14", "portal documents/7 3526f3712103-9"]
steps:
  - en: Ask your school or college for the green K1 form, or the blue K2 form at 18. If you already get K1, ask for the upgrade form instead of K2.
    hi: स्कूल या कॉलेज से हरा K1 फ़ॉर्म लें, या 18 साल पर नीला K2 फ़ॉर्म। K1 पहले से मिलता हो तो K2 की जगह अपग्रेड वाला फ़ॉर्म माँगें।
  - en: Spell your name on the form just as it is in your passbook.
    hi: फ़ॉर्म में अपना नाम ठीक वैसा लिखें जैसा पासबुक में है।
  - en: Give it to the head teacher with your papers, and keep the stamped slip.
    hi: कागज़ों के साथ प्रधान शिक्षक को दें और मुहर लगी पर्ची सँभालकर रखें।
offices: [school]
links:
  - {url: "https://www.wbkanyashree.gov.in/kp_4.0/kp_objectives.php", label: {en: The scheme's website, hi: योजना की वेबसाइट}}

typical:
  {state: west_bengal, is_domiciled: true, gender: female, age: 15, marital_status: never_married, is_student: true, course: class_9_to_10,
   family_income: 120000, disability_percent: 0, documents: [bank_account]}
cases:
  - {name: a schoolgirl on the income limit, expect: to_confirm, confirm_points: 1, amounts: [1000, null]}
  - {name: a girl of 12, given: {age: 12}, expect: not_eligible}
  - {name: a girl of 13 must be in class 8, given: {age: 13, course: class_6_to_8}, expect: to_confirm, confirm_points: 2}
  - {name: still in primary school, given: {course: class_1_to_5}, expect: not_eligible}
  - {name: no grant yet at 17, given: {age: 17}, expect: to_confirm, confirm_points: 1, amounts: [1000, null]}
  - {name: the grant comes at 18, given: {age: 18}, expect: to_confirm, confirm_points: 1, amounts: [1000, 25000]}
  - {name: only the grant at 19, given: {age: 19, course: degree}, expect: to_confirm, confirm_points: 1, amounts: [null, 25000]}
  - {name: too old at 20, given: {age: 20}, expect: not_eligible}
  - {name: out of school but perhaps in training, given: {is_student: false, course: none}, expect: to_confirm, confirm_points: 2}
  - {name: already married, given: {age: 18, marital_status: married}, expect: not_eligible}
  - {name: a boy, given: {gender: male}, expect: not_eligible}
  - {name: the rules do not address a transgender child, given: {gender: transgender}, expect: to_confirm, confirm_points: 2}
  - {name: over the income limit only an exemption helps, given: {family_income: 120001, disability_percent: 39}, expect: to_confirm, confirm_points: 2}
  - {name: a disability lifts the income limit, given: {family_income: 300000, disability_percent: 40}, expect: to_confirm, confirm_points: 1}
  - {name: has no bank account yet, given: {documents: []}, expect: not_eligible}
  - {name: lives in another state, given: {state: assam}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 2}
