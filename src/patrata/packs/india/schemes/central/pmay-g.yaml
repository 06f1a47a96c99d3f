id: pmay-g
name: {en: Pradhan Mantri Awaas Yojana - Gramin, hi: प्रधानमंत्री आवास योजना - ग्रामीण}
aliases: [PMAY-G, PM Awas Gramin, rural housing, पीएम आवास]
summary:
  en: Money to build a pucca house, for village households with no home or a kutcha one. A survey list decides who gets it.
  hi: गाँव के बेघर या कच्चे घर वाले परिवारों को पक्का घर बनाने के लिए पैसा। किसे मिलेगा, यह सर्वे की सूची से तय होता है।
category: housing
authority: {en: Ministry of Rural Development, hi: ग्रामीण विकास मंत्रालय}
applicants: [person, household]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pmay-g", copied: 2025-06}
reported:
  relaxed:
    url: "https://www.businesstoday.in/india/story/pmay-g-automatic-exclusion-norms-relaxed-details-on-centres-rural-housing-scheme-here-445380-2024-09-11"
    date: 2024-09-11
    text:
      en: "A two-wheeler, fishing boat, fridge or landline no longer rules you out. The earnings limit is now ₹15,000 a month."
      hi: "दोपहिया, मछली पकड़ने की नाव, फ़्रिज या लैंडलाइन होने से अब नाम नहीं कटता। कमाई की सीमा अब ₹15,000 महीना है।"
  land:
    url: "https://sambadenglish.com/latest-news/odisha-revises-exclusion-criteria-for-pradhan-mantri-awas-yojana-check-details-8653122"
    date: 2025-01-25
    text:
      en: A report from Odisha says that 2.5 irrigated acres, or 5 unirrigated, rule a household out.
      hi: ओडिशा की एक खबर के अनुसार 2.5 एकड़ सिंचित या 5 एकड़ असिंचित ज़मीन होने पर परिवार बाहर हो जाता है।
  list:
    url: "https://www.haryanaupdate.com/amp/trending/pm-awas-yojana-apply-online-2025/cid16603809.htm"
    date: "2025"
    text: {en: Where to find the list on the scheme's website., hi: योजना की वेबसाइट पर सूची कहाँ मिलती है।}

when:
  all:
    - {fact: residence, is: rural, cite: "portal details/10 7a674011f717-28"}
    - {fact: owns_pucca_house, is: false, cite: ["portal exclusions/2 9b6799277573-25", "portal documents/5 95889f9d60ba-14"]}
    - {fact: owns_four_wheeler, is: false, cite: "portal exclusions/5 8cd2b39f631f-7"}
    - {fact: pays_income_tax, is: false, cite: "portal exclusions/11 183a559c784c-3"}
    - {fact: occupations, lacks: government_employee, cite: "portal exclusions/8 d9871cc48d58-8"}
    # The household that was surveyed may not be the one that lives together today.
    - any:
        - all:
            - {fact: household_pays_income_tax, is: false, cite: "portal exclusions/11 183a559c784c-3"}
            - {fact: household_government_job, is: false, cite: "portal exclusions/8 d9871cc48d58-8"}
        - confirm:
            en: The relative who pays income tax or has a government job is not counted in your household on the housing list.
            hi: आयकर देने वाले या सरकारी नौकरी वाले रिश्तेदार आवास सूची में आपके परिवार में नहीं गिने गए हैं।
          cite: ["portal exclusions/8 d9871cc48d58-8", "portal exclusions/11 183a559c784c-3"]
    # The limit is on each member. A household that is within it as a whole has nothing to check.
    - any:
        - {fact: family_income, at_most: 10000, per: month, cite: "portal exclusions/10 def3036acbeb-12"}
        - reported: relaxed
          when: {fact: personal_income, at_most: 15000, per: month}
          confirm:
            en: "No one member of your family earns over ₹15,000 a month. That is the reported limit; the official page says ₹10,000."
            hi: "परिवार का कोई भी एक सदस्य ₹15,000 महीना से ज़्यादा नहीं कमाता। यह सीमा खबरों के अनुसार है; सरकारी पेज पर ₹10,000 लिखा है।"
    - any:
        - {fact: land_hectares, below: 2.5, unit: acre, cite: "portal exclusions/15 6ccfe1ebbd62-14"}
        - confirm:
            en: Your land is within the limit. 2.5 irrigated acres, or 5 unirrigated, can rule you out.
            hi: आपकी ज़मीन सीमा के भीतर है। 2.5 एकड़ सिंचित या 5 एकड़ असिंचित ज़मीन होने पर नाम कट सकता है।
          cite: ["portal exclusions/15 a0692bd6aff4-42", reported land]
    - confirm:
        en: "Your household has no three-wheeler, tractor or like machine, registered non-farm business, or Kisan Credit Card of ₹50,000 or more, and pays no professional tax."
        hi: "आपके परिवार के पास तिपहिया गाड़ी, ट्रैक्टर जैसी मशीन, पंजीकृत गैर-खेती कारोबार या ₹50,000 या ज़्यादा का किसान क्रेडिट कार्ड नहीं है, और कोई प्रोफ़ेशनल टैक्स नहीं देता।"
      cite: ["portal exclusions/5 8cd2b39f631f-7", "portal exclusions/6 73a402b4ce9f-6", "portal exclusions/7 2f9ef9c09658-12", "portal exclusions/9 5e14ef01d9ca-9", "portal exclusions/12 286e3933af73-3", reported relaxed]
    - confirm:
        en: Your name is on the village's housing list, checked by the gram sabha. It is for those with no home, or at most 2 kutcha rooms.
        hi: आपका नाम ग्राम सभा की जाँची हुई आवास सूची में है। यह सूची बेघर या ज़्यादा से ज़्यादा 2 कच्चे कमरों वाले परिवारों के लिए है।
      cite: ["portal eligibility/1 bcdf95fd7084-38", "portal eligibility/2 ee707c00fa68-21", "portal eligibility/23 e81c9ad75f47-42", "portal exclusions/2 9b6799277573-25"]
prefer:
  - {fact: social_category, is: [sc, st], cite: "portal eligibility/24 07b15e7188ef-115"}
  - {fact: is_minority, is: true, cite: "portal eligibility/30 625c500daf27-81"}
  - {fact: has_disability, is: true, cite: "portal eligibility/34 fe61d73edade-88"}
set_aside:
  - {cite: "portal eligibility/8 c948216ed83b-242", reason: orders those who are already on the list}
  - {cite: "portal eligibility/37 ec79bdca2526-101", reason: breaks ties among those on the list}
  - {cite: "portal exclusions/1 9d4929c540a6-6", reason: a heading}
  - {cite: "portal exclusions/3 0bedf969bcd8-24", reason: introduces the list}
  - {cite: ["portal exclusions/13 49080519b0cb-7", reported relaxed], reason: reported as dropped in September 2024}

benefits:
  - kind: cash
    period: once
    per: household
    text: {en: "Grant to build the house (higher in hilly and difficult areas)", hi: "घर बनाने के लिए पैसा (पहाड़ी और दुर्गम इलाकों में ज़्यादा)"}
    amounts:
      - value: 130000
        when:
          fact: state
          is: [himachal_pradesh, uttarakhand, jammu_and_kashmir, arunachal_pradesh, assam, manipur, meghalaya, mizoram, nagaland, sikkim, tripura]
        cite: ["portal benefits/1 7ed804603d06-34", "portal definitions/8 1bb8eca58725-15"]
      - {value: 120000, cite: "portal benefits/1 7ed804603d06-34"}
  - kind: cash
    period: once
    per: household
    up_to: true
    text: {en: Help to build a toilet, hi: शौचालय बनाने के लिए मदद}
    amounts:
      - {value: 12000, cite: "portal benefits/5 36679c3a8545-24"}
  - kind: loan
    per: household
    up_to: true
    text: {en: "A cheaper loan, if you want one", hi: "चाहें तो सस्ते ब्याज पर कर्ज़"}
    amounts:
      - {value: 70000, cite: "portal benefits/2 db3a5d9b357e-25"}
availability:
  - {status: open, since: 2016-04-01, cite: ["portal open_date/1 df77e74621be-3", reported relaxed]}

documents:
  needed: [aadhaar, job_card, bank_account, swachh_bharat_number, no_pucca_house_affidavit]
  cite: "portal documents/1 952939ef1870-66"
  complete: true
steps:
  - en: Check the list for your name at the gram panchayat, or under Awaassoft, Reports at pmayg.nic.in.
    hi: ग्राम पंचायत में, या pmayg.nic.in पर Awaassoft के Reports में, सूची में अपना नाम देखें।
  - en: If it is missing, ask the panchayat whether the survey missed you and how you can be added.
    hi: नाम न हो तो पंचायत से पूछें कि क्या आप सर्वे में छूट गए हैं और नाम कैसे जुड़ेगा।
  - en: If it is there, hand in your documents to be registered. Link your account to Aadhaar, since the money goes there.
    hi: नाम हो तो पंजीकरण के लिए दस्तावेज़ दें। खाता आधार से जुड़वा लें, क्योंकि पैसा उसी में आएगा।
offices: [gram_panchayat]
links:
  - {url: "https://pmayg.nic.in", label: {en: The scheme's website, hi: योजना की वेबसाइट}}

typical:
  state: bihar
  residence: rural
  social_category: obc
  is_minority: false
  has_disability: false
  occupations: [farm_labourer]
  family_income: 120000
  personal_income: 60000
  land_hectares: 0
  owns_pucca_house: false
  owns_four_wheeler: false
  pays_income_tax: false
  household_pays_income_tax: false
  household_government_job: false
cases:
  - {name: a labourer in a kutcha house, expect: to_confirm, confirm_points: 2, preferences_met: 0, amounts: [120000, 12000, 70000]}
  - {name: the grant is higher in the hills, given: {state: uttarakhand}, expect: to_confirm, amounts: [130000, 12000, 70000]}
  - {name: lives in a town, given: {residence: urban}, expect: not_eligible}
  - {name: has a pucca house, given: {owns_pucca_house: true}, expect: not_eligible}
  - {name: has a car, given: {owns_four_wheeler: true}, expect: not_eligible}
  - {name: pays income tax, given: {pays_income_tax: true, household_pays_income_tax: true}, expect: not_eligible}
  - {name: has a government job, given: {occupations: [government_employee], household_government_job: true}, expect: not_eligible}
  - {name: a relative pays income tax, given: {household_pays_income_tax: true}, expect: to_confirm, confirm_points: 3}
  - {name: a relative has a government job, given: {household_government_job: true}, expect: to_confirm, confirm_points: 3}
  - {name: over the old limit each member's earnings must be checked, given: {family_income: 120001}, expect: to_confirm, confirm_points: 3}
  - {name: own earnings exactly on the reported limit, given: {personal_income: 180000, family_income: 300000}, expect: to_confirm, confirm_points: 3}
  - {name: own earnings over both limits, given: {personal_income: 180001, family_income: 300000}, expect: not_eligible}
  - {name: just under two and a half acres, given: {land_hectares: 1.011}, expect: to_confirm, confirm_points: 2}
  - {name: from two and a half acres irrigation matters, given: {land_hectares: 1.012}, expect: to_confirm, confirm_points: 3}
  - {name: reserved shares only rank, given: {social_category: st, is_minority: true, has_disability: true}, expect: to_confirm, preferences_met: 3}
  - {name: the house not yet asked about, without: [owns_pucca_house], expect: needs_info, missing: [owns_pucca_house]}
