id: nhis
name: {en: Niramaya Health Insurance Scheme, hi: निरामय स्वास्थ्य बीमा योजना}
aliases: [Niramaya, National Trust insurance, autism insurance, निरामया]
summary:
  en: Low-cost health cover for people with autism, cerebral palsy, intellectual disability or multiple disabilities.
  hi: ऑटिज़्म, सेरेब्रल पाल्सी, बौद्धिक दिव्यांगता या एक से ज़्यादा दिव्यांगता वाले लोगों के लिए सस्ता स्वास्थ्य बीमा।
category: disability
also_under: [health, insurance]
authority: {en: Department of Empowerment of Persons with Disabilities, hi: दिव्यांगजन सशक्तिकरण विभाग}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/nhis", copied: 2025-06}

when:
  all:
    - {fact: has_disability, is: true, cite: "portal eligibility/1 f8fad2a0dc73-22"}
    - confirm:
        en: You have a valid certificate for autism, cerebral palsy, intellectual disability or multiple disabilities.
        hi: आपके पास ऑटिज़्म, सेरेब्रल पाल्सी, बौद्धिक दिव्यांगता या बहु-दिव्यांगता का मान्य प्रमाण पत्र है।
      cite: ["portal eligibility/1 f8fad2a0dc73-22", "portal details/3 74a5f9d2bc38-22"]
    - {fact: state, is_not: jammu_and_kashmir, cite: "portal exclusions/1 e65f946e72a0-20"}

benefits:
  - kind: insurance
    period: year
    up_to: true
    text: {en: "Hospital stays, medicines, tests and therapy, each with its own smaller limit", hi: "भर्ती, दवा, जाँच और थेरेपी का खर्च, हर एक की अपनी छोटी सीमा के साथ"}
    amounts:
      - {value: 100000, cite: "portal benefits/1 73ec03b8477a-10"}

documents:
  needed: [disability_certificate, address_proof, fee_receipt]
  sometimes: [bpl_card]
  cite: ["portal documents/3 ac94fc2579d0-15", "portal documents/4 20a1a836f8f7-2", "portal documents/5 5d2167be666e-3"]
steps:
  - en: A parent or guardian takes the papers to an organisation registered with the National Trust, which applies online.
    hi: माता-पिता या अभिभावक कागज़ लेकर राष्ट्रीय न्यास में पंजीकृत किसी संस्था में जाएँ। संस्था ऑनलाइन आवेदन करती है।
  - en: "Pay the fee. It is ₹250 for BPL families and those with up to ₹15,000 a month; others should ask. Renew every year."
    hi: "फ़ीस भरें। बीपीएल और ₹15,000 महीने तक आमदनी वाले परिवारों के लिए यह ₹250 है, बाकी लोग पूछ लें। हर साल नवीनीकरण कराएँ।"
  - en: To be paid back, send the claim form and bills, if you can within 30 days. For free help, call 1800 572 9792.
    hi: खर्च वापस पाने के लिए दावे का फ़ॉर्म और बिल भेजें, हो सके तो 30 दिन के अंदर। मुफ़्त मदद के लिए 1800 572 9792 पर फ़ोन करें।
links:
  - {url: "https://nationaltrust.nic.in/niramaya/", label: {en: Rules and how to join, hi: नियम और जुड़ने का तरीका}}

typical: {has_disability: true, state: bihar}
cases:
  - {name: the kind of disability has to be checked, expect: to_confirm, confirm_points: 1, amounts: [100000]}
  - {name: has no disability, given: {has_disability: false}, expect: not_eligible}
  - {name: lives in Jammu and Kashmir, given: {state: jammu_and_kashmir}, expect: not_eligible}
