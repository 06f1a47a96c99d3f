id: mvpy-bihar
name: {en: Mukhyamantri Vridhjan Pension Yojana (Bihar), hi: मुख्यमंत्री वृद्धजन पेंशन योजना (बिहार)}
aliases: [MVPY, Bihar old age pension, Bihar vridha pension]
summary:
  en: Bihar's monthly pension from age 60 for people who get no other pension. It has no income limit.
  hi: बिहार में 60 साल की उम्र से उन लोगों के लिए मासिक पेंशन जिन्हें कोई और पेंशन नहीं मिलती। इसमें आमदनी की कोई सीमा नहीं है।
category: pension
authority: {en: "Social Welfare Department, Bihar", hi: "समाज कल्याण विभाग, बिहार"}
state: bihar
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mvpy-bihar", copied: 2025-06}
reported:
  rise:
    url: "https://www.newindianexpress.com/nation/2025/Jun/21/ahead-of-assembly-polls-bihar-government-hikes-social-security-pension-to-rs-1100-per-month"
    date: 2025-06-21
    text: {en: "The pension is ₹1,100 a month from July 2025.", hi: "जुलाई 2025 से पेंशन ₹1,100 महीना है।"}

when:
  all:
    - {fact: state, is: bihar, cite: "portal eligibility/1 2e0702be884f-9"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 2e0702be884f-9"}
    - {fact: age, at_least: 60, cite: "portal eligibility/2 7727c36e7cd6-11"}
    - {fact: receives_social_pension, is: false, cite: "portal eligibility/4 883e53064f5c-23"}
    - {fact: receives_service_pension, is: false, cite: "portal eligibility/4 883e53064f5c-23"}
    # Retiring without a pension and drawing a family pension also exclude. Only the household fact covers them.
    - any:
        - {fact: household_service_pension, is: false}
        - confirm:
            en: You yourself did not retire from a government job, and you get no family pension.
            hi: आप खुद सरकारी नौकरी से रिटायर नहीं हुए हैं, और आपको पारिवारिक पेंशन नहीं मिलती।
      cite: ["portal eligibility/3 fd33e67b7e2b-19", "portal eligibility/4 883e53064f5c-23"]

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 400, when: {fact: age, at_most: 79}, cite: "portal benefits/1 ee1dd8dfafb9-21"}
      - {value: 500, cite: "portal benefits/2 b7d6b93213e0-19"}
      - {value: 1100, since: 2025-07-01, cite: reported rise}
availability:
  - {status: open}

# The page's list is open-ended.
documents:
  needed: [voter_id, aadhaar, bank_account, age_proof, photo, address_proof]
  cite:
    - "portal documents/1 d64e920efc00-2"
    - "portal documents/2 473931883e2f-2"
    - "portal documents/3 485bf8b6acbd-11"
    - "portal documents/4 ca99dac6aca7-3"
    - "portal documents/5 491e59262679-3"
    - "portal documents/6 ba5a2a9dfa98-3"
steps:
  - en: Choose MVPY registration on Bihar's SSPMIS portal and verify your Aadhaar.
    hi: बिहार के SSPMIS पोर्टल पर MVPY पंजीकरण चुनें और आधार से पहचान पक्की करें।
  - en: Give your address and bank details, agree to be paid into that account, and send the form.
    hi: पता और बैंक की जानकारी दें, उसी खाते में पैसा लेने की सहमति दें और फ़ॉर्म भेज दें।
links:
  - {url: "https://www.sspmis.bihar.gov.in/HomePage", label: {en: Apply on SSPMIS, hi: SSPMIS पर आवेदन करें}}

typical:
  state: bihar
  is_domiciled: true
  age: 60
  receives_social_pension: false
  receives_service_pension: false
  household_service_pension: false
cases:
  - {name: sixty with no other pension, as_of: 2025-07-01, expect: eligible, amounts: [1100]}
  - {name: before the rise the lower rate ran through 79, given: {age: 79}, as_of: 2025-06-30, expect: eligible, amounts: [400]}
  - {name: before the rise the higher rate started at 80, given: {age: 80}, as_of: 2025-06-30, expect: eligible, amounts: [500]}
  - {name: a year too young, given: {age: 59}, expect: not_eligible}
  - {name: income does not matter, given: {is_bpl: false, family_income: 600000}, expect: eligible}
  - {name: already gets a widow pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: a government pensioner, given: {receives_service_pension: true, household_service_pension: true}, expect: not_eligible}
  - {name: the retired person may be a relative, given: {household_service_pension: true}, expect: to_confirm}
  - {name: lives in another state, given: {state: jharkhand}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
  - {name: age not yet asked, without: [age], expect: needs_info, missing: [age]}
