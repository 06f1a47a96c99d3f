id: dbmbocwwb
name: {en: Death Benefit for Construction Workers (Meghalaya), hi: निर्माण श्रमिक मृत्यु सहायता (मेघालय)}
aliases: [Meghalaya labour card death benefit, MBOCWWB death benefit]
summary:
  en: Money for the nominee or dependant of a registered construction worker in Meghalaya who has died.
  hi: मेघालय में पंजीकृत निर्माण मज़दूर की मौत पर उसके नॉमिनी या आश्रित को पैसा।
category: insurance
authority: {en: Meghalaya Building and Other Construction Workers Welfare Board, hi: मेघालय भवन एवं अन्य निर्माण श्रमिक कल्याण बोर्ड}
state: meghalaya

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/dbmbocwwb", copied: 2025-06}

when:
  all:
    - {fact: state, is: meghalaya, cite: "portal eligibility/2 b25e19a0b1dd-11"}
    - {fact: death_in_family, is: true, cite: "portal eligibility/1 7a44b3b4031b-13"}
    - {fact: family_construction_worker, is: true, cite: "portal eligibility/3 2e17d1610cd8-14"}
    - confirm:
        en: The person who died lived in Meghalaya, was registered with its construction board, and was still employed in that work.
        hi: जिनकी मौत हुई वे मेघालय के निवासी थे, वहाँ के निर्माण बोर्ड में पंजीकृत थे और तब भी यही काम करते थे।
      cite: ["portal eligibility/2 b25e19a0b1dd-11", "portal eligibility/4 e3999b095bf7-16", "portal eligibility/5 1cbb92689586-29"]
    - confirm:
        en: You are the worker's legal nominee or dependant.
        hi: आप उस मज़दूर के कानूनी नॉमिनी या आश्रित हैं।
      cite: "portal eligibility/1 7a44b3b4031b-13"

benefits:
  - kind: cash
    period: once
    per: household
    text:
      en: This is for a natural death. An accident at work pays ₹3,00,000, or ₹5,00,000 if there was no insurance.
      hi: यह रकम सामान्य मौत पर है। काम पर दुर्घटना से मौत पर ₹3,00,000, और कोई बीमा न होने पर ₹5,00,000 मिलते हैं।
    amounts:
      - {value: 200000, cite: "portal benefits/1 bff0fafead3b-28"}
documents:
  needed: [death_certificate]
  cite: "portal application/26 32e15209b35f-30"

steps:
  - en: Log in to the board's portal and choose Death Benefit, or give Form XL to the board's secretary.
    hi: बोर्ड के पोर्टल पर लॉग इन करके Death Benefit चुनें, या बोर्ड के सचिव को फ़ॉर्म XL दें।
  - en: Attach the death certificate and any other papers that the board asks for.
    hi: मृत्यु प्रमाणपत्र और बोर्ड के माँगे दूसरे कागज़ लगाएँ।
  - en: If you are refused, you have 60 days from getting the order to appeal to the board.
    hi: मना होने पर आदेश मिलने के 60 दिन के अंदर बोर्ड में अपील कर सकते हैं।
offices: [construction_board]
links:
  - {url: "https://megbocwwb.gov.in/bocw_services/login.htm", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}
  - {url: "https://megbocwwb.gov.in/forms/benefit/deathbenefit.pdf", label: {en: Get the paper form, hi: कागज़ी फ़ॉर्म लें}}

typical: {state: meghalaya, death_in_family: true, family_construction_worker: true}
cases:
  - {name: a construction worker's family after a death, expect: to_confirm, confirm_points: 2, amounts: [200000]}
  - {name: nobody has died, given: {death_in_family: false}, expect: not_eligible}
  - {name: no construction worker in the family, given: {family_construction_worker: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: assam}, expect: not_eligible}
