id: oadp
name: {en: Old Age and Destitute Pension (Puducherry), hi: वृद्धावस्था और निराश्रित पेंशन (पुडुचेरी)}
aliases: [Puducherry old age pension, Pondicherry widow pension]
summary:
  en: Puducherry's monthly pension for older people, widows, deserted and unmarried women, and transgender people.
  hi: बुज़ुर्गों, विधवाओं, छोड़ी गई और अविवाहित महिलाओं, और ट्रांसजेंडर लोगों के लिए पुडुचेरी की मासिक पेंशन।
category: pension
also_under: [women]
authority: {en: "Women and Child Development Department, Puducherry", hi: "महिला एवं बाल विकास विभाग, पुडुचेरी"}
one_of: [social_pension]
state: puducherry

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/oadp", copied: 2025-06}

when:
  all:
    - {fact: state, is: puducherry, cite: "portal state/1 2ce750ad0087-1"}
    - any:
        - {fact: age, above: 55, on_limit: confirm, cite: "portal eligibility/1 b557c7b1adc6-10"}
        - all:
            - {fact: gender, is: female}
            - {fact: marital_status, is: widowed}
            - {fact: age, above: 18, on_limit: confirm}
          cite: "portal eligibility/2 da47a68fad3c-6"
        - all:
            - {fact: gender, is: female}
            - {fact: marital_status, is: [separated, divorced]}
            - confirm:
                en: Your husband left you at least 7 years ago, and has not lived with you since.
                hi: पति ने आपको कम से कम 7 साल पहले छोड़ दिया था, और तब से साथ नहीं रहे।
          cite: "portal eligibility/3 ace15bb36c2c-9"
        - all:
            - {fact: gender, is: female}
            - {fact: marital_status, is: never_married}
            - {fact: age, above: 40, on_limit: confirm}
          cite: "portal eligibility/4 8ba8c7307707-5"
        - all:
            - {fact: gender, is: transgender}
            - {fact: age, above: 21, on_limit: confirm}
          cite: "portal eligibility/5 2c4e848aedf3-4"
    - confirm:
        en: It is meant for people in need, but the page gives no income limit. Ask whether your income qualifies.
        hi: यह ज़रूरतमंदों के लिए है, पर पेज पर आमदनी की सीमा नहीं दी गई है। पूछ लें कि आपकी आमदनी पर यह मिलेगी या नहीं।
      cite: "portal details/1 41766d678c57-46"

benefits:
  - kind: cash
    period: month
    text: {en: "Pension, which rises with age", hi: "पेंशन, जो उम्र के साथ बढ़ती है"}
    amounts:
      - {value: 3000, when: {fact: age, at_least: 80}, cite: "portal benefits/3 af93af8a0e40-19"}
      - {value: 2000, when: {fact: age, at_least: 60}, cite: "portal benefits/2 9a3c9c7e2b40-21"}
      - {value: 1500, cite: "portal benefits/1 235f59386f0a-19"}

steps:
  - en: In Puducherry, apply at the Old Age Pension Section of the Women and Child Development Department.
    hi: पुडुचेरी में महिला एवं बाल विकास विभाग के वृद्धावस्था पेंशन अनुभाग में आवेदन करें।
  - en: In Karaikal, go to the Child Development Project Officer. In Mahe or Yanam, go to the Welfare Officer.
    hi: कराईकल में बाल विकास परियोजना अधिकारी के पास जाएँ। माहे या यानम में कल्याण अधिकारी के पास जाएँ।
  - en: You may have to wait. New names are added from time to time, as places and funds allow.
    hi: इंतज़ार करना पड़ सकता है। जगह और बजट होने पर समय-समय पर नए नाम जोड़े जाते हैं।
offices: [child_development_office]
links:
  - {url: "https://oaps.py.gov.in/Home/pension.aspx", label: {en: The department's page, hi: विभाग का पेज}}

typical: {state: puducherry, age: 56, gender: male, marital_status: married}
cases:
  - {name: a man of 56, expect: to_confirm, confirm_points: 1, amounts: [1500]}
  - {name: exactly 55, given: {age: 55}, expect: to_confirm, confirm_points: 2}
  - {name: a man of 54, given: {age: 54}, expect: not_eligible}
  - {name: the rate at 59, given: {age: 59}, expect: to_confirm, amounts: [1500]}
  - {name: the rate at 60, given: {age: 60}, expect: to_confirm, amounts: [2000]}
  - {name: the rate at 79, given: {age: 79}, expect: to_confirm, amounts: [2000]}
  - {name: the rate at 80, given: {age: 80}, expect: to_confirm, amounts: [3000]}
  - {name: a widow of 19, given: {gender: female, marital_status: widowed, age: 19}, expect: to_confirm, confirm_points: 1}
  - {name: a widow of 18, given: {gender: female, marital_status: widowed, age: 18}, expect: to_confirm, confirm_points: 2}
  - {name: a widow of 17, given: {gender: female, marital_status: widowed, age: 17}, expect: not_eligible}
  - {name: a young widower, given: {marital_status: widowed, age: 45}, expect: not_eligible}
  - {name: a deserted wife, given: {gender: female, marital_status: separated, age: 35}, expect: to_confirm, confirm_points: 2}
  - {name: a divorced woman, given: {gender: female, marital_status: divorced, age: 35}, expect: to_confirm, confirm_points: 2}
  - {name: a separated man, given: {marital_status: separated, age: 35}, expect: not_eligible}
  - {name: a married woman of 45, given: {gender: female, age: 45}, expect: not_eligible}
  - {name: an unmarried woman of 41, given: {gender: female, marital_status: never_married, age: 41}, expect: to_confirm, confirm_points: 1}
  - {name: an unmarried woman of 40, given: {gender: female, marital_status: never_married, age: 40}, expect: to_confirm, confirm_points: 2}
  - {name: an unmarried woman of 39, given: {gender: female, marital_status: never_married, age: 39}, expect: not_eligible}
  - {name: an unmarried man of 41, given: {marital_status: never_married, age: 41}, expect: not_eligible}
  - {name: a transgender person of 22, given: {gender: transgender, age: 22}, expect: to_confirm, confirm_points: 1}
  - {name: a transgender person of 21, given: {gender: transgender, age: 21}, expect: to_confirm, confirm_points: 2}
  - {name: a transgender person of 20, given: {gender: transgender, age: 20}, expect: not_eligible}
  - {name: lives in another state, given: {state: kerala}, expect: not_eligible}
