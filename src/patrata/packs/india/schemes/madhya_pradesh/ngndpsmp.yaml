id: ngndpsmp
name: {en: Indira Gandhi National Disability Pension (Madhya Pradesh), hi: इंदिरा गांधी राष्ट्रीय दिव्यांग पेंशन योजना (मध्य प्रदेश)}
aliases: [MP disability pension, Viklang pension MP, Divyang pension MP]
summary:
  en: A monthly pension for adults with a severe disability from BPL families in Madhya Pradesh.
  hi: मध्य प्रदेश में बीपीएल परिवारों के गंभीर दिव्यांगता वाले वयस्कों के लिए मासिक पेंशन।
category: pension
authority: {en: "Social Justice and Empowerment of Persons with Disabilities Department, Madhya Pradesh", hi: "सामाजिक न्याय एवं दिव्यांगजन सशक्तिकरण विभाग, मध्य प्रदेश"}
state: madhya_pradesh
family: igndps
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ngndpsmp", copied: 2025-06}

when:
  all:
    - {fact: state, is: madhya_pradesh, cite: "portal eligibility/1 c1155a0b78ab-9"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 c1155a0b78ab-9"
    - {fact: disability_percent, at_least: 80, cite: ["portal eligibility/2 f0b33b146e72-8", "portal eligibility/3 d4e32b03c701-11"]}
    - {fact: age, at_least: 18, at_most: 79, cite: "portal eligibility/4 bf8a4bbe4e19-11"}
    - {fact: is_bpl, is: true, cite: "portal eligibility/5 78d7b729d7cf-11"}
    - {fact: receives_social_pension, is: false, cite: "portal eligibility/6 fc949ecf16de-14"}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 600, cite: "portal benefits/1 6129032ffcfe-10"}
availability:
  - {status: open, since: 2009-04-01, cite: "portal open_date/1 4e3431d49b8c-3"}

documents:
  needed: [photo]
  cite: "portal application/4 6407b7d057af-20"
steps:
  - en: Ask for the form at the gram panchayat or a Lok Seva Kendra.
    hi: ग्राम पंचायत या लोक सेवा केंद्र से फ़ॉर्म लें।
  - en: Hand it in with your photo and copies of your papers. Keep the receipt and a copy of the form.
    hi: फ़ोटो और कागज़ों की कॉपी लगाकर जमा करें। रसीद और फ़ॉर्म की एक कॉपी अपने पास रखें।
offices: [gram_panchayat, service_centre]
links:
  - {url: "https://socialjustice.mp.gov.in/uploads/schemes/nsap_application_form_11.pdf", label: {en: The form, hi: आवेदन का फ़ॉर्म}}
  - {url: "https://socialjustice.mp.gov.in/schemes/view/MlJwREl3b1A5U2VwVEcvRDRRNnJOdz09", label: {en: About the scheme, hi: योजना की जानकारी}}

typical: {state: madhya_pradesh, is_domiciled: true, age: 18, disability_percent: 80, is_bpl: true, receives_social_pension: false}
cases:
  - {name: on the lowest age and disability, expect: eligible, amounts: [600]}
  - {name: aged 79 and fully disabled, given: {age: 79, disability_percent: 100}, expect: eligible}
  - {name: aged 17, given: {age: 17}, expect: not_eligible}
  - {name: aged 80, given: {age: 80}, expect: not_eligible}
  - {name: a point short on disability, given: {disability_percent: 79}, expect: not_eligible}
  - {name: not on the BPL list, given: {is_bpl: false}, expect: not_eligible}
  - {name: already has a pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 1}
