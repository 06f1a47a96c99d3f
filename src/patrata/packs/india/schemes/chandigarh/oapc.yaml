id: oapc
name: {en: "Old Age Pension (Chandigarh)", hi: "वृद्धावस्था पेंशन (चंडीगढ़)"}
aliases: [Chandigarh old age pension, बुढ़ापा पेंशन]
summary:
  en: A monthly pension for older people in Chandigarh whose family has a low income.
  hi: चंडीगढ़ के कम आमदनी वाले परिवारों के बुज़ुर्गों को मासिक पेंशन।
category: pension
authority: {en: "Social Welfare, Women and Child Development Department, Chandigarh", hi: "समाज कल्याण, महिला एवं बाल विकास विभाग, चंडीगढ़"}
state: chandigarh
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/oapc", copied: 2025-06}

when:
  all:
    - {fact: state, is: chandigarh, cite: "portal eligibility/2 72298cdf3e28-13"}
    - {fact: years_in_state, above: 3, on_limit: confirm, cite: "portal eligibility/2 72298cdf3e28-13"}
    - {fact: age, at_least: 60, cite: "portal eligibility/3 1bd298c03236-10"}
    - any:
        - {fact: family_income, at_most: 150000}
        - all:
            - {fact: couple_income, at_most: 150000}
            - confirm:
                en: Your household earns over ₹1,50,000 a year. Ask whose income counts as your family's, because that must be within this limit.
                hi: आपके घर की सालाना आमदनी ₹1,50,000 से ज़्यादा है। पूछ लें कि परिवार में किस-किस की आमदनी गिनी जाएगी, क्योंकि वह इस सीमा के अंदर होनी चाहिए।
      cite: "portal eligibility/1 3a4593ac982b-12"

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1000, cite: "portal benefits/1 3dee3c61bf9d-6"}

steps:
  - en: On Chandigarh's e-District website, open the citizen login and register with your mobile number and email.
    hi: चंडीगढ़ की ई-डिस्ट्रिक्ट वेबसाइट पर नागरिक लॉगिन खोलें, और मोबाइल नंबर व ईमेल से पंजीकरण करें।
  - en: Sign in with that email and your password to apply.
    hi: आवेदन करने के लिए उसी ईमेल और अपने पासवर्ड से लॉगिन करें।
links:
  - {url: "http://chdservices.gov.in/main.aspx", label: {en: Apply on e-District, hi: ई-डिस्ट्रिक्ट पर आवेदन करें}}
  - {url: "https://chdsw.gov.in/index.php/scheme/old-age-pension", label: {en: The department's page, hi: विभाग का पेज}}

typical: {state: chandigarh, years_in_state: 4, age: 60, family_income: 150000}
cases:
  - {name: sixty and on the income limit, expect: eligible, amounts: [1000]}
  - {name: a year too young, given: {age: 59}, expect: not_eligible}
  - {name: relatives take the household over the limit, given: {family_income: 150001, couple_income: 150000}, expect: to_confirm}
  - {name: over the limit without any relatives, given: {family_income: 150001, couple_income: 150001}, expect: not_eligible}
  - {name: three years in Chandigarh must ask, given: {years_in_state: 3}, expect: to_confirm}
  - {name: two years in Chandigarh, given: {years_in_state: 2}, expect: not_eligible}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
