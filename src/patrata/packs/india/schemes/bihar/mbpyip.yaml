id: mbpyip
name: {en: Mukhyamantri Balika Protsahan Yojana (Intermediate Pass), hi: मुख्यमंत्री बालिका प्रोत्साहन योजना (इंटर पास)}
aliases: [Kanya Utthan inter pass, Bihar inter pass scholarship, balika protsahan]
summary:
  en: Bihar pays an unmarried girl once when she passes intermediate in the state.
  hi: बिहार से इंटर पास करने वाली अविवाहित लड़की को राज्य सरकार एक बार पैसा देती है।
category: education
also_under: [women]
authority: {en: "Education Department, Bihar", hi: "शिक्षा विभाग, बिहार"}
state: bihar

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mbpyip", copied: 2026-01}

when:
  all:
    - {fact: state, is: bihar, cite: "portal eligibility/1 0d30da9d5d83-8"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 0d30da9d5d83-8"
    - any:
        - {fact: gender, is: female}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules speak only of girls. Ask whether you can apply as a transgender person.
                hi: नियमों में सिर्फ़ लड़कियों की बात है। पूछ लें कि ट्रांसजेंडर होने पर आप आवेदन कर सकते हैं या नहीं।
      cite: "portal eligibility/2 6695a8bdcbaf-7"
    - {fact: marital_status, is: never_married, cite: "portal eligibility/2 6695a8bdcbaf-7"}
    - {fact: education, at_least: class_12, cite: "portal eligibility/3 e84c448e2100-16"}
    - confirm:
        en: You passed intermediate in 2021 or later, at a recognised school, college or madrasa in Bihar.
        hi: आपने 2021 में या उसके बाद बिहार के मान्यता वाले स्कूल, कॉलेज या मदरसे से इंटर पास किया है।
      cite: ["portal eligibility/3 e84c448e2100-16", "portal eligibility/4 cfc6bf60f5fe-10"]
    - fact: has_bank_account
      is: true
      cite: "portal eligibility/5 8cd63a906b46-8"
      remedy:
        text: {en: Open a bank account in your own name., hi: अपने नाम से बैंक खाता खुलवाएँ।}
        office: bank

benefits:
  - kind: cash
    period: once
    text: {en: "For passing in 2022 or later. Those who passed in 2021 get ₹10,000.", hi: "2022 में या उसके बाद पास होने पर। 2021 में पास होने वालों को ₹10,000 मिलते हैं।"}
    amounts:
      - {value: 25000, cite: "portal benefits/1 80b9c4f835c8-16"}

documents:
  needed: [school_certificate, age_proof, bank_account, aadhaar, mobile_number]
  cite:
    - "portal documents/1 c1b5d2a5858e-2"
    - "portal documents/2 7a1fbaacff25-9"
    - "portal documents/3 8b8df3178ee6-11"
    - "portal documents/4 473931883e2f-2"
    - "portal documents/5 c46b62f1484f-5"
steps:
  - en: Register as a student on the scheme's website to get a login. You need an email address too.
    hi: योजना की वेबसाइट पर छात्रा के रूप में पंजीकरण करके लॉगिन लें। ईमेल पता भी चाहिए होगा।
  - en: Log in, fill in the form and add your papers. Check it well, because it cannot be changed later.
    hi: लॉग इन करें, फ़ॉर्म भरें और कागज़ जोड़ें। अच्छी तरह जाँच लें, क्योंकि बाद में इसे बदला नहीं जा सकता।
  - en: Send it and keep a printed copy.
    hi: फ़ॉर्म भेजें और उसका प्रिंट रख लें।

typical: {state: bihar, is_domiciled: true, gender: female, marital_status: never_married, education: class_12, documents: [bank_account]}
cases:
  - {name: an unmarried girl who has passed intermediate, expect: to_confirm, confirm_points: 1, amounts: [25000]}
  - {name: has since graduated, given: {education: graduate}, expect: to_confirm}
  - {name: has passed only class 10, given: {education: class_10}, expect: not_eligible}
  - {name: married, given: {marital_status: married}, expect: not_eligible}
  - {name: a boy, given: {gender: male}, expect: not_eligible}
  - {name: the rules do not address a transgender student, given: {gender: transgender}, expect: to_confirm, confirm_points: 2}
  - {name: has no bank account yet, given: {documents: []}, expect: not_eligible}
  - {name: lives in another state, given: {state: jharkhand}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 2}
