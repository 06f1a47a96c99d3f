id: mswr
name: {en: Mangalya, hi: मंगल्या, ml: മംഗല്യ}
aliases: [Kerala widow remarriage scheme]
summary:
  en: A single payment for a widow or legally divorced woman who marries again.
  hi: दोबारा शादी करने वाली विधवा या कानूनी तौर पर तलाकशुदा महिला को एक बार की मदद।
  ml: പുനർവിവാഹം ചെയ്യുന്ന വിധവയ്ക്കോ നിയമപരമായി വിവാഹമോചിതയായ സ്ത്രീക്കോ ഒറ്റത്തവണ ധനസഹായം.
category: women
authority: {en: "Women and Child Development Department, Kerala", hi: "महिला एवं बाल विकास विभाग, केरल", ml: "വനിതാ ശിശുവികസന വകുപ്പ്, കേരളം"}
narrow: 2
state: kerala

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mswr", copied: 2025-06}

when:
  all:
    - {fact: state, is: kerala, cite: "portal eligibility/1 e741fb9f1f55-9"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
            ml: "സ്ഥിരമായ വീട് മറ്റൊരു സംസ്ഥാനത്താണെങ്കിലും ഓഫീസ് നിങ്ങളെ ഇവിടത്തെ താമസക്കാരായി കണക്കാക്കുന്നു."
      cite: "portal eligibility/1 e741fb9f1f55-9"
    - {fact: gender, is_not: male, cite: "portal eligibility/2 36d18a35c204-10"}
    - {fact: age, at_least: 18, at_most: 50, cite: "portal eligibility/3 acc0763eba22-24"}
    # Someone who has just remarried answers "married".
    - {fact: marital_status, is: [widowed, divorced, married], cite: ["portal eligibility/2 36d18a35c204-10", "portal eligibility/3 acc0763eba22-24"]}
    - {fact: wedding_in_family, is: true, cite: "portal benefits/1 b5865149340f-18"}
    - confirm:
        en: The wedding is your own, and you are a woman marrying again after being widowed or legally divorced.
        hi: शादी आपकी अपनी है, और आप विधवा होने या कानूनी तलाक के बाद दोबारा शादी करने वाली महिला हैं।
        ml: വിവാഹം നിങ്ങളുടേതാണ്. ഭർത്താവിന്റെ മരണത്തിനോ നിയമപരമായ വിവാഹമോചനത്തിനോ ശേഷമുള്ള പുനർവിവാഹമാണിത്.
      cite: ["portal eligibility/2 36d18a35c204-10", "portal eligibility/3 acc0763eba22-24", "portal benefits/1 b5865149340f-18"]

benefits:
  - kind: cash
    period: once
    text: {en: Help for the remarriage, hi: दोबारा शादी पर मदद, ml: പുനർവിവാഹത്തിനുള്ള സഹായം}
    amounts:
      - {value: 25000, cite: "portal benefits/1 b5865149340f-18"}

steps:
  - en: Give your application to the Child Development Project Officer, who sends it on to the district. Ask which papers to attach.
    hi: आवेदन बाल विकास परियोजना अधिकारी को दें, जो उसे ज़िले में भेजते हैं। पूछ लें कि कौन-से कागज़ लगाने हैं।
    ml: അപേക്ഷ ശിശുവികസന പദ്ധതി ഓഫീസർക്ക് നൽകുക. അവർ അത് ജില്ലാ ഓഫീസിലേക്ക് അയയ്ക്കും. വേണ്ട രേഖകൾ ചോദിച്ചറിയുക.
offices: [child_development_office]

typical: {state: kerala, is_domiciled: true, gender: female, age: 50, marital_status: widowed, wedding_in_family: true}
cases:
  - {name: a widow of 50 about to marry, expect: to_confirm, confirm_points: 1, amounts: [25000]}
  - {name: aged 51, given: {age: 51}, expect: not_eligible}
  - {name: divorced at 18, given: {age: 18, marital_status: divorced}, expect: to_confirm}
  - {name: aged 17, given: {age: 17}, expect: not_eligible}
  - {name: she may have just remarried, given: {marital_status: married}, expect: to_confirm}
  - {name: a first marriage, given: {marital_status: never_married}, expect: not_eligible}
  - {name: separated without a divorce, given: {marital_status: separated}, expect: not_eligible}
  - {name: a widower, given: {gender: male}, expect: not_eligible}
  - {name: no wedding, given: {wedding_in_family: false}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 2}
  - {name: lives in another state, given: {state: karnataka}, expect: not_eligible}
