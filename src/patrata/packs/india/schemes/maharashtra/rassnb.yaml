id: rassnb
name: {en: Ramai Awas (Gharkul) Yojana, hi: रमाई आवास (घरकुल) योजना}
aliases: [Ramai Gharkul, Gharkul Yojana, रमाई घरकुल]
summary:
  en: Money for Scheduled Caste and Neo-Buddhist families in Maharashtra to build a house on their own land.
  hi: महाराष्ट्र के अनुसूचित जाति और नवबौद्ध परिवारों को अपनी ज़मीन पर घर बनाने के लिए पैसा।
category: housing
authority: {en: "Social Justice and Special Assistance Department, Maharashtra", hi: "सामाजिक न्याय एवं विशेष सहायता विभाग, महाराष्ट्र"}
state: maharashtra

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/rassnb", copied: 2026-07}

when:
  all:
    - {fact: state, is: maharashtra, cite: "portal eligibility/1 38da4e673efb-10"}
    - {fact: years_in_state, at_least: 15, cite: "portal eligibility/1 38da4e673efb-10"}
    - any:
        - {fact: social_category, is: sc}
        - all:
            - {fact: is_minority, is: true}
            - confirm: {en: You are Neo-Buddhist (Nav-Buddha)., hi: आप नवबौद्ध हैं।}
      cite: "portal details/2 31760b319db5-27"
    - any:
        - {fact: personal_income, at_most: 100000, cite: ["portal eligibility/3 3f5d29d04c21-7", "portal eligibility/2 bfc6df490061-9"]}
        - all:
            - {fact: residence, is: urban}
            - {fact: personal_income, at_most: 150000}
          cite: "portal eligibility/4 db8143d73057-7"
        - all:
            - {fact: residence, is: urban}
            - {fact: personal_income, at_most: 200000}
            - confirm: {en: Your city has a municipal corporation., hi: आपके शहर में महानगरपालिका है।}
          cite: "portal eligibility/5 de0535121490-7"
    - confirm: {en: You own land to build on., hi: घर बनाने के लिए आपकी अपनी ज़मीन है।}
      cite: "portal eligibility/7 adda179f6990-8"
    - confirm:
        en: You get no other government housing help, and nobody else in your family has had this one.
        hi: आपको किसी और सरकारी आवास योजना का लाभ नहीं मिलता, और परिवार में किसी और को यह मदद नहीं मिली है।
      cite: ["portal eligibility/6 f1fdcf5e79de-10", "portal eligibility/8 388d4b664905-16"]
prefer:
  - {fact: is_bpl, is: true, cite: "portal eligibility/10 7a7f27c042a5-12"}
set_aside:
  - {cite: "portal eligibility/9 6a3fc4549ffb-3", reason: a heading}

benefits:
  - kind: cash
    period: once
    per: household
    up_to: true
    text:
      en: Money for a house. A town gets ₹1,50,000 with a 7.5% share from you, and a corporation city ₹2,00,000 with 10%. In a village you add nothing.
      hi: घर के लिए पैसा। नगरपालिका में ₹1,50,000 और आपका हिस्सा 7.5%, महानगरपालिका में ₹2,00,000 और आपका हिस्सा 10%। गाँव में आपको कुछ नहीं देना होता।
    amounts:
      - {value: 100000, when: {fact: residence, is: rural}, cite: "portal benefits/2 e28810c350b6-29"}
      - {value: 200000, cite: "portal benefits/2 e28810c350b6-29"}

documents:
  needed: [domicile_certificate, caste_certificate, aadhaar, address_proof, identity_proof, photo]
  cite: ["portal documents/1 5eb004a637c6-3", "portal documents/2 69bf835a0279-2", "portal documents/3 473931883e2f-2", "portal documents/4 20a1a836f8f7-2", "portal documents/5 ef805cb6e241-2", "portal documents/6 f44979ab6962-3"]
steps:
  - en: Ask for the form at the social welfare office, the district's rural development agency or the municipal office.
    hi: समाज कल्याण दफ़्तर, ज़िले की ग्रामीण विकास एजेंसी या नगरपालिका से फ़ॉर्म माँगें।
  - en: Hand it in with your photo and copies of your papers. Take a dated receipt.
    hi: फ़ोटो और कागज़ों की कॉपी के साथ जमा करें। तारीख वाली रसीद लें।
offices: [tehsil_social_welfare, municipality]
links:
  - {url: "https://sjsa.maharashtra.gov.in/en/ramai-awas-gharkul-scheme-sc-nav-buddha-urban-and-rural", label: {en: The department's page, hi: विभाग का पेज}}

typical: {state: maharashtra, years_in_state: 15, social_category: sc, is_minority: false, residence: rural, personal_income: 100000, is_bpl: true}
cases:
  - {name: a villager on the income limit, expect: to_confirm, confirm_points: 2, amounts: [100000], preferences_met: 1}
  - {name: BPL is only a priority, given: {is_bpl: false}, expect: to_confirm, preferences_met: 0}
  - {name: a rupee over the village limit, given: {personal_income: 100001}, expect: not_eligible}
  - {name: on the town limit, given: {residence: urban, personal_income: 150000}, expect: to_confirm, confirm_points: 2, amounts: [200000]}
  - {name: over it only a corporation will do, given: {residence: urban, personal_income: 150001}, expect: to_confirm, confirm_points: 3}
  - {name: on the corporation limit, given: {residence: urban, personal_income: 200000}, expect: to_confirm, confirm_points: 3}
  - {name: a rupee over every limit, given: {residence: urban, personal_income: 200001}, expect: not_eligible}
  - {name: another category, given: {social_category: obc}, expect: not_eligible}
  - {name: someone from a minority may be Neo-Buddhist, given: {social_category: general, is_minority: true}, expect: to_confirm, confirm_points: 3}
  - {name: a year short in the state, given: {years_in_state: 14}, expect: not_eligible}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
