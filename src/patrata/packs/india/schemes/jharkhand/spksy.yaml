id: spksy
name: {en: Savitribai Phule Kishori Samriddhi Yojana, hi: सावित्रीबाई फुले किशोरी समृद्धि योजना}
aliases: [Savitribai Phule Yojana, Kishori Samriddhi, किशोरी समृद्धि]
summary:
  en: Jharkhand pays schoolgirls in each class from 8 to 12, and gives a larger grant when they come of age.
  hi: झारखंड में छात्राओं को कक्षा 8 से 12 तक हर कक्षा में पैसा मिलता है, और बालिग होने पर एक बड़ी रकम।
category: education
also_under: [women]
authority:
  en: Women, Child Development and Social Security Department, Jharkhand
  hi: महिला, बाल विकास एवं सामाजिक सुरक्षा विभाग, झारखंड
state: jharkhand

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/spksy", copied: 2025-06}

# The facts are the girl's own, not her parent's.
when:
  all:
    - {fact: state, is: jharkhand, cite: "portal state/1 6a3de28f534f-1"}
    - any:
        - {fact: gender, is: female}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules mention only women and girls. Ask whether you can apply as a transgender person.
                hi: नियमों में सिर्फ़ महिलाओं और लड़कियों का ज़िक्र है। पूछ लें कि ट्रांसजेंडर होने पर आप आवेदन कर सकते हैं या नहीं।
      cite: "portal benefits/1 bf385cbed70e-14"
    - any:
        - all:
            - {fact: is_student, is: true}
            - any:
                - {fact: course, is: [class_9_to_10, class_11_to_12]}
                - all:
                    - {fact: course, is: class_6_to_8}
                    - confirm:
                        en: You are in class 8, not class 6 or 7.
                        hi: आप कक्षा 8 में हैं, कक्षा 6 या 7 में नहीं।
          cite: "portal benefits/2 834123c46538-57"
        - {fact: age, at_least: 18, at_most: 19, cite: "portal eligibility/9 8b4f1f2f4300-20"}
    - confirm:
        en: Your school is run or aided by the government. If you have left school, ask whether you can still get the last grant.
        hi: आपका स्कूल सरकारी है या सरकारी मदद से चलता है। स्कूल छोड़ चुकी हों तो पूछ लें कि आखिरी रकम मिलेगी या नहीं।
      cite: "portal eligibility/4 5d7f4458f850-53"
    - confirm:
        en: You are one of your mother's first 2 daughters.
        hi: आप अपनी माँ की पहली 2 बेटियों में से हैं।
      cite: "portal eligibility/2 da5863b13de8-13"
    - any:
        - all:
            - {fact: household_government_job, is: false}
            - {fact: household_service_pension, is: false}
        - confirm:
            en: Neither parent has a permanent government or public sector job, has retired from one, or gets its pension.
            hi: आपके माता-पिता में से कोई सरकार या सरकारी कंपनी की पक्की नौकरी में नहीं है, उससे रिटायर नहीं हुआ, और उसकी पेंशन नहीं पाता।
      cite: "portal eligibility/6 7626d8d3fc53-35"
    - any:
        - {fact: household_pays_income_tax, is: false}
        - confirm:
            en: Neither of your parents pays income tax.
            hi: आपके माता-पिता में से कोई आयकर नहीं देता।
      cite: "portal eligibility/7 f305b80b01dc-8"
set_aside:
  - {cite: "portal eligibility/1 2b798ad739d2-26", reason: "introduces the conditions"}
  - {cite: "portal eligibility/3 af0f4046fcc2-25", reason: "a document, and listed as one"}
  - {cite: "portal eligibility/5 ea8c43dab3b6-11", reason: "introduces the conditions on parents"}
  - {cite: "portal eligibility/8 7fb75cbb9e21-23", reason: "a document, and listed as one"}

benefits:
  - kind: cash
    period: year
    up_to: true
    text:
      en: ₹2,500 in each of classes 8 and 9, and ₹5,000 in each of classes 10, 11 and 12
      hi: कक्षा 8 और 9 में ₹2,500, और कक्षा 10, 11 और 12 में ₹5,000 हर साल
    amounts:
      - {value: 2500, when: {fact: course, is: class_6_to_8}, cite: "portal benefits/2 834123c46538-57"}
      - {value: 5000, when: {fact: course, is: [class_9_to_10, class_11_to_12]}, cite: "portal benefits/2 834123c46538-57"}
  - kind: cash
    period: once
    text: {en: Grant at age 18 or 19, hi: 18 या 19 साल की उम्र में एकमुश्त रकम}
    amounts:
      - {value: 20000, when: {fact: age, at_least: 18, at_most: 19}, cite: ["portal benefits/2 834123c46538-57", "portal eligibility/9 8b4f1f2f4300-20"]}

documents:
  needed: [signed_undertaking]
  cite: ["portal eligibility/3 af0f4046fcc2-25", "portal eligibility/8 7fb75cbb9e21-23"]
steps:
  - en: Have your mother sign declarations that you are one of her first 2 daughters, and about your parents' jobs and income tax.
    hi: माँ से घोषणा पत्र पर दस्तखत कराएँ कि आप उनकी पहली 2 बेटियों में से हैं, और माता-पिता की नौकरी व आयकर की स्थिति क्या है।
  - en: Apply at your area's child development office, yourself or through the anganwadi worker.
    hi: अपने इलाके के बाल विकास कार्यालय में खुद या आंगनवाड़ी सेविका के ज़रिए आवेदन करें।
offices: [anganwadi, child_development_office]
links:
  - {url: "https://savitribaipksy.jharkhand.gov.in/about", label: {en: The scheme's website, hi: योजना की वेबसाइट}}

typical:
  {state: jharkhand, gender: female, age: 15, is_student: true, course: class_9_to_10, household_government_job: false,
   household_service_pension: false, household_pays_income_tax: false}
cases:
  - {name: a girl in high school, expect: to_confirm, confirm_points: 2, amounts: [5000, null]}
  - {name: a girl of 17 in class 12, given: {age: 17, course: class_11_to_12}, expect: to_confirm, confirm_points: 2, amounts: [5000, null]}
  - {name: in middle school it must be class 8, given: {age: 13, course: class_6_to_8}, expect: to_confirm, confirm_points: 3, amounts: [2500, null]}
  - {name: in primary school, given: {age: 10, course: class_1_to_5}, expect: not_eligible}
  - {name: dropped out at 17, given: {age: 17, is_student: false}, expect: not_eligible}
  - {name: the grant at 18, given: {age: 18, course: degree}, expect: to_confirm, confirm_points: 2, amounts: [null, 20000]}
  - {name: the grant at 19, given: {age: 19, course: degree}, expect: to_confirm, confirm_points: 2, amounts: [null, 20000]}
  - {name: in college at 20, given: {age: 20, course: degree}, expect: not_eligible}
  - {name: still in school at 20, given: {age: 20, course: class_11_to_12}, expect: to_confirm, confirm_points: 2, amounts: [5000, null]}
  - {name: a boy, given: {gender: male}, expect: not_eligible}
  - {name: the rules do not address a transgender child, given: {gender: transgender}, expect: to_confirm, confirm_points: 3}
  - {name: the government employee may not be a parent, given: {household_government_job: true}, expect: to_confirm, confirm_points: 3}
  - {name: nor may the pensioner, given: {household_service_pension: true}, expect: to_confirm, confirm_points: 3}
  - {name: nor may the taxpayer, given: {household_pays_income_tax: true}, expect: to_confirm, confirm_points: 3}
  - {name: lives in another state, given: {state: assam}, expect: not_eligible}
