id: cmpsmp
name: {en: Mukhyamantri Pension Yojana (Chhattisgarh), hi: मुख्यमंत्री पेंशन योजना (छत्तीसगढ़)}
aliases: [Chief Minister Pension Scheme, CG widow pension, CM pension Chhattisgarh]
summary:
  en: Chhattisgarh's monthly pension for older people, widows and deserted women who are on the socio-economic census list and get no other pension.
  hi: उन बुज़ुर्गों, विधवाओं और पति से छोड़ी गई महिलाओं के लिए छत्तीसगढ़ की मासिक पेंशन, जिनका नाम सामाजिक-आर्थिक जनगणना की सूची में है और जिन्हें दूसरी पेंशन नहीं मिलती।
category: pension
authority: {en: "Social Welfare Department, Chhattisgarh", hi: "समाज कल्याण विभाग, छत्तीसगढ़"}
state: chhattisgarh
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/cmpsmp", copied: 2025-06}

when:
  all:
    - {fact: state, is: chhattisgarh, cite: "portal eligibility/1 0cb9e1605ed0-8"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 0cb9e1605ed0-8"}
    - any:
        - {fact: age, at_least: 60, cite: ["portal eligibility/2 b903b9c31bcb-11", "portal eligibility/3 5b1cfc877e2a-10"]}
        - all:
            - {fact: gender, is: female}
            - {fact: age, at_least: 18}
            - any:
                - {fact: marital_status, is: [widowed, separated]}
                - all:
                    - {fact: marital_status, is: divorced}
                    - confirm:
                        en: The rules name deserted women. Ask whether a divorce counts.
                        hi: नियमों में पति से छोड़ी गई महिलाओं की बात है। पूछ लें कि तलाक इसमें गिना जाएगा या नहीं।
          cite: ["portal eligibility/2 b903b9c31bcb-11", "portal eligibility/4 b8703203f29f-12"]
    - confirm:
        en: Your name is on the 2011 Socio-Economic and Caste Census list. In a village, your household must be marked there as automatically included or as deprived in at least one way.
        hi: आपका नाम 2011 की सामाजिक-आर्थिक और जाति जनगणना की सूची में है। गाँव में आपका परिवार उसमें अपने-आप शामिल या कम से कम एक तरह से वंचित दर्ज होना चाहिए।
      cite: ["portal eligibility/5 39d964a745e5-22", "portal eligibility/6 92721407531e-40"]
    - {fact: receives_social_pension, is: false, cite: "portal eligibility/7 27ac1196f4a1-17"}
    - {fact: receives_service_pension, is: false, cite: "portal eligibility/7 27ac1196f4a1-17"}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 500, cite: "portal benefits/1 0c3082f994dd-14"}
availability:
  - {status: open, since: 2018-05-31, cite: "portal open_date/1 6a3627447064-3"}

steps:
  - en: Get the free form from your gram panchayat or municipal office. If they have none, write on plain paper.
    hi: ग्राम पंचायत या नगर पालिका से मुफ़्त फ़ॉर्म लें। फ़ॉर्म न हो तो सादे कागज़ पर अर्ज़ी लिखें।
  - en: Hand it in at the same office and keep the receipt.
    hi: उसी दफ़्तर में जमा करें और रसीद सँभालकर रखें।
offices: [gram_panchayat, municipality]
links:
  - {url: "https://sw.cg.gov.in/sites/default/files/cm-pensan-yojana.pdf", label: {en: The rules and the form, hi: नियम और फ़ॉर्म}}
  - {url: "https://sw.cg.gov.in/en/chief-minister-pension-scheme", label: {en: About the scheme, hi: योजना की जानकारी}}

typical: {state: chhattisgarh, is_domiciled: true, age: 60, gender: female, marital_status: married, receives_social_pension: false, receives_service_pension: false}
cases:
  - {name: a married woman of 60, expect: to_confirm, confirm_points: 1, amounts: [500]}
  - {name: a man of 60, given: {gender: male}, expect: to_confirm}
  - {name: married and 59, given: {age: 59}, expect: not_eligible}
  - {name: a widow of 18, given: {age: 18, marital_status: widowed}, expect: to_confirm, confirm_points: 1}
  - {name: a widow of 17, given: {age: 17, marital_status: widowed}, expect: not_eligible}
  - {name: a deserted woman, given: {age: 35, marital_status: separated}, expect: to_confirm, confirm_points: 1}
  - {name: a divorced woman is told to ask, given: {age: 35, marital_status: divorced}, expect: to_confirm, confirm_points: 2}
  - {name: a young widower, given: {age: 35, gender: male, marital_status: widowed}, expect: not_eligible}
  - {name: already has a pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: retired from a government job, given: {receives_service_pension: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
