id: cmsmfops
name: {en: Chief Minister Small and Marginal Farmers Older Pension Scheme, hi: मुख्यमंत्री लघु एवं सीमांत वृद्धजन कृषक पेंशन योजना}
aliases: [Rajasthan farmer pension, Rajasthan kisan pension]
summary:
  en: Rajasthan's monthly pension for older people in farming families with little land.
  hi: कम ज़मीन वाले किसान परिवारों के बुज़ुर्गों के लिए राजस्थान की मासिक पेंशन।
category: pension
authority: {en: "Social Justice and Empowerment Department, Rajasthan", hi: "सामाजिक न्याय एवं अधिकारिता विभाग, राजस्थान"}
state: rajasthan
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/cmsmfops", copied: 2026-01}

when:
  all:
    - {fact: state, is: rajasthan, cite: "portal eligibility/1 8c4e360b8bac-9"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 8c4e360b8bac-9"}
    # It is the family that must farm, so the applicant's own work cannot reject.
    - any:
        - {fact: occupations, has: farmer}
        - confirm:
            en: You belong to a farming family, even if you do not farm yourself.
            hi: आप किसान परिवार से हैं, भले ही खुद खेती न करते हों।
      cite: "portal eligibility/2 532da3d35993-11"
    # The page points to a circular for the land limit and gives no figure.
    - confirm:
        en: Your family's farmland is within Rajasthan's limit for small and marginal farmers. Ask what the limit is.
        hi: आपके परिवार की खेती की ज़मीन राजस्थान में लघु और सीमांत किसानों के लिए तय सीमा के भीतर है। यह सीमा पूछ लें।
      cite: ["portal eligibility/2 532da3d35993-11", "portal eligibility/6 0ab38c97c2aa-31"]
    - any:
        - all:
            - {fact: gender, is: female}
            - {fact: age, at_least: 55}
          cite: "portal eligibility/4 b814b40864ff-6"
        - all:
            - {fact: gender, is: male}
            - {fact: age, at_least: 58}
          cite: "portal eligibility/5 7ee5e23b85a6-6"
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules give ages only for women and men. Ask which age applies to you.
                hi: नियमों में सिर्फ़ महिला और पुरुष की उम्र दी गई है। पूछ लें कि आप पर कौन-सी उम्र लागू होगी।
          cite: ["portal eligibility/4 b814b40864ff-6", "portal eligibility/5 7ee5e23b85a6-6"]
set_aside:
  - {cite: "portal eligibility/3 ab8864b62185-5", reason: introduces the ages}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1250, cite: "portal benefits/1 4929aceb7eda-6"}
availability:
  - {status: open}

steps:
  - en: Ask at an e-Mitra kiosk which papers are needed, and take copies of them.
    hi: ई-मित्र पर पूछ लें कि कौन-से कागज़ लगेंगे, और उनकी कॉपी ले जाएँ।
  - en: Go in person for the biometric check. The operator fills in the form for you.
    hi: बायोमेट्रिक जाँच के लिए खुद जाएँ। फ़ॉर्म संचालक भरेगा।
  - en: Do not leave without a dated receipt.
    hi: तारीख वाली रसीद ज़रूर लें।
offices: [emitra]

typical: {state: rajasthan, is_domiciled: true, occupations: [farmer], gender: male, age: 58}
cases:
  - {name: a farmer of 58 has only the land limit to check, expect: to_confirm, confirm_points: 1, amounts: [1250]}
  - {name: a man of 57, given: {age: 57}, expect: not_eligible}
  - {name: a woman of 55, given: {gender: female, age: 55}, expect: to_confirm, confirm_points: 1}
  - {name: a woman of 54, given: {gender: female, age: 54}, expect: not_eligible}
  - {name: the ages do not address a transgender person, given: {gender: transgender}, expect: to_confirm, confirm_points: 2}
  - {name: a farmer's wife need not farm herself, given: {gender: female, occupations: []}, expect: to_confirm, confirm_points: 2}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
  - {name: age not yet asked, without: [age], expect: needs_info, missing: [age]}
