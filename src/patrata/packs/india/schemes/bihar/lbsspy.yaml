id: lbsspy
name: {en: Lakshmi Bai Samajik Suraksha Pension Yojana, hi: लक्ष्मीबाई सामाजिक सुरक्षा पेंशन योजना}
aliases: [Bihar widow pension, Bihar vidhwa pension, Laxmibai pension]
summary:
  en: Bihar's monthly pension for adult widows in poor families. Young widows can claim it too.
  hi: बिहार में गरीब परिवारों की बालिग विधवाओं के लिए मासिक पेंशन। कम उम्र की विधवाएँ भी इसे ले सकती हैं।
category: pension
also_under: [women]
authority: {en: "Social Welfare Department, Bihar", hi: "समाज कल्याण विभाग, बिहार"}
state: bihar
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/lbsspy", copied: 2025-06}
reported:
  rise:
    url: "https://www.newindianexpress.com/nation/2025/Jun/21/ahead-of-assembly-polls-bihar-government-hikes-social-security-pension-to-rs-1100-per-month"
    date: 2025-06-21
    text: {en: "The pension is ₹1,100 a month from July 2025.", hi: "जुलाई 2025 से पेंशन ₹1,100 महीना है।"}

when:
  all:
    - {fact: state, is: bihar, cite: "portal eligibility/1 4d8724fa9b88-8"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 4d8724fa9b88-8"
    - any:
        - {fact: gender, is: female}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules mention only widows. Ask whether a transgender person whose spouse has died can apply.
                hi: नियमों में सिर्फ़ विधवा लिखा है। पूछ लें कि जीवनसाथी की मृत्यु के बाद ट्रांसजेंडर व्यक्ति आवेदन कर सकते हैं या नहीं।
      cite: "portal eligibility/2 a2e9b71830fd-6"
    - {fact: marital_status, is: widowed, cite: "portal eligibility/2 a2e9b71830fd-6"}
    - {fact: age, at_least: 18, cite: "portal eligibility/5 3281aa05ac2b-11"}
    # The page lists the poverty line and an income limit. The limit may be its measure of poverty or a second test.
    - any:
        - {fact: is_bpl, is: true}
        - {fact: family_income, at_most: 60000}
      cite: ["portal eligibility/3 9d4df7b335c0-9", "portal eligibility/4 4e43463cacec-14"]
    - any:
        - all:
            - {fact: is_bpl, is: true}
            - {fact: family_income, at_most: 60000}
        - confirm:
            en: The rules name both the BPL list and a family income of up to ₹60,000 a year. Ask whether one of them is enough.
            hi: नियमों में बीपीएल सूची और परिवार की ₹60,000 तक की सालाना आमदनी, दोनों लिखी हैं। पूछ लें कि इनमें से एक काफ़ी है या नहीं।
      cite: ["portal eligibility/3 9d4df7b335c0-9", "portal eligibility/4 4e43463cacec-14"]

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 300, cite: "portal benefits/1 271653e3dfa1-7"}
      - {value: 1100, since: 2025-07-01, cite: reported rise}

documents:
  needed: [photo, age_proof, address_proof, bpl_card, death_certificate, bank_account]
  cite: ["portal application/11 e57e62ed703b-18", "portal application/6 14b0b18fb7bf-19"]
steps:
  - en: On Bihar's ServiceOnline website, open the social security pensions and pick this one.
    hi: बिहार की सर्विस ऑनलाइन वेबसाइट पर सामाजिक सुरक्षा पेंशन खोलें और यह योजना चुनें।
  - en: Give your address and bank details and send the form.
    hi: पता और बैंक की जानकारी देकर फ़ॉर्म भेज दें।
  - en: Or take a paper form to the district social security cell, with 3 photos and your papers.
    hi: या कागज़ी फ़ॉर्म, 3 फ़ोटो और अपने कागज़ ज़िला सामाजिक सुरक्षा कोषांग में दें।
offices: [tehsil_social_welfare]
links:
  - {url: "https://serviceonline.bihar.gov.in/", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {state: bihar, is_domiciled: true, gender: female, marital_status: widowed, age: 35, is_bpl: true, family_income: 60000}
cases:
  - {name: a BPL widow on the income limit, as_of: 2025-07-01, expect: eligible, amounts: [1100]}
  - {name: the rate before the rise, as_of: 2025-06-30, expect: eligible, amounts: [300]}
  - {name: just eighteen, given: {age: 18}, expect: eligible}
  - {name: a year too young, given: {age: 17}, expect: not_eligible}
  - {name: within the income limit but not on the list, given: {is_bpl: false}, expect: to_confirm}
  - {name: on the list but over the income limit, given: {family_income: 60001}, expect: to_confirm}
  - {name: meets neither test of poverty, given: {is_bpl: false, family_income: 60001}, expect: not_eligible}
  - {name: her husband is alive, given: {marital_status: married}, expect: not_eligible}
  - {name: a widower, given: {gender: male}, expect: not_eligible}
  - {name: the rules do not address a transgender person, given: {gender: transgender}, expect: to_confirm}
  - {name: lives in another state, given: {state: jharkhand}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 1}
