id: aay
name: {en: Abua Awas Yojana, hi: अबुआ आवास योजना}
aliases: [Abua Awas, Abua Aawas, Jharkhand housing scheme]
summary:
  en: Jharkhand helps families with no pucca home to build one with three rooms and a kitchen.
  hi: झारखंड सरकार बिना पक्के घर वाले परिवारों को तीन कमरे और रसोई वाला घर बनाने में मदद देती है।
category: housing
authority:
  en: Rural Development Department, Jharkhand
  hi: ग्रामीण विकास विभाग, झारखंड
applicants: [person, household]
state: jharkhand

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/aay", copied: 2025-06}

when:
  all:
    - {fact: state, is: jharkhand, cite: "portal state/1 6a3de28f534f-1"}
    # The page does not say whether the named groups must also lack a pucca house, so they are a second route.
    - any:
        - {fact: owns_pucca_house, is: false, cite: "portal eligibility/1 7094554fb496-10"}
        - confirm:
            en: Yours is a particularly vulnerable tribal (PVTG) family, or was hit by a natural disaster or freed from bonded labour, and the office accepts it despite your pucca house.
            hi: आपका परिवार आदिम जनजाति (पीवीटीजी) का है, या प्राकृतिक आपदा से पीड़ित है, या बंधुआ मज़दूरी से छूटा है, और पक्का घर होने पर भी दफ़्तर आवेदन लेता है।
          cite: "portal eligibility/2 23b1af98027a-19"
    - confirm:
        en: Your family has had no house under PM Awas, Indira Awas, Birsa Awas or a like scheme.
        hi: आपके परिवार को पीएम आवास, इंदिरा आवास, बिरसा आवास या ऐसी किसी योजना में घर नहीं मिला है।
      cite: "portal eligibility/3 fdb909008090-20"
    - any:
        - {fact: residence, is: rural}
        - confirm:
            en: The scheme covers your town. The Rural Development Department runs it, so ask first.
            hi: यह योजना आपके शहर में लागू है। इसे ग्रामीण विकास विभाग चलाता है, इसलिए पहले पूछ लें।
      cite: "portal details/1 4fb2392f87e7-15"

benefits:
  - kind: cash
    period: once
    per: household
    text: {en: Money to build the house, hi: घर बनाने के लिए पैसा}
    amounts:
      - {value: 200000, cite: "portal benefits/1 bf0c3fd100a9-10"}
  - kind: work
    period: once
    per: household
    text: {en: Wages for 95 days of labour under MGNREGA, hi: मनरेगा में 95 दिन की मज़दूरी}

steps:
  - en: Ask for the form at the block or district office, or register on the scheme's website.
    hi: प्रखंड या ज़िला कार्यालय से फ़ॉर्म माँगें, या योजना की वेबसाइट पर पंजीकरण करें।
  - en: Hand it in with the papers that it asks for, and keep the dated receipt.
    hi: माँगे गए कागज़ों के साथ जमा करें और तारीख वाली रसीद सँभालकर रखें।
  - en: Houses are given in phases, and the neediest families come first.
    hi: घर कई चरणों में दिए जाते हैं, और सबसे ज़रूरतमंद परिवारों की बारी पहले आती है।
offices: [block_office]
links:
  - {url: "https://aay.jharkhand.gov.in/", label: {en: The scheme's website, hi: योजना की वेबसाइट}}

typical: {state: jharkhand, owns_pucca_house: false, residence: rural}
cases:
  - {name: a village family in a kutcha house, expect: to_confirm, confirm_points: 1, amounts: [200000, null]}
  - {name: with a pucca house only the named groups may claim, given: {owns_pucca_house: true}, expect: to_confirm, confirm_points: 2}
  - {name: a town family is told to ask, given: {residence: urban}, expect: to_confirm, confirm_points: 2}
  - {name: lives in another state, given: {state: assam}, expect: not_eligible}
