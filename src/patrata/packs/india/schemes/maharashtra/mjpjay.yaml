id: mjpjay
name: {en: Mahatma Jyotirao Phule Jan Arogya Yojana, hi: महात्मा ज्योतिराव फुले जन आरोग्य योजना}
aliases: [MJPJAY, Mahatma Phule Yojana, Jeevandayee, महात्मा फुले योजना]
summary:
  en: Cashless hospital treatment for Maharashtra's families, whatever their income, at listed government and private hospitals.
  hi: महाराष्ट्र के परिवारों को सूची वाले सरकारी और निजी अस्पतालों में बिना पैसे दिए इलाज, आमदनी चाहे जो हो।
category: health
authority: {en: "Public Health and Family Welfare Department, Maharashtra", hi: "सार्वजनिक स्वास्थ्य एवं परिवार कल्याण विभाग, महाराष्ट्र"}
state: maharashtra
applicants: [person, household]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mjpjay", copied: 2026-07}

when:
  any:
    - all:
        - {fact: state, is: maharashtra, cite: "portal details/3 6851d2809afa-16"}
        - any:
            - all:
                - {fact: ration_card, is: [antyodaya, priority, other]}
                - {fact: is_domiciled, is: true}
              cite: ["portal eligibility/1 e64c4be928be-15", "portal eligibility/3 4d50fedfb4c7-10", "portal details/3 6851d2809afa-16"]
            - confirm:
                en: Your family has a Maharashtra ration card or domicile certificate. Or you live in a recognised ashram school or care home, or your family has a recognised journalist or a worker in the state's construction board.
                hi: आपके परिवार के पास महाराष्ट्र का राशन कार्ड या निवास प्रमाण पत्र है। या आप मान्य आश्रम शाला या आश्रय गृह में रहते हैं, या परिवार में कोई मान्य पत्रकार या राज्य के निर्माण कामगार बोर्ड का सदस्य है।
              cite: ["portal eligibility/4 83f60e91100f-15", "portal eligibility/6 5923fa36b7ae-8", "portal eligibility/7 a8a4b09ae017-7", "portal eligibility/8 839f0d8580aa-9", "portal eligibility/9 de34ea2f71a7-10", "portal eligibility/10 7b685bb3bbd0-18", "portal eligibility/11 3dcd09d29173-21"]
    - all:
        - {fact: state, is: karnataka}
        - {fact: residence, is: rural}
        - {fact: ration_card, is: [antyodaya, priority, other]}
        - confirm:
            en: You live in one of the 865 listed border villages of Belgaon, Karwar, Kalburgi or Bidar, with an Antyodaya, priority or Annapurna card.
            hi: आप बेलगाँव, कारवार, कलबुर्गी या बीदर के सूची वाले 865 सीमावर्ती गाँवों में से किसी में रहते हैं, और अंत्योदय, प्राथमिकता या अन्नपूर्णा कार्ड है।
      cite: ["portal eligibility/15 284cbdedb636-20", "portal eligibility/16 2c6c8ed4bdc1-4", "portal eligibility/17 471b9e6a4d1c-4", "portal eligibility/18 27bdc29af1a5-2"]
set_aside:
  - {cite: "portal eligibility/2 f5aa9bd934a6-2", reason: a heading}
  - {cite: "portal eligibility/5 435058e2974e-2", reason: a heading}
  - {cite: "portal eligibility/12 bf13c4e76c21-2", reason: a heading}
  - {cite: "portal eligibility/14 5411f61c9375-2", reason: a heading}
  - {cite: "portal eligibility/13 4374b40cfd95-19", reason: "separate cover for visitors hurt on the state's roads, and is given as a step"}

benefits:
  - kind: insurance
    period: year
    per: household
    up_to: true
    text: {en: "Hospital cover, shared with Ayushman Bharat and not on top of it", hi: "अस्पताल में इलाज का कवर, जो आयुष्मान भारत को मिलाकर है, उससे अलग नहीं"}
    amounts:
      - {value: 500000, cite: "portal benefits/1 37207d5f7bc6-35"}

documents:
  needed: [identity_proof]
  sometimes: [aadhaar, ration_card, domicile_certificate]
  cite: ["portal documents/1 b3cb81930fb5-15", "portal documents/2 bbbe73b2f9a2-12", "portal eligibility/1 e64c4be928be-15", "portal eligibility/4 83f60e91100f-15"]
steps:
  - en: Go to a hospital in the scheme's network with a photo ID and your ration card or domicile certificate.
    hi: फ़ोटो वाला पहचान पत्र और राशन कार्ड या निवास प्रमाण पत्र लेकर योजना से जुड़े अस्पताल जाएँ।
  - en: Ask whether your treatment is covered, fill in the form there and keep the receipt.
    hi: पूछें कि आपका इलाज योजना में आता है या नहीं, वहीं फ़ॉर्म भरें और रसीद रखें।
  - en: A visitor hurt in a road accident in Maharashtra can also ask, for treatment up to ₹1 lakh.
    hi: महाराष्ट्र में सड़क हादसे में घायल बाहर के लोग भी ₹1 लाख तक का इलाज माँग सकते हैं।
offices: [listed_hospital]

typical: {state: maharashtra, is_domiciled: true, ration_card: priority, residence: rural}
cases:
  - {name: a family with a priority card, expect: eligible, amounts: [500000]}
  - {name: an Antyodaya card, given: {ration_card: antyodaya}, expect: eligible}
  - {name: a white card, given: {ration_card: other}, expect: eligible}
  - {name: no card needs other proof, given: {ration_card: none}, expect: to_confirm}
  - {name: a migrant's card may be another state's, given: {is_domiciled: false}, expect: to_confirm}
  - {name: a Karnataka village may be on the border list, given: {state: karnataka}, expect: to_confirm}
  - {name: so with an Antyodaya card, given: {state: karnataka, ration_card: antyodaya}, expect: to_confirm}
  - {name: another card there may be Annapurna, given: {state: karnataka, ration_card: other}, expect: to_confirm}
  - {name: a Karnataka family with no card, given: {state: karnataka, ration_card: none}, expect: not_eligible}
  - {name: a Karnataka town, given: {state: karnataka, residence: urban}, expect: not_eligible}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
