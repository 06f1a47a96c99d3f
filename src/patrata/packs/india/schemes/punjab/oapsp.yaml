id: oapsp
name: {en: Old Age Pension (Punjab), hi: बुढ़ापा पेंशन (पंजाब)}
aliases: [Punjab old age pension, Punjab budhapa pension]
summary:
  en: Punjab's monthly pension for older people with little income or land. Women can claim from 58 and men from 65.
  hi: कम आमदनी और कम ज़मीन वाले बुज़ुर्गों के लिए पंजाब की मासिक पेंशन। महिलाओं को 58 और पुरुषों को 65 की उम्र से मिलती है।
category: pension
authority: {en: "Social Security, Women and Child Development Department, Punjab", hi: "सामाजिक सुरक्षा, महिला एवं बाल विकास विभाग, पंजाब"}
one_of: [social_pension]
state: punjab

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/oapsp", copied: 2025-06}

when:
  all:
    - {fact: state, is: punjab, cite: "portal eligibility/1 c97e7664e1db-8"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 c97e7664e1db-8"}
    - {fact: personal_income, at_most: 60000, cite: "portal eligibility/2 9c6dd095c2eb-14"}
    - any:
        - all:
            - {fact: gender, is: male}
            - {fact: age, at_least: 65}
          cite: "portal eligibility/4 a8cee69c37d3-5"
        - all:
            - {fact: gender, is: female}
            - {fact: age, at_least: 58}
          cite: "portal eligibility/5 f8e73a21bbec-5"
        - all:
            - {fact: gender, is: transgender}
            - {fact: age, at_least: 58}
            - confirm:
                en: The rules give ages only for women and men. Ask which age applies to you.
                hi: नियमों में सिर्फ़ महिला और पुरुष की उम्र दी गई है। पूछ लें कि आप पर कौन-सी उम्र लागू होगी।
          cite: ["portal eligibility/4 a8cee69c37d3-5", "portal eligibility/5 f8e73a21bbec-5"]
    - any:
        - {fact: land_hectares, at_most: 2.5, unit: acre, cite: ["portal eligibility/6 2b6d18081bc3-11", "portal eligibility/7 bad4a92f4d35-8"]}
        - all:
            - {fact: land_hectares, at_most: 5, unit: acre}
            - confirm:
                en: Your land is rain-fed (barani) or waterlogged. For land watered by a canal or well the limit is 2.5 acres.
                hi: आपकी ज़मीन बारानी या सेम (जलभराव) वाली है। नहर या कुएँ से सिंचित ज़मीन की सीमा 2.5 एकड़ है।
          cite: ["portal eligibility/7 bad4a92f4d35-8", "portal eligibility/8 ba9d97472028-6", "portal eligibility/9 5232b8faa063-4"]
set_aside:
  - {cite: "portal eligibility/3 bdfe5304bf03-6", reason: a heading}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1500, cite: "portal benefits/1 0c35a7f466c2-5"}

steps:
  - en: Get the free form at a Sewa Kendra, anganwadi, panchayat or block office. You can also apply on the Digital Punjab portal.
    hi: सेवा केंद्र, आंगनवाड़ी, पंचायत या ब्लॉक कार्यालय से मुफ़्त फ़ॉर्म लें। डिजिटल पंजाब पोर्टल पर भी आवेदन कर सकते हैं।
  - en: Fill it in, add the papers that it asks for, and hand it in where you got it.
    hi: फ़ॉर्म भरें, माँगे गए कागज़ लगाएँ और जहाँ से लिया था वहीं जमा करें।
offices: [service_centre, anganwadi, gram_panchayat, block_office]
links:
  - {url: "https://connect.punjab.gov.in/service/citizenservice/108", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}
  - {url: "https://punjab.gov.in/wp-content/uploads/2023/08/OldAgePension-1_merged.pdf", label: {en: The paper form, hi: कागज़ी फ़ॉर्म}}

typical: {state: punjab, is_domiciled: true, gender: male, age: 65, personal_income: 60000, land_hectares: 0}
cases:
  - {name: a landless man of 65 on the income limit, expect: eligible, amounts: [1500]}
  - {name: a man of 64, given: {age: 64}, expect: not_eligible}
  - {name: a man of 70, given: {age: 70}, expect: eligible}
  - {name: a transgender person of 65, given: {gender: transgender}, expect: to_confirm}
  - {name: a woman of 58, given: {gender: female, age: 58}, expect: eligible}
  - {name: a woman of 57, given: {gender: female, age: 57}, expect: not_eligible}
  - {name: a transgender person of 58, given: {gender: transgender, age: 58}, expect: to_confirm}
  - {name: a transgender person under both ages, given: {gender: transgender, age: 57}, expect: not_eligible}
  - {name: a rupee over the limit, given: {personal_income: 60001}, expect: not_eligible}
  - {name: just under 2.5 acres, given: {land_hectares: 1.01}, expect: eligible}
  - {name: just over 2.5 acres, given: {land_hectares: 1.02}, expect: to_confirm}
  - {name: just under 5 acres, given: {land_hectares: 2.02}, expect: to_confirm}
  - {name: just over 5 acres, given: {land_hectares: 2.03}, expect: not_eligible}
  - {name: lives in another state, given: {state: haryana}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
