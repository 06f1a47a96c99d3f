id: mmnm
name: {en: Mukhya Mantrir Nijut Moina Aasoni, hi: मुख्यमंत्री निजुत मोइना योजना}
aliases: [Nijut Moina, Nijut Moina Asoni, Assam girl student scheme]
summary:
  en: Assam pays girls each month of the school year to keep studying, from higher secondary to a master's degree. There is no income limit.
  hi: असम में लड़कियों को हायर सेकेंडरी से एमए तक पढ़ाई जारी रखने के लिए सत्र के हर महीने पैसा मिलता है। आमदनी की कोई सीमा नहीं है।
category: education
authority: {en: "Higher Education Department, Assam", hi: "उच्च शिक्षा विभाग, असम"}
state: assam

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mmnm", copied: 2026-01}

when:
  all:
    - {fact: state, is: assam, cite: "portal eligibility/1 61a0690dfa2c-14"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 61a0690dfa2c-14"}
    - any:
        - {fact: gender, is: female}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules speak only of women and girls. Ask whether you can apply as a transgender person.
                hi: नियमों में सिर्फ़ महिलाओं और लड़कियों की बात है। पूछ लें कि ट्रांसजेंडर होने पर आप आवेदन कर सकते हैं या नहीं।
      cite: "portal eligibility/1 61a0690dfa2c-14"
    - {fact: is_student, is: true, cite: "portal eligibility/1 61a0690dfa2c-14"}
    - {fact: course, is: [class_11_to_12, degree, postgraduate], cite: "portal eligibility/2 0309a1525cc1-40"}
    - any:
        - {fact: marital_status, is: never_married}
        - {fact: course, is: postgraduate}
        - all:
            - {fact: course, is: degree}
            - confirm:
                en: Your course is a B.Ed. Married students of other first degrees cannot claim.
                hi: आप बीएड कर रही हैं। दूसरी स्नातक डिग्री की शादीशुदा छात्राओं को यह नहीं मिलता।
        - all:
            - {fact: marital_status, is: [widowed, divorced]}
            - confirm:
                en: Ask whether you count as unmarried now that your marriage has ended.
                hi: पूछ लें कि शादी खत्म होने के बाद आप अविवाहित गिनी जाएँगी या नहीं।
      cite: ["portal eligibility/4 8ca7cb2c6738-17", "portal exclusions/1 3f6a35ba76dc-19"]
    - any:
        - {fact: household_high_office, is: false}
        - confirm:
            en: Neither of your parents is a minister, MP or MLA.
            hi: आपके माता-पिता में से कोई मंत्री, सांसद या विधायक नहीं है।
      cite: "portal exclusions/3 4e73e32a6530-14"
    - confirm:
        en: You are a regular student at a government or venture institution, in class 11 or 12, BA, BSc, BCom, MA, MSc, MCom or B.Ed. A B.Ed on deputation from a job does not count.
        hi: आप सरकारी या वेंचर संस्थान में कक्षा 11 या 12, बीए, बीएससी, बीकॉम, एमए, एमएससी, एमकॉम या बीएड की नियमित छात्रा हैं। नौकरी से प्रतिनियुक्ति पर बीएड नहीं गिना जाता।
      cite: ["portal eligibility/2 0309a1525cc1-40", "portal eligibility/3 17b3fa27215c-13", "portal exclusions/2 4c6edb4b479e-17"]
    - confirm:
        en: You attend regularly and keep the institution's rules. To renew, you need 75% attendance.
        hi: आप नियमित कक्षा में जाती हैं और संस्थान के नियम मानती हैं। आगे जारी रखने के लिए 75% हाज़िरी चाहिए।
      cite: ["portal eligibility/5 b1c4a3b537b3-13", "portal eligibility/6 a64ca7d0042d-14"]
    - confirm:
        en: You are not taking a scooter under the Banikanta Kakati Award.
        hi: आप बाणीकांत काकति पुरस्कार में स्कूटर नहीं ले रही हैं।
      cite: "portal benefits/15 da9f28e7ded4-20"

benefits:
  - kind: cash
    period: year
    up_to: true
    text:
      en: Paid monthly, for at most 10 months a year. B.Ed students get the postgraduate rate.
      hi: साल में ज़्यादा से ज़्यादा 10 महीने, हर महीने मिलता है। बीएड की छात्राओं को स्नातकोत्तर वाली दर मिलती है।
    amounts:
      - {value: 10000, when: {fact: course, is: class_11_to_12}, cite: "portal benefits/2 368c7cc193e6-18"}
      - {value: 12500, when: {fact: course, is: degree}, cite: "portal benefits/3 3b887648cb85-23"}
      - {value: 25000, cite: "portal benefits/4 761eceb7008f-27"}
documents:
  needed: [bank_account]
  cite: "portal application/3 c1dace813bd3-43"

steps:
  - en: Ask your school or college for the form and this year's last date. In 2025, forms were taken from 7 August to 5 September.
    hi: अपने स्कूल या कॉलेज से फ़ॉर्म लें और इस साल की आखिरी तारीख पूछें। 2025 में फ़ॉर्म 7 अगस्त से 5 सितंबर तक लिए गए थे।
  - en: Fill in your study and bank details, and give it to the principal or registrar, who sends it on online.
    hi: पढ़ाई और बैंक की जानकारी भरकर प्रिंसिपल या रजिस्ट्रार को दें। वे इसे ऑनलाइन आगे भेजते हैं।
offices: [school]

typical: {state: assam, is_domiciled: true, gender: female, is_student: true, course: class_11_to_12, marital_status: never_married, household_high_office: false}
cases:
  - {name: a girl in class 11, expect: to_confirm, confirm_points: 3, amounts: [10000]}
  - {name: a degree student, given: {course: degree}, expect: to_confirm, confirm_points: 3, amounts: [12500]}
  - {name: a married postgraduate, given: {course: postgraduate, marital_status: married}, expect: to_confirm, confirm_points: 3, amounts: [25000]}
  - {name: a married degree student may be doing a B.Ed, given: {course: degree, marital_status: married}, expect: to_confirm, confirm_points: 4}
  - {name: married in class 12, given: {marital_status: married}, expect: not_eligible}
  - {name: a widow in class 12, given: {marital_status: widowed}, expect: to_confirm, confirm_points: 4}
  - {name: still in class 10, given: {course: class_9_to_10}, expect: not_eligible}
  - {name: not studying, given: {is_student: false}, expect: not_eligible}
  - {name: a boy, given: {gender: male}, expect: not_eligible}
  - {name: the rules do not address a transgender student, given: {gender: transgender}, expect: to_confirm, confirm_points: 4}
  - {name: someone at home has held high office, given: {household_high_office: true}, expect: to_confirm, confirm_points: 4}
  - {name: lives in another state, given: {state: bihar}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
