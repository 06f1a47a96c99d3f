id: nfbsup
name: {en: National Family Benefit Scheme (Uttar Pradesh), hi: राष्ट्रीय पारिवारिक लाभ योजना (उत्तर प्रदेश)}
aliases: [Rashtriya Parivarik Labh Yojana, UP parivarik labh, NFBS UP]
summary:
  en: Uttar Pradesh pays a poor family once when its main earner dies.
  hi: गरीब परिवार के मुख्य कमाने वाले की मृत्यु पर उत्तर प्रदेश सरकार एक बार पैसा देती है।
category: insurance
authority: {en: "Social Welfare Department, Uttar Pradesh", hi: "समाज कल्याण विभाग, उत्तर प्रदेश"}
state: uttar_pradesh
family: nfbs

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/nfbsup", copied: 2025-06}

when:
  all:
    - {fact: state, is: uttar_pradesh, cite: "portal details/9 c7230067c5ea-29"}
    - {fact: breadwinner_died, is: true, cite: ["portal eligibility/5 cc28ed52f94e-17", "portal details/16 1897541171f7-26"]}
    # The income limits are the state's poverty line. The village limit is the lower one, so it is enough anywhere.
    - any:
        - {fact: family_income, at_most: 46080, found_only: the page has a space inside the figure}
        - all:
            - {fact: residence, is: urban}
            - {fact: family_income, at_most: 56450, found_only: the page has a space inside the figure}
      cite: ["portal eligibility/4 e74235806f25-34", "portal eligibility/2 02f97d580f81-13"]
    # The page puts the ages on the applicant. The national scheme puts them on the earner who died.
    - any:
        - {fact: age, at_least: 18, at_most: 60}
        - {fact: deceased_age, at_least: 18, at_most: 60}
      cite: "portal eligibility/3 df0ee6563381-14"
    - any:
        - all:
            - {fact: age, at_least: 18, at_most: 60}
            - {fact: deceased_age, at_least: 18, at_most: 60}
        - confirm:
            en: Ask whether the age range of 18 to 60 applies to you or to the person who died.
            hi: पूछ लें कि 18 से 60 साल की उम्र की शर्त आप पर लागू है या मृतक पर।
      cite: ["portal eligibility/3 df0ee6563381-14", "portal details/11 92caa6455d9f-24"]
    - confirm:
        en: You are now the head of the family.
        hi: अब परिवार के मुखिया आप हैं।
      cite: ["portal details/9 c7230067c5ea-29", "portal benefits/5 638a7d08c79f-35"]
set_aside:
  - {cite: "portal eligibility/1 533cbfe95669-1", reason: a heading}

benefits:
  - kind: cash
    period: once
    per: household
    text: {en: One payment to the family, hi: परिवार को एक बार की मदद}
    amounts:
      - {value: 30000, cite: "portal benefits/2 f3af06fdfb7a-15", found_only: the page has a space inside the figure}
availability:
  - {status: open, since: 2016-01-01, cite: "portal open_date/1 b10b7de73228-3"}

steps:
  - en: Choose new registration on the scheme's website. Fill in the form, add your papers and send it.
    hi: योजना की वेबसाइट पर नया पंजीकरण चुनें। फ़ॉर्म भरें, कागज़ जोड़ें और भेज दें।
  - en: Ask before you take a paper form to the District Magistrate's office. Only online forms may be accepted.
    hi: ज़िलाधिकारी के दफ़्तर में कागज़ी फ़ॉर्म ले जाने से पहले पूछ लें। हो सकता है सिर्फ़ ऑनलाइन फ़ॉर्म लिया जाए।
links:
  - {url: "http://samajkalyan.up.gov.in/#parentHorizontalTab1", label: {en: The department's website, hi: विभाग की वेबसाइट}}

typical: {state: uttar_pradesh, breadwinner_died: true, residence: rural, family_income: 46080, age: 40, deceased_age: 45}
cases:
  - {name: a village family on the income limit, expect: to_confirm, confirm_points: 1, amounts: [30000]}
  - {name: a rupee over the village limit, given: {family_income: 46081}, expect: not_eligible}
  - {name: on the town limit, given: {residence: urban, family_income: 56450}, expect: to_confirm}
  - {name: a rupee over the town limit, given: {residence: urban, family_income: 56451}, expect: not_eligible}
  - {name: both are eighteen, given: {age: 18, deceased_age: 18}, expect: to_confirm, confirm_points: 1}
  - {name: both are sixty, given: {age: 60, deceased_age: 60}, expect: to_confirm, confirm_points: 1}
  - {name: only the applicant is too old, given: {age: 61}, expect: to_confirm, confirm_points: 2}
  - {name: only the applicant is too young, given: {age: 17}, expect: to_confirm, confirm_points: 2}
  - {name: only the earner was too old, given: {deceased_age: 61}, expect: to_confirm, confirm_points: 2}
  - {name: only the earner was too young, given: {deceased_age: 17}, expect: to_confirm, confirm_points: 2}
  - {name: both are too old, given: {age: 61, deceased_age: 61}, expect: not_eligible}
  - {name: both are too young, given: {age: 17, deceased_age: 17}, expect: not_eligible}
  - {name: the earner is alive, given: {breadwinner_died: false}, without: [deceased_age], expect: not_eligible}
  - {name: lives in another state, given: {state: jharkhand}, expect: not_eligible}
