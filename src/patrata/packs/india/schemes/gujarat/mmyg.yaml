id: mmyg
name: {en: Mukhyamantri Matrushakti Yojana, hi: मुख्यमंत्री मातृशक्ति योजना}
aliases: [Matrushakti Yojana, Gujarat 1000 days scheme, मातृशक्ति]
summary:
  en: Oil, dal and chana for women in Gujarat in their first pregnancy, and while that child is small.
  hi: गुजरात में पहली बार गर्भवती महिला को, और उस बच्चे के छोटे रहने तक, तेल, दाल और चना।
category: women
also_under: [food]
authority: {en: "Women and Child Development Department, Gujarat", hi: "महिला एवं बाल विकास विभाग, गुजरात"}
state: gujarat

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mmyg", copied: 2025-06}

when:
  all:
    - {fact: state, is: gujarat, cite: "portal eligibility/1 2c6eb2297703-8"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 2c6eb2297703-8"
    # The two clauses read as both required, but the description shows that either will do.
    - any:
        - all:
            - {fact: is_pregnant_or_new_mother, is: true}
            - {fact: earlier_children, is: none}
          cite: ["portal eligibility/2 76ff45288711-13", "portal eligibility/3 103f8c45e36c-18"]
        - all:
            - {fact: gender, is: female}
            - {fact: birth_in_family, is: true}
            - confirm: {en: Your first child is under 2 years old., hi: आपका पहला बच्चा 2 साल से छोटा है।}
          cite: "portal eligibility/3 103f8c45e36c-18"

benefits:
  - kind: in_kind
    text: {en: "A kit of 2 kg chana, 1 kg tuver dal and 1 litre of groundnut oil", hi: "2 किलो चना, 1 किलो अरहर दाल और 1 लीटर मूँगफली तेल की किट"}
availability:
  - {status: open, since: 2022-06-06, cite: "portal open_date/1 a80b8613d4e9-3"}

documents:
  needed: [aadhaar, medical_certificate, mobile_number]
  cite: ["portal documents/1 7a34cfc16447-2", "portal documents/2 c02f72d61012-6", "portal application/8 54d9fec6cbda-19"]
steps:
  - en: Choose Self Enrollment on the scheme's website. Give your Aadhaar and mobile number, and pick your anganwadi.
    hi: योजना की वेबसाइट पर Self Enrollment चुनें। आधार और मोबाइल नंबर दें, और अपनी आंगनवाड़ी चुनें।
  - en: Add the ID that your health centre gave you, send the form and print a copy.
    hi: स्वास्थ्य केंद्र से मिली आईडी डालें, फ़ॉर्म भेजें और उसकी कॉपी निकाल लें।
offices: [anganwadi]
links:
  - {url: "https://1000d.gujarat.gov.in/", label: {en: Enrol online, hi: ऑनलाइन नाम लिखवाएँ}}

typical: {state: gujarat, is_domiciled: true, gender: female, is_pregnant_or_new_mother: true, earlier_children: none, birth_in_family: true}
cases:
  - {name: a first pregnancy, expect: eligible}
  - {name: the first child may still be under two, given: {earlier_children: one}, expect: to_confirm}
  - {name: gave birth over a year ago, given: {is_pregnant_or_new_mother: false}, expect: to_confirm}
  - {name: no pregnancy or baby, given: {is_pregnant_or_new_mother: false, birth_in_family: false}, expect: not_eligible}
  - {name: the father, given: {gender: male, is_pregnant_or_new_mother: false}, expect: not_eligible}
  - {name: permanent home is elsewhere, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 1}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
