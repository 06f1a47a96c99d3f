id: anishi
name: {en: "Andaman and Nicobar Islands Scheme for Health Insurance", hi: "अंडमान और निकोबार द्वीप समूह स्वास्थ्य बीमा योजना"}
aliases: [ANISHI, Andaman health insurance, अनिशी]
summary:
  en: Cashless treatment at listed hospitals for islanders who are referred there. It is for lower-income families and the administration's pensioners.
  hi: रेफ़र किए गए द्वीपवासियों का सूची वाले अस्पतालों में कैशलेस इलाज। यह कम आमदनी वाले परिवारों और प्रशासन के पेंशनरों के लिए है।
category: health
authority: {en: "Health Department, Andaman and Nicobar Islands", hi: "स्वास्थ्य विभाग, अंडमान और निकोबार द्वीप समूह"}
state: andaman_and_nicobar_islands

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/anishi", copied: 2025-06}

when:
  all:
    - {fact: state, is: andaman_and_nicobar_islands, cite: ["portal eligibility/2 fa45425113d5-22", "portal eligibility/3 303fe5b85cdb-29", "portal eligibility/4 2fd9853a3003-25"]}
    - any:
        - {fact: is_bpl, is: true, cite: "portal eligibility/2 fa45425113d5-22"}
        - {fact: ration_card, is: priority, cite: "portal details/2 020bcbb0f88b-56"}
        - all:
            - {fact: ration_card, is: antyodaya}
            - confirm:
                en: The rules name BPL and priority households. Ask whether your Antyodaya card counts.
                hi: नियमों में बीपीएल और प्राथमिकता वाले परिवारों का नाम है। पूछ लें कि आपका अंत्योदय कार्ड चलेगा या नहीं।
          cite: "portal details/2 020bcbb0f88b-56"
        - all:
            - {fact: household_service_pension, is: true}
            - confirm:
                en: You are a pensioner of the islands' administration who has settled here, or depend on one.
                hi: आप द्वीप प्रशासन के पेंशनर हैं और यहीं बस गए हैं, या ऐसे पेंशनर के आश्रित हैं।
          cite: "portal eligibility/3 303fe5b85cdb-29"
        - all:
            - {fact: is_domiciled, is: true}
            - any:
                - {fact: family_income, below: 300000}
                - all:
                    - {fact: couple_income, below: 300000}
                    - confirm:
                        en: Your household earns ₹3,00,000 a year or more. Ask whose income counts as your family's, because that must be lower.
                        hi: आपके घर की सालाना आमदनी ₹3,00,000 या ज़्यादा है। पूछ लें कि परिवार में किस-किस की आमदनी गिनी जाएगी, क्योंकि वह इससे कम होनी चाहिए।
          cite: "portal eligibility/4 2fd9853a3003-25"
set_aside:
  - {cite: "portal eligibility/1 d2a252788b18-16", reason: introduces the list}

benefits:
  - kind: insurance
    up_to: true
    text: {en: "Cashless treatment for each illness of each patient, with or without a hospital stay", hi: "हर मरीज़ की हर बीमारी का कैशलेस इलाज, भर्ती होकर या बिना भर्ती हुए"}
    amounts:
      - {value: 500000, cite: "portal benefits/1 8abb2736eee7-22"}
  - kind: service
    text: {en: "Bunk-class fares are paid back for the patient and one companion, or air fares if a critical patient is referred by air", hi: "मरीज़ और एक साथी का बंक क्लास का किराया वापस मिलता है। गंभीर मरीज़ को हवाई जहाज़ से रेफ़र किया जाए तो हवाई किराया मिलता है"}
availability:
  - {status: open, since: 2015-01-26, cite: "portal open_date/1 b9206339634e-3"}

documents:
  needed: [ration_card]
  sometimes: [voter_id, bpl_card]
  cite: ["portal documents/2 c3c9fe1f1433-5", "portal documents/3 f7b60032e4d5-3", "portal documents/6 e51f1007b5d7-2", "portal documents/10 e51f1007b5d7-2"]
steps:
  - en: Get a referral from a specialist at GB Pant Hospital in Port Blair.
    hi: पोर्ट ब्लेयर के जीबी पंत अस्पताल के विशेषज्ञ डॉक्टर से रेफ़रल लें।
  - en: Take it to the ANISHI cell at the health directorate (DHS), with an islander card or voter card. Pensioners also bring their pension payment order.
    hi: उसे आइलैंडर कार्ड या वोटर कार्ड के साथ स्वास्थ्य निदेशालय (डीएचएस) के ANISHI सेल में ले जाएँ। पेंशनर पेंशन भुगतान आदेश भी लाएँ।
  - en: Get the cell's approval before treatment. Bills are not paid back if you go on your own.
    hi: इलाज से पहले सेल की मंज़ूरी लें। अपने आप इलाज कराने पर बिल का पैसा वापस नहीं मिलता।
  - en: In an emergency on a mainland visit, ask a listed hospital to tell the cell at once. Travel is not paid then.
    hi: मुख्य भूमि की यात्रा में इमरजेंसी हो तो सूची वाले अस्पताल से कहें कि सेल को तुरंत खबर करे। तब किराया नहीं मिलता।
offices: [hospital, listed_hospital]
links:
  - {url: "https://dhs.andaman.gov.in/AnishiScheme.aspx", label: {en: The department's page, hi: विभाग का पेज}}
  - {url: "https://dhs.andaman.gov.in/DHSForms/Health%20Insurance.pdf", label: {en: The application form, hi: आवेदन का फ़ॉर्म}}

typical:
  {state: andaman_and_nicobar_islands, is_domiciled: true, family_income: 299999, is_bpl: false, ration_card: other, household_service_pension: false}
cases:
  - {name: an islander just under the income limit, expect: eligible, amounts: [500000, null]}
  - {name: on the income limit, given: {family_income: 300000, couple_income: 300000}, expect: not_eligible}
  - {name: relatives take the household to the limit, given: {family_income: 300000, couple_income: 299999}, expect: to_confirm}
  - {name: permanent home is elsewhere, given: {is_domiciled: false}, expect: not_eligible}
  - {name: the BPL list is enough, given: {family_income: 300000, couple_income: 300000, is_bpl: true}, expect: eligible}
  - {name: so is a priority card, given: {family_income: 300000, couple_income: 300000, ration_card: priority}, expect: eligible}
  - {name: an Antyodaya card is not named, given: {is_domiciled: false, ration_card: antyodaya}, expect: to_confirm}
  - {name: a pensioner's household, given: {family_income: 500000, couple_income: 500000, household_service_pension: true}, expect: to_confirm}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
