id: lado-lakshmi
name: {en: Lado Lakshmi Yojana, hi: लाडो लक्ष्मी योजना}
aliases: [Lado Laxmi, Haryana 2100 scheme, लाडो लक्ष्मी]
summary:
  en: Reported to pay ₹2,100 a month to Haryana's women aged 23 or more whose family earns under ₹1 lakh a year.
  hi: खबरों के मुताबिक हरियाणा की 23 साल या ज़्यादा उम्र की महिलाओं को हर महीने ₹2,100, अगर परिवार की सालाना आमदनी ₹1 लाख से कम है।
category: women
authority: {en: Government of Haryana, hi: हरियाणा सरकार}
state: haryana

reported:
  launch:
    url: "https://www.thehawk.in/news/india/haryana-cm-announces-rs-2100-monthly-assistance-for-women-above-23"
    date: 2025-08-28
    text:
      en: From September 2025, women aged 23 or more get ₹2,100 a month if family income is under ₹1 lakh. She, or her husband if she is married, needs 15 years in Haryana. Women on certain pensions are left out.
      hi: सितंबर 2025 से 23 साल या ज़्यादा उम्र की महिलाओं को ₹2,100 महीना, अगर परिवार की आमदनी ₹1 लाख से कम है। महिला को, या शादीशुदा हो तो पति को, हरियाणा में 15 साल हो चुके हों। कुछ पेंशन पाने वाली महिलाएँ इससे बाहर हैं।

when:
  all:
    - reported: launch
      when: {fact: state, is: haryana}
      confirm:
        en: Your home is in Haryana. It is that state's scheme.
        hi: आपका घर हरियाणा में है। यह उसी राज्य की योजना है।
    - reported: launch
      when:
        all:
          - {fact: gender, is: female}
          - {fact: age, at_least: 23}
      confirm:
        en: Reports say that it is only for women aged 23 or more. Ask whether that rules you out.
        hi: खबरों के मुताबिक यह सिर्फ़ 23 साल या ज़्यादा उम्र की महिलाओं के लिए है। पूछ लें कि यह रोक आप पर लगती है या नहीं।
    - reported: launch
      when: {fact: family_income, below: 100000}
      confirm:
        en: Reports say that family income must be under ₹1 lakh a year. Ask whether that limit still applies.
        hi: खबरों के मुताबिक परिवार की सालाना आमदनी ₹1 लाख से कम होनी चाहिए। पूछ लें कि यह सीमा अब भी लागू है या नहीं।
    - reported: launch
      when: {fact: receives_social_pension, is: false}
      confirm:
        en: Reports say that women on certain pensions are left out. Ask whether yours is one of them.
        hi: खबरों के मुताबिक कुछ पेंशन पाने वाली महिलाएँ इससे बाहर हैं। पूछ लें कि आपकी पेंशन उनमें है या नहीं।
    - confirm:
        en: You have lived in Haryana for 15 years, or your husband has if you are married.
        hi: आप 15 साल से हरियाणा में रह रही हैं, या शादीशुदा हैं तो आपके पति इतने समय से रह रहे हैं।
      cite: reported launch

benefits:
  - kind: cash
    period: month
    text: {en: Money for you (as reported), hi: आपके लिए पैसा (खबरों के मुताबिक)}
    amounts:
      - {value: 2100, cite: reported launch}

steps:
  - en: Ask at a Common Service Centre what the rules are now and how to apply. These details come from a news report.
    hi: जन सेवा केंद्र पर पूछें कि अभी नियम क्या हैं और आवेदन कैसे होता है। यह जानकारी एक खबर से ली गई है।
offices: [csc]

typical: {state: haryana, gender: female, age: 23, family_income: 99999, receives_social_pension: false}
cases:
  - {name: a report alone qualifies nobody, expect: to_confirm, confirm_points: 2, amounts: [2100]}
  - {name: an older woman with less income, given: {age: 45, family_income: 50000}, expect: to_confirm, confirm_points: 2}
  - {name: under the reported age, given: {age: 22}, expect: to_confirm, confirm_points: 3}
  - {name: a man, given: {gender: male}, expect: to_confirm, confirm_points: 3}
  - {name: on the reported income limit, given: {family_income: 100000}, expect: to_confirm, confirm_points: 3}
  - {name: already on a pension, given: {receives_social_pension: true}, expect: to_confirm, confirm_points: 3}
  - {name: lives in another state, given: {state: punjab}, expect: to_confirm, confirm_points: 3}
