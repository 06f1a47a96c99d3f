id: nfbs
name: {en: National Family Benefit Scheme, hi: राष्ट्रीय पारिवारिक लाभ योजना}
aliases: [NFBS, Rashtriya Parivarik Labh Yojana, parivarik labh]
summary:
  en: One payment to a BPL household that has lost its main earner or homemaker, whatever the cause.
  hi: बीपीएल परिवार के मुख्य कमाने वाले या गृहिणी की किसी भी वजह से मृत्यु होने पर एक बार की मदद।
category: insurance
authority: {en: Ministry of Rural Development, hi: ग्रामीण विकास मंत्रालय}
applicants: [person, household]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/nfbs", copied: 2025-06}

when:
  all:
    - {fact: is_citizen, is: true, cite: "portal eligibility/1 95b30319ae7a-8"}
    - {fact: is_bpl, is: true, cite: "portal eligibility/2 3608319ee6e1-12"}
    - any:
        - all:
            - {fact: breadwinner_died, is: true, cite: "portal eligibility/3 d2540f130f91-12"}
            - {fact: deceased_age, above: 18, on_limit: confirm, cite: "portal eligibility/4 8765d06c2251-18"}
            - {fact: deceased_age, below: 60, cite: "portal eligibility/4 8765d06c2251-18"}
        # The scheme counts a homemaker as a breadwinner, though her family would not call her its earner.
        - all:
            - {fact: homemaker_died, is: true, cite: "portal definitions/3 f02ad7efffb6-18"}
            - confirm:
                en: The woman who ran your home was over 18 and under 60 when she died.
                hi: घर सँभालने वाली महिला की उम्र मृत्यु के समय 18 साल से ज़्यादा और 60 साल से कम थी।
              cite: "portal eligibility/4 8765d06c2251-18"
    - confirm:
        en: You now head and support the household of the person who died.
        hi: जिनकी मृत्यु हुई, उनके परिवार के मुखिया अब आप हैं और घर आप चलाते हैं।
      cite: ["portal eligibility/5 a858b1606fb7-11", "portal details/3 41418e4c3bf4-30"]
    - confirm:
        en: You are the husband, wife, child under 18, unmarried daughter or dependent parent of the person who died. If they never married, a brother or sister under 18 also counts.
        hi: आप मृतक के पति, पत्नी, 18 साल से छोटे बच्चे, अविवाहित बेटी या उन पर निर्भर माता-पिता हैं। मृतक की शादी नहीं हुई थी, तो 18 साल से छोटे भाई-बहन भी गिने जाते हैं।
      cite: ["portal definitions/7 acfc24e245af-19", "portal definitions/8 fb59a3c5f0cc-19"]

benefits:
  - kind: cash
    period: once
    per: household
    text: {en: One payment after the death, hi: मृत्यु के बाद एक बार की मदद}
    amounts:
      - {value: 20000, cite: "portal benefits/1 29769b4e03ec-34"}
availability:
  - {status: open}

documents:
  needed: [death_certificate, age_proof, income_certificate, address_proof]
  sometimes: [photo]
  cite: ["portal application/7 6f1eda5c28e9-19", "portal application/14 d3f270f61b08-17"]
steps:
  - en: Get the death certificate, and check that your household is on the BPL list.
    hi: मृत्यु प्रमाण पत्र बनवाएँ, और देख लें कि परिवार का नाम बीपीएल सूची में है।
  - en: Ask for the free form at the tehsil or district social welfare office.
    hi: तहसील या ज़िले के समाज कल्याण कार्यालय से मुफ़्त फ़ॉर्म लें।
  - en: Hand it in at the tehsil social welfare office with your papers. You can also apply under NSAP on UMANG.
    hi: फ़ॉर्म कागज़ों के साथ तहसील के समाज कल्याण कार्यालय में दें। उमंग पर NSAP में भी आवेदन हो सकता है।
offices: [tehsil_social_welfare]
links:
  - {url: "https://web.umang.gov.in/web_new/home", label: {en: Apply on UMANG, hi: उमंग पर आवेदन करें}}
  - {url: "https://nsap.nic.in/Guidelines/nsap_guidelines_oct2014.pdf", label: {en: Guidelines with the form on page 47, hi: दिशानिर्देश (फ़ॉर्म पेज 47 पर)}}

typical: {is_citizen: true, is_bpl: true, breadwinner_died: true, deceased_age: 45, homemaker_died: false}
cases:
  - {name: a BPL household lost its earner at 45, expect: to_confirm, confirm_points: 2, amounts: [20000]}
  - {name: the applicant's own age does not matter, given: {age: 70}, expect: to_confirm}
  - {name: the earner was 17, given: {deceased_age: 17}, expect: not_eligible}
  - {name: at exactly 18 they are told to ask, given: {deceased_age: 18}, expect: to_confirm, confirm_points: 3}
  - {name: the earner was 19, given: {deceased_age: 19}, expect: to_confirm, confirm_points: 2}
  - {name: the earner was 59, given: {deceased_age: 59}, expect: to_confirm}
  - {name: the earner was 60, given: {deceased_age: 60}, expect: not_eligible}
  - {name: nobody has died, given: {breadwinner_died: false}, without: [deceased_age], expect: not_eligible}
  - name: a homemaker's death counts
    given: {breadwinner_died: false, homemaker_died: true}
    without: [deceased_age]
    expect: to_confirm
    confirm_points: 3
  - {name: not on the BPL list, given: {is_bpl: false}, expect: not_eligible}
  - {name: not a citizen, given: {is_citizen: false}, expect: not_eligible}
  - {name: the earner's age is not yet asked, without: [deceased_age], expect: needs_info, missing: [deceased_age]}
