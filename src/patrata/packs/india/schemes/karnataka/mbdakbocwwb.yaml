id: mbdakbocwwb
name: {en: Maternity Benefit for Construction Workers (Karnataka), hi: निर्माण श्रमिक मातृत्व सहायता (कर्नाटक)}
aliases: [Karnataka labour card delivery assistance, KBOCWWB maternity benefit]
summary:
  en: Cash for the first 2 deliveries of a woman construction worker who holds Karnataka's labour card.
  hi: कर्नाटक का लेबर कार्ड रखने वाली महिला निर्माण मज़दूर को पहले 2 प्रसव पर पैसा।
category: women
authority: {en: Karnataka Building and Other Construction Workers Welfare Board, hi: कर्नाटक भवन एवं अन्य निर्माण श्रमिक कल्याण बोर्ड}
state: karnataka

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mbdakbocwwb", copied: 2025-06}

when:
  all:
    - {fact: state, is: karnataka, cite: "portal eligibility/6 54d18ddf72f3-20"}
    - {fact: documents, has: construction_board_card, cite: "portal eligibility/6 54d18ddf72f3-20"}
    - {fact: age, at_least: 18, cite: "portal eligibility/3 84e37594abff-11"}
    - any:
        - {fact: gender, is: female}
        - confirm:
            en: The rules mention only women. Ask whether you can apply as a transgender person.
            hi: नियमों में सिर्फ़ महिलाओं का ज़िक्र है। पूछ लें कि ट्रांसजेंडर होने पर आप आवेदन कर सकते हैं या नहीं।
      cite: "portal eligibility/6 54d18ddf72f3-20"
    - {fact: is_pregnant_or_new_mother, is: true, cite: ["portal eligibility/7 deeeab694ba9-5", "portal details/2 14530f5c40f8-21"]}
    - any:
        - {fact: earlier_children, is: [none, one]}
        - confirm:
            en: This is only your second delivery, for example because you had twins before.
            hi: यह आपका दूसरा ही प्रसव है, जैसे कि पहले जुड़वाँ बच्चे हुए हों।
      cite: "portal eligibility/8 1ca62e6f898b-9"
    - confirm:
        en: The registration with Karnataka's board is still valid. It needs 90 days of building work in a year, and renewal every 3 years.
        hi: कर्नाटक के बोर्ड में पंजीकरण अभी चालू है। इसके लिए साल में 90 दिन का निर्माण काम और हर 3 साल में नवीनीकरण चाहिए।
      cite: ["portal eligibility/2 236013500355-10", "portal eligibility/4 72ecc9dd8472-19", "portal eligibility/6 54d18ddf72f3-20", "portal application/23 527100c0a972-21"]
set_aside:
  - {cite: "portal eligibility/1 c024d1d705f5-7", reason: a heading}
  - {cite: "portal eligibility/5 213a22e246f6-7", reason: a heading}

benefits:
  - kind: cash
    period: once
    text: {en: Cash for the delivery, hi: प्रसव पर पैसा}
    amounts:
      - {value: 50000, cite: "portal benefits/1 7ab571cc8958-12"}

steps:
  - en: Log in to the board's website with your registered mobile number and the OTP.
    hi: दर्ज मोबाइल नंबर और ओटीपी से बोर्ड की वेबसाइट पर लॉग इन करें।
  - en: Open Schemes, choose this one, upload your papers and submit. The board's phone is 080-29753078.
    hi: Schemes खोलें, यह योजना चुनें, कागज़ अपलोड करके भेज दें। बोर्ड का फ़ोन 080-29753078 है।
offices: [construction_board]
links:
  - {url: "https://kbocwwb.karnataka.gov.in/delivery", label: {en: The board's page, hi: बोर्ड का पेज}}

typical: {state: karnataka, age: 18, gender: female, documents: [construction_board_card], is_pregnant_or_new_mother: true, earlier_children: none}
cases:
  - {name: a registered worker's first baby, expect: to_confirm, confirm_points: 1, amounts: [50000]}
  - {name: her second baby, given: {earlier_children: one}, expect: to_confirm, confirm_points: 1}
  - {name: two children already, given: {earlier_children: two_or_more}, expect: to_confirm, confirm_points: 2}
  - {name: a transgender worker is told to ask, given: {gender: transgender}, expect: to_confirm, confirm_points: 2}
  - {name: not expecting, given: {is_pregnant_or_new_mother: false}, expect: not_eligible}
  - {name: a year too young, given: {age: 17}, expect: not_eligible}
  - {name: never registered, given: {documents: []}, expect: not_eligible}
  - {name: lives in another state, given: {state: kerala}, expect: not_eligible}
