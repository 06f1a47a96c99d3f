id: fafpwsn
name: {en: Financial Assistance for Persons with Special Needs (Delhi), hi: विशेष ज़रूरत वाले लोगों को आर्थिक सहायता (दिल्ली)}
aliases: [Delhi disability pension, Delhi viklang pension]
summary:
  en: Delhi's monthly pension, from birth to age 60, for people in low-income families with a disability of 40% or more.
  hi: कम आमदनी वाले परिवारों के 40% या ज़्यादा दिव्यांगता वाले लोगों को जन्म से 60 की उम्र तक दिल्ली की मासिक पेंशन।
category: disability
also_under: [pension]
authority: {en: "Social Welfare Department, Delhi", hi: "समाज कल्याण विभाग, दिल्ली"}
one_of: [social_pension]
state: delhi

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/fafpwsn", copied: 2025-06}

when:
  all:
    - {fact: state, is: delhi, cite: "portal eligibility/4 ee39cd3cde44-21"}
    - {fact: age, at_most: 60, cite: "portal eligibility/2 9c2de7198f77-16"}
    - {fact: family_income, at_most: 75000, cite: "portal eligibility/3 7a9322cfc4b2-14"}
    # The page covers ages from 0, yet asks for five years' residence.
    - any:
        - {fact: years_in_state, at_least: 5, cite: "portal eligibility/4 ee39cd3cde44-21"}
        - all:
            - {fact: age, below: 5, found_only: "a child this young cannot have five years of residence"}
            - confirm:
                en: Ask how the rule of 5 years in Delhi is applied to a child under 5.
                hi: पूछ लें कि दिल्ली में 5 साल रहने का नियम 5 साल से छोटे बच्चे पर कैसे लागू होता है।
          cite: ["portal eligibility/2 9c2de7198f77-16", "portal eligibility/4 ee39cd3cde44-21"]
    - {fact: disability_percent, at_least: 40, cite: "portal eligibility/5 10437def568c-24"}
    - confirm:
        en: A government hospital's medical board has certified your disability, and it is of a kind that the scheme lists.
        hi: सरकारी अस्पताल के मेडिकल बोर्ड ने आपकी दिव्यांगता का प्रमाण पत्र दिया है, और वह योजना की सूची में आती है।
      cite: ["portal eligibility/5 10437def568c-24", "portal details/5 7d05ec24003a-10"]
    - confirm:
        en: You have a bank or post office account in your name alone. This can be eased for a child, a person with a mental disability, or someone with a legal guardian.
        hi: बैंक या डाकघर में सिर्फ़ आपके नाम का खाता है। बच्चे, मानसिक दिव्यांगता वाले या कानूनी अभिभावक वाले व्यक्ति को इसमें छूट मिल सकती है।
      cite: ["portal eligibility/6 e73981a77bd8-21", "portal eligibility/7 5c4b16aadb2c-31"]
set_aside:
  - {cite: "portal eligibility/1 533cbfe95669-1", reason: a heading}

benefits:
  - kind: cash
    period: month
    text: {en: Pension until age 60, hi: 60 की उम्र तक पेंशन}
    amounts:
      - {value: 2500, cite: "portal benefits/2 cd9774a2563e-15"}

documents:
  needed: [disability_certificate, bank_account, photo, mobile_number]
  cite: ["portal eligibility/5 10437def568c-24", "portal eligibility/6 e73981a77bd8-21", "portal application/21 51579d2b366c-7", "portal application/23 e43ab5cd296e-10"]
steps:
  - en: Register on Delhi's e-District portal with your Aadhaar or voter ID.
    hi: आधार या वोटर कार्ड से दिल्ली के ई-डिस्ट्रिक्ट पोर्टल पर पंजीकरण करें।
  - en: Choose the disability pension under Social Welfare, add your papers and photo, and send it with the OTP.
    hi: समाज कल्याण विभाग में दिव्यांग पेंशन चुनें, कागज़ और फ़ोटो लगाएँ और ओटीपी से आवेदन भेजें।
links:
  - {url: "https://edistrict.delhigovt.nic.in/", label: {en: Apply on e-District, hi: ई-डिस्ट्रिक्ट पर आवेदन करें}}

typical: {state: delhi, age: 60, years_in_state: 5, family_income: 75000, disability_percent: 40}
cases:
  - {name: on every limit, expect: to_confirm, confirm_points: 2, amounts: [2500]}
  - {name: well inside the limits, given: {age: 30, years_in_state: 30, family_income: 40000, disability_percent: 80}, expect: to_confirm, confirm_points: 2}
  - {name: sixty-one, given: {age: 61}, expect: not_eligible}
  - {name: a rupee over the limit, given: {family_income: 75001}, expect: not_eligible}
  - {name: 39 percent, given: {disability_percent: 39}, expect: not_eligible}
  - {name: four years in Delhi, given: {years_in_state: 4}, expect: not_eligible}
  - {name: a child of four, given: {age: 4, years_in_state: 4}, expect: to_confirm, confirm_points: 3}
  - {name: a baby, given: {age: 1, years_in_state: 1}, expect: to_confirm, confirm_points: 3}
  - {name: a child of five who came later, given: {age: 5, years_in_state: 4}, expect: not_eligible}
  - {name: lives in another state, given: {state: haryana}, expect: not_eligible}
