id: dak
name: {en: Delhi Arogya Kosh, hi: दिल्ली आरोग्य कोष}
aliases: [DAK, Delhi treatment fund]
summary:
  en: Delhi pays for treatment in a government hospital when the patient's family earns up to ₹3 lakh a year.
  hi: मरीज़ के परिवार की सालाना आमदनी ₹3 लाख तक हो, तो सरकारी अस्पताल में इलाज का खर्च दिल्ली सरकार देती है।
category: health
authority: {en: "Health and Family Welfare Department, Delhi", hi: "स्वास्थ्य एवं परिवार कल्याण विभाग, दिल्ली"}
state: delhi

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/dak", copied: 2025-06}

when:
  all:
    - {fact: state, is: delhi, cite: "portal eligibility/3 57cf7b29e4bc-23"}
    - {fact: family_income, at_most: 300000, cite: "portal eligibility/2 169522c42f3f-12"}
    - any:
        - {fact: years_in_state, at_least: 3, cite: "portal eligibility/3 57cf7b29e4bc-23"}
        - all:
            - {fact: age, below: 3, found_only: "a child this young cannot have three years of residence"}
            - confirm:
                en: Ask how the rule of 3 years in Delhi is applied to a child under 3.
                hi: पूछ लें कि दिल्ली में 3 साल रहने का नियम 3 साल से छोटे बच्चे पर कैसे लागू होता है।
          cite: ["portal eligibility/3 57cf7b29e4bc-23", "portal details/2 447259859b6b-132"]
    - {fact: illness_in_family, is: true, cite: "portal eligibility/4 5342da8da928-28"}
    - confirm:
        en: You are the patient, and are being treated in a government hospital. AIIMS and municipal hospitals count.
        hi: मरीज़ आप हैं, और इलाज सरकारी अस्पताल में हो रहा है। एम्स और नगर निगम के अस्पताल भी इसमें आते हैं।
      cite: "portal eligibility/4 5342da8da928-28"
set_aside:
  - {cite: "portal eligibility/1 533cbfe95669-1", reason: a heading}

benefits:
  - kind: service
    period: once
    up_to: true
    text: {en: "Treatment costs, paid to the hospital", hi: "इलाज का खर्च, जो अस्पताल को दिया जाता है"}
    amounts:
      - {value: 500000, cite: "portal benefits/2 5775bd044f82-37"}
availability:
  - {status: open, since: 2017-03-02, cite: "portal open_date/1 c43702b3ec27-3"}

documents:
  needed: [address_proof]
  sometimes: [ration_card, income_certificate, domicile_certificate, voter_id]
  cite: ["portal documents/2 2535a3d16852-13", "portal documents/3 dc1c53d56bad-27", "portal documents/4 c57ef52b6d05-16", "portal documents/5 e986bd4f4982-6", "portal documents/6 e51f1007b5d7-2", "portal documents/7 86e30022e110-3"]
steps:
  - en: Give the form to the hospital that is treating you, with proof of 3 years in Delhi and a food security card or income certificate.
    hi: जहाँ इलाज चल रहा है उसी अस्पताल में फ़ॉर्म दें। साथ में दिल्ली में 3 साल रहने का सबूत, और खाद्य सुरक्षा कार्ड या आय प्रमाण पत्र लगाएँ।
  - en: The hospital sends it for approval. You are told by post or phone.
    hi: अस्पताल इसे मंज़ूरी के लिए भेजता है। आपको डाक या फ़ोन से खबर मिलती है।
offices: [hospital]

typical: {state: delhi, age: 40, years_in_state: 3, family_income: 300000, illness_in_family: true}
cases:
  - {name: on both limits, expect: to_confirm, confirm_points: 1, amounts: [500000]}
  - {name: well inside them, given: {years_in_state: 20, family_income: 90000}, expect: to_confirm, confirm_points: 1}
  - {name: a rupee over the limit, given: {family_income: 300001}, expect: not_eligible}
  - {name: two years in Delhi, given: {years_in_state: 2}, expect: not_eligible}
  - {name: a child of two, given: {age: 2, years_in_state: 2}, expect: to_confirm, confirm_points: 2}
  - {name: a baby, given: {age: 0, years_in_state: 0}, expect: to_confirm, confirm_points: 2}
  - {name: a child of three who came later, given: {age: 3, years_in_state: 2}, expect: not_eligible}
  - {name: nobody is ill, given: {illness_in_family: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: haryana}, expect: not_eligible}
