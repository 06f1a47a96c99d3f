id: hmcpf
name: {en: Health Minister's Cancer Patient Fund (Rashtriya Arogya Nidhi), hi: स्वास्थ्य मंत्री कैंसर रोगी कोष (राष्ट्रीय आरोग्य निधि)}
aliases: [HMCPF, Rashtriya Arogya Nidhi, RAN, cancer treatment help, कैंसर सहायता]
summary:
  en: Helps to pay for a poor patient's cancer treatment at a Regional Cancer Centre.
  hi: क्षेत्रीय कैंसर केंद्र में गरीब मरीज़ के कैंसर के इलाज का खर्च उठाने में मदद।
category: health
narrow: 2
authority: {en: Ministry of Health and Family Welfare, hi: स्वास्थ्य और परिवार कल्याण मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/hmcpf", copied: 2025-06}

when:
  all:
    - {fact: illness_in_family, is: true, cite: "portal eligibility/2 9ab868d57046-17"}
    - {fact: is_bpl, is: true, cite: "portal eligibility/2 9ab868d57046-17"}
    - confirm:
        en: The patient has cancer and is treated at one of the 27 Regional Cancer Centres, and that treatment is not already free there.
        hi: मरीज़ को कैंसर है, इलाज 27 क्षेत्रीय कैंसर केंद्रों में से किसी में हो रहा है, और वहाँ वह इलाज पहले से मुफ़्त नहीं है।
      cite: ["portal eligibility/2 9ab868d57046-17", "portal eligibility/3 e5b6cd7a15a1-13", "portal eligibility/5 a499db6828b1-18", "portal exclusions/2 a499db6828b1-18"]
    # The patient may be another member, so the job of the person screened cannot reject.
    - any:
        - {fact: household_government_job, is: false}
        - confirm:
            en: The patient does not work for the government or a government company. Ask whether a relative's job also bars them.
            hi: मरीज़ सरकार या सरकारी कंपनी की नौकरी में नहीं है। पूछ लें कि परिवार में किसी और की नौकरी से भी रोक लगती है या नहीं।
      cite: ["portal eligibility/4 d39e1166078a-14", "portal exclusions/1 63e8617282d3-20"]
set_aside:
  - {cite: "portal eligibility/1 21a555e40ae4-11", reason: a heading}

benefits:
  - kind: in_kind
    period: once
    up_to: true
    text: {en: "Towards treatment. Anything over ₹5,00,000 has to go to the ministry.", hi: "इलाज के खर्च के लिए। ₹5,00,000 से ऊपर का मामला मंत्रालय को जाता है।"}
    amounts:
      - {value: 1500000, cite: "portal benefits/3 0566f53675a6-30"}
availability:
  - {status: open, since: 2009-01-01, cite: "portal open_date/1 f1f9ade408ba-3"}

steps:
  - en: Fill in the form on pages 10 to 12 of the guidelines.
    hi: दिशानिर्देशों के पेज 10 से 12 पर दिया फ़ॉर्म भरें।
  - en: Have the treating doctor and the hospital's medical superintendent sign it, and hand it in at that hospital.
    hi: इलाज करने वाले डॉक्टर और अस्पताल के चिकित्सा अधीक्षक से दस्तखत कराएँ, और उसी अस्पताल में जमा करें।
offices: [listed_hospital]
links:
  - {url: "https://mohfw.gov.in/sites/default/files/RAN_Guideline_2019_0.pdf", label: {en: Guidelines and form, hi: दिशानिर्देश और फ़ॉर्म}}

typical: {illness_in_family: true, is_bpl: true, household_government_job: false}
cases:
  - {name: an illness in a BPL household, expect: to_confirm, confirm_points: 1, amounts: [1500000]}
  - {name: the government employee may be the patient, given: {household_government_job: true}, expect: to_confirm, confirm_points: 2}
  - {name: not below the poverty line, given: {is_bpl: false}, expect: not_eligible}
  - {name: nobody is ill, given: {illness_in_family: false}, expect: not_eligible}
