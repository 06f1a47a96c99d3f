id: pmsma
name: {en: Pradhan Mantri Surakshit Matritva Abhiyan, hi: प्रधानमंत्री सुरक्षित मातृत्व अभियान}
aliases: [PMSMA, free pregnancy check-up, 9 tarikh ki jaanch, गर्भवती जाँच]
summary:
  en: A free check-up by a doctor for pregnant women, on a fixed day each month at government health centres.
  hi: सरकारी स्वास्थ्य केंद्रों पर हर महीने एक तय दिन गर्भवती महिलाओं की डॉक्टर से मुफ़्त जाँच।
category: health
also_under: [women]
authority: {en: Ministry of Health and Family Welfare, hi: स्वास्थ्य और परिवार कल्याण मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pmsma", copied: 2026-01}

when:
  all:
    - {fact: is_pregnant_or_new_mother, is: true, cite: "portal eligibility/1 864536996bef-17"}
    - {fact: is_citizen, is: true, cite: "portal eligibility/2 0bb60d142fa5-10"}
    - confirm:
        en: You are pregnant now, and more than 12 weeks along.
        hi: आप अभी गर्भवती हैं, और गर्भ 12 हफ़्ते से ज़्यादा का है।
      cite: ["portal eligibility/1 864536996bef-17", "portal eligibility/5 c70bd26eaea3-15", "portal eligibility/6 12c73e7bce08-20"]
set_aside:
  - {cite: "portal eligibility/3 681f0fcede3b-18", reason: "says when and where to go, and is given as a step"}
  - {cite: "portal eligibility/4 b7ade133feaf-3", reason: a heading}
  - {cite: "portal eligibility/7 896739613c1b-2", reason: a heading}
  - {cite: "portal eligibility/8 264ebfef4048-15", reason: "a priority in care, not a condition"}
  - {cite: "portal eligibility/9 31acba1e5c57-14", reason: "an encouragement, not a condition"}

benefits:
  - kind: service
    text: {en: "A free check-up, tests, and iron and calcium tablets", hi: "मुफ़्त जाँच, टेस्ट, और आयरन और कैल्शियम की गोलियाँ"}

documents:
  needed: [identity_proof, address_proof, mobile_number]
  sometimes: [mother_child_card, medical_certificate]
  cite: ["portal documents/2 6ba8542a82f5-7", "portal documents/3 1a575dbe677c-8", "portal documents/4 44f2bbb819ea-5", "portal documents/8 ed9e0ca4ae1f-9", "portal documents/9 c45fab4d1add-4"]
steps:
  - en: Go to a government health centre on day 9 of the month. If that is a Sunday or holiday, go on the next working day.
    hi: महीने की 9 तारीख को सरकारी स्वास्थ्य केंद्र जाएँ। उस दिन रविवार या छुट्टी हो तो अगले कामकाजी दिन जाएँ।
  - en: Give your name at the counter, and show any earlier reports. To find a centre that takes part, call 18001801104 free.
    hi: काउंटर पर नाम लिखवाएँ और पुरानी रिपोर्ट हों तो दिखाएँ। जाँच किस केंद्र पर होती है, यह जानने के लिए 18001801104 पर मुफ़्त फ़ोन करें।
offices: [hospital]
links:
  - {url: "https://pmsma.nhp.gov.in/", label: {en: Official website, hi: सरकारी वेबसाइट}}

typical: {gender: female, is_pregnant_or_new_mother: true, is_citizen: true}
cases:
  - {name: a pregnant woman, expect: to_confirm, confirm_points: 1}
  - {name: not pregnant, given: {is_pregnant_or_new_mother: false}, expect: not_eligible}
  - {name: not a citizen, given: {is_citizen: false}, expect: not_eligible}
