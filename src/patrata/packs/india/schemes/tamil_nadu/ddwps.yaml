id: ddwps
name: {en: Destitute or Deserted Wives Pension Scheme (Tamil Nadu), hi: निराश्रित या परित्यक्ता महिला पेंशन योजना (तमिलनाडु)}
aliases: [Tamil Nadu deserted women pension]
summary:
  en: A monthly pension for divorced or deserted women in Tamil Nadu who have little to live on.
  hi: तमिलनाडु की उन तलाकशुदा या छोड़ी गई महिलाओं को मासिक पेंशन जिनके पास गुज़ारे का साधन बहुत कम है।
category: pension
also_under: [women]
authority: {en: "Social Welfare and Women Empowerment Department, Tamil Nadu", hi: "समाज कल्याण एवं महिला सशक्तिकरण विभाग, तमिलनाडु"}
one_of: [social_pension]
state: tamil_nadu

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ddwps", copied: 2025-06}

when:
  all:
    - {fact: state, is: tamil_nadu, cite: "portal state/1 b11f144e03b1-2"}
    - any:
        - {fact: gender, is: female}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules mention only women. Ask whether you can apply as a transgender person.
                hi: नियमों में सिर्फ़ महिलाओं का ज़िक्र है। पूछ लें कि ट्रांसजेंडर होने पर आप आवेदन कर सकते हैं या नहीं।
      cite: "portal eligibility/2 1fd6b1631412-7"
    - {fact: marital_status, is: [divorced, separated], cite: "portal eligibility/1 3a093a26c211-14"}
    - {fact: age, at_least: 30, cite: "portal eligibility/3 48de83e43a82-10"}
    - confirm:
        en: You are legally divorced, or your husband left you. Ask whether the wait of 5 years applies and is over.
        hi: आपका कानूनी तलाक हुआ है, या पति ने आपको छोड़ दिया है। पूछ लें कि 5 साल की शर्त आप पर लागू है और पूरी हो गई है या नहीं।
      cite: "portal eligibility/1 3a093a26c211-14"
    - confirm:
        en: You are destitute, with little or nothing to live on.
        hi: आप निराश्रित हैं, यानी गुज़ारे का साधन नहीं है या बहुत कम है।
      cite: "portal eligibility/2 1fd6b1631412-7"
    - confirm:
        en: "Your fixed assets, such as land or a house, are worth no more than ₹1,00,000."
        hi: "आपकी अचल संपत्ति, जैसे ज़मीन या मकान, ₹1,00,000 से ज़्यादा की नहीं है।"
      cite: "portal eligibility/4 f6756dac3bbb-9"

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1000, cite: "portal benefits/2 e5f2d01759b1-4"}
  - kind: in_kind
    text: {en: "Free clothes at Pongal and Deepavali, and 2 to 4 kg of rice a month", hi: "पोंगल और दीपावली पर मुफ़्त कपड़े, और हर महीने 2 से 4 किलो चावल"}

steps:
  - en: Take copies of your papers to a Common Service Centre, where your biometrics are checked.
    hi: कागज़ों की कॉपी लेकर जन सेवा केंद्र जाएँ। वहाँ बायोमेट्रिक से पहचान होगी।
  - en: Have the form filled in there, and keep the dated receipt. Ask what the pension is now.
    hi: वहीं फ़ॉर्म भरवाएँ और तारीख वाली रसीद सँभालकर रखें। पूछ लें कि अभी पेंशन कितनी है।
offices: [csc]
links:
  - {url: "https://tnlegalservices.tn.gov.in/swwe/Annexure_English.pdf", label: {en: Documents to take, hi: ज़रूरी दस्तावेज़}}

typical: {state: tamil_nadu, age: 30, gender: female, marital_status: separated}
cases:
  - {name: a deserted wife of 30, expect: to_confirm, confirm_points: 3, amounts: [1000, null]}
  - {name: divorced, given: {marital_status: divorced}, expect: to_confirm}
  - {name: a year too young, given: {age: 29}, expect: not_eligible}
  - {name: married, given: {marital_status: married}, expect: not_eligible}
  - {name: a man, given: {gender: male}, expect: not_eligible}
  - {name: a transgender person is told to ask, given: {gender: transgender}, expect: to_confirm, confirm_points: 4}
  - {name: lives in another state, given: {state: kerala}, expect: not_eligible}
