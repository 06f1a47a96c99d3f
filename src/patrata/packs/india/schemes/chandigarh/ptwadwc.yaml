id: ptwadwc
name: {en: "Pension to Widows and Destitute Women (Chandigarh)", hi: "विधवा और बेसहारा महिला पेंशन (चंडीगढ़)"}
aliases: [Chandigarh widow pension, विधवा पेंशन]
summary:
  en: A monthly pension for widows and women with no support in Chandigarh, if the family has a low income.
  hi: चंडीगढ़ के कम आमदनी वाले परिवारों की विधवा और बेसहारा महिलाओं को मासिक पेंशन।
category: pension
authority: {en: "Social Welfare, Women and Child Development Department, Chandigarh", hi: "समाज कल्याण, महिला एवं बाल विकास विभाग, चंडीगढ़"}
state: chandigarh
also_under: [women]
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ptwadwc", copied: 2025-06}

when:
  all:
    - {fact: state, is: chandigarh, cite: "portal eligibility/2 2b2abfab2151-14"}
    - {fact: years_in_state, above: 3, on_limit: confirm, cite: "portal eligibility/2 2b2abfab2151-14"}
    - {fact: gender, is: female, cite: "portal eligibility/1 d7c743a8c53e-10"}
    - {fact: age, at_least: 18, at_most: 60, cite: "portal eligibility/1 d7c743a8c53e-10"}
    - any:
        - {fact: marital_status, is: widowed}
        - confirm:
            en: You are destitute, with nobody to support you.
            hi: आप बेसहारा हैं, और आपका खर्च उठाने वाला कोई नहीं है।
      cite: "portal details/1 5ba3d0e02e99-41"
    - any:
        - {fact: family_income, at_most: 150000}
        - all:
            - {fact: couple_income, at_most: 150000}
            - confirm:
                en: Your household earns over ₹1,50,000 a year. Ask whose income counts as your family's, because that must be within this limit.
                hi: आपके घर की सालाना आमदनी ₹1,50,000 से ज़्यादा है। पूछ लें कि परिवार में किस-किस की आमदनी गिनी जाएगी, क्योंकि वह इस सीमा के अंदर होनी चाहिए।
      cite: "portal eligibility/3 3a4593ac982b-12"

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1000, cite: "portal benefits/1 721718f5eb38-11"}

documents:
  needed: [address_proof, aadhaar, mobile_number]
  sometimes: [death_certificate]
  cite: ["portal documents/1 03b9b0df9d3b-12", "portal documents/2 3ab13d0dd953-8", "portal documents/3 06fc81911176-2", "portal documents/4 2f428b07b7cc-2"]
steps:
  - en: Find a paper that shows 3 years in Chandigarh, such as a voter card. A widow also needs her husband's death certificate.
    hi: चंडीगढ़ में 3 साल रहने का कोई कागज़ रखें, जैसे वोटर कार्ड। विधवा को पति का मृत्यु प्रमाण पत्र भी चाहिए।
  - en: On Chandigarh's e-District website, open the citizen login and register with your mobile number and email.
    hi: चंडीगढ़ की ई-डिस्ट्रिक्ट वेबसाइट पर नागरिक लॉगिन खोलें, और मोबाइल नंबर व ईमेल से पंजीकरण करें।
  - en: Sign in with that email and your password to apply.
    hi: आवेदन करने के लिए उसी ईमेल और अपने पासवर्ड से लॉगिन करें।
links:
  - {url: "http://chdservices.gov.in/main.aspx", label: {en: Apply on e-District, hi: ई-डिस्ट्रिक्ट पर आवेदन करें}}
  - {url: "https://chdsw.gov.in/index.php/scheme/pension-to-widows-and-destitute-women", label: {en: The department's page, hi: विभाग का पेज}}

typical: {state: chandigarh, years_in_state: 4, gender: female, marital_status: widowed, age: 18, family_income: 150000}
cases:
  - {name: a widow of 18 on the income limit, expect: eligible, amounts: [1000]}
  - {name: a year too young, given: {age: 17}, expect: not_eligible}
  - {name: a widow of 60, given: {age: 60}, expect: eligible}
  - {name: a year too old, given: {age: 61}, expect: not_eligible}
  - {name: a deserted woman must be destitute, given: {marital_status: separated}, expect: to_confirm}
  - {name: a widower, given: {gender: male}, expect: not_eligible}
  - {name: relatives take the household over the limit, given: {family_income: 150001, couple_income: 150000}, expect: to_confirm}
  - {name: over the limit without any relatives, given: {family_income: 150001, couple_income: 150001}, expect: not_eligible}
  - {name: three years in Chandigarh must ask, given: {years_in_state: 3}, expect: to_confirm}
  - {name: two years in Chandigarh, given: {years_in_state: 2}, expect: not_eligible}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
