id: fadedp
name: {en: Financial Assistance to Destitute Elderly and Disabled Persons, hi: निराधार बुज़ुर्गों और दिव्यांगों को आर्थिक सहायता}
aliases: [Niradhar Vrudh Sahay, Gujarat old age pension, निराधार वृद्ध सहाय]
summary:
  en: Gujarat's monthly pension for poor older people with no grown-up son. People with a severe disability can claim it earlier.
  hi: गुजरात के उन गरीब बुज़ुर्गों को मासिक पेंशन जिनका कोई बालिग बेटा नहीं है। गंभीर दिव्यांगता होने पर यह पहले मिल सकती है।
category: pension
also_under: [disability]
authority: {en: "Social Justice and Empowerment Department, Gujarat", hi: "सामाजिक न्याय एवं अधिकारिता विभाग, गुजरात"}
state: gujarat
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/fadedp", copied: 2025-06}

when:
  all:
    - {fact: state, is: gujarat, cite: "portal eligibility/1 c91d2ca50e0e-7"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 c91d2ca50e0e-7"
    - any:
        - all:
            - {fact: age, at_least: 60}
            - confirm: {en: You have no son aged 21 or more., hi: आपका 21 साल या उससे बड़ा कोई बेटा नहीं है।}
          cite: "portal eligibility/3 89207ba7f2ee-16"
        - all:
            - {fact: age, at_least: 45}
            - {fact: disability_percent, above: 75, on_limit: confirm}
          cite: "portal eligibility/4 f12bdbeb2546-15"
        # The BPL route names no age, but the description covers only older people and those with a disability.
        - all:
            - {fact: is_bpl, is: true, cite: "portal eligibility/5 c69d19d09a0a-19"}
            - any:
                - {fact: age, at_least: 60}
                - {fact: has_disability, is: true}
              cite: "portal details/3 26d820788e32-35"
            - confirm:
                en: You are on a town's BPL list, or a village's with a score of 0 to 20. Ask whether that is enough at your age.
                hi: आप शहर की बीपीएल सूची में हैं, या गाँव की सूची में 0 से 20 अंक के साथ हैं। पूछ लें कि आपकी उम्र में इतना काफ़ी है या नहीं।
              cite: "portal eligibility/5 c69d19d09a0a-19"
    - any:
        - {fact: family_income, at_most: 120000, cite: "portal eligibility/7 5d81f862b4ac-7"}
        - all:
            - {fact: residence, is: urban}
            - {fact: family_income, at_most: 150000}
          cite: "portal eligibility/8 bdd9fd3a1927-7"
set_aside:
  - {cite: "portal eligibility/2 4f1983c136ff-3", reason: introduces the list}
  - {cite: "portal eligibility/6 9370a018d810-5", reason: introduces the income limits}

benefits:
  - kind: cash
    period: month
    text: {en: "Pension. No rate is published for people under 60.", hi: "पेंशन। 60 साल से कम उम्र वालों की दर नहीं दी गई है।"}
    amounts:
      - {value: 1250, when: {fact: age, at_least: 80}, cite: "portal benefits/1 52ce94c94e8d-22"}
      - {value: 1000, when: {fact: age, at_least: 60}, cite: "portal benefits/1 52ce94c94e8d-22"}

documents:
  needed: [aadhaar, age_proof, bank_account, birth_certificate, identity_proof, income_certificate, photo, ration_card]
  sometimes: [disability_certificate]
  cite: ["portal documents/1 473931883e2f-2", "portal documents/2 ef00989dec79-2", "portal documents/3 83b81ac66fdd-5", "portal documents/4 45aef2670c79-2", "portal documents/5 ef805cb6e241-2", "portal documents/6 ececffbeb29c-2", "portal documents/7 cc291b305da9-3", "portal documents/8 650deef935b5-5", "portal documents/9 e51f1007b5d7-2"]
steps:
  - en: Ask for the form at the Mamlatdar's office.
    hi: मामलतदार के दफ़्तर से फ़ॉर्म माँगें।
  - en: Hand it in there with copies of your papers, and take a receipt.
    hi: कागज़ों की कॉपी के साथ वहीं जमा करें, और रसीद लें।
offices: [tehsil_office]

typical: {state: gujarat, is_domiciled: true, age: 60, disability_percent: 0, is_bpl: false, residence: rural, family_income: 120000}
cases:
  - {name: aged 60 and on the income limit, expect: to_confirm, amounts: [1000]}
  - {name: aged 59, given: {age: 59}, expect: not_eligible}
  - {name: aged 79, given: {age: 79}, expect: to_confirm, amounts: [1000]}
  - {name: the higher rate at 80, given: {age: 80}, expect: to_confirm, amounts: [1250]}
  - {name: a severe disability at 45, given: {age: 45, disability_percent: 76}, expect: eligible, amounts: [null]}
  - {name: no rate is given at 59, given: {age: 59, disability_percent: 76}, expect: eligible, amounts: [null]}
  - {name: a severe disability at 44, given: {age: 44, disability_percent: 76}, expect: not_eligible}
  - {name: exactly on the disability limit, given: {age: 45, disability_percent: 75}, expect: to_confirm}
  - {name: under the disability limit, given: {age: 45, disability_percent: 74}, expect: not_eligible}
  - {name: BPL with a lesser disability must ask, given: {age: 40, disability_percent: 50, is_bpl: true}, expect: to_confirm}
  - {name: BPL at 60, given: {is_bpl: true}, expect: to_confirm, confirm_points: 2}
  - {name: BPL alone at 59, given: {age: 59, is_bpl: true}, expect: not_eligible}
  - {name: a rupee over the village limit, given: {family_income: 120001}, expect: not_eligible}
  - {name: on the town limit, given: {residence: urban, family_income: 150000}, expect: to_confirm}
  - {name: a rupee over the town limit, given: {residence: urban, family_income: 150001}, expect: not_eligible}
  - {name: permanent home is elsewhere, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 2}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
