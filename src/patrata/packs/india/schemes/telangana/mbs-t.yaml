id: mbs-t
name: {en: Maternity Benefit for Construction Workers (Telangana), hi: निर्माण श्रमिकों के लिए मातृत्व सहायता (तेलंगाना)}
aliases: [TBOCWWB maternity benefit]
summary:
  en: Cash for up to two births, for a woman registered with the construction workers' board, or a registered worker's wife or daughter.
  hi: निर्माण श्रमिक बोर्ड में पंजीकृत महिला, या पंजीकृत मज़दूर की पत्नी या बेटी को दो प्रसव तक नकद मदद।
category: women
authority: {en: Telangana Building and Other Construction Workers Welfare Board, hi: तेलंगाना भवन एवं अन्य निर्माण श्रमिक कल्याण बोर्ड}
state: telangana

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mbs-t", copied: 2025-06}

when:
  all:
    - {fact: state, is: telangana, cite: "portal state/1 441f49213562-1"}
    - {fact: birth_in_family, is: true, cite: "portal details/2 1120e55dec09-26"}
    - {fact: family_construction_worker, is: true, cite: ["portal eligibility/2 6fde026e7f94-15", "portal eligibility/7 06a17d90422d-15"]}
    - confirm:
        en: By the birth, the mother, her husband or her parent has been registered with the state's construction workers' board for 12 months.
        hi: प्रसव तक माँ बनने वाली महिला, उसके पति या उसके माता-पिता में से किसी को राज्य के निर्माण श्रमिक बोर्ड में पंजीकृत हुए 12 महीने हो चुके हैं।
      cite: ["portal eligibility/2 6fde026e7f94-15", "portal eligibility/3 7d1597ea267e-7", "portal eligibility/4 6f09d1a068aa-17", "portal eligibility/7 06a17d90422d-15", "portal eligibility/9 6f09d1a068aa-17"]
    - confirm:
        en: She has not already had it twice, and you claim within a year of the birth. A worker can claim for at most two daughters, and only one parent can claim.
        hi: उसे यह मदद पहले दो बार नहीं मिल चुकी, और आप प्रसव के एक साल के अंदर दावा कर रहे हैं। मज़दूर ज़्यादा से ज़्यादा दो बेटियों के लिए दावा कर सकता है, और माता-पिता में से एक ही।
      cite: ["portal eligibility/5 d769a368bcb3-9", "portal eligibility/8 195ee8e1b786-14", "portal eligibility/10 a8c05c9f1f39-15", "portal application/9 c636c9c27df7-12"]
set_aside:
  - {cite: "portal eligibility/1 533f0cc5c001-6", reason: a heading}
  - {cite: "portal eligibility/6 ee1350a06c1e-6", reason: a heading}

benefits:
  - kind: cash
    period: once
    text: {en: "For each birth: ₹10,000 in month 7 of the pregnancy, and ₹20,000 after the birth", hi: "हर प्रसव पर: गर्भ के 7वें महीने में ₹10,000, और प्रसव के बाद ₹20,000"}
    amounts:
      - {value: 30000, cite: "portal benefits/2 9e2ec8be26a1-14"}
availability:
  - {status: open, since: 2010-07-27, cite: "portal open_date/1 964cdc8e9377-3"}

documents:
  needed: [photo, construction_board_card, medical_certificate, birth_certificate, bank_account]
  cite: ["portal documents/1 491e59262679-3", "portal documents/2 02531111be86-7", "portal documents/4 f1f4a5e1d992-18", "portal documents/6 6ce428070ca1-5", "portal documents/8 d2e741bec73f-9"]
steps:
  - en: Fill in the board's form. Add the renewal challan, an advance stamped receipt, and the delivery certificate from the hospital or, for a home birth, the panchayat secretary.
    hi: बोर्ड का फ़ॉर्म भरें। नवीनीकरण का चालान, टिकट लगी अग्रिम रसीद, और अस्पताल का (घर पर प्रसव हो तो पंचायत सचिव का) प्रसव प्रमाण पत्र लगाएँ।
  - en: Hand it in at the labour office, and take a dated receipt.
    hi: फ़ॉर्म श्रम कार्यालय में जमा करें, और तारीख वाली रसीद लें।
offices: [labour_office, construction_board]
links:
  - {url: "https://tbocwwb.telangana.gov.in/newsite/forms/MaternityBenefit.pdf", label: {en: The application form, hi: आवेदन फ़ॉर्म}}

typical: {state: telangana, birth_in_family: true, family_construction_worker: true}
cases:
  - {name: a birth in a construction worker's family, expect: to_confirm, confirm_points: 2, amounts: [30000]}
  - {name: no pregnancy or birth, given: {birth_in_family: false}, expect: not_eligible}
  - {name: no construction worker, given: {family_construction_worker: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: andhra_pradesh}, expect: not_eligible}
