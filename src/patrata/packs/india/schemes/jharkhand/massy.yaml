id: massy
name: {en: Mukhyamantri Abua Swasthya Suraksha Yojana, hi: मुख्यमंत्री अबुआ स्वास्थ्य सुरक्षा योजना}
aliases: [Abua Swasthya card, Abua health card, अबुआ स्वास्थ्य कार्ड]
summary:
  en: Jharkhand's health cover for families with a pink, yellow or green ration card, at listed government and private hospitals.
  hi: झारखंड में गुलाबी, पीले या हरे राशन कार्ड वाले परिवारों को सूची वाले सरकारी और निजी अस्पतालों में इलाज का बीमा।
category: health
also_under: [insurance]
authority:
  en: Health, Medical Education and Family Welfare Department, Jharkhand
  hi: स्वास्थ्य, चिकित्सा शिक्षा एवं परिवार कल्याण विभाग, झारखंड
applicants: [person, household]
state: jharkhand

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/massy", copied: 2025-06}

when:
  all:
    - {fact: state, is: jharkhand, cite: "portal eligibility/1 b5f66f18112e-8"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 b5f66f18112e-8"
    - any:
        - {fact: ration_card, is: [antyodaya, priority]}
        - all:
            - {fact: ration_card, is: other}
            - confirm:
                en: Your ration card is pink, yellow or green, under the national or state food security scheme.
                hi: आपका राशन कार्ड राष्ट्रीय या राज्य खाद्य सुरक्षा योजना का गुलाबी, पीला या हरा कार्ड है।
      cite: ["portal eligibility/2 b6e54d6be50d-22", "portal eligibility/3 3eaea373fed0-15"]

benefits:
  - kind: insurance
    period: year
    per: household
    up_to: true
    text: {en: Cover for ordinary and serious illnesses on the scheme's list, hi: योजना की सूची वाली आम और गंभीर बीमारियों के इलाज का बीमा}
    amounts:
      - {value: 1500000, cite: "portal benefits/1 dada68c84398-10"}

documents:
  needed: [ration_card, aadhaar, mobile_number]
  cite: ["portal application/6 36cbbbd63589-9", "portal application/10 fb01cc4cba10-8", "portal application/14 fd7a65c5c4c4-19"]
steps:
  - en: Log in on the portal with your mobile number, and find your family by its ration card number.
    hi: मोबाइल नंबर से पोर्टल पर लॉग इन करें और राशन कार्ड नंबर से अपना परिवार खोजें।
  - en: Do the Aadhaar e-KYC if it is pending, and correct any details that differ between the two cards.
    hi: आधार ई-केवाईसी बाकी हो तो करें, और दोनों कार्डों की जानकारी अलग हो तो ठीक कराएँ।
  - en: Download the health card and show it at a listed hospital. In an emergency, ask for a temporary card with your ration card.
    hi: हेल्थ कार्ड डाउनलोड करके सूची वाले अस्पताल में दिखाएँ। इमरजेंसी में राशन कार्ड दिखाकर अस्थायी कार्ड माँगें।
offices: [listed_hospital]
links:
  - {url: "https://bis.jharkhand.gov.in/", label: {en: Get the health card, hi: हेल्थ कार्ड बनाएँ}}

typical: {state: jharkhand, is_domiciled: true, ration_card: priority}
cases:
  - {name: a family with a priority card, expect: eligible, amounts: [1500000]}
  - {name: a family with an Antyodaya card, given: {ration_card: antyodaya}, expect: eligible}
  - {name: another card may be the state's own, given: {ration_card: other}, expect: to_confirm, confirm_points: 1}
  - {name: has no ration card, given: {ration_card: none}, expect: not_eligible}
  - {name: lives in another state, given: {state: assam}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 1}
