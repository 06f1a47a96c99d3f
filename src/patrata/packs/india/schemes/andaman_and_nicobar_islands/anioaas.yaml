id: anioaas
name: {en: "Andaman and Nicobar Islands Old Age Assistance Scheme", hi: "अंडमान और निकोबार द्वीप समूह वृद्धावस्था सहायता योजना"}
aliases: [Andaman old age pension, बुढ़ापा पेंशन]
summary:
  en: A monthly pension for older islanders in very poor households. It rises at 80.
  hi: द्वीपों के बहुत गरीब घरों के बुज़ुर्गों को मासिक पेंशन। 80 की उम्र पर यह बढ़ जाती है।
category: pension
authority: {en: "Directorate of Social Welfare, Andaman and Nicobar Islands", hi: "समाज कल्याण निदेशालय, अंडमान और निकोबार द्वीप समूह"}
state: andaman_and_nicobar_islands
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/anioaas", copied: 2025-06}

when:
  all:
    - {fact: state, is: andaman_and_nicobar_islands, cite: "portal eligibility/1 dced75e3cc6b-40"}
    - any:
        - {fact: is_domiciled, is: true}
        - {fact: years_in_state, above: 10, on_limit: confirm}
      cite: "portal eligibility/1 dced75e3cc6b-40"
    - {fact: age, at_least: 60, cite: "portal eligibility/2 7727c36e7cd6-11"}
    - {fact: family_income, at_most: 4000, per: month, cite: "portal eligibility/3 189fe1ec121a-13"}
    - {fact: receives_service_pension, is: false, cite: "portal eligibility/4 420d8633de87-20"}
    - any:
        - {fact: receives_social_pension, is: false, cite: "portal eligibility/4 420d8633de87-20"}
        - confirm:
            en: The pension that you get now is the national old-age pension (IGNOAPS), which this scheme includes.
            hi: आपको अभी जो पेंशन मिलती है वह राष्ट्रीय वृद्धावस्था पेंशन (IGNOAPS) है, जो इस योजना में शामिल है।
          cite: "portal benefits/3 caa8ed324740-18"
    - confirm:
        en: You get no other grant or money help, from the government or anyone else.
        hi: आपको सरकार या किसी और से कोई दूसरा अनुदान या पैसों की मदद नहीं मिलती।
      cite: "portal eligibility/4 420d8633de87-20"

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 2500, when: {fact: age, at_most: 79}, cite: "portal benefits/1 261bed8f0d03-19"}
      - {value: 3000, cite: "portal benefits/2 5daf6f0a3bc1-14"}

steps:
  - en: Get the free form from a Child Development Project Officer (CDPO) or the social welfare directorate in Port Blair, or download it.
    hi: बाल विकास परियोजना अधिकारी (सीडीपीओ) या पोर्ट ब्लेयर के समाज कल्याण निदेशालय से मुफ़्त फ़ॉर्म लें, या डाउनलोड करें।
  - en: Hand it in with your papers at your area's CDPO office. The pension is paid into a bank account.
    hi: कागज़ों के साथ अपने इलाके के सीडीपीओ दफ़्तर में जमा करें। पेंशन बैंक खाते में आती है।
offices: [child_development_office]
links:
  - {url: "http://andssw1.and.nic.in/socialwelfare/pdf/allowances_form.pdf", label: {en: The application form, hi: आवेदन का फ़ॉर्म}}

typical:
  {state: andaman_and_nicobar_islands, is_domiciled: true, years_in_state: 5, age: 60, family_income: 48000, receives_social_pension: false, receives_service_pension: false}
cases:
  - {name: sixty and on the income limit, expect: to_confirm, confirm_points: 1, amounts: [2500]}
  - {name: a year too young, given: {age: 59}, expect: not_eligible}
  - {name: the lower rate runs through 79, given: {age: 79}, expect: to_confirm, amounts: [2500]}
  - {name: the higher rate starts at 80, given: {age: 80}, expect: to_confirm, amounts: [3000]}
  - {name: a rupee over the income limit, given: {family_income: 48001}, expect: not_eligible}
  - {name: a migrant of 11 years, given: {is_domiciled: false, years_in_state: 11}, expect: to_confirm, confirm_points: 1}
  - {name: a migrant of 10 years must ask, given: {is_domiciled: false, years_in_state: 10}, expect: to_confirm, confirm_points: 2}
  - {name: a migrant of 9 years, given: {is_domiciled: false, years_in_state: 9}, expect: not_eligible}
  - {name: a pensioner must be on the national scheme, given: {receives_social_pension: true}, expect: to_confirm, confirm_points: 2}
  - {name: has a government pension, given: {receives_service_pension: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
