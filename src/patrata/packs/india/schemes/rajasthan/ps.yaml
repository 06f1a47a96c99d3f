id: ps
name: {en: Palanhar Yojana, hi: पालनहार योजना}
aliases: [Palanhar Scheme, Palanhaar, Rajasthan orphan allowance]
summary:
  en: Rajasthan pays monthly for bringing up an orphan, or a child whose parent is widowed, deserted, disabled, seriously ill or in prison for life.
  hi: अनाथ बच्चे, या विधवा, छोड़ी गई माँ, दिव्यांग, गंभीर बीमार या उम्रकैद वाले माता-पिता के बच्चे को पालने के लिए राजस्थान सरकार हर महीने पैसा देती है।
category: women
narrow: 1
authority: {en: "Social Justice and Empowerment Department, Rajasthan", hi: "सामाजिक न्याय एवं अधिकारिता विभाग, राजस्थान"}
state: rajasthan

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ps", copied: 2025-06}

# The guardian claims, so the child's age and situation are confirmed.
when:
  all:
    - {fact: state, is: rajasthan, cite: "portal eligibility/14 04a659faf946-23"}
    - any:
        - {fact: is_domiciled, is: true}
        - {fact: years_in_state, above: 3, on_limit: confirm}
      cite: "portal eligibility/14 04a659faf946-23"
    - {fact: family_income, at_most: 120000, cite: "portal eligibility/15 1431a3695315-13"}
    - {fact: has_children, is: true, cite: "portal details/4 99ac2d67b45c-27"}
    - confirm:
        en: The child is an orphan; or a parent has a disability, HIV, leprosy or silicosis, or a life or death sentence; or the mother is a remarried widow, or gets a pension as widowed (up to 3 children), divorced or deserted. If the mother has a new partner, ask whether that counts.
        hi: बच्चा अनाथ है; या माता या पिता को दिव्यांगता, एचआईवी, कुष्ठ रोग या सिलिकोसिस है, या उम्रकैद या मौत की सज़ा हुई है; या विधवा माँ ने दोबारा शादी की है, या माँ को विधवा (3 बच्चों तक), तलाकशुदा या परित्यक्ता पेंशन मिलती है। माँ नाते गई हो तो पूछ लें कि यह गिना जाएगा या नहीं।
      cite: ["portal eligibility/1 1f645d58303e-3", "portal eligibility/2 a6146e418934-11", "portal eligibility/3 1bd593f6bcd2-14", "portal eligibility/4 5973fac97dc5-5", "portal eligibility/5 8b3e5fb0b25f-7", "portal eligibility/6 c84e7b38ac6f-6", "portal eligibility/7 266686d432aa-10", "portal eligibility/8 88d37dd1f982-5", "portal eligibility/9 fcb814483062-8", "portal eligibility/10 1077f4fecb7a-6"]
    - confirm:
        en: The child is under 18, or under 19 and still at school, and has not passed class 12.
        hi: बच्चा 18 साल से छोटा है, या 19 से छोटा है और स्कूल में पढ़ रहा है, और उसने 12वीं पास नहीं की है।
      cite: ["portal eligibility/11 406e5ad92111-11", "portal eligibility/12 6bf90c3315df-41", "portal eligibility/13 eb5c999736c4-20"]

benefits:
  - kind: cash
    period: month
    up_to: true
    text:
      en: "For an orphan aged 6 or more. A younger orphan gets ₹1,500. Other children get ₹1,000, or ₹500 before 6."
      hi: "6 साल या बड़े अनाथ बच्चे के लिए। छोटे अनाथ बच्चे को ₹1,500। बाकी बच्चों को ₹1,000, और 6 साल से पहले ₹500।"
    amounts:
      - {value: 2500, cite: "portal benefits/3 33dcbba3125e-12"}
  - kind: cash
    period: year
    up_to: true
    text: {en: "For books, clothes and shoes", hi: "किताबों, कपड़ों और जूतों के लिए"}
    amounts:
      - {value: 2000, cite: "portal benefits/7 0ad4f3467c52-11"}
availability:
  - {status: open, since: 2004-01-01, cite: "portal open_date/1 1d1b44aca7e0-3"}

documents:
  needed: [jan_aadhaar, aadhaar, school_certificate, caste_certificate, domicile_certificate]
  cite: ["portal documents/1 52f7282e718d-5", "portal documents/2 f856e7d241c5-3", "portal documents/3 6e7d71b765e1-5", "portal documents/4 dd3e4099c887-3", "portal eligibility/14 04a659faf946-23"]
steps:
  - en: Log in to e-Mitra with your SSO ID, or sign up with your Jan Aadhaar number.
    hi: एसएसओ आईडी से ई-मित्र पर लॉग इन करें, या जन आधार नंबर से पंजीकरण करें।
  - en: Fill in the Palanhar form, add the papers and send it.
    hi: पालनहार का फ़ॉर्म भरें, कागज़ जोड़ें और भेज दें।
offices: [emitra]
links:
  - {url: "https://emitra.rajasthan.gov.in", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}
  - {url: "https://schemes.rajasthan.gov.in/scheme/detail/133", label: {en: About the scheme, hi: योजना की जानकारी}}

typical: {state: rajasthan, is_domiciled: true, years_in_state: 30, family_income: 120000, has_children: true}
cases:
  - {name: a guardian on the income limit, expect: to_confirm, confirm_points: 2, amounts: [2500, 2000]}
  - {name: a rupee over the income limit, given: {family_income: 120001}, expect: not_eligible}
  - {name: no child in the family, given: {has_children: false}, expect: not_eligible}
  - {name: a native who has just come back, given: {years_in_state: 1}, expect: to_confirm, confirm_points: 2}
  - {name: a migrant of four years, given: {is_domiciled: false, years_in_state: 4}, expect: to_confirm, confirm_points: 2}
  - {name: a migrant of three years is told to ask, given: {is_domiciled: false, years_in_state: 3}, expect: to_confirm, confirm_points: 3}
  - {name: a migrant of two years, given: {is_domiciled: false, years_in_state: 2}, expect: not_eligible}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
