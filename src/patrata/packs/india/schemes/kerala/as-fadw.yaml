id: as-fadw
name: {en: Abhayakiranam, hi: अभयकिरणम, ml: അഭയകിരണം}
aliases: [Kerala destitute widow assistance]
summary:
  en: Monthly cash for the close relative who gives a home to a destitute widow over 50. Answer as the widow.
  hi: 50 से ऊपर की बेसहारा विधवा को अपने घर में रखने वाले करीबी रिश्तेदार को हर महीने नकद। जवाब विधवा की ओर से दें।
  ml: 50 കഴിഞ്ഞ അശരണയായ വിധവയ്ക്ക് അഭയം നൽകുന്ന അടുത്ത ബന്ധുവിന് പ്രതിമാസ ധനസഹായം. വിധവയുടെ വിവരങ്ങളാണ് നൽകേണ്ടത്.
category: women
authority: {en: "Social Justice Department, Kerala", hi: "सामाजिक न्याय विभाग, केरल", ml: "സാമൂഹ്യനീതി വകുപ്പ്, കേരളം"}
narrow: 2
excludes: [ak]
state: kerala

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/as-fadw", copied: 2025-06}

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
    - {fact: gender, is_not: male, cite: "portal eligibility/2 64c7cb289290-13"}
    - {fact: marital_status, is: widowed, cite: "portal eligibility/2 64c7cb289290-13"}
    - {fact: age, above: 50, on_limit: confirm, cite: "portal eligibility/2 64c7cb289290-13"}
    - {fact: family_income, below: 100000, cite: "portal eligibility/3 b6170ba04e79-9"}
    - {fact: receives_service_pension, is: false, cite: "portal eligibility/4 a7573f6b78b2-12"}
    - confirm:
        en: You are a widow with no home or support of your own, and a close relative shelters you.
        hi: आप विधवा हैं, आपका अपना घर या सहारा नहीं है, और किसी करीबी रिश्तेदार ने आपको आसरा दिया है।
        ml: സ്വന്തമായി വീടോ ആശ്രയമോ ഇല്ലാത്ത വിധവയാണ് നിങ്ങൾ. അടുത്ത ബന്ധുവിന്റെ സംരക്ഷണയിലാണ് കഴിയുന്നത്.
      cite: ["portal eligibility/2 64c7cb289290-13", "portal details/2 3a483cb09ec7-16", "portal details/3 9684b47082e0-23"]
    - confirm:
        en: You get no family pension, and nothing from Social Justice Department schemes such as Aswasakiranam or Samashwasam.
        hi: आपको पारिवारिक पेंशन नहीं मिलती, और आश्वासकिरणम या समाश्वासम जैसी सामाजिक न्याय विभाग की योजनाओं से भी कुछ नहीं मिलता।
        ml: കുടുംബ പെൻഷനോ, ആശ്വാസകിരണം, സമാശ്വാസം പോലുള്ള സാമൂഹ്യനീതി വകുപ്പിന്റെ സഹായമോ നിങ്ങൾക്ക് കിട്ടുന്നില്ല.
      cite: ["portal eligibility/4 a7573f6b78b2-12", "portal eligibility/5 55f95ae058f7-17"]

benefits:
  - kind: cash
    period: month
    text: {en: Paid to the relative who shelters you, hi: आसरा देने वाले रिश्तेदार को, ml: അഭയം നൽകുന്ന ബന്ധുവിന്}
    amounts:
      - {value: 1000, cite: "portal benefits/1 87e3aa79e099-24"}

steps:
  - en: Ask the District Social Justice Office whether places are left. The first phase covered only 200 people, for 6 months.
    hi: ज़िला सामाजिक न्याय कार्यालय में पूछें कि जगह बची है या नहीं। पहले चरण में सिर्फ़ 200 लोगों को 6 महीने के लिए मंज़ूरी थी।
    ml: ഇപ്പോൾ അപേക്ഷിക്കാമോ എന്ന് ജില്ലാ സാമൂഹ്യനീതി ഓഫീസിൽ ചോദിക്കുക. ആദ്യഘട്ടത്തിൽ 200 പേർക്ക് 6 മാസത്തേക്ക് മാത്രമായിരുന്നു അനുമതി.
  - en: Fill in the form and hand it in there with your papers.
    hi: फ़ॉर्म भरकर कागज़ों के साथ वहीं जमा करें।
    ml: ഫോം പൂരിപ്പിച്ച് രേഖകളോടൊപ്പം അവിടെ നൽകുക.
offices: [tehsil_social_welfare]
links:
  - {url: "http://swd.kerala.gov.in/DOCUMENTS/Downloadables/Application%20Forms/13927.pdf", label: {en: The application form, hi: आवेदन फ़ॉर्म, ml: അപേക്ഷാ ഫോം}}

typical: {state: kerala, is_domiciled: true, gender: female, marital_status: widowed, age: 51, family_income: 99999, receives_service_pension: false}
cases:
  - {name: a widow of 51 just under the income limit, expect: to_confirm, confirm_points: 2, amounts: [1000]}
  - {name: exactly 50, given: {age: 50}, expect: to_confirm, confirm_points: 3}
  - {name: aged 49, given: {age: 49}, expect: not_eligible}
  - {name: on the income limit, given: {family_income: 100000}, expect: not_eligible}
  - {name: a widower, given: {gender: male}, expect: not_eligible}
  - {name: divorced, given: {marital_status: divorced}, expect: not_eligible}
  - {name: has a service pension, given: {receives_service_pension: true}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 3}
  - {name: lives in another state, given: {state: karnataka}, expect: not_eligible}
