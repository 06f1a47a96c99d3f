id: pm-poshan
name: {en: PM POSHAN (school midday meal), hi: पीएम पोषण (स्कूल में दोपहर का भोजन)}
aliases: [mid-day meal, MDM, school lunch, मध्याह्न भोजन]
summary:
  en: A hot meal at school for children in government and aided schools, from pre-school to class 8.
  hi: सरकारी और सहायता पाने वाले स्कूलों में बाल वाटिका से कक्षा 8 तक के बच्चों को गरम खाना।
category: food
also_under: [education]
authority: {en: Ministry of Education, hi: शिक्षा मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pm-poshan", copied: 2026-07}

# The facts are the child's own.

when:
  all:
    - {fact: is_citizen, is: true, cite: "portal eligibility/1 95b30319ae7a-8"}
    - {fact: is_student, is: true, cite: "portal eligibility/2 79f9734cdbc2-27"}
    - any:
        - {fact: course, is: [class_1_to_5, class_6_to_8], cite: "portal eligibility/2 79f9734cdbc2-27"}
        - all:
            - {fact: course, is: none}
            - confirm:
                en: You are in the pre-school class (Bal Vatika) of a primary school.
                hi: आप प्राथमिक स्कूल की बाल वाटिका में पढ़ते हैं।
          cite: "portal benefits/7 db41e813fbf2-43"
    - confirm:
        en: The school is run or aided by the government.
        hi: स्कूल सरकारी है या उसे सरकारी सहायता मिलती है।
      cite: "portal eligibility/2 79f9734cdbc2-27"

benefits:
  - kind: in_kind
    text: {en: "A hot meal with grain, dal and vegetables each school day", hi: "स्कूल के हर दिन अनाज, दाल और सब्ज़ी वाला गरम खाना"}
availability:
  - {status: open, since: 2018-03-08, cite: "portal open_date/1 84757a067981-3"}

steps:
  - en: There is no form. The meal is served at school.
    hi: कोई फ़ॉर्म नहीं भरना है। खाना स्कूल में ही मिलता है।
  - en: If the child is not getting it, ask the school why.
    hi: बच्चे को खाना न मिल रहा हो तो स्कूल से वजह पूछें।
offices: [school]

typical: {is_citizen: true, is_student: true, course: class_1_to_5}
cases:
  - {name: a child in primary school, expect: to_confirm, confirm_points: 1}
  - {name: a child in middle school, given: {course: class_6_to_8}, expect: to_confirm, confirm_points: 1}
  - {name: may be in pre-school, given: {course: none}, expect: to_confirm, confirm_points: 2}
  - {name: has reached class 9, given: {course: class_9_to_10}, expect: not_eligible}
  - {name: not at school, given: {is_student: false, course: none}, expect: not_eligible}
  - {name: not a citizen, given: {is_citizen: false}, expect: not_eligible}
