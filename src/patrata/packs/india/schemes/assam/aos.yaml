id: aos
name: {en: Orunodoi 3.0, hi: अरुणोदोई 3.0}
aliases: [Orunodoi, Arunodoi, Orunodoi Asoni, अरुणोदय योजना]
summary:
  en: Monthly cash for a woman in a poorer Assam household that gets subsidised rations. Transgender people and people with disabilities can claim too.
  hi: असम में सस्ता राशन पाने वाले गरीब परिवार की एक महिला को हर महीने पैसा। ट्रांसजेंडर और दिव्यांग लोग भी ले सकते हैं।
category: women
authority: {en: Government of Assam, hi: असम सरकार}
state: assam

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/aos", copied: 2026-01}

when:
  all:
    - {fact: state, is: assam, cite: "portal benefits/1 6f3503feefd1-22"}
    - fact: ration_card
      is: [antyodaya, priority]
      cite: "portal details/7 52a37fb7a90f-27"
      remedy:
        text:
          en: Get your name on a food security (NFSA) ration card first, if you qualify for one.
          hi: अगर आप पात्र हैं, तो पहले खाद्य सुरक्षा (NFSA) वाले राशन कार्ड में नाम जुड़वाएँ।
        office: supply_office
    - any:
        - {fact: gender, is: transgender, cite: "portal eligibility/3 0a6b4744298d-1"}
        - {fact: has_disability, is: true, cite: "portal eligibility/4 811c582e08ba-17"}
        - all:
            - {fact: gender, is: female, cite: ["portal eligibility/10 3b3c80c2523e-6", "portal eligibility/11 cd1f432eb872-16"]}
            - any:
                - {fact: family_income, below: 200000, cite: "portal eligibility/11 cd1f432eb872-16"}
                - {fact: ration_card, is: antyodaya, cite: "portal eligibility/10 3b3c80c2523e-6"}
                - {fact: marital_status, is: widowed, cite: "portal eligibility/2 f0c37e56a561-8"}
                - all:
                    - {fact: marital_status, is: never_married}
                    - {fact: age, above: 45, on_limit: confirm}
                  cite: "portal eligibility/2 f0c37e56a561-8"
                - confirm:
                    en: "One of these is true: you are old, infirm, homeless or living on alms; the earners at home are disabled or over 60; or someone at home has HIV, thalassaemia, haemophilia, cerebral palsy, leprosy or autism."
                    hi: "इनमें से एक बात सही है: आप बुज़ुर्ग, अशक्त या बेघर हैं या भीख पर गुज़ारा करती हैं; घर के कमाने वाले दिव्यांग या 60 से ऊपर हैं; या घर में किसी को एचआईवी, थैलेसीमिया, हीमोफ़ीलिया, सेरेब्रल पाल्सी, कुष्ठ या ऑटिज़्म है।"
                  cite: ["portal eligibility/5 a2f4178124d3-12", "portal eligibility/6 efcbce40ad41-18", "portal eligibility/7 5cd31fd81d92-18", "portal eligibility/8 f9e9f1f33c48-5", "portal eligibility/9 94ed295d7f01-5"]
    - {fact: occupations, lacks: [government_employee, teacher], cite: ["portal exclusions/4 7a945e626b8d-18", "portal exclusions/5 499d7eb98195-21"]}
    - {fact: receives_service_pension, is: false, cite: "portal exclusions/5 499d7eb98195-21"}
    - {fact: owns_four_wheeler, is: false, cite: "portal exclusions/9 436e6e7586aa-5"}
    # The exclusions do not say whether they reach the applicant alone or the whole household.
    - any:
        - all:
            - {fact: household_high_office, is: false, cite: "portal exclusions/1 5c416df400de-12"}
            - {fact: household_professional, is: false, cite: "portal exclusions/3 2291932a65f2-8"}
            - {fact: household_government_job, is: false, cite: "portal exclusions/5 499d7eb98195-21"}
            - {fact: household_service_pension, is: false, cite: "portal exclusions/5 499d7eb98195-21"}
            - {fact: household_pays_income_tax, is: false, cite: ["portal exclusions/6 a4c1d3bf52fe-15", "portal exclusions/7 d336000e5fb0-8"]}
        - confirm:
            en: Past or present MPs and MLAs, professionals such as doctors, government staff and pensioners, and business people who pay income tax are barred. Ask whether this rules out your household.
            hi: मौजूदा या पूर्व सांसद-विधायक, डॉक्टर जैसे पेशेवर, सरकारी कर्मचारी और पेंशनर, और आयकर देने वाले कारोबारी बाहर हैं। पूछ लें कि इससे आपका परिवार बाहर तो नहीं होता।
          cite: ["portal exclusions/1 5c416df400de-12", "portal exclusions/3 2291932a65f2-8", "portal exclusions/5 499d7eb98195-21", "portal exclusions/6 a4c1d3bf52fe-15", "portal exclusions/7 d336000e5fb0-8"]
    - any:
        - {fact: owns_farmland, is: false}
        - confirm:
            en: Your land is little enough for you to count as a small or marginal farmer.
            hi: आपकी ज़मीन इतनी कम है कि आप छोटे या सीमांत किसान गिने जाते हैं।
      cite: "portal exclusions/8 f82845e09a2f-8"
    - confirm:
        en: You are not a member of a panchayat, town body or autonomous council, a bank official, a Gaon Pradhan, or on a government contract (Anganwadi, ASHA and mid-day meal work count).
        hi: आप पंचायत, नगर निकाय या स्वायत्त परिषद के सदस्य, बैंक अधिकारी, गाँव प्रधान या सरकारी संविदा कर्मी नहीं हैं (आंगनवाड़ी, आशा और मिड-डे मील का काम भी इसमें आता है)।
      cite: ["portal exclusions/2 b41864d191c6-18", "portal exclusions/3 2291932a65f2-8", "portal exclusions/5 499d7eb98195-21"]
    - confirm:
        en: You do not get Orunodoi Plus or as much cash from a similar state scheme, and your household's income is still within the ration card limit.
        hi: आपको अरुणोदोई प्लस या राज्य की ऐसी किसी योजना से इतना या ज़्यादा पैसा नहीं मिलता, और परिवार की आमदनी अब भी राशन कार्ड की सीमा में है।
      cite: ["portal exclusions/10 8794d9fac02e-26", "portal exclusions/11 7c8877f8ef54-21"]
