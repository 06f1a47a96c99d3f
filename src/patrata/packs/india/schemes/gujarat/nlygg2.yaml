id: nlygg2
name: {en: Namo Laxmi Yojana, hi: नमो लक्ष्मी योजना}
aliases: [Namo Lakshmi, Gujarat girls' scholarship, नमो लक्ष्मी]
summary:
  en: Money to keep girls in Gujarat at secondary school, whether government, aided or private.
  hi: गुजरात में लड़कियों को माध्यमिक स्कूल की पढ़ाई पूरी करने के लिए पैसा, स्कूल सरकारी हो, अनुदानित या निजी।
category: education
authority: {en: "Education Department, Gujarat", hi: "शिक्षा विभाग, गुजरात"}
state: gujarat

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/nlygg2", copied: 2026-01}

when:
  all:
    - {fact: state, is: gujarat, cite: "portal eligibility/3 8f15794fb4c0-25"}
    - any:
        - {fact: gender, is: female}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules speak only of women and girls. Ask whether you can apply as a transgender person.
                hi: नियमों में सिर्फ़ महिलाओं और लड़कियों का ज़िक्र है। पूछ लें कि ट्रांसजेंडर होने पर आप आवेदन कर सकते हैं या नहीं।
      cite: "portal eligibility/1 59e2d1550219-6"
    - {fact: is_student, is: true, cite: "portal eligibility/2 a05b64707606-6"}
    - {fact: course, is: [class_9_to_10, class_11_to_12], cite: "portal eligibility/3 8f15794fb4c0-25"}
    - {fact: family_income, at_most: 600000, cite: "portal eligibility/4 3bf788161059-16"}
    - confirm: {en: You attend school regularly., hi: आप नियमित स्कूल जाती हैं।}
      cite: "portal eligibility/5 9ce5cfaa75a4-12"

benefits:
  - kind: cash
    period: year
    up_to: true
    text:
      en: Half comes monthly, by attendance. The rest comes once you pass the class 10 or class 12 board exam.
      hi: आधा पैसा हाज़िरी के हिसाब से हर महीने आता है। बाकी कक्षा 10 या कक्षा 12 की बोर्ड परीक्षा पास करने पर।
    amounts:
      - {value: 10000, when: {fact: course, is: class_9_to_10}, cite: "portal benefits/4 f58b2180fb7d-33"}
      - {value: 15000, cite: "portal benefits/6 a9d2fcb997a4-30"}

documents:
  needed: [income_certificate]
  cite: "portal documents/1 ececffbeb29c-2"
steps:
  - en: Ask your school for the form, and fill it in.
    hi: स्कूल से फ़ॉर्म माँगें और भरें।
  - en: It goes to the district education officer with your income certificate. Take a receipt.
    hi: इसे आय प्रमाण पत्र के साथ ज़िला शिक्षा अधिकारी को देना होता है। रसीद लें।
offices: [school]

typical: {state: gujarat, gender: female, is_student: true, course: class_9_to_10, family_income: 600000}
cases:
  - {name: a girl in class 9 on the income limit, expect: to_confirm, confirm_points: 1, amounts: [10000]}
  - {name: in class 12, given: {course: class_11_to_12}, expect: to_confirm, amounts: [15000]}
  - {name: in class 8, given: {course: class_6_to_8}, expect: not_eligible}
  - {name: has left school, given: {is_student: false}, expect: not_eligible}
  - {name: a boy, given: {gender: male}, expect: not_eligible}
  - {name: the rules do not address a transgender pupil, given: {gender: transgender}, expect: to_confirm, confirm_points: 2}
  - {name: a rupee over the income limit, given: {family_income: 600001}, expect: not_eligible}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
