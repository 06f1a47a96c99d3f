id: mvspy
name: {en: Mukhyamantri Vriddhjan Samman Pension Yojana, hi: मुख्यमंत्री वृद्धजन सम्मान पेंशन योजना}
aliases: [Rajasthan old age pension]
summary:
  en: Rajasthan's monthly pension for older people with little income. Women can claim it earlier than men.
  hi: कम आमदनी वाले बुज़ुर्गों के लिए राजस्थान की मासिक पेंशन। महिलाओं को यह पुरुषों से पहले मिल सकती है।
category: pension
authority: {en: "Social Justice and Empowerment Department, Rajasthan", hi: "सामाजिक न्याय एवं अधिकारिता विभाग, राजस्थान"}
state: rajasthan
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mvspy", copied: 2025-06}
reported:
  rise:
    url: "https://www.livehindustan.com/rajasthan/rajasthan-govt-increased-social-security-pension-201771430224896.html"
    date: 2026-02-18
    text: {en: "The pension rose to ₹1,300 a month in January 2026.", hi: "जनवरी 2026 से पेंशन बढ़कर ₹1,300 महीना हो गई है।"}

when:
  all:
    - {fact: state, is: rajasthan, cite: "portal eligibility/1 dddafaa9825d-12"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 dddafaa9825d-12"}
    # The page gives ages for women and men only.
    - any:
        - all:
            - {fact: gender, is: female}
            - {fact: age, at_least: 55}
          cite: "portal eligibility/2 f185fb5cd51e-9"
        - all:
            - {fact: gender, is: male}
            - {fact: age, at_least: 58}
          cite: "portal eligibility/3 997fb34c33a7-10"
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules give ages only for women and men. Ask which age applies to you.
                hi: नियमों में सिर्फ़ महिला और पुरुष की उम्र दी गई है। पूछ लें कि आप पर कौन-सी उम्र लागू होगी।
          cite: ["portal eligibility/2 f185fb5cd51e-9", "portal eligibility/3 997fb34c33a7-10"]
    - any:
        - {fact: couple_income, below: 48000, cite: "portal eligibility/4 17d84aa40e54-17"}
        - {fact: is_bpl, is: true}
        - {fact: ration_card, is: antyodaya}
        - confirm:
            en: If you and your husband or wife get ₹48,000 a year or more, you need an Aastha card, or to be from the Sahariya, Kathodi or Khairwa community.
            hi: आपकी और आपके पति या पत्नी की कुल सालाना आमदनी ₹48,000 या ज़्यादा होने पर आस्था कार्ड होना चाहिए, या सहरिया, कथौड़ी या खैरवा समुदाय से होना चाहिए।
      cite: "portal eligibility/5 d655af014a13-21"

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1000, cite: "portal benefits/1 f3de1cb3637b-6"}
      - {value: 1300, since: 2026-01-01, cite: reported rise}
availability:
  - {status: open, since: 2013-04-01, cite: "portal open_date/1 29d0fce777f2-3"}

documents:
  needed: [jan_aadhaar, aadhaar, bank_account]
  cite: ["portal application/24 29e08ac433dc-9", "portal application/26 805658ade211-11", "portal application/29 904d1e269a15-2"]
steps:
  - en: Make a citizen login on Rajasthan's SSO portal with your Jan Aadhaar number.
    hi: जन आधार नंबर से राजस्थान के एसएसओ पोर्टल पर नागरिक लॉगिन बनाएँ।
  - en: Open IFMS-RAJSSP there, find your family, choose this pension and verify your Aadhaar.
    hi: वहाँ IFMS-RAJSSP खोलें, अपना परिवार खोजें, यह पेंशन चुनें और आधार से पहचान पक्की करें।
  - en: Add your bank details and documents, and send it. The fee of ₹33 can be paid at an e-Mitra kiosk.
    hi: बैंक की जानकारी और दस्तावेज़ जोड़कर आवेदन भेजें। ₹33 की फ़ीस ई-मित्र पर दी जा सकती है।
offices: [emitra]

typical:
  {state: rajasthan, is_domiciled: true, gender: male, age: 58, couple_income: 47999, is_bpl: false, ration_card: priority}
cases:
  - {name: a man of 58 just under the income limit, as_of: 2026-01-01, expect: eligible, amounts: [1300]}
  - {name: the rate before the rise, as_of: 2025-12-31, expect: eligible, amounts: [1000]}
  - {name: a man of 57, given: {age: 57}, expect: not_eligible}
  - {name: a woman of 55, given: {gender: female, age: 55}, expect: eligible}
  - {name: a woman of 54, given: {gender: female, age: 54}, expect: not_eligible}
  - {name: the ages do not address a transgender person, given: {gender: transgender}, expect: to_confirm}
  - {name: at the income limit only an exemption helps, given: {couple_income: 48000}, expect: to_confirm}
  - {name: the BPL list lifts the income limit, given: {couple_income: 90000, is_bpl: true}, expect: eligible}
  - {name: so does an Antyodaya card, given: {couple_income: 90000, ration_card: antyodaya}, expect: eligible}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
