id: mpy
name: {en: Matrutva Prasuvidha Yojana, hi: मातृत्व प्रसुविधा योजना}
aliases: [Matritva Prasuvidha, Jharkhand labour card maternity benefit, लेबर कार्ड मातृत्व सहायता]
summary:
  en: Jharkhand pays women construction workers who hold a labour card for their first two deliveries.
  hi: झारखंड में लेबर कार्ड वाली महिला निर्माण श्रमिकों को पहले दो प्रसव पर पैसा मिलता है।
category: women
also_under: [work]
authority:
  en: Labour, Employment, Training and Skill Development Department, Jharkhand
  hi: श्रम, नियोजन, प्रशिक्षण एवं कौशल विकास विभाग, झारखंड
state: jharkhand

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mpy", copied: 2025-06}

when:
  all:
    - {fact: state, is: jharkhand, cite: "portal eligibility/1 202dfd2d054a-11"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 202dfd2d054a-11"}
    - {fact: is_pregnant_or_new_mother, is: true, cite: ["portal eligibility/2 af59748064ee-6", "portal eligibility/3 deeeab694ba9-5"]}
    - {fact: age, at_least: 18, at_most: 60, cite: "portal eligibility/5 19c663e8f8ba-10"}
    - {fact: occupations, has: construction_worker, cite: "portal eligibility/6 ec704d3248cc-16"}
    - {fact: documents, has: construction_board_card, cite: "portal eligibility/4 1a5d855fdd67-19"}
    - any:
        - {fact: earlier_children, is: [none, one]}
        - confirm:
            en: This is only your second delivery, because the first was of twins.
            hi: पहली बार जुड़वाँ बच्चे होने से यह आपका दूसरा ही प्रसव है।
      cite: "portal eligibility/7 941b2bfb319c-10"
    - confirm:
        en: You are pregnant now. If the baby is already born, ask whether you can still claim.
        hi: आप अभी गर्भवती हैं। बच्चा हो चुका हो तो पूछ लें कि अब भी आवेदन हो सकता है या नहीं।
      cite: "portal eligibility/3 deeeab694ba9-5"

benefits:
  - kind: cash
    period: once
    text: {en: Maternity payment, hi: प्रसव पर सहायता}
    amounts:
      - {value: 15000, cite: "portal benefits/1 33ede7945627-18"}

documents:
  needed: [construction_board_card, aadhaar, mobile_number]
  cite: ["portal application/23 0d889ff64d1c-42", "portal application/8 fcb0e16ed26a-12"]
steps:
  - en: Register on the Shramadhan portal with a mobile number and an email address.
    hi: मोबाइल नंबर और ईमेल से श्रमाधान पोर्टल पर पंजीकरण करें।
  - en: Under Services, open BOC Scheme Benefit, choose this scheme and upload your papers. Note the application ID.
    hi: Services में BOC Scheme Benefit खोलें, यह योजना चुनें और कागज़ अपलोड करें। आवेदन की आईडी लिख लें।
  - en: When it shows as approved, print the page and take it to the labour office.
    hi: मंज़ूरी दिखने पर उस पेज का प्रिंट लेकर श्रम कार्यालय जाएँ।
offices: [labour_office, construction_board]
links:
  - {url: "https://shramadhan.jharkhand.gov.in/home", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical:
  {state: jharkhand, is_domiciled: true, is_pregnant_or_new_mother: true, age: 18, occupations: [construction_worker],
   documents: [construction_board_card], earlier_children: none}
cases:
  - {name: a registered worker's first pregnancy at 18, expect: to_confirm, confirm_points: 1, amounts: [15000]}
  - {name: a worker of 17, given: {age: 17}, expect: not_eligible}
  - {name: on the upper age limit, given: {age: 60}, expect: to_confirm, confirm_points: 1}
  - {name: over the age limit, given: {age: 61}, expect: not_eligible}
  - {name: a second child, given: {earlier_children: one}, expect: to_confirm, confirm_points: 1}
  - {name: two earlier children must be twins, given: {earlier_children: two_or_more}, expect: to_confirm, confirm_points: 2}
  - {name: not pregnant, given: {is_pregnant_or_new_mother: false}, expect: not_eligible}
  - {name: has no labour card, given: {documents: []}, expect: not_eligible}
  - {name: has left construction work, given: {occupations: []}, expect: not_eligible}
  - {name: lives in another state, given: {state: assam}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
