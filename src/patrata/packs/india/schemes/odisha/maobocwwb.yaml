id: maobocwwb
name: {en: Marriage Assistance for Odisha's Construction Workers, hi: ओडिशा के निर्माण श्रमिकों के लिए विवाह सहायता}
aliases: [Nirman Shramik marriage assistance, Odisha labour card marriage money, लेबर कार्ड शादी सहायता]
summary:
  en: Odisha's construction workers' board pays towards the wedding of a woman member, or of a member's daughter.
  hi: ओडिशा का निर्माण श्रमिक बोर्ड महिला सदस्य की अपनी शादी या सदस्य की बेटी की शादी के लिए पैसा देता है।
category: women
also_under: [work]
authority:
  en: Building and Other Construction Workers Welfare Board, Odisha
  hi: भवन एवं अन्य निर्माण श्रमिक कल्याण बोर्ड, ओडिशा
state: odisha

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/maobocwwb", copied: 2025-06}

when:
  all:
    - {fact: state, is: odisha, cite: "portal eligibility/2 294c0f265fbc-8"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/2 294c0f265fbc-8"
    - {fact: wedding_in_family, is: true, cite: "portal details/2 acfe225e8c53-42"}
    - any:
        # The member. One passage speaks only of women workers, and another of either spouse.
        - all:
            - {fact: occupations, has: construction_worker, cite: "portal eligibility/3 12a4763a4154-8"}
            - {fact: documents, has: construction_board_card, cite: "portal eligibility/9 208a7c659808-29"}
            - {fact: construction_board_months, at_least: 1, unit: year, cite: "portal eligibility/10 a78f1f047874-16"}
            - confirm:
                en: The bride is you or your daughter over 18, and was not married before.
                hi: दुल्हन आप खुद हैं या 18 साल से बड़ी आपकी बेटी है, और उसकी पहले शादी नहीं हुई थी।
              cite: ["portal eligibility/9 208a7c659808-29", "portal details/2 acfe225e8c53-42"]
            - any:
                - {fact: gender, is: female}
                - confirm:
                    en: The board takes a father's claim for his daughter. Part of the official page speaks only of women workers.
                    hi: बोर्ड बेटी के लिए पिता का आवेदन लेता है। सरकारी पेज के एक हिस्से में सिर्फ़ महिला श्रमिकों की बात है।
              cite: ["portal eligibility/8 10daabf95a27-5", "portal benefits/4 31e8079a5123-16"]
        # The member's daughter.
        - all:
            - {fact: family_construction_worker, is: true, cite: "portal eligibility/9 208a7c659808-29"}
            - {fact: gender, is: female, cite: "portal eligibility/8 10daabf95a27-5"}
            - {fact: age, above: 18, on_limit: confirm, cite: "portal eligibility/9 208a7c659808-29"}
            - confirm:
                en: This is your own first wedding, and your mother or father has been in the board for at least 1 year.
                hi: यह आपकी अपनी पहली शादी है, और आपकी माँ या पिता कम से कम 1 साल से बोर्ड में दर्ज हैं।
              cite: ["portal eligibility/9 208a7c659808-29", "portal eligibility/10 a78f1f047874-16"]
    - confirm:
        en: The member still meets the board's terms, which are age 18 to 60, 90 days of building work a year, and no other welfare fund.
        hi: सदस्य अब भी बोर्ड की शर्तें पूरी करता है, यानी उम्र 18 से 60 साल, साल में 90 दिन निर्माण का काम, और किसी दूसरे कल्याण कोष की सदस्यता नहीं।
      cite: ["portal eligibility/4 91f09fa9e8cb-9", "portal eligibility/5 72ecc9dd8472-19", "portal eligibility/6 5476609712cc-16"]
set_aside:
  - {cite: "portal eligibility/1 c024d1d705f5-7", reason: "a heading"}
  - {cite: "portal eligibility/7 213a22e246f6-7", reason: "a heading"}

benefits:
  - kind: cash
    period: once
    per: household
    text:
      en: For each wedding, for at most 2 daughters. If both parents are members, only one is paid.
      hi: हर शादी पर, ज़्यादा से ज़्यादा 2 बेटियों के लिए। माता-पिता दोनों सदस्य हों तो पैसा एक को ही मिलता है।
    amounts:
      - {value: 50000, cite: "portal benefits/1 28184f2924a8-5"}

documents:
  needed: [marriage_proof, photo, fee_receipt]
  cite: ["portal documents/13 8fb7fabb9b52-4", "portal documents/14 a342b5a38400-8", "portal documents/15 ad2c627e67b1-34"]
steps:
  - en: Get a photo of the couple, the receipt for the board's yearly fee, and a marriage certificate. One from the sarpanch or councillor will do.
    hi: दूल्हा-दुल्हन की फ़ोटो, बोर्ड के सालाना अंशदान की रसीद और शादी का प्रमाण पत्र लें। सरपंच या पार्षद का प्रमाण पत्र भी चलेगा।
  - en: Log in on the board's website and choose this scheme under Benefit, or give Form-XLV to the labour office.
    hi: बोर्ड की वेबसाइट पर लॉग इन करके Benefit में यह योजना चुनें, या श्रम दफ़्तर में Form-XLV जमा करें।
offices: [labour_office, construction_board]
links:
  - {url: "https://nirmanshramik.odisha.gov.in/website/schemes", label: {en: The board's schemes, hi: बोर्ड की योजनाएँ}}

typical:
  {state: odisha, is_domiciled: true, wedding_in_family: true, gender: male, age: 45, occupations: [construction_worker],
   documents: [construction_board_card], construction_board_months: 12, family_construction_worker: true}
cases:
  - {name: a father registered for a year, expect: to_confirm, confirm_points: 3, amounts: [50000]}
  - {name: a woman member may also be a member's daughter, given: {gender: female, age: 25}, expect: to_confirm, confirm_points: 3}
  - {name: a month short, given: {construction_board_months: 11}, expect: not_eligible}
  - {name: never registered, given: {documents: [], construction_board_months: 0}, expect: not_eligible}
  - {name: has left construction work, given: {occupations: []}, expect: not_eligible}
  - {name: a worker's daughter of 19, given: {gender: female, age: 19, occupations: [], documents: [], construction_board_months: 0}, expect: to_confirm, confirm_points: 2}
  - {name: a daughter of exactly 18 is told to ask, given: {gender: female, age: 18, occupations: [], documents: [], construction_board_months: 0}, expect: to_confirm, confirm_points: 3}
  - {name: a daughter of 17, given: {gender: female, age: 17, occupations: [], documents: [], construction_board_months: 0}, expect: not_eligible}
  - {name: no construction worker in the family, given: {gender: female, age: 19, occupations: [], documents: [], construction_board_months: 0, family_construction_worker: false}, expect: not_eligible}
  - {name: no wedding, given: {wedding_in_family: false}, expect: not_eligible}
  - name: the card not yet asked
    without: [documents, construction_board_months]
    expect: needs_info
    missing: [documents, construction_board_months]
  - {name: lives in another state, given: {state: assam}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 4}
