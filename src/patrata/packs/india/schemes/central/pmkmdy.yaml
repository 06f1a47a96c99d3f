id: pmkmdy
name: {en: Pradhan Mantri Kisan Maandhan Yojana, hi: प्रधानमंत्री किसान मानधन योजना}
aliases: [Kisan Maandhan, PM-KMY, kisan pension, farmer pension, किसान पेंशन]
summary:
  en: A pension plan for younger farmers with little land. You pay in every month, and the pension starts only at 60.
  hi: कम ज़मीन वाले कम उम्र के किसानों के लिए पेंशन योजना। हर महीने पैसा जमा करना होता है, और पेंशन 60 की उम्र पर ही शुरू होती है।
category: pension
also_under: [farming]
authority: {en: Ministry of Agriculture and Farmers Welfare, hi: कृषि और किसान कल्याण मंत्रालय}

reported:
  terms:
    url: "https://www.thehindubusinessline.com/economy/agri-business/pension-scheme-for-small-and-marginal-farmers-launched/article28941897.ece"
    date: 2019-08-09
    text:
      en: "Farmers with up to 2 hectares join at 18 to 40, pay ₹55 to ₹200 a month, and get ₹3,000 a month from 60."
      hi: "2 हेक्टेयर तक ज़मीन वाले किसान 18 से 40 की उम्र में जुड़ते हैं, महीने में ₹55 से ₹200 देते हैं, और 60 की उम्र से ₹3,000 महीना पाते हैं।"

when:
  all:
    - reported: terms
      when: {fact: occupations, has: farmer}
      confirm:
        en: You count as a farmer. Reports say that it is only for farmers.
        hi: आप किसान गिने जाते हैं। खबरों के मुताबिक यह सिर्फ़ किसानों के लिए है।
    - reported: terms
      when: {fact: age, at_least: 18, at_most: 40}
      confirm:
        en: You can join at your age. Reports give 18 to 40.
        hi: आप इस उम्र में जुड़ सकते हैं। खबरों में उम्र 18 से 40 साल है।
    - reported: terms
      when: {fact: land_hectares, at_most: 2}
      confirm:
        en: Your land is within the limit, which is reported to be 2 hectares.
        hi: आपकी ज़मीन सीमा के अंदर है, जो 2 हेक्टेयर बताई गई है।
    - confirm:
        en: No other rule bars you. The list of those who cannot join is unconfirmed, so ask before you pay.
        hi: आप पर कोई और रोक नहीं लगती। कौन नहीं जुड़ सकता, इसकी पुष्टि नहीं है, इसलिए पैसा देने से पहले पूछ लें।
      cite: reported terms
prefer:
  - all:
      - {fact: occupations, has: farmer}
      - {fact: age, at_least: 18, at_most: 40}
      - {fact: land_hectares, at_most: 2}
    cite: reported terms

benefits:
  - kind: savings
    period: month
    text: {en: "A pension from age 60, if you keep paying in until then", hi: "60 की उम्र से पेंशन, अगर तब तक पैसा जमा करते रहें"}
    amounts:
      - {value: 3000, cite: reported terms}

steps:
  - en: Ask at a Common Service Centre whether you can join, and enrol there.
    hi: जन सेवा केंद्र पर पूछें कि आप जुड़ सकते हैं या नहीं, और वहीं नाम लिखवाएँ।
  - en: Pay in every month. The payment is reported to be between ₹55 and ₹200.
    hi: हर महीने पैसा जमा करें। किस्त ₹55 से ₹200 के बीच बताई गई है।
offices: [csc]

typical: {occupations: [farmer], age: 18, land_hectares: 2}
cases:
  - {name: a farmer of 18 on the land limit, expect: to_confirm, confirm_points: 2, preferences_met: 1, amounts: [3000]}
  - {name: seventeen is under the reported age, given: {age: 17}, expect: to_confirm, confirm_points: 3, preferences_met: 0}
  - {name: forty is within it, given: {age: 40}, expect: to_confirm, confirm_points: 2, preferences_met: 1}
  - {name: at 41 a report alone does not reject, given: {age: 41}, expect: to_confirm, confirm_points: 3, preferences_met: 0}
  - {name: over the reported land limit, given: {land_hectares: 2.01}, expect: to_confirm, confirm_points: 3, preferences_met: 0}
  - {name: does other work, given: {occupations: [weaver]}, expect: to_confirm, confirm_points: 3, preferences_met: 0}
