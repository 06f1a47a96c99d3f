id: ueastn
name: {en: Unemployment Assistance Scheme (Tamil Nadu), hi: बेरोज़गारी सहायता योजना (तमिलनाडु)}
aliases: [Tamil Nadu unemployment allowance]
summary:
  en: A small monthly allowance for people in Tamil Nadu who have long been on the employment exchange's register without finding work.
  hi: तमिलनाडु में रोज़गार कार्यालय में लंबे समय से दर्ज होने पर भी काम न पाने वालों को छोटा मासिक भत्ता।
category: work
authority: {en: "Department of Employment and Training, Tamil Nadu", hi: "रोज़गार एवं प्रशिक्षण विभाग, तमिलनाडु"}
state: tamil_nadu

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ueastn", copied: 2025-06}

when:
  all:
    - {fact: state, is: tamil_nadu, cite: ["portal eligibility/2 af170219f477-4", "portal eligibility/11 af170219f477-4"]}
    - {fact: is_job_seeker, is: true, cite: ["portal eligibility/9 e4b314d3ab8a-8", "portal eligibility/15 e4b314d3ab8a-8"]}
    - any:
        - {fact: is_student, is: false}
        - confirm:
            en: You are not a regular student at a school or college.
            hi: आप किसी स्कूल या कॉलेज के नियमित छात्र नहीं हैं।
      cite: ["portal eligibility/8 491548c9bbd1-11", "portal eligibility/16 491548c9bbd1-11"]
    - any:
        - all:
            - {fact: has_disability, is: true, cite: ["portal eligibility/12 0978be65954e-4", "portal eligibility/14 739bbd8d6eeb-6"]}
            - confirm:
                en: You have a physical disability, and have been registered at the employment exchange for at least 1 year.
                hi: आपको शारीरिक दिव्यांगता है, और रोज़गार कार्यालय में आपका नाम कम से कम 1 साल से दर्ज है।
              cite: ["portal eligibility/12 0978be65954e-4", "portal eligibility/13 92251e7d8b04-11"]
        - all:
            - {fact: family_income, at_most: 72000, cite: "portal eligibility/3 e93157cd8a0d-12"}
            - any:
                - {fact: age, at_most: 40, cite: "portal eligibility/5 459acd0ec8fe-5"}
                - all:
                    - {fact: social_category, is: [sc, st]}
                    - {fact: age, at_most: 45}
                  cite: "portal eligibility/6 a03fddc36b72-7"
            - {fact: education, at_least: class_8, cite: "portal benefits/1 bca27aada918-67", found_only: the lowest general rate is for those who sat class 10 and failed}
            - confirm:
                en: You studied at least up to the class 10 exam, and have been registered at the employment exchange for at least 5 years.
                hi: आपने कम से कम कक्षा 10 की परीक्षा तक पढ़ाई की है, और रोज़गार कार्यालय में आपका नाम कम से कम 5 साल से दर्ज है।
              cite: ["portal eligibility/7 9a3ff5cf1351-11", "portal benefits/1 bca27aada918-67"]
set_aside:
  - {cite: "portal eligibility/1 0d39a6cd615b-2", reason: a heading}
  - {cite: "portal eligibility/4 7528d47aaa6a-3", reason: a heading}
  - {cite: "portal eligibility/10 1bbea610de0f-3", reason: a heading}

benefits:
  - kind: cash
    period: month
    text: {en: "Allowance, set by your education and higher with a disability", hi: "भत्ता, जो पढ़ाई से तय होता है और दिव्यांगता पर ज़्यादा है"}
    amounts:
      - {value: 1000, when: {all: [{fact: has_disability, is: true}, {fact: education, at_least: graduate}]}, cite: "portal benefits/1 bca27aada918-67"}
      - {value: 750, when: {all: [{fact: has_disability, is: true}, {fact: education, at_least: class_12}]}, cite: "portal benefits/1 bca27aada918-67"}
      - {value: 600, when: {any: [{fact: has_disability, is: true}, {fact: education, at_least: graduate}]}, cite: "portal benefits/1 bca27aada918-67"}
      - {value: 400, when: {fact: education, at_least: class_12}, cite: "portal benefits/1 bca27aada918-67"}
      - {value: 300, when: {fact: education, at_least: class_10}, cite: "portal benefits/1 bca27aada918-67"}
      - {value: 200, cite: "portal benefits/1 bca27aada918-67"}
availability:
  - {status: open, since: 2006-01-01, cite: "portal open_date/1 c5744fcb5d7f-3"}

steps:
  - en: Get the form at your district's employment exchange, or download it.
    hi: अपने ज़िले के रोज़गार कार्यालय से फ़ॉर्म लें, या डाउनलोड करें।
  - en: Fill it in, and hand it in at the exchange with your papers.
    hi: उसे भरकर कागज़ों के साथ रोज़गार कार्यालय में जमा करें।
offices: [employment_office]
links:
  - {url: "https://tnvelaivaaippu.gov.in/download.html", label: {en: Application form, hi: आवेदन फ़ॉर्म}}

typical: {state: tamil_nadu, is_job_seeker: true, is_student: false, has_disability: false, family_income: 72000, age: 40, social_category: obc, education: class_10}
cases:
  - {name: on every limit, expect: to_confirm, confirm_points: 1, amounts: [300]}
  - {name: failed class 10, given: {education: class_8}, expect: to_confirm, amounts: [200]}
  - {name: left before class 8, given: {education: class_5}, expect: not_eligible}
  - {name: passed class 12, given: {education: class_12}, expect: to_confirm, amounts: [400]}
  - {name: a diploma, given: {education: diploma}, expect: to_confirm, amounts: [400]}
  - {name: a graduate, given: {education: graduate}, expect: to_confirm, amounts: [600]}
  - {name: a disability lifts the limits, given: {has_disability: true, age: 50, family_income: 200000}, expect: to_confirm, confirm_points: 1, amounts: [600]}
  - {name: a disability and class 12, given: {has_disability: true, education: class_12}, expect: to_confirm, amounts: [750]}
  - {name: a disability and a diploma, given: {has_disability: true, education: diploma}, expect: to_confirm, amounts: [750]}
  - {name: a disability and a degree, given: {has_disability: true, education: graduate}, expect: to_confirm, amounts: [1000]}
  - {name: aged 41, given: {age: 41}, expect: not_eligible}
  - {name: SC at 45, given: {age: 45, social_category: sc}, expect: to_confirm}
  - {name: ST at 45, given: {age: 45, social_category: st}, expect: to_confirm}
  - {name: SC at 46, given: {age: 46, social_category: sc}, expect: not_eligible}
  - {name: over the income limit, given: {family_income: 72001}, expect: not_eligible}
  - {name: a student may not be a regular one, given: {is_student: true}, expect: to_confirm, confirm_points: 2}
  - {name: has work, given: {is_job_seeker: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: kerala}, expect: not_eligible}
