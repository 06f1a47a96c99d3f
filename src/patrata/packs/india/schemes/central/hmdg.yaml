id: hmdg
name: {en: Health Minister's Discretionary Grant, hi: स्वास्थ्य मंत्री विवेकाधीन अनुदान}
aliases: [HMDG, serious illness help, ilaj ke liye madad, इलाज सहायता]
summary:
  en: Pays part of a poor patient's bill for a life-threatening illness in a government hospital, where the treatment is not free.
  hi: सरकारी अस्पताल में जानलेवा बीमारी का इलाज मुफ़्त न हो, तो गरीब मरीज़ के खर्च का एक हिस्सा मिल सकता है।
category: health
authority: {en: Ministry of Health and Family Welfare, hi: स्वास्थ्य और परिवार कल्याण मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/hmdg", copied: 2025-06}

when:
  all:
    - {fact: illness_in_family, is: true, cite: "portal eligibility/2 766b23e6075e-18"}
    # The page gives two income limits.
    - any:
        - {fact: family_income, at_most: 100000, cite: "portal eligibility/3 18508ff038a8-15"}
        - all:
            - {fact: family_income, at_most: 125000, found_only: "the page misprints the figure as 1.25,000"}
            - confirm:
                en: "The rules give the yearly income limit as both ₹1,00,000 and ₹1,25,000. Ask which applies."
                hi: "नियमों में सालाना आमदनी की सीमा ₹1,00,000 भी लिखी है और ₹1,25,000 भी। पूछ लें कि कौन-सी लागू है।"
          cite: "portal details/2 070e8b436365-24"
    - confirm:
        en: The illness is life-threatening and is treated in a government hospital, where that treatment is not free.
        hi: बीमारी जानलेवा है और इलाज सरकारी अस्पताल में हो रहा है, जहाँ वह इलाज मुफ़्त नहीं है।
      cite: ["portal eligibility/2 766b23e6075e-18", "portal details/1 3548e84552e9-45", "portal exclusions/5 bb841e7071a1-6"]
    - confirm:
        en: It is not TB, a common illness that is cheap to treat, or a long treatment with repeated costs.
        hi: यह टीबी, सस्ते इलाज वाली आम बीमारी, या बार-बार खर्च वाला लंबा इलाज नहीं है।
      cite: ["portal exclusions/2 2d5f30a873ff-8", "portal exclusions/3 6508b2b0577d-9", "portal exclusions/4 8589998286a2-3"]
    - {fact: occupations, lacks: government_employee, cite: "portal eligibility/1 2de4c479b546-13"}
    # The patient may be another member.
    - any:
        - {fact: household_government_job, is: false}
        - confirm:
            en: The patient does not work for the central or a state government.
            hi: मरीज़ केंद्र या राज्य सरकार की नौकरी में नहीं है।
      cite: ["portal eligibility/1 2de4c479b546-13", "portal exclusions/6 a46860602016-7"]
set_aside:
  - {cite: "portal exclusions/1 b72f7902009a-11", reason: introduces the list of exclusions}

benefits:
  - kind: in_kind
    period: once
    up_to: true
    text: {en: "Towards treatment. The most is given when it costs over ₹1,50,000.", hi: "इलाज के खर्च के लिए। सबसे ज़्यादा रकम तब मिलती है जब खर्च ₹1,50,000 से ऊपर हो।"}
    amounts:
      - {value: 100000, cite: "portal benefits/4 8c00667d7082-15"}

steps:
  - en: Print the form and fill it in.
    hi: फ़ॉर्म छपवाकर भरें।
  - en: Give it to the doctor, head of department or medical superintendent at the hospital.
    hi: इसे अस्पताल में डॉक्टर, विभाग के प्रमुख या चिकित्सा अधीक्षक को दें।
offices: [hospital]
links:
  - {url: "https://main.mohfw.gov.in/sites/default/files/4451946500hmdgappl_1_1_0.pdf", label: {en: Get the form, hi: फ़ॉर्म लें}}

typical: {occupations: [], illness_in_family: true, family_income: 100000, household_government_job: false}
cases:
  - {name: on the lower income limit, expect: to_confirm, confirm_points: 2, amounts: [100000]}
  - {name: just over the lower limit, given: {family_income: 100001}, expect: to_confirm, confirm_points: 3}
  - {name: on the higher limit, given: {family_income: 125000}, expect: to_confirm, confirm_points: 3}
  - {name: over both limits, given: {family_income: 125001}, expect: not_eligible}
  - {name: the government employee may be the patient, given: {household_government_job: true}, expect: to_confirm, confirm_points: 3}
  - {name: nobody is ill, given: {illness_in_family: false}, expect: not_eligible}
  - {name: the applicant has a government job, given: {occupations: [government_employee], household_government_job: true}, expect: not_eligible}
