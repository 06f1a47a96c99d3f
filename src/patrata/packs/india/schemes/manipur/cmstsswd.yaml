id: cmstsswd
name: {en: CMST Scholarship for Students with Disabilities, hi: दिव्यांग विद्यार्थियों के लिए सीएमएसटी छात्रवृत्ति}
aliases: [Chief Ministergi Shotharabasingi Tengbang scholarship, CMST scholarship, Manipur disability scholarship]
summary:
  en: A yearly scholarship for Manipur's students with disabilities, from primary school to university.
  hi: मणिपुर के दिव्यांग विद्यार्थियों को प्राथमिक स्कूल से विश्वविद्यालय तक सालाना छात्रवृत्ति।
category: education
authority: {en: "Social Welfare Department, Manipur", hi: "समाज कल्याण विभाग, मणिपुर"}
state: manipur

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/cmstsswd", copied: 2025-06}

when:
  all:
    - {fact: state, is: manipur, cite: "portal eligibility/3 7fb9c83e4c2e-11"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/3 7fb9c83e4c2e-11"}
    - {fact: has_disability, is: true, cite: "portal eligibility/1 aa2d159508de-9"}
    - {fact: is_student, is: true, cite: "portal eligibility/2 c1ae0f2315e4-6"}
    - {fact: course, is_not: none, cite: "portal eligibility/4 d88c45955b56-11"}
    - confirm:
        en: The Manipur government recognises your school or college.
        hi: आपके स्कूल या कॉलेज को मणिपुर सरकार की मान्यता है।
      cite: "portal eligibility/5 999f6e9a0b7a-17"
    - confirm:
        en: You get no similar scholarship from anywhere else.
        hi: आपको कहीं और से ऐसी छात्रवृत्ति नहीं मिलती।
      cite: "portal eligibility/6 62ef3d23d207-15"

benefits:
  - kind: cash
    period: year
    text: {en: "Scholarship, which rises with your class", hi: "छात्रवृत्ति, जो कक्षा के साथ बढ़ती है"}
    amounts:
      - {value: 3000, when: {fact: course, is: class_1_to_5}, cite: "portal benefits/1 2b8e6676c346-13"}
      - {value: 4000, when: {fact: course, is: class_6_to_8}, cite: "portal benefits/2 5f229af95eec-13"}
      - {value: 6000, when: {fact: course, is: [class_9_to_10, class_11_to_12]}, cite: "portal benefits/3 5faa99282606-13"}
      - {value: 8000, cite: "portal benefits/4 51e5182f1a18-8"}
documents:
  needed: [photo, bank_account]
  cite: ["portal application/5 ed503609de26-22", "portal details/4 9670016dd1f2-16"]

steps:
  - en: Download the form, or get it from the district social welfare or child development office.
    hi: फ़ॉर्म डाउनलोड करें, या ज़िला समाज कल्याण या बाल विकास दफ़्तर से लें।
  - en: Attach a photo and signed copies of your papers, and give it to the District Social Welfare Officer.
    hi: फ़ोटो और कागज़ों की दस्तखत की हुई कॉपी लगाकर ज़िला समाज कल्याण अधिकारी को दें।
offices: [tehsil_social_welfare, child_development_office]
links:
  - {url: "https://socialwelfare.mn.gov.in/media/filer_public/b6/cc/b6cceaf1-4162-45aa-80dc-5568908138ee/cmst_schoolership.pdf", label: {en: Get the form, hi: फ़ॉर्म लें}}

typical: {state: manipur, is_domiciled: true, has_disability: true, is_student: true, course: class_1_to_5}
cases:
  - {name: a child in primary school, expect: to_confirm, confirm_points: 2, amounts: [3000]}
  - {name: in class 7, given: {course: class_6_to_8}, expect: to_confirm, amounts: [4000]}
  - {name: in class 9, given: {course: class_9_to_10}, expect: to_confirm, amounts: [6000]}
  - {name: in class 12, given: {course: class_11_to_12}, expect: to_confirm, amounts: [6000]}
  - {name: at college, given: {course: degree}, expect: to_confirm, amounts: [8000]}
  - {name: not yet in class 1, given: {course: none}, expect: not_eligible}
  - {name: not studying, given: {is_student: false}, expect: not_eligible}
  - {name: no disability, given: {has_disability: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: bihar}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
