id: smam
name: {en: Sub-Mission on Agricultural Mechanization, hi: कृषि यंत्रीकरण उप-मिशन}
aliases: [SMAM, farm machinery subsidy, krishi yantra subsidy, कृषि यंत्र अनुदान]
summary:
  en: A subsidy that helps farmers buy machines and implements. Women farmers get priority.
  hi: खेती की मशीनें और औज़ार खरीदने के लिए किसानों को सब्सिडी। महिला किसानों को पहले मौका मिलता है।
category: farming
narrow: 1
authority: {en: Ministry of Agriculture and Farmers Welfare, hi: कृषि एवं किसान कल्याण मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/smam", copied: 2025-06}

when:
  all:
    - any:
        - all:
            - {fact: occupations, has: farmer}
            - {fact: owns_farmland, is: true}
        - all:
            - any:
                - {fact: occupations, has: farmer}
                - {fact: wants_business_support, is: true}
            - confirm:
                en: Your family owns farmland, or you apply through a farmers' or self-help group, or you are setting up a farm machine business.
                hi: आपके परिवार के पास खेती की ज़मीन है, या आप किसान समूह या स्वयं सहायता समूह से आवेदन कर रहे हैं, या खेती की मशीनों का कारोबार शुरू कर रहे हैं।
      cite: "portal eligibility/1 78ed8f40a33a-18"
    - {fact: is_citizen, is: true, cite: "portal eligibility/2 1d4137aff25d-8"}
    - confirm:
        en: The agriculture office counts you as a farmer of limited means. No income limit is given.
        hi: कृषि दफ़्तर आपको आर्थिक रूप से कमज़ोर किसान मानता है। आमदनी की कोई सीमा नहीं बताई गई है।
      cite: "portal eligibility/5 afa518461bec-19"
    - confirm:
        en: You have not had a subsidy from another central scheme. If you have, ask whether that one counts.
        hi: आपने केंद्र की किसी दूसरी योजना से सब्सिडी नहीं ली है। ली हो तो पूछ लें कि वह गिनी जाएगी या नहीं।
      cite: "portal eligibility/6 fae34273992a-25"
prefer:
  - {fact: gender, is: female, cite: ["portal eligibility/3 824995ecaf4a-9", "portal eligibility/4 741edc9ab381-8"]}

benefits:
  - kind: in_kind
    text: {en: A subsidy of 50% to 80% on farm machines, hi: खेती की मशीनों पर 50% से 80% तक सब्सिडी}
availability:
  - {status: open, since: 2015-01-01, cite: "portal open_date/1 01c2b9067d76-3"}

documents:
  needed: [aadhaar, photo, land_record, bank_account, identity_proof]
  sometimes: [caste_certificate]
  cite: ["portal documents/2 e797cbb040f7-6", "portal documents/3 200158977d21-5", "portal documents/4 8b536d57dfc4-12", "portal documents/5 a0b9b44d0998-18", "portal documents/6 b63216990701-14", "portal documents/7 a3c07d223a94-11"]
steps:
  - en: Register on the farm machinery portal, with your name as it is on Aadhaar.
    hi: कृषि यंत्र पोर्टल पर रजिस्टर करें। नाम वही लिखें जो आधार में है।
  - en: Add your land record and bank details. Give your category, farm size and gender correctly, or the claim fails when it is checked.
    hi: ज़मीन का कागज़ और बैंक की जानकारी जोड़ें। वर्ग, जोत का आकार और लिंग सही भरें, नहीं तो जाँच में आवेदन रद्द हो जाएगा।
offices: [agriculture_office]
links:
  - {url: "https://agrimachinery.nic.in/Index/Index", label: {en: Register and apply, hi: रजिस्टर करके आवेदन करें}}

typical: {is_citizen: true, occupations: [farmer], land_hectares: 1, wants_business_support: false, gender: male}
cases:
  - {name: a farmer with land, expect: to_confirm, confirm_points: 2, preferences_met: 0}
  - {name: a woman has priority, given: {gender: female}, expect: to_confirm, preferences_met: 1}
  - {name: the land may be a relative's, given: {land_hectares: 0}, expect: to_confirm, confirm_points: 3}
  - {name: an entrepreneur who does not farm, given: {occupations: [], wants_business_support: true}, expect: to_confirm, confirm_points: 3}
  - {name: neither farms nor plans a business, given: {occupations: [teacher], land_hectares: 0}, expect: not_eligible}
  - {name: not a citizen, given: {is_citizen: false}, expect: not_eligible}
