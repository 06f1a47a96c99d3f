id: mvyspy
name: {en: Mukhyamantri Vishesh Yogyajan Samman Pension Yojana, hi: मुख्यमंत्री विशेष योग्यजन सम्मान पेंशन योजना}
aliases: [Rajasthan disability pension, Viklang pension Rajasthan, Divyang pension Rajasthan]
summary:
  en: Rajasthan's monthly pension for people of any age with a disability, in families with little income.
  hi: कम आमदनी वाले परिवारों के किसी भी उम्र के दिव्यांग लोगों के लिए राजस्थान की मासिक पेंशन।
category: pension
authority: {en: "Social Justice and Empowerment Department, Rajasthan", hi: "सामाजिक न्याय एवं अधिकारिता विभाग, राजस्थान"}
state: rajasthan
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mvyspy", copied: 2025-06}

when:
  all:
    - {fact: state, is: rajasthan, cite: "portal eligibility/1 229237ec89fd-8"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 229237ec89fd-8"}
    - any:
        - {fact: disability_percent, at_least: 40, cite: "portal eligibility/3 046a6f606799-19"}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules cover kinnar (hijra) people. Ask what certificate you need.
                hi: नियमों में किन्नर शामिल हैं। पूछ लें कि कौन-सा प्रमाण पत्र चाहिए।
          cite: "portal eligibility/5 b3cc1ce1c009-3"
        - all:
            - any:
                - {fact: has_disability, is: true}
                - {fact: illness_in_family, is: true}
            - confirm:
                en: You have silicosis, are cured of leprosy, or have dwarfism and are under 3 feet 6 inches tall.
                hi: आपको सिलिकोसिस है, आप कुष्ठ रोग से ठीक हुए हैं, या बौनेपन से आपका कद 3 फ़ुट 6 इंच से कम है।
          cite: ["portal eligibility/4 0dbd48823962-9", "portal eligibility/6 777400b83b10-5"]
    - {fact: family_income, at_most: 60000, cite: "portal eligibility/7 b1cd9c3b6f53-8"}
set_aside:
  - {cite: "portal eligibility/2 e049acb0c683-10", reason: introduces the list}

benefits:
  - kind: cash
    period: month
    text:
      en: "Pension. It is ₹1,500 with silicosis, and ₹2,500 if cured of leprosy."
      hi: "पेंशन। सिलिकोसिस होने पर ₹1,500, और कुष्ठ रोग से ठीक हुए लोगों को ₹2,500।"
    # The page puts 75 in both bands.
    amounts:
      - {value: 1250, when: {fact: age, above: 75}, cite: "portal benefits/2 a39dd6fb6fb0-32"}
      - {value: 1000, cite: "portal benefits/2 a39dd6fb6fb0-32"}
availability:
  - {status: open, since: 2013-04-01, cite: "portal open_date/1 29d0fce777f2-3"}

documents:
  needed: [jan_aadhaar, aadhaar, bank_account]
  cite: ["portal application/24 29e08ac433dc-9", "portal application/26 805658ade211-11", "portal application/29 904d1e269a15-2"]
steps:
  - en: Make a citizen login on Rajasthan's SSO portal with your Jan Aadhaar number.
    hi: जन आधार नंबर से राजस्थान के एसएसओ पोर्टल पर नागरिक लॉगिन बनाएँ।
  - en: Open IFMS-RAJSSP there, find your family, choose this pension and verify your Aadhaar.
    hi: वहाँ IFMS-RAJSSP खोलें, अपना परिवार खोजें, यह पेंशन चुनें और आधार से पहचान पक्की करें।
  - en: Add your bank and disability details, upload your papers and send it.
    hi: बैंक और दिव्यांगता की जानकारी भरें, कागज़ अपलोड करें और भेज दें।
links:
  - {url: "https://sso.rajasthan.gov.in/signin", label: {en: Sign in and apply, hi: लॉग इन करके आवेदन करें}}
  - {url: "https://sso.rajasthan.gov.in/register", label: {en: Make an SSO login, hi: एसएसओ लॉगिन बनाएँ}}

typical: {state: rajasthan, is_domiciled: true, gender: male, age: 30, has_disability: true, disability_percent: 40, illness_in_family: false, family_income: 60000}
cases:
  - {name: on both limits, expect: eligible, amounts: [1000]}
  - {name: the lower rate at 75, given: {age: 75}, expect: eligible, amounts: [1000]}
  - {name: the higher rate at 76, given: {age: 76}, expect: eligible, amounts: [1250]}
  - {name: a point short leaves the named conditions, given: {disability_percent: 39}, expect: to_confirm}
  - {name: no disability or illness, given: {has_disability: false, disability_percent: 0}, expect: not_eligible}
  - {name: an illness may be silicosis, given: {has_disability: false, disability_percent: 0, illness_in_family: true}, expect: to_confirm}
  - {name: a transgender person, given: {has_disability: false, disability_percent: 0, gender: transgender}, expect: to_confirm}
  - {name: a rupee over the income limit, given: {family_income: 60001}, expect: not_eligible}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
