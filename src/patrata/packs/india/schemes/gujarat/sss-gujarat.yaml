id: sss-gujarat
name: {en: Sant Surdas Scheme, hi: संत सूरदास योजना}
aliases: [Sant Surdas Yojana, Gujarat disability pension, divyang sahay]
summary:
  en: Monthly money for a child with a severe disability in a BPL family in Gujarat.
  hi: गुजरात के बीपीएल परिवार में गंभीर दिव्यांगता वाले बच्चे को हर महीने पैसा।
category: disability
also_under: [pension]
authority: {en: "Social Justice and Empowerment Department, Gujarat", hi: "सामाजिक न्याय एवं अधिकारिता विभाग, गुजरात"}
state: gujarat
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/sss-gujarat", copied: 2025-06}

when:
  all:
    - {fact: state, is: gujarat, cite: "portal eligibility/1 a0ea72bbf0c8-8"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 a0ea72bbf0c8-8"}
    - {fact: age, at_most: 17, cite: ["portal eligibility/2 9a8f10ecccac-10", "portal eligibility/7 cc97b9579518-17"]}
    - any:
        - {fact: disability_percent, at_least: 80}
        - all:
            - {fact: has_disability, is: true}
            - confirm:
                en: You cannot move about on your own, even with artificial limbs.
                hi: आप नकली हाथ-पैर लगाकर भी खुद चल-फिर नहीं सकते।
      cite: "portal eligibility/3 7069f48827ee-19"
    - {fact: is_bpl, is: true, cite: ["portal eligibility/4 f5bf462175f8-19", "portal eligibility/5 40646fe5e651-62"]}
    - confirm: {en: Your family's BPL score is 20 or less., hi: आपके परिवार का बीपीएल स्कोर 20 या उससे कम है।}
      cite: "portal eligibility/4 f5bf462175f8-19"
set_aside:
  - {cite: "portal eligibility/6 d4f005e8ed63-11", reason: "a document, and listed as one"}

benefits:
  - kind: cash
    period: month
    text: {en: Paid until the child turns 18, hi: बच्चे के 18 साल का होने तक}
    amounts:
      - {value: 1000, cite: "portal benefits/1 a8991eb46d6c-20"}

documents:
  needed: [photo, aadhaar, disability_certificate, age_proof, bpl_card, address_proof, bank_account]
  sometimes: [caste_certificate]
  cite: ["portal documents/1 491e59262679-3", "portal documents/2 a5f5c69ea371-5", "portal documents/3 8b6566c5387f-8", "portal documents/4 93d93d989338-9", "portal documents/5 6340d32de924-8", "portal documents/6 1bc4e3712b2c-16", "portal documents/7 e4cc80159102-16", "portal documents/8 1dea73cd5c28-8"]
steps:
  - en: Get the child's state disability card, and a certificate of your BPL score.
    hi: बच्चे का राज्य वाला दिव्यांग कार्ड और अपने बीपीएल स्कोर का प्रमाण पत्र बनवाएँ।
  - en: Make a login on e-Samaj Kalyan, pick this scheme and upload the papers. Keep the application number.
    hi: ई-समाज कल्याण पर लॉगिन बनाएँ, यह योजना चुनें और कागज़ अपलोड करें। आवेदन नंबर सँभालकर रखें।
links:
  - {url: "https://esamajkalyan.gujarat.gov.in/", label: {en: Apply on e-Samaj Kalyan, hi: ई-समाज कल्याण पर आवेदन करें}}

typical: {state: gujarat, is_domiciled: true, age: 17, disability_percent: 80, is_bpl: true}
cases:
  - {name: aged 17 and on the disability limit, expect: to_confirm, confirm_points: 1, amounts: [1000]}
  - {name: aged 18, given: {age: 18}, expect: not_eligible}
  - {name: a lesser disability counts if the child cannot move about, given: {disability_percent: 79}, expect: to_confirm, confirm_points: 2}
  - {name: no disability, given: {disability_percent: 0}, expect: not_eligible}
  - {name: not on the BPL list, given: {is_bpl: false}, expect: not_eligible}
  - {name: permanent home is elsewhere, given: {is_domiciled: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
