id: wdwps
name: {en: Widow and Destitute Women Pension (Punjab), hi: विधवा और निराश्रित महिला पेंशन (पंजाब)}
aliases: [Punjab widow pension, Punjab vidhwa pension]
summary:
  en: Punjab's monthly pension for widows and destitute women under 58, and unmarried women over 30, who have little income.
  hi: कम आमदनी वाली 58 साल से छोटी विधवा और बेसहारा महिलाओं, और 30 साल से बड़ी अविवाहित महिलाओं के लिए पंजाब की मासिक पेंशन।
category: pension
also_under: [women]
authority: {en: "Social Security, Women and Child Development Department, Punjab", hi: "सामाजिक सुरक्षा, महिला एवं बाल विकास विभाग, पंजाब"}
one_of: [social_pension]
state: punjab

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/wdwps", copied: 2025-06}

when:
  all:
    - {fact: state, is: punjab, cite: "portal eligibility/1 c97e7664e1db-8"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 c97e7664e1db-8"}
    - {fact: gender, is: female, cite: "portal eligibility/3 eae80cebe904-9"}
    - {fact: personal_income, at_most: 60000, cite: "portal eligibility/2 9c6dd095c2eb-14"}
    - any:
        - all:
            - {fact: marital_status, is: widowed, cite: "portal eligibility/4 35e378829b30-2"}
            - {fact: age, below: 58, cite: "portal eligibility/8 8e94174bb653-7"}
        - all:
            - {fact: marital_status, is: never_married, cite: "portal eligibility/6 6794ebf1c4fa-2"}
            - {fact: age, above: 30, on_limit: confirm, cite: "portal eligibility/9 41363536fbee-5"}
        - all:
            - {fact: marital_status, is: [married, divorced, separated], cite: "portal eligibility/5 100aa8527c04-2"}
            - {fact: age, below: 58, cite: "portal eligibility/8 8e94174bb653-7"}
            - confirm:
                en: The office counts you as destitute, with nobody to support you.
                hi: कार्यालय आपको निराश्रित मानता है, यानी आपका खर्च उठाने वाला कोई नहीं है।
              cite: "portal eligibility/5 100aa8527c04-2"
prefer:
  - {fact: marital_status, is_not: married, cite: ["portal eligibility/4 35e378829b30-2", "portal eligibility/5 100aa8527c04-2", "portal eligibility/6 6794ebf1c4fa-2"]}
set_aside:
  - {cite: "portal eligibility/7 089aaadb5abb-7", reason: a heading}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1500, cite: "portal benefits/1 0c35a7f466c2-5"}

steps:
  - en: Log in on the Digital Punjab portal and open this pension, or download the paper form.
    hi: डिजिटल पंजाब पोर्टल पर लॉगिन करके यह पेंशन खोलें, या कागज़ी फ़ॉर्म डाउनलोड करें।
  - en: Fill it in and send it with the papers that it asks for.
    hi: फ़ॉर्म भरें और माँगे गए कागज़ों के साथ जमा करें।
links:
  - {url: "https://connect.punjab.gov.in/service/citizenservice/112", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}
  - {url: "https://punjab.gov.in/wp-content/uploads/2023/08/Widow-Destitute-pension-1.pdf", label: {en: The paper form, hi: कागज़ी फ़ॉर्म}}

typical: {state: punjab, is_domiciled: true, gender: female, age: 57, marital_status: widowed, personal_income: 60000}
cases:
  - {name: a widow of 57 on the income limit, expect: eligible, amounts: [1500], preferences_met: 1}
  - {name: a widow of 58, given: {age: 58}, expect: not_eligible}
  - {name: unmarried at 31, given: {marital_status: never_married, age: 31}, expect: eligible}
  - {name: unmarried at exactly 30, given: {marital_status: never_married, age: 30}, expect: to_confirm}
  - {name: unmarried at 29, given: {marital_status: never_married, age: 29}, expect: not_eligible}
  - {name: a divorced woman may be destitute, given: {marital_status: divorced}, expect: to_confirm}
  - {name: so may a separated one, given: {marital_status: separated}, expect: to_confirm}
  - {name: and rarely a married one, given: {marital_status: married}, expect: to_confirm, preferences_met: 0}
  - {name: divorced at 58, given: {marital_status: divorced, age: 58}, expect: not_eligible}
  - {name: a rupee over the limit, given: {personal_income: 60001}, expect: not_eligible}
  - {name: a widower, given: {gender: male}, expect: not_eligible}
  - {name: lives in another state, given: {state: haryana}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
