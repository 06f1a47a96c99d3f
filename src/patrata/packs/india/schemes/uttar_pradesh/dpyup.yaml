id: dpyup
name: {en: Divyang Pension Yojana (Uttar Pradesh), hi: दिव्यांग पेंशन योजना (उत्तर प्रदेश)}
aliases: [UP viklang pension, UP disability pension, UP divyang pension]
summary:
  en: Uttar Pradesh's monthly pension for adults with a disability who live below the poverty line.
  hi: उत्तर प्रदेश में गरीबी रेखा से नीचे रहने वाले बालिग दिव्यांग लोगों के लिए मासिक पेंशन।
category: pension
also_under: [disability]
authority: {en: "Department for the Empowerment of Persons with Disabilities, Uttar Pradesh", hi: "दिव्यांगजन सशक्तीकरण विभाग, उत्तर प्रदेश"}
state: uttar_pradesh
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/dpyup", copied: 2025-06}

when:
  all:
    - {fact: state, is: uttar_pradesh, cite: "portal eligibility/2 33bf8174fc5d-9"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/2 33bf8174fc5d-9"}
    - {fact: age, at_least: 18, cite: "portal eligibility/1 c95d7cae5c04-11"}
    - {fact: disability_percent, at_least: 40, cite: "portal eligibility/3 5ff2f1b23dbf-8"}
    - {fact: receives_social_pension, is: false, cite: "portal eligibility/4 ea7cabf2a7fd-36"}
    - confirm:
        en: You are not kept free of charge in a government home, and get no similar grant.
        hi: आप किसी सरकारी आश्रय गृह में मुफ़्त नहीं रहते, और आपको ऐसा कोई दूसरा अनुदान नहीं मिलता।
      cite: "portal eligibility/4 ea7cabf2a7fd-36"
    - any:
        # The village limit is the lower one, so it is enough anywhere.
        - {fact: family_income, at_most: 46080}
        - all:
            - {fact: residence, is: urban}
            - {fact: family_income, at_most: 56460}
        # The page speaks of the applicant's or the family's income, yet sets the limit for a family.
        - all:
            - any:
                - {fact: is_bpl, is: true}
                - {fact: personal_income, at_most: 46080}
                - all:
                    - {fact: residence, is: urban}
                    - {fact: personal_income, at_most: 56460}
            - confirm:
                en: Your family earns more than the limit. Ask whether your own low income, or a BPL card, is enough.
                hi: आपके परिवार की आमदनी सीमा से ज़्यादा है। पूछ लें कि आपकी अपनी कम आमदनी या बीपीएल कार्ड से काम चलेगा या नहीं।
      cite: "portal eligibility/5 753f6e92ca1d-41"

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1000, cite: "portal benefits/1 71e76fbd42a2-21"}

documents:
  needed: [photo, age_proof, disability_certificate, bank_account]
  cite: ["portal application/6 e48e18576a2a-10", "portal application/5 f3abf4aa4f3a-23"]
steps:
  - en: Open the disability pension form on the state's pension website.
    hi: राज्य की पेंशन वेबसाइट पर दिव्यांग पेंशन का फ़ॉर्म खोलें।
  - en: Give details of your bank, income and disability. Add your photo and certificates and send it.
    hi: बैंक, आमदनी और दिव्यांगता की जानकारी दें। फ़ोटो और प्रमाण पत्र जोड़कर भेज दें।
links:
  - {url: "https://sspy-up.gov.in/HindiPages/index_h.aspx", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical:
  state: uttar_pradesh
  is_domiciled: true
  age: 18
  disability_percent: 40
  receives_social_pension: false
  residence: rural
  family_income: 46080
  personal_income: 0
  is_bpl: false
cases:
  - {name: a villager on every limit, expect: to_confirm, confirm_points: 1, amounts: [1000]}
  - {name: older and more disabled, given: {age: 50, disability_percent: 90, family_income: 20000}, expect: to_confirm, confirm_points: 1}
  - {name: a year too young, given: {age: 17}, expect: not_eligible}
  - {name: a point short, given: {disability_percent: 39}, expect: not_eligible}
  - {name: only their own income is within the village limit, given: {family_income: 46081, personal_income: 46080}, expect: to_confirm, confirm_points: 2}
  - {name: both incomes are over the village limit, given: {family_income: 46081, personal_income: 46081}, expect: not_eligible}
  - {name: over the limit but on the BPL list, given: {family_income: 46081, personal_income: 46081, is_bpl: true}, expect: to_confirm, confirm_points: 2}
  - {name: on the town limit, given: {residence: urban, family_income: 56460}, expect: to_confirm, confirm_points: 1}
  - {name: only their own income is within the town limit, given: {residence: urban, family_income: 56461, personal_income: 56460}, expect: to_confirm, confirm_points: 2}
  - {name: both incomes are over the town limit, given: {residence: urban, family_income: 56461, personal_income: 56461}, expect: not_eligible}
  - {name: already gets a pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: jharkhand}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
