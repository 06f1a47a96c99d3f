id: kbs
name: {en: Krishak Bandhu, hi: कृषक बंधु}
aliases: [Krishak Bondhu, Krishok Bondhu, Bengal farmer scheme]
summary:
  en: West Bengal pays farmers who own land in each of the two crop seasons. It also pays a lump sum if an enrolled farmer dies or is disabled in an accident.
  hi: पश्चिम बंगाल में ज़मीन वाले किसानों को दोनों फ़सली मौसमों में पैसा मिलता है। योजना से जुड़े किसान की मौत या हादसे में अपंगता पर एकमुश्त रकम भी मिलती है।
category: farming
also_under: [insurance]
authority:
  en: Agriculture Department, West Bengal
  hi: कृषि विभाग, पश्चिम बंगाल
state: west_bengal

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/kbs", copied: 2025-06}

when:
  all:
    - {fact: state, is: west_bengal, cite: "portal eligibility/2 9c58d08962d4-9"}
    - any:
        - all:
            - any:
                - {fact: is_domiciled, is: true}
                - confirm:
                    en: "The office counts you as a resident, though your permanent home is in another state."
                    hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
              cite: "portal eligibility/2 9c58d08962d4-9"
            - {fact: occupations, has: farmer, cite: "portal eligibility/4 9797406f6d37-8"}
            - {fact: land_hectares, above: 0, cite: "portal eligibility/3 6beb3dd43047-10", found_only: the page asks for land of one's own and names no least area}
            - any:
                - {fact: land_hectares, at_most: 2, unit: acre, cite: "portal eligibility/3 6beb3dd43047-10"}
                - confirm:
                    en: The office will enrol you with over 2 acres. The official page stops the yearly payment at 2 acres, but offers the death and disability grant to every farming family.
                    hi: दफ़्तर 2 एकड़ से ज़्यादा ज़मीन पर भी आपका नाम जोड़ता है। सरकारी पेज पर सालाना मदद 2 एकड़ तक ही है, पर मौत और अपंगता की रकम हर किसान परिवार के लिए है।
                  cite: "portal details/3 7e4cff158b91-24"
        - all:
            - {fact: death_in_family, is: true, cite: "portal eligibility/7 d7c3f04714bc-10"}
            - confirm:
                en: You are the legal heir of a farmer who was in Krishak Bandhu and died aged 18 to 60. An heir claims only the lump sum.
                hi: आप कृषक बंधु से जुड़े ऐसे किसान के कानूनी वारिस हैं जिनकी मौत 18 से 60 साल की उम्र में हुई। वारिस को सिर्फ़ एकमुश्त रकम मिलती है।
              cite: ["portal eligibility/6 4d672c5e07b6-13", "portal eligibility/7 d7c3f04714bc-10", "portal benefits/6 8c717c8c1d91-16"]
        - all:
            - {fact: has_disability, is: true}
            - confirm:
                en: You were a farmer in Krishak Bandhu, and became disabled aged 18 to 60. This gives only the lump sum.
                hi: आप कृषक बंधु से जुड़े किसान थे और 18 से 60 साल की उम्र में दिव्यांग हुए। इसमें सिर्फ़ एकमुश्त रकम मिलती है।
          cite: "portal eligibility/6 4d672c5e07b6-13"
set_aside:
  - {cite: "portal eligibility/1 02a9cc5503da-3", reason: "a heading"}
  - {cite: "portal eligibility/5 dedb95e77306-4", reason: "a heading"}

benefits:
  - kind: cash
    period: year
    text:
      en: Paid in 2 parts to a farmer with up to 2 acres. Under 1 acre it goes by area, and the least amount is shown.
      hi: 2 एकड़ तक के किसान को 2 किस्तों में। 1 एकड़ से कम पर रकम ज़मीन के हिसाब से मिलती है, और यहाँ सबसे कम रकम दिखाई गई है।
    amounts:
      - {value: 10000, when: {fact: land_hectares, at_least: 1, at_most: 2, unit: acre}, cite: ["portal benefits/2 c92ff257002c-31", "portal eligibility/3 6beb3dd43047-10"]}
      - value: 4000
        when:
          all:
            - {fact: land_hectares, above: 0, found_only: the page asks for land of one's own and names no least area}
            - {fact: land_hectares, below: 1, unit: acre}
        cite: "portal benefits/3 76ba9b1dcd5a-30"
  - kind: insurance
    period: once
    up_to: true
    text:
      en: If a farmer aged 18 to 60 dies, or is disabled for life in an accident
      hi: 18 से 60 साल के किसान की मौत या हादसे में स्थायी अपंगता होने पर
    amounts:
      - {value: 200000, cite: ["portal benefits/5 a370d397da33-35", "portal benefits/7 d62d78b45931-18"]}

documents:
  needed: [land_record, bank_account, photo]
  sometimes: [heir_certificate]
  cite: ["portal benefits/9 372966963b60-8", "portal benefits/10 c2fd81cb2104-8", "portal benefits/11 246ae8c99f42-12", "portal application/3 f7e237fc0ef6-33"]
steps:
  - en: Get the form from the gram panchayat or the block's agriculture office. You can also sign up online.
    hi: ग्राम पंचायत या ब्लॉक के कृषि दफ़्तर से फ़ॉर्म लें। ऑनलाइन पंजीकरण भी कर सकते हैं।
  - en: Hand it in there with your photo and papers, and keep the receipt.
    hi: फ़ोटो और कागज़ लगाकर वहीं जमा करें और रसीद सँभालकर रखें।
  - en: For help, call 8336957370 or 6291720406.
    hi: मदद के लिए 8336957370 या 6291720406 पर फ़ोन करें।
offices: [gram_panchayat, agriculture_office]
links:
  - {url: "https://bsk.wb.gov.in/register", label: {en: Sign up online, hi: ऑनलाइन पंजीकरण करें}}
  - {url: "https://krishakbandhu.wb.gov.in", label: {en: Track your application, hi: आवेदन की स्थिति देखें}}

typical: {has_disability: false, state: west_bengal, is_domiciled: true, occupations: [farmer], land_hectares: 0.4047, death_in_family: false}
cases:
  - {name: a farmer with just over an acre, expect: eligible, amounts: [10000, 200000]}
  - {name: exactly one acre, given: {land_hectares: 0.40468564224}, expect: eligible, amounts: [10000, 200000]}
  - {name: just under an acre, given: {land_hectares: 0.4046}, expect: eligible, amounts: [4000, 200000]}
  - {name: a tiny plot, given: {land_hectares: 0.001}, expect: eligible, amounts: [4000, 200000]}
  - {name: exactly two acres, given: {land_hectares: 0.80937128448}, expect: eligible, amounts: [10000, 200000]}
  - {name: over two acres only the cover is offered, given: {land_hectares: 0.8094}, expect: to_confirm, confirm_points: 1, amounts: [null, 200000]}
  - {name: owns no land, given: {land_hectares: 0}, expect: not_eligible}
  - {name: owns land but does not farm, given: {occupations: []}, expect: not_eligible}
  - {name: may be a farmer's heir, given: {occupations: [], land_hectares: 0, death_in_family: true}, expect: to_confirm, confirm_points: 1, amounts: [null, 200000]}
  - {name: lives in another state, given: {state: assam}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 1}
  - {name: a farmer who became disabled and farms no more, given: {occupations: [], has_disability: true}, expect: to_confirm}
