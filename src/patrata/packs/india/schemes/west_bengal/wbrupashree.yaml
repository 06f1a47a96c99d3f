id: wbrupashree
name: {en: Rupashree Prakalpa, hi: रूपश्री प्रकल्प}
aliases: [Rupashree, Rupasree, Bengal marriage grant]
summary:
  en: West Bengal gives a bride from a low-income family a grant before her first wedding.
  hi: पश्चिम बंगाल में कम आमदनी वाले परिवार की दुल्हन को पहली शादी से पहले एकमुश्त मदद मिलती है।
category: women
authority:
  en: Women and Child Development and Social Welfare Department, West Bengal
  hi: महिला एवं बाल विकास और समाज कल्याण विभाग, पश्चिम बंगाल
state: west_bengal

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/wbrupashree", copied: 2026-01}

# The bride applies in her own name, so the facts are hers.
when:
  all:
    - {fact: state, is: west_bengal, cite: "portal eligibility/5 f3a6e9088b52-34"}
    - any:
        - {fact: years_in_state, at_least: 5}
        - confirm:
            en: You were born in West Bengal, or your parents live there permanently.
            hi: आपका जन्म पश्चिम बंगाल में हुआ है, या आपके माता-पिता वहाँ के स्थायी निवासी हैं।
      cite: "portal eligibility/5 f3a6e9088b52-34"
    - any:
        - {fact: gender, is: female}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules mention only women and girls. Ask whether you can apply as a transgender person.
                hi: नियमों में सिर्फ़ महिलाओं और लड़कियों का ज़िक्र है। पूछ लें कि ट्रांसजेंडर होने पर आप आवेदन कर सकते हैं या नहीं।
      cite: "portal eligibility/1 5080eba851f9-11"
    - {fact: wedding_in_family, is: true, cite: "portal eligibility/1 5080eba851f9-11"}
    - {fact: age, at_least: 18, cite: "portal eligibility/2 aea7eadc0ffb-10"}
    - {fact: marital_status, is: never_married, cite: ["portal eligibility/3 295260542be1-12", "portal eligibility/4 f66b525cbe45-8"]}
    - {fact: family_income, at_most: 150000, cite: "portal eligibility/6 ed4a490beb5d-14"}
    - confirm:
        en: The coming wedding is your own, and the groom is 21 or older.
        hi: होने वाली शादी आपकी अपनी है, और दूल्हा 21 साल या उससे बड़ा है।
      cite: ["portal eligibility/1 5080eba851f9-11", "portal eligibility/7 59603191e53a-11"]
    - fact: has_bank_account
      is: true
      cite: "portal eligibility/8 b38af3c8f24e-16"
      remedy:
        text: {en: Open a bank account in your own name first., hi: पहले अपने नाम से बैंक खाता खुलवाएँ।}
        office: bank
    - confirm:
        en: Your account is active and in your name alone, at a bank with IFSC and MICR codes that takes NEFT payments.
        hi: आपका खाता चालू है और सिर्फ़ आपके नाम पर है। बैंक के IFSC और MICR कोड हैं और वहाँ NEFT से पैसा आ सकता है।
      cite: ["portal eligibility/8 b38af3c8f24e-16", "portal eligibility/9 4a727b3a2b3c-34"]

benefits:
  - kind: cash
    period: once
    text: {en: Wedding grant, hi: शादी के लिए मदद}
    amounts:
      - {value: 25000, cite: "portal benefits/1 6c9bc3309416-25"}
availability:
  - {status: open, since: 2018-01-31, cite: "portal open_date/1 c4acb72980cd-3"}

documents:
  needed: [bank_account]
  cite: "portal eligibility/8 b38af3c8f24e-16"
steps:
  - en: Get the free form from your block, sub-divisional or municipal corporation office, and ask which papers go with it.
    hi: अपने ब्लॉक, एसडीओ या नगर निगम दफ़्तर से मुफ़्त फ़ॉर्म लें और पूछ लें कि कौन-से कागज़ लगेंगे।
  - en: Hand it in there 30 to 60 days before the wedding.
    hi: शादी से 30 से 60 दिन पहले वहीं जमा करें।
  - en: An officer will come to check. The money is due at least 5 days before the wedding.
    hi: एक अधिकारी जाँच करने आएगा। पैसा शादी से कम से कम 5 दिन पहले आ जाना चाहिए।
offices: [block_office, municipality]
links:
  - {url: "http://wbcdwdsw.gov.in/User/rupashree_prakalpa", label: {en: The scheme's page, hi: योजना का पेज}}

typical:
  {state: west_bengal, years_in_state: 5, gender: female, age: 18, marital_status: never_married, wedding_in_family: true,
   family_income: 150000, documents: [bank_account]}
cases:
  - {name: a bride of 18 on the income limit, expect: to_confirm, confirm_points: 2, amounts: [25000]}
  - {name: a girl of 17, given: {age: 17}, expect: not_eligible}
  - {name: a newcomer needs birth or parents in the state, given: {years_in_state: 4}, expect: to_confirm, confirm_points: 3}
  - {name: a groom, given: {gender: male}, expect: not_eligible}
  - {name: the rules do not address a transgender person, given: {gender: transgender}, expect: to_confirm, confirm_points: 3}
  - {name: no wedding is planned, given: {wedding_in_family: false}, expect: not_eligible}
  - {name: the wedding is over, given: {marital_status: married}, expect: not_eligible}
  - {name: a second marriage, given: {marital_status: divorced}, expect: not_eligible}
  - {name: a rupee over the income limit, given: {family_income: 150001}, expect: not_eligible}
  - {name: has no bank account yet, given: {documents: []}, expect: not_eligible}
  - {name: lives in another state, given: {state: assam}, expect: not_eligible}
