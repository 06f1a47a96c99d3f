id: pmay-u
name: {en: Pradhan Mantri Awas Yojana - Urban, hi: प्रधानमंत्री आवास योजना - शहरी}
aliases: [PMAY-U, PMAY-U 2.0, PM Awas Shahari, home loan subsidy, शहरी आवास]
summary:
  en: Help for town families with no pucca house to build one, or to pay less interest on a home loan.
  hi: शहर के जिन परिवारों के पास पक्का घर नहीं है, उन्हें घर बनाने में मदद या होम लोन के ब्याज में छूट।
category: housing
authority: {en: Ministry of Housing and Urban Affairs, hi: आवासन और शहरी कार्य मंत्रालय}
applicants: [person, household]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pmay-u", copied: 2025-06}
reported:
  version-2:
    url: "https://www.indiatvnews.com/news/india/pmay-u-2-home-loan-subsidy-eligibility-conditions-2025-pradhan-mantri-awas-yojana-2025-01-09-970443"
    date: 2025-01-09
    text:
      en: "Version 2.0 takes yearly incomes up to ₹9 lakh, and bars those given a government house in the past 20 years. It gives up to ₹1.8 lakh off loan interest or, on incomes up to ₹3 lakh, up to ₹2.5 lakh to build."
      hi: "योजना 2.0 में सालाना आमदनी की सीमा ₹9 लाख है, और पिछले 20 साल में सरकारी घर पाने वाले बाहर हैं। कर्ज़ के ब्याज में ₹1.8 लाख तक की छूट मिलती है, या ₹3 लाख तक की आमदनी पर घर बनाने के लिए ₹2.5 लाख तक।"

when:
  all:
    - {fact: residence, is: urban, cite: "portal eligibility/8 357aa30ed5b1-14"}
    - {fact: family_income, at_most: 1800000, cite: ["portal eligibility/5 e21d9044a9cc-16", "portal eligibility/1 53fda4cb9564-50"]}
    - reported: version-2
      when: {fact: family_income, at_most: 900000}
      confirm:
        en: "Reports put the income limit at ₹9 lakh a year now, not ₹18 lakh. Ask whether your family's income is within it."
        hi: "खबरों के अनुसार सालाना आमदनी की सीमा अब ₹18 लाख नहीं, ₹9 लाख है। पूछ लें कि आपके परिवार की आमदनी इसमें आती है या नहीं।"
    # An earning adult can count as a separate family, and a very small house can be enlarged.
    - any:
        - {fact: owns_pucca_house, is: false, cite: "portal eligibility/6 36c2a370ab29-20"}
        - confirm:
            en: Your household's pucca house is under 21 square metres, or you are an earning adult and neither you nor your husband or wife owns one.
            hi: आपके परिवार का पक्का घर 21 वर्ग मीटर से छोटा है, या आप कमाने वाले वयस्क हैं और आपके या आपके पति या पत्नी के नाम कोई पक्का घर नहीं है।
          cite: ["portal definitions/4 5ecd1d0b58fe-77", "portal definitions/7 fab90ce5c81e-57"]
    - confirm:
        en: Your family has not had help from a government housing scheme. Reports say that only the past 20 years count.
        hi: आपके परिवार को किसी सरकारी आवास योजना का लाभ नहीं मिला है। खबरों के अनुसार सिर्फ़ पिछले 20 साल देखे जाते हैं।
      cite: ["portal eligibility/9 cc5069c8b25c-21", reported version-2]
    - confirm:
        en: The urban housing scheme runs in your town.
        hi: आपके शहर में शहरी आवास योजना चल रही है।
      cite: "portal eligibility/8 357aa30ed5b1-14"
set_aside:
  - {cite: "portal eligibility/7 62b5b724079b-10", reason: "says who counts as family; the definitions let a single earner apply too"}

benefits:
  - kind: cash
    period: once
    per: household
    up_to: true
    text: {en: "A grant to build on the lowest incomes, or else a cut in home loan interest", hi: "सबसे कम आमदनी पर घर बनाने के लिए पैसा, नहीं तो होम लोन के ब्याज में छूट"}
    amounts:
      - {value: 250000, when: {fact: family_income, at_most: 300000}, since: 2024-09-01, cite: reported version-2}
      - {value: 180000, when: {fact: family_income, at_most: 900000}, since: 2024-09-01, cite: reported version-2}
availability:
  - status: open
    since: 2015-06-25
    note:
      en: The official page describes the first version. Version 2.0 is reported to have followed it.
      hi: सरकारी पेज पर योजना का पहला रूप है। खबरों के अनुसार अब योजना 2.0 चल रही है।
    cite: ["portal open_date/1 78324b5c2e36-3", reported version-2]

# The page's list is for the first version, so it may not be all that version 2.0 asks for.
documents:
  needed: [aadhaar, income_affidavit, identity_proof, address_proof, nationality_proof, bank_account]
  sometimes: [income_group_certificate, salary_and_tax_papers, property_valuation, minority_proof]
  cite: "portal documents/1 3f48cceb0deb-60"
steps:
  - en: Ask at a Common Service Centre whether your town is covered and which kind of help fits you.
    hi: जन सेवा केंद्र पर पूछें कि आपका शहर योजना में है या नहीं और आपको किस तरह की मदद मिल सकती है।
  - en: Apply there (the form costs ₹25 and GST), or on the scheme's website with your Aadhaar number.
    hi: वहीं आवेदन करें (फ़ॉर्म ₹25 और जीएसटी का है), या आधार नंबर से योजना की वेबसाइट पर करें।
  - en: Add your income and bank papers, and keep a copy of the form.
    hi: आमदनी और बैंक के कागज़ लगाएँ, और फ़ॉर्म की एक कॉपी अपने पास रखें।
offices: [csc]
links:
  - {url: "https://pmaymis.gov.in/", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {residence: urban, family_income: 300000, owns_pucca_house: false}
cases:
  - {name: a tenant at the top of the lowest band, as_of: 2025-06-01, expect: to_confirm, confirm_points: 2, amounts: [250000]}
  - {name: a rupee more leaves the interest subsidy, given: {family_income: 300001}, as_of: 2025-06-01, expect: to_confirm, amounts: [180000]}
  - {name: on the reported limit, given: {family_income: 900000}, as_of: 2025-06-01, expect: to_confirm, confirm_points: 2, amounts: [180000]}
  - {name: over the reported limit, given: {family_income: 900001}, as_of: 2025-06-01, expect: to_confirm, confirm_points: 3, amounts: [null]}
  - {name: on the official limit, given: {family_income: 1800000}, expect: to_confirm}
  - {name: over the official limit, given: {family_income: 1800001}, expect: not_eligible}
  - {name: lives in a village, given: {residence: rural}, expect: not_eligible}
  - {name: the house may be a parent's, given: {owns_pucca_house: true}, expect: to_confirm, confirm_points: 3}
  - {name: income not yet asked, without: [family_income], expect: needs_info, missing: [family_income]}
