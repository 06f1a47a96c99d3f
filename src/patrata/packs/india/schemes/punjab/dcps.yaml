id: dcps
name: {en: Dependent Children Pension (Punjab), hi: आश्रित बच्चों की पेंशन (पंजाब)}
aliases: [Punjab orphan pension, ashrit bacche pension]
summary:
  en: Monthly money in Punjab for a child under 21 whose mother or father has died, or whose parents are away or cannot look after the family.
  hi: पंजाब में 21 साल से छोटे उस बच्चे के लिए हर महीने पैसा, जिसकी माँ या पिता नहीं रहे, या माता-पिता घर से दूर रहते हैं या परिवार नहीं सँभाल सकते।
category: pension
also_under: [women]
authority: {en: "Social Security, Women and Child Development Department, Punjab", hi: "सामाजिक सुरक्षा, महिला एवं बाल विकास विभाग, पंजाब"}
state: punjab

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/dcps", copied: 2025-06}

when:
  all:
    - {fact: state, is: punjab, cite: "portal eligibility/1 bcbdc0dbf93b-8"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 bcbdc0dbf93b-8"}
    - {fact: age, below: 21, cite: "portal eligibility/3 2e6d80375fbc-9"}
    - any:
        - {fact: family_income, at_most: 60000}
        - confirm:
            en: Your parents or guardian get no more than ₹60,000 a year, leaving out others in the household.
            hi: घर के बाकी लोगों को छोड़कर, आपके माता-पिता या अभिभावक की सालाना आमदनी ₹60,000 से ज़्यादा नहीं है।
      cite: "portal eligibility/2 dd1edf626107-14"
    - any:
        - {fact: is_orphan, is: true}
        - confirm:
            en: Your parents are regularly away from home, or are physically or mentally unable to care for the family.
            hi: आपके माता-पिता लगातार घर से गैरहाज़िर रहते हैं, या शारीरिक या मानसिक रूप से परिवार सँभालने लायक नहीं हैं।
      cite: "portal eligibility/4 df315a3fab65-24"
prefer:
  - {fact: is_orphan, is: true, cite: "portal eligibility/4 df315a3fab65-24"}

benefits:
  - kind: cash
    period: month
    text: {en: Paid into a bank account, hi: बैंक खाते में मिलती है}
    amounts:
      - {value: 1500, cite: "portal benefits/1 0c35a7f466c2-5"}

steps:
  - en: Log in on the Digital Punjab portal and open this pension, or download the paper form.
    hi: डिजिटल पंजाब पोर्टल पर लॉगिन करके यह पेंशन खोलें, या कागज़ी फ़ॉर्म डाउनलोड करें।
  - en: Fill it in and send it with the papers that it asks for.
    hi: फ़ॉर्म भरें और माँगे गए कागज़ों के साथ जमा करें।
links:
  - {url: "https://connect.punjab.gov.in/service/citizenservice/116", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}
  - {url: "https://punjab.gov.in/wp-content/uploads/2023/08/Dependent-Children-Pension.pdf", label: {en: The paper form, hi: कागज़ी फ़ॉर्म}}

typical: {state: punjab, is_domiciled: true, age: 20, is_orphan: true, family_income: 60000}
cases:
  - {name: twenty and has lost a parent, expect: eligible, amounts: [1500], preferences_met: 1}
  - {name: twenty-one, given: {age: 21}, expect: not_eligible}
  - {name: both parents alive, given: {is_orphan: false}, expect: to_confirm, preferences_met: 0}
  - {name: the household's income may not be the guardian's, given: {family_income: 60001}, expect: to_confirm}
  - {name: lives in another state, given: {state: haryana}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
