id: tnztbtsfw
name: {en: Zero Ticket Bus Travel Scheme for Women, hi: महिलाओं के लिए ज़ीरो टिकट बस यात्रा योजना}
aliases: [Tamil Nadu free bus for women]
summary:
  en: Women and transgender people in Tamil Nadu ride free on the government's ordinary town buses.
  hi: तमिलनाडु में महिलाएँ और ट्रांसजेंडर लोग शहर की साधारण सरकारी बसों में मुफ़्त सफ़र कर सकते हैं।
category: women
authority: {en: "Social Welfare and Women Empowerment Department, Tamil Nadu", hi: "समाज कल्याण एवं महिला सशक्तिकरण विभाग, तमिलनाडु"}
state: tamil_nadu

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/tnztbtsfw", copied: 2025-06}

when:
  all:
    - {fact: state, is: tamil_nadu, cite: "portal eligibility/2 f1dcd467f4a9-8"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/2 f1dcd467f4a9-8"}
    - {fact: gender, is: [female, transgender], cite: ["portal eligibility/1 20b81045fcad-5", "portal brief/1 8ad62be808b3-32"]}
set_aside:
  - {cite: "portal eligibility/3 9619fdfbe3e7-8", reason: "limits the trip, and is given with the benefit"}

benefits:
  - kind: service
    text: {en: Free trips of up to 30 km on ordinary-fare government buses, hi: साधारण किराए की सरकारी बसों में 30 किलोमीटर तक मुफ़्त सफ़र}
availability:
  - {status: open, since: 2021-05-07, cite: "portal open_date/1 ce015a4d6f9b-3"}

documents:
  needed: [identity_proof]
  cite: ["portal documents/1 282054fd9512-38", "portal documents/7 548c53b2799e-6"]
  complete: true
steps:
  - en: There is no form. Carry any photo ID, get on the bus and ask the conductor for a zero ticket.
    hi: कोई फ़ॉर्म नहीं भरना है। कोई भी फ़ोटो पहचान पत्र रखें, बस में चढ़ें और कंडक्टर से ज़ीरो टिकट माँगें।
links:
  - {url: "https://www.tnsocialwelfare.tn.gov.in/en/specilisationswomen-welfare/free-travel-for-women-in-government-buses", label: {en: The department's page, hi: विभाग का पेज}}

typical: {state: tamil_nadu, is_domiciled: true, gender: female}
cases:
  - {name: a woman, expect: eligible}
  - {name: a transgender person, given: {gender: transgender}, expect: eligible}
  - {name: a man, given: {gender: male}, expect: not_eligible}
  - {name: permanent home is elsewhere, given: {is_domiciled: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: kerala}, expect: not_eligible}
