id: ptwadw
name: {en: Pension to Widows and Destitute Women (Haryana), hi: विधवा और निराश्रित महिला पेंशन (हरियाणा)}
aliases: [Haryana widow pension, Haryana vidhwa pension]
summary:
  en: Haryana's monthly pension for a widow or a destitute woman whose own income is under ₹2 lakh a year.
  hi: उस विधवा या बेसहारा महिला के लिए हरियाणा की मासिक पेंशन, जिसकी अपनी सालाना आमदनी ₹2 लाख से कम है।
category: pension
also_under: [women]
authority: {en: Government of Haryana, hi: हरियाणा सरकार}
one_of: [social_pension]
state: haryana

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ptwadw", copied: 2025-06}

when:
  all:
    - {fact: state, is: haryana, cite: "portal eligibility/1 b07a66655fa2-9"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 b07a66655fa2-9"}
    - {fact: years_in_state, at_least: 1, cite: "portal details/3 c2d5b02a62b4-41"}
    - {fact: gender, is: female, cite: "portal details/3 c2d5b02a62b4-41"}
    - {fact: age, at_least: 18, cite: "portal eligibility/6 f450465ee556-10"}
    - any:
        - {fact: marital_status, is: widowed, cite: "portal eligibility/3 f04893794ed2-3"}
        - confirm:
            en: You are destitute because you have no husband, parents or children. Or your husband (your parents, if you are unmarried) has deserted you or is physically or mentally unable to support you.
            hi: आप बेसहारा हैं क्योंकि आपके पति, माता-पिता या बच्चे नहीं हैं। या पति ने (शादी न हुई हो तो माता-पिता ने) आपको छोड़ दिया है, या वे शारीरिक या मानसिक रूप से अक्षम हैं।
          cite: ["portal eligibility/4 470908b480ac-10", "portal eligibility/5 f3b12c435348-23"]
    - {fact: personal_income, below: 200000, cite: "portal eligibility/7 bc1ab49c9389-14"}
    - {fact: occupations, lacks: government_employee, cite: "portal exclusions/1 748b07ca18e1-41"}
    - {fact: receives_service_pension, is: false, cite: "portal exclusions/1 748b07ca18e1-41"}
    - confirm:
        en: You have no job, pension or family pension from a government, local or government-funded body, and no income from a provident fund (PF) or an annuity.
        hi: आपको सरकार, स्थानीय निकाय या सरकारी पैसे से चलने वाली संस्था से नौकरी, पेंशन या पारिवारिक पेंशन नहीं मिलती, और भविष्य निधि (पीएफ़) या एन्युटी से कोई आमदनी नहीं होती।
      cite: ["portal exclusions/1 748b07ca18e1-41", "portal exclusions/2 10cb12c57ca2-25", "portal exclusions/3 490762373528-2", "portal exclusions/4 ea0e742b881b-11"]
prefer:
  - {fact: marital_status, is: widowed, cite: "portal eligibility/3 f04893794ed2-3"}
set_aside:
  - {cite: "portal eligibility/2 22f4ac80bc85-9", reason: a heading}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 2500, cite: "portal benefits/1 0f11091c3286-17"}
availability:
  - {status: open, since: 1980-01-01, cite: "portal open_date/1 1abc0629f524-3"}

documents:
  needed: [photo, bank_account]
  cite: ["portal application/3 e529d81b41ba-15", "portal application/10 ffefcf25e2df-12"]
steps:
  - en: Apply at an e-Disha centre or Atal Seva Kendra, or give the paper form to the Social Justice Department.
    hi: ई-दिशा केंद्र या अटल सेवा केंद्र से आवेदन करें, या कागज़ी फ़ॉर्म सामाजिक न्याय विभाग में दें।
  - en: Keep the beneficiary ID that you get when it is approved.
    hi: मंज़ूरी पर मिलने वाली लाभार्थी आईडी सँभालकर रखें।
offices: [csc, haryana_social_justice]
links:
  - {url: "https://socialjusticehry.gov.in/pension-to-widows-and-destitute-women/", label: {en: The department's page, hi: विभाग का पेज}}

typical:
  {state: haryana, is_domiciled: true, years_in_state: 1, gender: female, age: 18, marital_status: widowed, personal_income: 199999, occupations: [farm_labourer], receives_service_pension: false}
cases:
  - {name: a widow just inside every limit, expect: to_confirm, confirm_points: 1, preferences_met: 1, amounts: [2500]}
  - {name: a married woman must be destitute, given: {marital_status: married, age: 40, years_in_state: 20}, expect: to_confirm, confirm_points: 2, preferences_met: 0}
  - {name: seventeen, given: {age: 17}, expect: not_eligible}
  - {name: under a year in Haryana, given: {years_in_state: 0}, expect: not_eligible}
  - {name: on the income limit, given: {personal_income: 200000}, expect: not_eligible}
  - {name: a widower, given: {gender: male}, expect: not_eligible}
  - {name: has a government job, given: {occupations: [government_employee]}, expect: not_eligible}
  - {name: has a service pension, given: {receives_service_pension: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: punjab}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
