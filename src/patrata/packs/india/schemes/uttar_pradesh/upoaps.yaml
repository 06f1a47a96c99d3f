id: upoaps
name: {en: Uttar Pradesh Old Age Pension Scheme, hi: उत्तर प्रदेश वृद्धावस्था पेंशन योजना}
aliases: [UP old age pension, UP vridha pension, SSPY]
summary:
  en: Uttar Pradesh's monthly pension from age 60, for people on a low income or the BPL list who get no other pension.
  hi: उत्तर प्रदेश में 60 साल की उम्र से मासिक पेंशन, कम आमदनी या बीपीएल सूची वाले उन लोगों के लिए जिन्हें कोई और पेंशन नहीं मिलती।
category: pension
authority: {en: "Department of Social Welfare, Uttar Pradesh", hi: "समाज कल्याण विभाग, उत्तर प्रदेश"}
state: uttar_pradesh
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/upoaps", copied: 2025-06}
reported:
  unchanged:
    url: "https://www.newsdrum.in/national/up-govt-extends-old-age-pension-to-61l-beneficiaries-raises-target-9653542"
    date: 2025-08-12
    text: {en: "The pension was still ₹1,000 a month in August 2025.", hi: "अगस्त 2025 में भी पेंशन ₹1,000 महीना थी।"}

when:
  all:
    - {fact: state, is: uttar_pradesh, cite: "portal brief/1 8a29a887f242-22"}
    # The page's upper limit of 150 excludes nobody.
    - {fact: age, at_least: 60, cite: "portal eligibility/2 719081d71d5e-7"}
    - any:
        - {fact: is_bpl, is: true}
        # The village limit is the lower one, so it is enough anywhere.
        - {fact: personal_income, at_most: 46080}
        - all:
            - {fact: residence, is: urban}
            - {fact: personal_income, at_most: 56460}
      cite: "portal eligibility/3 79912309d66c-24"
    - {fact: receives_social_pension, is: false, cite: "portal exclusions/2 d00416e7f6fb-11"}
    - {fact: receives_service_pension, is: false, cite: "portal exclusions/2 d00416e7f6fb-11"}
set_aside:
  - {cite: "portal eligibility/1 533cbfe95669-1", reason: a heading}
  - {cite: "portal exclusions/1 71c760cfb6b3-1", reason: a heading}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1000, cite: "portal benefits/2 6fd999faabf5-4"}
availability:
  - {status: open, cite: reported unchanged}

documents:
  needed: [photo, age_proof, bank_account]
  cite: ["portal application/8 7405e1023d01-7", "portal details/3 6a83f6f86a8a-22"]
steps:
  - en: If you draw a pension of any other kind, ask first. It can rule you out.
    hi: किसी भी तरह की दूसरी पेंशन मिलती है, तो पहले पूछ लें। उससे आप अपात्र हो सकते हैं।
  - en: Fill in the old-age pension form on the state's pension website.
    hi: राज्य की पेंशन वेबसाइट पर वृद्धावस्था पेंशन का फ़ॉर्म भरें।
  - en: Add your photograph and proof of age, and send it.
    hi: अपनी फ़ोटो और उम्र का सबूत जोड़कर फ़ॉर्म भेज दें।
links:
  - url: "https://sspy-up.gov.in/oap/public_new/UserRegistrationForm.aspx?Scheme=OldAgePension"
    label: {en: Apply online, hi: ऑनलाइन आवेदन करें}

typical:
  state: uttar_pradesh
  age: 60
  residence: rural
  is_bpl: false
  personal_income: 46080
  receives_social_pension: false
  receives_service_pension: false
cases:
  - {name: a villager of 60 exactly on the income limit, expect: eligible, amounts: [1000]}
  - {name: a year too young, given: {age: 59}, expect: not_eligible}
  - {name: a rupee over the village limit, given: {personal_income: 46081}, expect: not_eligible}
  - {name: exactly on the town limit, given: {residence: urban, personal_income: 56460}, expect: eligible}
  - {name: a rupee over the town limit, given: {residence: urban, personal_income: 56461}, expect: not_eligible}
  - {name: the BPL list lifts the income limit, given: {is_bpl: true, personal_income: 90000}, expect: eligible}
  - {name: the rest of the household's income does not count, given: {family_income: 200000}, expect: eligible}
  - {name: already gets a widow pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: gets a pension from a government job, given: {receives_service_pension: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: bihar}, expect: not_eligible}
  - {name: under both limits the place does not matter, without: [residence], expect: eligible}
  - {name: between the limits the place is needed, given: {personal_income: 50000}, without: [residence], expect: needs_info, missing: [residence]}
