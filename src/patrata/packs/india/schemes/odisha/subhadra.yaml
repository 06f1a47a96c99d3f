id: subhadra
name: {en: Subhadra Yojana, hi: सुभद्रा योजना}
aliases: [Subhadra, Subhadra card, Odisha women's scheme]
summary:
  en: Odisha's yearly cash for women of working age who have a food security card or a modest family income.
  hi: ओडिशा में कामकाजी उम्र की उन महिलाओं को सालाना नकद मदद, जिनके पास खाद्य सुरक्षा कार्ड है या जिनके परिवार की आमदनी कम है।
category: women
authority:
  en: Women and Child Development Department, Odisha
  hi: महिला एवं बाल विकास विभाग, ओडिशा
state: odisha

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/subhadra", copied: 2025-06}

when:
  all:
    - {fact: state, is: odisha, cite: "portal eligibility/1 5d9ccc566820-8"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 5d9ccc566820-8"
    - any:
        - {fact: gender, is: female}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules mention only women and girls. Ask whether you can apply as a transgender person.
                hi: नियमों में सिर्फ़ महिलाओं और लड़कियों का ज़िक्र है। पूछ लें कि ट्रांसजेंडर होने पर आप आवेदन कर सकते हैं या नहीं।
      cite: "portal details/1 ff6d2cfd946e-31"
    - {fact: age, at_least: 21, below: 60, cite: ["portal eligibility/4 8ffdac761094-20", "portal eligibility/14 02e88ef312d1-30", "portal eligibility/15 4ec36f0807dd-25"]}
    - any:
        - {fact: ration_card, is: [antyodaya, priority], cite: "portal eligibility/2 9294688030a2-17"}
        - {fact: family_income, at_most: 250000, cite: "portal eligibility/3 a52a809eef84-21"}
        - all:
            - {fact: ration_card, is: other}
            - confirm:
                en: Your ration card is under the State Food Security Scheme.
                hi: आपका राशन कार्ड राज्य खाद्य सुरक्षा योजना का है।
          cite: "portal eligibility/2 9294688030a2-17"
    - any:
        - all:
            - {fact: receives_social_pension, is: false}
            - {fact: is_student, is: false}
        - confirm:
            en: Any pension, scholarship or other government aid that you get is under ₹1,500 a month, or ₹18,000 a year.
            hi: आपको मिलने वाली पेंशन, छात्रवृत्ति या दूसरी सरकारी मदद ₹1,500 महीना, यानी ₹18,000 सालाना से कम है।
      cite: "portal eligibility/5 b7fbfeaccd7c-33"
    - {fact: pays_income_tax, is: false, cite: "portal eligibility/7 95e3d602891b-9"}
    - any:
        - {fact: household_high_office, is: false}
        - confirm:
            en: You yourself have never been an MP or MLA.
            hi: आप खुद कभी सांसद या विधायक नहीं रही हैं।
      cite: "portal eligibility/6 6da7e68fb030-20"
    - confirm:
        en: You hold no elected or nominated post in a panchayat, town body or government body. Being a ward member or councillor is allowed.
        hi: आप पंचायत, नगर निकाय या सरकारी संस्था में किसी चुने हुए या मनोनीत पद पर नहीं हैं। वार्ड सदस्य या पार्षद होना चलेगा।
      cite: ["portal eligibility/8 b43b616cb913-22", "portal eligibility/11 3cf6a6406a8a-27"]
    - any:
        - {fact: occupations, lacks: government_employee, cite: "portal eligibility/9 2567d4614dc2-37"}
        - confirm:
            en: You work for an honorarium, like an ASHA or anganwadi worker, or through an outside agency. Regular and contract staff cannot claim.
            hi: आप आशा या आंगनवाड़ी कार्यकर्ता की तरह मानदेय पर, या किसी बाहरी एजेंसी के ज़रिए काम करती हैं। पक्के और संविदा कर्मचारियों को यह नहीं मिलती।
          cite: "portal eligibility/10 c1401f5fb2f9-32"
    - any:
        - {fact: receives_service_pension, is: false, cite: "portal eligibility/9 2567d4614dc2-37"}
        - confirm:
            en: Yours is a family pension of under ₹1,500 a month, and not a pension from your own job.
            hi: आपको ₹1,500 महीना से कम की पारिवारिक पेंशन मिलती है, अपनी नौकरी की पेंशन नहीं।
          cite: ["portal eligibility/5 b7fbfeaccd7c-33", "portal eligibility/9 2567d4614dc2-37"]
    # The clause on vehicles has lost its "not". It stands among the bars and is read as one.
    - any:
        - {fact: owns_four_wheeler, is: false}
        - confirm:
            en: The vehicle is a tractor, mini-truck or small goods vehicle, or the office does not count it as yours.
            hi: गाड़ी ट्रैक्टर, मिनी ट्रक या सामान ढोने की छोटी गाड़ी है, या दफ़्तर उसे आपकी गाड़ी नहीं मानता।
      cite: "portal eligibility/12 74a5532b4d17-21"
set_aside:
  - {cite: "portal eligibility/13 edb465624291-1", reason: "a heading"}

benefits:
  - kind: cash
    period: year
    text:
      en: Paid each year from 2024-25 to 2028-29, with a Subhadra debit card
      hi: 2024-25 से 2028-29 तक हर साल, सुभद्रा डेबिट कार्ड के साथ
    amounts:
      - {value: 10000, cite: "portal benefits/1 7361cc2ff7fb-67"}
availability:
  - status: open
    until: 2029-03-31
    note:
      en: The scheme runs until 2028-29.
      hi: यह योजना 2028-29 तक चलेगी।
    cite: "portal benefits/1 7361cc2ff7fb-67"

documents:
  needed: [aadhaar, mobile_number, bank_account, aadhaar_seeding, photo]
  cite: ["portal documents/1 4867ebf80d5d-4", "portal documents/2 e0dfc6438b89-6", "portal documents/3 001c150f2f1d-12", "portal application/3 ecfd5ba1c72e-33"]
steps:
  - en: Get the form from an anganwadi, block office, town office, Mo Seba Kendra or CSC.
    hi: आंगनवाड़ी, ब्लॉक दफ़्तर, नगर निकाय, मो सेवा केंद्र या सीएससी से फ़ॉर्म लें।
  - en: Hand it in at a Mo Seba Kendra or CSC and keep the receipt. The bank account must be in your name alone.
    hi: इसे मो सेवा केंद्र या सीएससी में जमा करें और रसीद रखें। बैंक खाता सिर्फ़ आपके नाम पर होना चाहिए।
  - en: Do your e-KYC with a face scan in the Subhadra app.
    hi: सुभद्रा ऐप में चेहरा स्कैन करके ई-केवाईसी करें।
offices: [csc, anganwadi, block_office]
links:
  - {url: "https://subhadra.odisha.gov.in/faq", label: {en: Common questions, hi: आम सवाल}}
  - {url: "https://subhadra.odisha.gov.in/assets/website-assets/docs/Subhadra-Guideline-Odia.pdf", label: {en: The rules in Odia, hi: ओड़िया में नियम}}

typical:
  {state: odisha, is_domiciled: true, gender: female, age: 21, ration_card: priority, family_income: 250000, occupations: [], is_student: false,
   receives_social_pension: false, receives_service_pension: false, pays_income_tax: false, household_high_office: false, owns_four_wheeler: false}
cases:
  - {name: a woman of 21 in the last year of the scheme, expect: to_confirm, confirm_points: 1, as_of: 2029-03-31, availability: open, amounts: [10000]}
  - {name: after the scheme ends, expect: to_confirm, as_of: 2029-04-01, availability: closed}
  - {name: a woman of 20, given: {age: 20}, expect: not_eligible}
  - {name: a woman of 59, given: {age: 59}, expect: to_confirm, confirm_points: 1}
  - {name: a woman of 60, given: {age: 60}, expect: not_eligible}
  - {name: a man, given: {gender: male}, expect: not_eligible}
  - {name: the rules do not address a transgender person, given: {gender: transgender}, expect: to_confirm, confirm_points: 2}
  - {name: no card and on the income limit, given: {ration_card: none}, expect: to_confirm, confirm_points: 1}
  - {name: no card and a rupee over, given: {ration_card: none, family_income: 250001}, expect: not_eligible}
  - {name: a priority card lifts the limit, given: {family_income: 250001}, expect: to_confirm, confirm_points: 1}
  - {name: so does an Antyodaya card, given: {ration_card: antyodaya, family_income: 250001}, expect: to_confirm, confirm_points: 1}
  - {name: another card may be the state's own, given: {ration_card: other, family_income: 250001}, expect: to_confirm, confirm_points: 2}
  - {name: a pension may be too large, given: {receives_social_pension: true}, expect: to_confirm, confirm_points: 2}
  - {name: a student may have a scholarship, given: {is_student: true}, expect: to_confirm, confirm_points: 2}
  - {name: pays income tax, given: {pays_income_tax: true}, expect: not_eligible}
  - {name: someone at home held high office, given: {household_high_office: true}, expect: to_confirm, confirm_points: 2}
  - {name: a government job may be on an honorarium, given: {occupations: [government_employee]}, expect: to_confirm, confirm_points: 2}
  - {name: the pension may be a small family pension, given: {receives_service_pension: true}, expect: to_confirm, confirm_points: 2}
  - {name: the household has a vehicle, given: {owns_four_wheeler: true}, expect: to_confirm, confirm_points: 2}
  - {name: lives in another state, given: {state: assam}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 2}
