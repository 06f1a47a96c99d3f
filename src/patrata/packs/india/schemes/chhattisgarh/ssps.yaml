id: ssps
name: {en: Social Security Pension Scheme (Chhattisgarh), hi: सामाजिक सुरक्षा पेंशन योजना (छत्तीसगढ़)}
aliases: [CG disability pension, Viklang pension Chhattisgarh, Samajik Suraksha Pension]
summary:
  en: A monthly pension for children and adults with a disability or dwarfism from BPL families in Chhattisgarh.
  hi: छत्तीसगढ़ में बीपीएल परिवारों के दिव्यांग या बौने कद के बच्चों और बड़ों के लिए मासिक पेंशन।
category: pension
authority: {en: "Social Welfare Department, Chhattisgarh", hi: "समाज कल्याण विभाग, छत्तीसगढ़"}
state: chhattisgarh
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ssps", copied: 2025-06}

when:
  all:
    - {fact: state, is: chhattisgarh, cite: "portal eligibility/1 0cb9e1605ed0-8"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 0cb9e1605ed0-8"}
    - {fact: has_disability, is: true, cite: "portal eligibility/2 c6eed536a9fa-14"}
    - any:
        - all:
            - {fact: age, at_least: 18}
            - {fact: disability_percent, at_least: 40}
          cite: "portal eligibility/4 2cf907ab2e46-23"
        - all:
            - {fact: age, at_least: 6, at_most: 17}
            - any:
                - {fact: age, above: 14}
                - {fact: is_student, is: true}
          cite: ["portal eligibility/3 f3dd5e97cae8-23", "portal eligibility/7 8b5aa776fbaf-15"]
        - confirm:
            en: You have dwarfism, with a doctor's certificate. No age or percentage is set for it.
            hi: आपका कद बौना है और डॉक्टर का प्रमाण पत्र है। इसके लिए कोई उम्र या प्रतिशत तय नहीं है।
          cite: ["portal eligibility/2 c6eed536a9fa-14", "portal documents/8 6a76bc832d54-9"]
    - {fact: receives_social_pension, is: false, cite: "portal eligibility/5 a0661af86497-17"}
    - {fact: receives_service_pension, is: false, cite: "portal eligibility/5 a0661af86497-17"}
    - {fact: is_bpl, is: true, cite: "portal eligibility/6 4c301df52b54-17"}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 500, cite: "portal benefits/1 0c3082f994dd-14"}

documents:
  needed: [photo, identity_proof, domicile_certificate, age_proof, disability_certificate, bank_account]
  sometimes: [admission_proof, medical_certificate]
  cite: ["portal documents/1 491e59262679-3", "portal documents/2 1e664d2ba677-6", "portal documents/3 f7d6b3f06a8a-4", "portal documents/4 4d7e7f6c95c4-12", "portal documents/6 2573ce1dcd87-2", "portal documents/7 2c83191955b8-22", "portal documents/8 6a76bc832d54-9", "portal documents/9 160e2fc952a1-6"]
steps:
  - en: Get the free form from your gram panchayat or municipal office. If they have none, write on plain paper.
    hi: ग्राम पंचायत या नगर पालिका से मुफ़्त फ़ॉर्म लें। फ़ॉर्म न हो तो सादे कागज़ पर अर्ज़ी लिखें।
  - en: Hand it in at the same office and keep the receipt.
    hi: उसी दफ़्तर में जमा करें और रसीद सँभालकर रखें।
  - en: You can also apply with a citizen login on Chhattisgarh's eDistrict portal.
    hi: छत्तीसगढ़ के ई-डिस्ट्रिक्ट पोर्टल पर नागरिक लॉगिन बनाकर भी आवेदन कर सकते हैं।
offices: [gram_panchayat, municipality]
links:
  - {url: "https://sw.cg.gov.in/sites/default/files/pensionscheme.pdf", label: {en: The rules and the form, hi: नियम और फ़ॉर्म}}
  - {url: "https://sw.cg.gov.in/en/social-security-pension-scheme", label: {en: About the scheme, hi: योजना की जानकारी}}

typical:
  state: chhattisgarh
  is_domiciled: true
  age: 18
  has_disability: true
  disability_percent: 40
  is_student: false
  is_bpl: true
  receives_social_pension: false
  receives_service_pension: false
cases:
  - {name: an adult on the disability limit, expect: eligible, amounts: [500]}
  - {name: a point short leaves only dwarfism, given: {disability_percent: 39}, expect: to_confirm}
  - {name: no percentage is set for a child of 17, given: {age: 17, disability_percent: 39}, expect: eligible}
  - {name: out of school at 15, given: {age: 15}, expect: eligible}
  - {name: out of school at 14 leaves only dwarfism, given: {age: 14}, expect: to_confirm}
  - {name: at school at 6, given: {age: 6, is_student: true}, expect: eligible}
  - {name: aged 5 leaves only dwarfism, given: {age: 5, is_student: true}, expect: to_confirm}
  - {name: no disability, given: {has_disability: false, disability_percent: 0}, expect: not_eligible}
  - {name: not on the BPL list, given: {is_bpl: false}, expect: not_eligible}
  - {name: already has a pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: retired from a government job, given: {receives_service_pension: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
