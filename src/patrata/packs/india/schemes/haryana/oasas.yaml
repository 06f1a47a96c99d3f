id: oasas
name: {en: Old Age Samman Allowance (Haryana), hi: वृद्धावस्था सम्मान भत्ता (हरियाणा)}
aliases: [Haryana old age pension, budhapa pension, Vridhavastha Samman Bhatta]
summary:
  en: Haryana's monthly pension from age 60. The income limit counts only you and your husband or wife.
  hi: हरियाणा में 60 साल की उम्र से मासिक पेंशन। आमदनी की सीमा में सिर्फ़ आपकी और आपके पति या पत्नी की आमदनी गिनी जाती है।
category: pension
authority: {en: "Social Justice and Empowerment Department, Haryana", hi: "सामाजिक न्याय एवं अधिकारिता विभाग, हरियाणा"}
state: haryana
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/oasas", copied: 2025-06}
reported:
  rise:
    url: "https://www.devdiscourse.com/article/health/3802910-haryana-raises-social-security-pension-to-rs-3200-per-month-wef-nov-25"
    date: 2026-02-12
    text: {en: "The pension is ₹3,200 a month from November 2025.", hi: "नवंबर 2025 से पेंशन ₹3,200 महीना है।"}

when:
  all:
    - {fact: state, is: haryana, cite: "portal eligibility/2 fa37aa38b914-11"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/2 fa37aa38b914-11"}
    - {fact: age, at_least: 60, cite: "portal eligibility/1 3d56738033cd-10"}
    - {fact: couple_income, at_most: 300000, cite: "portal eligibility/3 0b1cdbdf4ace-20"}
    - {fact: receives_service_pension, is: false, cite: "portal exclusions/1 5a44c31f9dd1-37"}
    - {fact: receives_social_pension, is: false, cite: "portal exclusions/1 5a44c31f9dd1-37"}
    - confirm:
        en: You get no income from a provident fund (PF) or an annuity, and no pension from a local or government-funded body.
        hi: आपको भविष्य निधि (पीएफ़) या एन्युटी से कोई आमदनी नहीं होती, और किसी स्थानीय निकाय या सरकारी पैसे से चलने वाली संस्था से पेंशन नहीं मिलती।
      cite:
        - "portal exclusions/1 5a44c31f9dd1-37"
        - "portal exclusions/2 657d3110fc2f-23"
        - "portal exclusions/3 29782bd0d6c3-3"
        - "portal exclusions/4 ea0e742b881b-11"

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 3000, cite: "portal benefits/1 c6e4115edbec-6"}
      - {value: 3200, since: 2025-11-01, cite: reported rise}
availability:
  - {status: open, since: 1991-07-01, cite: "portal open_date/1 b31243e22558-3"}

documents:
  needed: [photo]
  sometimes: [mobile_number]
  cite: ["portal application/47 ecfd5ba1c72e-33", "portal application/11 9d54f0c87eed-20"]
steps:
  - en: Make a login on the Antyodaya SARAL portal with your email and mobile number, or get a paper form from the Social Justice Department.
    hi: ईमेल और मोबाइल नंबर से अंत्योदय सरल पोर्टल पर लॉगिन बनाएँ, या सामाजिक न्याय विभाग से कागज़ी फ़ॉर्म लें।
  - en: Send the form with the papers that it asks for, and keep the receipt.
    hi: माँगे गए कागज़ों के साथ फ़ॉर्म जमा करें और रसीद सँभालकर रखें।
  - en: Follow it on SARAL with your application number. For help, call 0172-3968400.
    hi: आवेदन नंबर से सरल पर उसकी स्थिति देखें। मदद के लिए 0172-3968400 पर फ़ोन करें।
offices: [haryana_social_justice]
links:
  - {url: "https://saralharyana.gov.in/", label: {en: Apply on SARAL, hi: सरल पर आवेदन करें}}
  - {url: "https://pension.socialjusticehry.gov.in/form_and_proc", label: {en: The paper form, hi: कागज़ी फ़ॉर्म}}
  - {url: "https://status.saralharyana.nic.in/", label: {en: Follow your application, hi: आवेदन की स्थिति देखें}}

typical:
  state: haryana
  is_domiciled: true
  age: 60
  couple_income: 300000
  receives_service_pension: false
  receives_social_pension: false
cases:
  - {name: sixty and exactly on the income limit, as_of: 2025-11-01, expect: to_confirm, confirm_points: 1, amounts: [3200]}
  - {name: the rate before the rise, as_of: 2025-10-31, expect: to_confirm, amounts: [3000]}
  - {name: a year too young, given: {age: 59}, expect: not_eligible}
  - {name: a rupee over the limit, given: {couple_income: 300001}, expect: not_eligible}
  - {name: a son's earnings do not count, given: {family_income: 900000}, expect: to_confirm}
  - {name: gets a pension from a government job, given: {receives_service_pension: true}, expect: not_eligible}
  - {name: already gets a widow pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: punjab}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
  - {name: income not yet asked, without: [couple_income], expect: needs_info, missing: [couple_income]}
