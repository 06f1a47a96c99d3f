id: dpps
name: {en: Disability Pension (Punjab), hi: दिव्यांग पेंशन (पंजाब)}
aliases: [Punjab disabled person pension, Punjab viklang pension]
summary:
  en: Punjab's monthly pension for people with a disability of over 50%, or a mental disability, in a low-income family.
  hi: कम आमदनी वाले परिवार के 50% से ज़्यादा दिव्यांगता या मानसिक दिव्यांगता वाले लोगों के लिए पंजाब की मासिक पेंशन।
category: disability
also_under: [pension]
authority: {en: "Social Security, Women and Child Development Department, Punjab", hi: "सामाजिक सुरक्षा, महिला एवं बाल विकास विभाग, पंजाब"}
one_of: [social_pension]
state: punjab

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/dpps", copied: 2025-06}

when:
  all:
    - {fact: state, is: punjab, cite: "portal eligibility/1 bcbdc0dbf93b-8"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 bcbdc0dbf93b-8"}
    - {fact: has_disability, is: true, cite: "portal eligibility/2 25443cda5636-14"}
    - {fact: family_income, at_most: 60000, cite: "portal eligibility/3 0bc918e60653-14"}
    - any:
        - {fact: disability_percent, above: 50, cite: "portal eligibility/2 25443cda5636-14"}
        - confirm:
            en: Yours is a mental disability, which counts at any percentage. With another disability of exactly 50%, ask whether it is accepted.
            hi: आपकी दिव्यांगता मानसिक है, जो किसी भी प्रतिशत पर मानी जाती है। कोई और दिव्यांगता ठीक 50% हो तो पूछ लें कि वह मानी जाएगी या नहीं।
          cite: "portal eligibility/4 5da52e5f3206-11"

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
  - {url: "https://connect.punjab.gov.in/service/citizenservice/114", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}
  - {url: "https://punjab.gov.in/wp-content/uploads/2023/08/Disabled-person-pension-1.pdf", label: {en: The paper form, hi: कागज़ी फ़ॉर्म}}

typical: {state: punjab, is_domiciled: true, has_disability: true, disability_percent: 51, family_income: 60000}
cases:
  - {name: 51 percent and on the income limit, expect: eligible, amounts: [1500]}
  - {name: a severe disability, given: {disability_percent: 90}, expect: eligible}
  - {name: exactly 50 percent, given: {disability_percent: 50}, expect: to_confirm}
  - {name: a lower figure needs a mental disability, given: {disability_percent: 49}, expect: to_confirm}
  - {name: no disability, given: {has_disability: false}, without: [disability_percent], expect: not_eligible}
  - {name: a rupee over the limit, given: {family_income: 60001}, expect: not_eligible}
  - {name: lives in another state, given: {state: haryana}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
