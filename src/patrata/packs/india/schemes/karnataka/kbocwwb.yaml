id: kbocwwb
name: {en: Pension for Construction Workers (Karnataka), hi: निर्माण श्रमिक पेंशन (कर्नाटक)}
aliases: [Karnataka labour card pension, KBOCWWB pension]
summary:
  en: A monthly pension from age 60 for construction workers registered with Karnataka's board.
  hi: कर्नाटक के बोर्ड में दर्ज निर्माण मज़दूरों को 60 की उम्र से मासिक पेंशन।
category: pension
authority: {en: Karnataka Building and Other Construction Workers Welfare Board, hi: कर्नाटक भवन एवं अन्य निर्माण श्रमिक कल्याण बोर्ड}
one_of: [social_pension]
state: karnataka

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/kbocwwb", copied: 2025-06}

when:
  all:
    - {fact: state, is: karnataka, cite: "portal eligibility/6 04b3c4143aa1-19"}
    - {fact: age, at_least: 60, cite: ["portal eligibility/7 577fa7dafff9-9", "portal eligibility/3 84e37594abff-11"]}
    - {fact: construction_board_months, at_least: 3, unit: year, cite: "portal eligibility/8 89d24dca3399-22"}
    - confirm:
        en: As a building worker, you were in Karnataka's board for 3 years in a row before you turned 60.
        hi: 60 की उम्र से पहले आप निर्माण मज़दूर के तौर पर लगातार 3 साल कर्नाटक के बोर्ड के सदस्य रहे।
      cite: ["portal eligibility/8 89d24dca3399-22", "portal eligibility/2 236013500355-10", "portal eligibility/4 72ecc9dd8472-19"]
    - any:
        - all:
            - {fact: receives_social_pension, is: false}
            - {fact: receives_service_pension, is: false}
        - confirm:
            en: You cannot draw a similar government benefit as well. Ask whether your pension counts, and whether you can switch.
            hi: इसके साथ ऐसा ही दूसरा सरकारी लाभ नहीं ले सकते। पूछ लें कि आपकी पेंशन उसमें गिनी जाएगी या नहीं, और क्या उसे बदल सकते हैं।
      cite: "portal eligibility/9 0e24848cb9ec-13"
set_aside:
  - {cite: "portal eligibility/1 c024d1d705f5-7", reason: a heading}
  - {cite: "portal eligibility/5 213a22e246f6-7", reason: a heading}

benefits:
  - kind: cash
    period: month
    up_to: true
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 3000, cite: "portal benefits/1 eedfc063e047-6"}

steps:
  - en: Log in to the board's website with your registered mobile number and the OTP.
    hi: दर्ज मोबाइल नंबर और ओटीपी से बोर्ड की वेबसाइट पर लॉग इन करें।
  - en: Open Schemes, choose this one, upload your papers and submit. The board's phone is 080-29753078.
    hi: Schemes खोलें, यह योजना चुनें, कागज़ अपलोड करके भेज दें। बोर्ड का फ़ोन 080-29753078 है।
offices: [construction_board]
links:
  - {url: "https://kbocwwb.karnataka.gov.in/pension", label: {en: The board's page, hi: बोर्ड का पेज}}

typical: {state: karnataka, age: 60, documents: [construction_board_card], construction_board_months: 36, receives_social_pension: false, receives_service_pension: false}
cases:
  - {name: aged 60 with three years in the board, expect: to_confirm, confirm_points: 1, amounts: [3000]}
  - {name: a year too young, given: {age: 59}, expect: not_eligible}
  - {name: a month short, given: {construction_board_months: 35}, expect: not_eligible}
  - {name: never registered, given: {documents: [], construction_board_months: 0}, expect: not_eligible}
  - {name: has a social pension, given: {receives_social_pension: true}, expect: to_confirm, confirm_points: 2}
  - {name: has a service pension, given: {receives_service_pension: true}, expect: to_confirm, confirm_points: 2}
  - {name: lives in another state, given: {state: kerala}, expect: not_eligible}
