id: cmenspy
name: {en: Mukhyamantri Ekal Nari Samman Pension Yojana, hi: मुख्यमंत्री एकल नारी सम्मान पेंशन योजना}
aliases: [Chief Minister Ekal Nari Samman Pension Yojana, Ekal Nari pension, Rajasthan widow pension]
summary:
  en: Rajasthan's monthly pension for women with little income who are widowed, divorced or deserted. It rises with age.
  hi: कम आमदनी वाली विधवा, तलाकशुदा या परित्यक्ता महिलाओं के लिए राजस्थान की मासिक पेंशन। यह उम्र के साथ बढ़ती है।
category: pension
authority: {en: "Social Justice and Empowerment Department, Rajasthan", hi: "सामाजिक न्याय एवं अधिकारिता विभाग, राजस्थान"}
state: rajasthan
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/cmenspy", copied: 2025-06}

when:
  all:
    - {fact: state, is: rajasthan, cite: "portal eligibility/2 2cb655273176-6"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/2 2cb655273176-6"}
    - {fact: age, at_least: 18, cite: "portal eligibility/1 9461a0945100-10"}
    - any:
        - {fact: gender, is: female}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules mention only women. Ask whether you can apply as a transgender person.
                hi: नियमों में सिर्फ़ महिलाओं का ज़िक्र है। पूछ लें कि ट्रांसजेंडर होने पर आप आवेदन कर सकते हैं या नहीं।
      cite: "portal eligibility/3 6442b307d3d6-20"
    - {fact: marital_status, is: [widowed, divorced, separated], cite: "portal eligibility/3 6442b307d3d6-20"}
    # The page's "or" joins the two income tests. It does not open the pension to everyone with a low income.
    - any:
        - {fact: personal_income, below: 48000, cite: "portal eligibility/4 1e6f1556f3de-11"}
        - confirm:
            en: If you get ₹48,000 or more a year, none of it is a regular income that you can live on.
            hi: अगर आपको साल में ₹48,000 या ज़्यादा मिलते हैं, तो उसमें गुज़ारे लायक कोई नियमित आमदनी नहीं है।
          cite: ["portal eligibility/3 6442b307d3d6-20", "portal eligibility/4 1e6f1556f3de-11"]
    - all:
        - {fact: occupations, lacks: government_employee}
        - {fact: receives_service_pension, is: false}
        # Of the rest of the household, only a son counts.
        - any:
            - all:
                - {fact: household_government_job, is: false}
                - {fact: household_service_pension, is: false}
            - confirm:
                en: No son of yours has a job with a government or a state undertaking, or a pension from such a job.
                hi: आपका कोई बेटा सरकार या राजकीय उपक्रम में नौकरी नहीं करता, और न ऐसी नौकरी की पेंशन पाता है।
      cite: "portal exclusions/1 63484304df07-46"

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    # The page puts 55 and 60 in two bands each. Here each starts the higher one.
    amounts:
      - {value: 1500, when: {fact: age, above: 75}, cite: "portal benefits/4 132c4194e33b-9"}
      - {value: 1000, when: {fact: age, at_least: 60}, cite: "portal benefits/3 604efded84e1-8"}
      - {value: 750, when: {fact: age, at_least: 55}, cite: "portal benefits/2 82a4689086a9-9"}
      - {value: 500, cite: "portal benefits/1 2f39f9682061-10"}
availability:
  - {status: open, since: 1974-06-01, cite: "portal open_date/1 2a21e0ff1ccb-3"}

steps:
  - en: If a son who lives apart has a job or pension from a government or state undertaking, ask first. That can rule you out too.
    hi: अलग रहने वाला बेटा सरकार या राजकीय उपक्रम में नौकरी करता है या उसकी पेंशन पाता है, तो पहले पूछ लें। इससे भी आप अपात्र हो सकती हैं।
  - en: Open the form on Rajasthan's pension portal and fill it in.
    hi: राजस्थान के पेंशन पोर्टल पर फ़ॉर्म खोलकर भरें।
  - en: Add the papers that it asks for, and send it.
    hi: माँगे गए कागज़ जोड़कर फ़ॉर्म भेज दें।
links:
  - {url: "https://ssp.rajasthan.gov.in/", label: {en: Rajasthan's pension portal, hi: राजस्थान का पेंशन पोर्टल}}

typical:
  state: rajasthan
  is_domiciled: true
  age: 18
  gender: female
  marital_status: widowed
  personal_income: 47999
  occupations: []
  receives_service_pension: false
  household_government_job: false
  household_service_pension: false
cases:
  - {name: a widow of 18 just under the income limit, expect: eligible, amounts: [500]}
  - {name: a year too young, given: {age: 17}, expect: not_eligible}
  - {name: a divorced woman, given: {marital_status: divorced}, expect: eligible}
  - {name: a deserted woman, given: {marital_status: separated}, expect: eligible}
  - {name: a married woman, given: {marital_status: married}, expect: not_eligible}
  - {name: a woman who never married, given: {marital_status: never_married}, expect: not_eligible}
  - {name: a widower, given: {gender: male}, expect: not_eligible}
  - {name: the rules do not address a transgender person, given: {gender: transgender}, expect: to_confirm}
  - {name: at the limit her income must not be regular, given: {personal_income: 48000}, expect: to_confirm}
  - {name: the rest of the household's income does not count, given: {family_income: 300000}, expect: eligible}
  - {name: she has a government job, given: {occupations: [government_employee], household_government_job: true}, expect: not_eligible}
  - {name: she has a service pension, given: {receives_service_pension: true, household_service_pension: true}, expect: not_eligible}
  - {name: the government employee may be her brother, given: {household_government_job: true}, expect: to_confirm}
  - {name: the pensioner may be her father, given: {household_service_pension: true}, expect: to_confirm}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
  - {name: income not yet asked, without: [personal_income], expect: needs_info, missing: [personal_income]}
  - {name: the first rate runs through 54, given: {age: 54}, expect: eligible, amounts: [500]}
  - {name: the second rate starts at 55, given: {age: 55}, expect: eligible, amounts: [750]}
  - {name: the second rate runs through 59, given: {age: 59}, expect: eligible, amounts: [750]}
  - {name: the third rate starts at 60, given: {age: 60}, expect: eligible, amounts: [1000]}
  - {name: the third rate runs through 75, given: {age: 75}, expect: eligible, amounts: [1000]}
  - {name: the top rate is paid above 75, given: {age: 76}, expect: eligible, amounts: [1500]}
