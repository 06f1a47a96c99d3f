id: pmsgmb
name: {en: PM Surya Ghar Muft Bijli Yojana, hi: पीएम सूर्य घर मुफ़्त बिजली योजना}
aliases: [Surya Ghar, rooftop solar subsidy, solar panel yojana, सोलर सब्सिडी]
summary:
  en: Pays part of the cost of solar panels on your own roof. The subsidy comes after they are fitted, and you pay the rest.
  hi: अपनी छत पर सोलर पैनल लगवाने के खर्च का एक हिस्सा सरकार देती है। सब्सिडी पैनल लगने के बाद आती है, और बाकी खर्च आपका होता है।
category: housing
authority: {en: Ministry of New and Renewable Energy, hi: नवीन और नवीकरणीय ऊर्जा मंत्रालय}
applicants: [person, household]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pmsgmb", copied: 2025-06}

when:
  all:
    - {fact: is_citizen, is: true, cite: "portal eligibility/1 5b0ddb779819-7"}
    - any:
        - {fact: owns_pucca_house, is: true}
        - confirm:
            en: Your household owns its house, even though it is not pucca.
            hi: घर पक्का न सही, पर आपके परिवार का अपना है।
      cite: "portal eligibility/2 c2d4a3945664-16"
    - confirm:
        en: The roof can take solar panels, and the house has a valid electricity connection.
        hi: छत सोलर पैनल लगाने लायक है, और घर में बिजली का वैध कनेक्शन है।
      cite: ["portal eligibility/2 c2d4a3945664-16", "portal eligibility/3 9a649d8b9431-8"]
    - confirm:
        en: Your household has never had a subsidy for solar panels.
        hi: आपके परिवार ने सोलर पैनल पर पहले कभी सब्सिडी नहीं ली है।
      cite: "portal eligibility/4 5f82d7db7410-12"

benefits:
  - kind: in_kind
    period: once
    per: household
    up_to: true
    text: {en: "Subsidy on the panels, from ₹30,000 for 1 kW. The most is for 3 kW or more.", hi: "पैनल पर सब्सिडी, 1 किलोवाट पर ₹30,000 से शुरू। सबसे ज़्यादा 3 किलोवाट या उससे ऊपर पर।"}
    amounts:
      - {value: 78000, cite: "portal benefits/2 73d786501494-37"}
availability:
  - {status: open, since: 2024-01-15, cite: "portal open_date/1 f29fdfbf98ab-3"}

documents:
  needed: [mobile_number, bank_account]
  cite: ["portal application/7 56817626ddfc-3", "portal application/18 520cd4828f7d-12"]
steps:
  - en: Register on the website with your electricity consumer number, and apply.
    hi: बिजली के उपभोक्ता नंबर से वेबसाइट पर पंजीकरण करके आवेदन करें।
  - en: Wait for your power company to approve it. Only then have the panels fitted, by a vendor on its list.
    hi: बिजली कंपनी की मंज़ूरी का इंतज़ार करें। उसके बाद ही उसकी सूची वाले विक्रेता से पैनल लगवाएँ।
  - en: Apply for a net meter. After the inspection, send your bank details and a cancelled cheque. The subsidy is due in 30 days.
    hi: नेट मीटर के लिए आवेदन करें। जाँच के बाद बैंक की जानकारी और रद्द किया चेक भेजें। सब्सिडी 30 दिन में आनी चाहिए।
links:
  - {url: "https://pmsuryaghar.gov.in/#/", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {is_citizen: true, owns_pucca_house: true}
cases:
  - {name: owns a pucca house, expect: to_confirm, confirm_points: 2, amounts: [78000]}
  - {name: may own a house of another kind, given: {owns_pucca_house: false}, expect: to_confirm, confirm_points: 3}
  - {name: not a citizen, given: {is_citizen: false}, expect: not_eligible}
