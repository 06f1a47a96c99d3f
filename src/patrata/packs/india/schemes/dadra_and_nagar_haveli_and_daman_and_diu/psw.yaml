id: psw
name: {en: "Widow Pension (Dadra and Nagar Haveli and Daman and Diu)", hi: "विधवा पेंशन (दादरा और नगर हवेली और दमन और दीव)"}
aliases: [Pension Scheme to Widow, Daman widow pension, विधवा पेंशन]
summary:
  en: A monthly pension for the territory's widows who have a low income and are under 60.
  hi: प्रदेश की कम आमदनी वाली, 60 से कम उम्र की विधवाओं को मासिक पेंशन।
category: pension
authority: {en: "Social Welfare Department, Dadra and Nagar Haveli and Daman and Diu", hi: "समाज कल्याण विभाग, दादरा और नगर हवेली और दमन और दीव"}
state: dadra_and_nagar_haveli_and_daman_and_diu
also_under: [women]
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/psw", copied: 2025-06}

when:
  all:
    - {fact: state, is: dadra_and_nagar_haveli_and_daman_and_diu, cite: "portal eligibility/1 ddb1d5e2b065-14"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 ddb1d5e2b065-14"}
    - {fact: gender, is: female, cite: "portal eligibility/2 29edc24c4a11-6"}
    - {fact: marital_status, is: widowed, cite: ["portal eligibility/2 29edc24c4a11-6", "portal eligibility/4 07d0b34af300-15"]}
    - {fact: age, at_least: 18, at_most: 59, cite: "portal eligibility/3 59734da6656e-11"}
    - {fact: personal_income, at_most: 150000, cite: "portal eligibility/5 9c4e9bb1371d-11"}
    - any:
        - {fact: receives_social_pension, is: false}
        - confirm:
            en: The pension that you get now is not a widow's pension. Ask whether you must give it up.
            hi: आपको अभी जो पेंशन मिलती है वह विधवा पेंशन नहीं है। पूछ लें कि उसे छोड़ना होगा या नहीं।
      cite: "portal eligibility/6 92d03a6d1651-14"
    - confirm:
        en: You are not in a live-in relationship. That, or a new marriage, ends the pension.
        hi: आप लिव-इन रिश्ते में नहीं हैं। ऐसे रिश्ते या दोबारा शादी से पेंशन बंद हो जाती है।
      cite: "portal eligibility/4 07d0b34af300-15"
set_aside:
  - {cite: "portal eligibility/7 14955b1d8b95-29", reason: how age is checked when there is no proof}
  - {cite: "portal eligibility/8 924f430c1ac3-21", reason: describes the move to the old-age pension}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1000, cite: "portal benefits/1 957521dd55a1-12"}

steps:
  - en: Get the form from the district panchayat or municipal council, or download it.
    hi: ज़िला पंचायत या नगर परिषद से फ़ॉर्म लें, या डाउनलोड करें।
  - en: Hand it in there or at the gram panchayat. With no proof of age, you are sent to a medical board for it.
    hi: वहीं या ग्राम पंचायत में जमा करें। उम्र का सबूत न हो तो जाँच के लिए मेडिकल बोर्ड के पास भेजा जाता है।
  - en: Give a life certificate every year. At 60 you are moved to the old-age pension.
    hi: हर साल जीवन प्रमाण पत्र दें। 60 की उम्र पर आपको वृद्धावस्था पेंशन में भेज दिया जाता है।
offices: [gram_panchayat, municipality]
links:
  - {url: "https://dnhpanchayat.in/uploads/scheme/ApplicationFormsNSAP.pdf", label: {en: The application form, hi: आवेदन का फ़ॉर्म}}

typical:
  {state: dadra_and_nagar_haveli_and_daman_and_diu, is_domiciled: true, gender: female, marital_status: widowed, age: 18, personal_income: 150000, receives_social_pension: false}
cases:
  - {name: a widow of 18 on the income limit, expect: to_confirm, confirm_points: 1, amounts: [1000]}
  - {name: a year too young, given: {age: 17}, expect: not_eligible}
  - {name: a widow of 59, given: {age: 59}, expect: to_confirm}
  - {name: a year too old, given: {age: 60}, expect: not_eligible}
  - {name: a rupee over the income limit, given: {personal_income: 150001}, expect: not_eligible}
  - {name: has married again, given: {marital_status: married}, expect: not_eligible}
  - {name: a widower, given: {gender: male}, expect: not_eligible}
  - {name: a pension of another kind may be allowed, given: {receives_social_pension: true}, expect: to_confirm, confirm_points: 2}
  - {name: permanent home is elsewhere, given: {is_domiciled: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
