id: slesvkspy
name: {en: Laghu Evam Simant Vriddhajan Krishak Samman Pension Yojana, hi: लघु एवं सीमांत वृद्धजन कृषक सम्मान पेंशन योजना}
aliases: [Suraksha Laghu Evan Simant Vriddhajan Krishak Samman Pension Yojana, Krishak Samman Pension]
summary:
  en: Rajasthan's monthly pension for older farmers with little land. It usually stops if you move out of the state.
  hi: कम ज़मीन वाले बुज़ुर्ग किसानों के लिए राजस्थान की मासिक पेंशन। राज्य से बाहर जाकर रहने पर यह आम तौर पर रुक जाती है।
category: pension
authority: {en: "Social Justice and Empowerment Department, Rajasthan", hi: "सामाजिक न्याय एवं अधिकारिता विभाग, राजस्थान"}
state: rajasthan
# The same department, farmers and ages, in a listing with lower rates.
family: cmsmfops
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/slesvkspy", copied: 2025-06}

when:
  all:
    - {fact: state, is: rajasthan, cite: ["portal eligibility/1 d03a6f6e93cc-9", "portal exclusions/4 2306f9901587-18"]}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 d03a6f6e93cc-9"}
    - {fact: occupations, has: farmer, cite: "portal eligibility/2 dd07b40d01be-6"}
    - confirm:
        en: Your farmland is within Rajasthan's limit for small and marginal farmers. Ask what the limit is.
        hi: आपकी खेती की ज़मीन राजस्थान में लघु और सीमांत किसानों के लिए तय सीमा के भीतर है। यह सीमा पूछ लें।
      cite: "portal exclusions/7 fec70dd3be94-32"
    # The description says 60, but the eligibility text and the other listing agree on these ages.
    - any:
        - all:
            - {fact: gender, is: female}
            - {fact: age, above: 55, on_limit: confirm}
        - all:
            - {fact: gender, is: male}
            - {fact: age, above: 58, on_limit: confirm}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules give ages only for women and men. Ask which age applies to you.
                hi: नियमों में सिर्फ़ महिला और पुरुष की उम्र दी गई है। पूछ लें कि आप पर कौन-सी उम्र लागू होगी।
      cite: "portal eligibility/3 5a3be94a52a5-18"
set_aside:
  - {cite: "portal exclusions/1 9857d4bb75e8-3", reason: a heading}
  - {cite: ["portal exclusions/2 b085a530da16-14", "portal exclusions/3 c4a8a286b5f0-13"], reason: about payments after a pensioner dies}
  - {cite: ["portal exclusions/5 3423b0e2f853-46", "portal exclusions/6 5e474c52cec4-3"], reason: about restarting a stopped pension}

benefits:
  - kind: cash
    period: month
    text: {en: Pension (another official listing gives a higher rate), hi: पेंशन (एक दूसरे सरकारी पेज पर रकम ज़्यादा दी गई है)}
    amounts:
      - {value: 750, when: {fact: age, below: 75}, cite: "portal benefits/1 3934074a9efb-12"}
      - {value: 1000, cite: "portal benefits/2 d5983383ad3f-11"}
availability:
  - {status: open, since: 2019-03-01, cite: "portal open_date/1 fdef24334e73-3"}

documents:
  needed: [jan_aadhaar, aadhaar, bank_account]
  cite: ["portal application/24 29e08ac433dc-9", "portal application/26 805658ade211-11", "portal application/29 904d1e269a15-2"]
steps:
  - en: Make a citizen login on Rajasthan's SSO portal with your Jan Aadhaar number.
    hi: जन आधार नंबर से राजस्थान के एसएसओ पोर्टल पर नागरिक लॉगिन बनाएँ।
  - en: Open IFMS-RAJSSP there, find your family, choose this pension and verify your Aadhaar.
    hi: वहाँ IFMS-RAJSSP खोलें, अपना परिवार खोजें, यह पेंशन चुनें और आधार से पहचान पक्की करें।
  - en: Add your bank details and documents, and send it.
    hi: बैंक की जानकारी और दस्तावेज़ जोड़कर आवेदन भेजें।
links:
  - {url: "https://sso.rajasthan.gov.in/register", label: {en: Make an SSO login, hi: एसएसओ लॉगिन बनाएँ}}
  - {url: "https://sso.rajasthan.gov.in/signin", label: {en: Sign in and apply, hi: लॉग इन करके आवेदन करें}}

typical: {state: rajasthan, is_domiciled: true, occupations: [farmer], gender: male, age: 59}
cases:
  - {name: a farmer of 59 has only the land limit to check, expect: to_confirm, confirm_points: 1, amounts: [750]}
  - {name: a man of exactly 58 is told to ask, given: {age: 58}, expect: to_confirm, confirm_points: 2}
  - {name: a man of 57, given: {age: 57}, expect: not_eligible}
  - {name: a woman of 56, given: {gender: female, age: 56}, expect: to_confirm, confirm_points: 1}
  - {name: a woman of exactly 55 is told to ask, given: {gender: female, age: 55}, expect: to_confirm, confirm_points: 2}
  - {name: a woman of 54, given: {gender: female, age: 54}, expect: not_eligible}
  - {name: the ages do not address a transgender person, given: {gender: transgender}, expect: to_confirm, confirm_points: 2}
  - {name: the lower rate runs through 74, given: {age: 74}, expect: to_confirm, amounts: [750]}
  - {name: the higher rate starts at 75, given: {age: 75}, expect: to_confirm, amounts: [1000]}
  - {name: not a farmer, given: {occupations: [business_owner]}, expect: not_eligible}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
  - {name: work not yet asked, without: [occupations], expect: needs_info, missing: [occupations]}
