id: arogya-lakshmi
name: {en: Arogya Lakshmi, hi: आरोग्य लक्ष्मी}
aliases: [Arogya Laxmi, Balamrutham]
summary:
  en: A daily meal with milk and an egg at the anganwadi for pregnant and breastfeeding women, and food for children up to 6.
  hi: गर्भवती और दूध पिलाने वाली महिलाओं को आंगनवाड़ी में रोज़ दूध और अंडे के साथ भोजन, और 6 साल तक के बच्चों को पोषाहार।
category: women
also_under: [food, health]
authority: {en: "Women Development and Child Welfare Department, Telangana", hi: "महिला विकास एवं बाल कल्याण विभाग, तेलंगाना"}
state: telangana

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/arogya-lakshmi", copied: 2025-06}

when:
  all:
    - {fact: state, is: telangana, cite: "portal eligibility/3 0b629a397b78-16"}
    - any:
        - all:
            - {fact: is_pregnant_or_new_mother, is: true, cite: ["portal exclusions/1 fb5545c3137e-12", "portal exclusions/3 b8ac9b5b7145-7"]}
            - confirm:
                en: You are pregnant or breastfeeding. The page also asks that you be in the first two trimesters, and give birth at a named health centre or with a qualified attendant. Ask whether that applies to you.
                hi: आप गर्भवती हैं या दूध पिलाती हैं। नियमों में यह भी है कि गर्भ की पहली या दूसरी तिमाही हो, और प्रसव तय अस्पताल में या योग्य स्वास्थ्यकर्मी से हो। पूछ लें कि यह आप पर लागू है या नहीं।
              cite: ["portal eligibility/4 c817e07a0479-20", "portal eligibility/5 67352bb3470a-20", "portal exclusions/1 fb5545c3137e-12"]
        - all:
            - any: [{fact: has_children, is: true}, {fact: birth_in_family, is: true}, {fact: age, at_most: 6}]
            - confirm:
                en: It is for a child aged 7 months to 6 years, or for a pregnant or breastfeeding woman in your family.
                hi: यह आपके परिवार के 7 महीने से 6 साल के बच्चे, या गर्भवती या दूध पिलाने वाली महिला के लिए है।
          cite: ["portal exclusions/1 fb5545c3137e-12", "portal exclusions/2 e8b84b1651c9-11", "portal benefits/1 05b96b42eca4-20", "portal benefits/8 02ae3c9e8a33-22"]
set_aside:
  - {cite: "portal eligibility/1 89c6cda5097f-29", reason: says that the rules may vary}
  - {cite: "portal eligibility/2 1fe7638789eb-9", reason: introduces the list}
  - {cite: "portal eligibility/6 5d05a90d2d57-32", reason: says that the rules may vary}
  - {cite: "portal eligibility/7 2b1f362d68a9-24", reason: advises checking with the office}

benefits:
  - kind: in_kind
    text: {en: "For mothers: a full meal, an egg, milk, and iron and folic acid tablets", hi: "माँ के लिए: पूरा भोजन, अंडा, दूध, और आयरन व फ़ोलिक एसिड की गोलियाँ"}
  - kind: in_kind
    text: {en: "For children: eggs and Balamrutham food mix until age 3, then a daily meal with an egg", hi: "बच्चों के लिए: 3 साल तक अंडे और बालामृतम, उसके बाद रोज़ अंडे के साथ भोजन"}
availability:
  - {status: open, since: 2015-01-01, cite: "portal open_date/1 01c2b9067d76-3"}

steps:
  - en: Ask for the form at your nearest anganwadi, and hand it in there.
    hi: पास की आंगनवाड़ी से फ़ॉर्म लें, और भरकर वहीं जमा करें।
  - en: Mothers eat the meal at the centre.
    hi: माँ को भोजन केंद्र पर ही खाना होता है।
offices: [anganwadi]

typical: {state: telangana, age: 24, gender: female, is_pregnant_or_new_mother: true, has_children: false}
cases:
  - {name: a pregnant woman, expect: to_confirm, confirm_points: 2}
  - {name: a child in the family may be young enough, given: {is_pregnant_or_new_mother: false, birth_in_family: false, has_children: true}, expect: to_confirm}
  - {name: a man whose wife is pregnant, given: {gender: male, is_pregnant_or_new_mother: false, birth_in_family: true}, expect: to_confirm}
  - {name: a child of 6, given: {age: 6, is_pregnant_or_new_mother: false, birth_in_family: false}, without: [has_children], expect: to_confirm}
  - {name: no pregnancy and no child, given: {is_pregnant_or_new_mother: false, birth_in_family: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: andhra_pradesh}, expect: not_eligible}