set_aside:
  - {cite: "portal eligibility/1 c4532792e1c2-22", reason: introduces the list of routes}

benefits:
  - kind: cash
    period: month
    per: household
    text: {en: Cash paid into the bank account, hi: बैंक खाते में पैसा}
    amounts:
      - {value: 1250, cite: "portal benefits/4 ca1cab3c27dd-13"}
documents:
  needed: [bank_account, ration_card]
  cite: ["portal application/7 48588bb1fd16-23", "portal details/7 52a37fb7a90f-27"]

steps:
  - en: Choose one woman of the family to apply, and fill in the form in her name.
    hi: परिवार की एक महिला को चुनें और उसके नाम से फ़ॉर्म भरें।
  - en: Attach the first page of the passbook, and proof of any priority such as being a widow or having a disability.
    hi: पासबुक का पहला पन्ना लगाएँ, और विधवा या दिव्यांग होने जैसी प्राथमिकता हो तो उसका सबूत भी।
  - en: Hand it in at the gram panchayat office and keep the slip. Committees check the forms and choose the list.
    hi: इसे ग्राम पंचायत में जमा करें और पर्ची रखें। समितियाँ फ़ॉर्म जाँचकर सूची बनाती हैं।
offices: [gram_panchayat]

typical:
  state: assam
  ration_card: priority
  gender: female
  age: 35
  marital_status: married
  has_disability: false
  family_income: 199999
  occupations: [farm_labourer]
  receives_service_pension: false
  owns_four_wheeler: false
  household_high_office: false
  household_professional: false
  household_government_job: false
  household_service_pension: false
  household_pays_income_tax: false
  land_hectares: 0
cases:
  - {name: a woman just under the income limit, expect: to_confirm, confirm_points: 2, amounts: [1250]}
  - {name: on the income limit she needs another route, given: {family_income: 200000}, expect: to_confirm, confirm_points: 3}
  - {name: an Antyodaya card is enough, given: {family_income: 200000, ration_card: antyodaya}, expect: to_confirm, confirm_points: 2}
  - {name: so is being a widow, given: {family_income: 200000, marital_status: widowed}, expect: to_confirm, confirm_points: 2}
  - {name: unmarried at 46, given: {family_income: 200000, marital_status: never_married, age: 46}, expect: to_confirm, confirm_points: 2}
  - {name: unmarried at 44, given: {family_income: 200000, marital_status: never_married, age: 44}, expect: to_confirm, confirm_points: 3}
  - {name: unmarried at exactly 45 is told to ask, given: {family_income: 200000, marital_status: never_married, age: 45}, expect: to_confirm, confirm_points: 4}
  - {name: married at 46, given: {family_income: 200000, age: 46}, expect: to_confirm, confirm_points: 3}
  - {name: a transgender person, given: {gender: transgender}, expect: to_confirm, confirm_points: 2}
  - {name: a man with a disability, given: {gender: male, has_disability: true}, expect: to_confirm, confirm_points: 2}
  - {name: a man with no disability, given: {gender: male}, expect: not_eligible}
  - {name: no ration card, given: {ration_card: none}, expect: not_eligible}
  - {name: a teacher, given: {occupations: [teacher]}, expect: not_eligible}
  - {name: a government employee, given: {occupations: [government_employee], household_government_job: true}, expect: not_eligible}
  - {name: a government pensioner, given: {receives_service_pension: true, household_service_pension: true}, expect: not_eligible}
  - {name: the household has a car, given: {owns_four_wheeler: true}, expect: not_eligible}
  - {name: a former MLA at home, given: {household_high_office: true}, expect: to_confirm, confirm_points: 3}
  - {name: a doctor at home, given: {household_professional: true}, expect: to_confirm, confirm_points: 3}
  - {name: a government employee at home, given: {household_government_job: true}, expect: to_confirm, confirm_points: 3}
  - {name: a pensioner at home, given: {household_service_pension: true}, expect: to_confirm, confirm_points: 3}
  - {name: a taxpayer at home, given: {household_pays_income_tax: true}, expect: to_confirm, confirm_points: 3}
  - {name: owns some land, given: {land_hectares: 1}, expect: to_confirm, confirm_points: 3}
  - {name: lives in another state, given: {state: bihar}, expect: not_eligible}
