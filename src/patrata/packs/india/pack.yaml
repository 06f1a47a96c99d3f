format: 1
id: india
name: {en: India, hi: भारत}
summary:
  en: Central and state schemes, for every state and union territory.
  hi: केंद्र और राज्यों की योजनाएँ, हर राज्य और केंद्र शासित प्रदेश के लिए।
languages: [en, hi]
question_languages: [bn, te, mr, ta, kn, gu, pa, or, ml]
region: IN
currency: INR
time_zone: Asia/Kolkata
place: state

categories:
  pension: {en: Pensions, hi: पेंशन}
  women: {en: Women and children, hi: महिलाएँ और बच्चे}
  health: {en: Health, hi: इलाज}
  food: {en: Food and cooking fuel, hi: राशन और रसोई गैस}
  housing: {en: Housing, hi: घर}
  farming: {en: Farming, hi: खेती}
  work: {en: Work and wages, hi: काम और मज़दूरी}
  business: {en: Business and loans, hi: कारोबार और कर्ज़}
  education: {en: Education, hi: पढ़ाई}
  insurance: {en: Insurance and hard times, hi: बीमा और मुश्किल समय}
  savings: {en: Banking and savings, hi: बैंक और बचत}
  disability: {en: Disability, hi: दिव्यांगता}
  culture: {en: Sport and the arts, hi: खेल और कला}
  other: {en: Other help, hi: दूसरी मदद}
  organisations: {en: For organisations, hi: संस्थाओं के लिए}

collections:
  farmers:
    name: {en: Farmers, hi: किसान}
    summary: {en: "Income support, crop insurance and farm loans", hi: "नकद मदद, फ़सल बीमा और खेती का कर्ज़"}
    categories: [farming]
    schemes: [cmsmfops, slesvkspy]
  pensions:
    name: {en: Pensions, hi: पेंशन}
    summary: {en: "For older people, widows and people with disabilities", hi: "बुज़ुर्गों, विधवाओं और दिव्यांगों के लिए"}
    categories: [pension]
  women:
    name: {en: Women and girls, hi: महिलाएँ और लड़कियाँ}
    summary: {en: "Monthly cash, maternity help and cooking gas", hi: "हर महीने नकद, मातृत्व सहायता और रसोई गैस"}
    categories: [women]
    schemes: [pmuy2, pmmvy, ignwps, cmenspy]
  business:
    name: {en: Starting a business, hi: अपना कारोबार}
    summary: {en: "Loans and subsidies for vendors, artisans and small firms", hi: "रेहड़ी वालों, कारीगरों और छोटे कारोबार के लिए कर्ज़ और सब्सिडी"}
    categories: [business]
  kerala_boards:
    name: {en: Kerala's fishing and plantation families, hi: केरल के मछुआरा और बागान परिवार}
    summary: {en: "Pensions, insurance and family help from the welfare fund boards", hi: "कल्याण कोष बोर्डों से पेंशन, बीमा और परिवार की मदद"}
    state: kerala
    languages: [ml]
    schemes:
      - kerala-fisher-board
      - kerala-fisher-widow-pension
      - kerala-fisher-old-age-pension
      - kerala-fisher-death-assistance
      - kerala-fisher-sudden-death
      - kerala-fisher-group-insurance
      - kerala-allied-group-insurance
      - kerala-fisher-marriage
      - kerala-fisher-funeral
      - kerala-fisher-temporary-disability
      - kerala-fisher-treatment
      - kerala-fisher-maternity
      - kerala-fisher-sslc-award
      - kerala-fisher-plus-two-award
      - kerala-fisher-family-planning
      - kerala-fisher-chairmans-relief
      - kerala-fisher-saving-cum-relief
      - kerala-fisher-housing
      - kerala-fisher-education-concession
      - kerala-fisher-gear-insurance
      - kerala-matsyafed-outboard-motor
      - kerala-matsyafed-nets
      - kerala-fisher-kerosene
      - kerala-fisher-free-ration
      - kerala-plantation-board
      - kerala-plantation-pension
      - kerala-plantation-family-pension
      - kerala-plantation-invalid-pension
      - kerala-plantation-death-assistance
      - kerala-plantation-marriage
      - kerala-plantation-maternity
      - kerala-plantation-medical
      - kerala-plantation-education
      - pstsrp

screens:
  about_you:
    question: {en: Which of these are true of you?, hi: इनमें से कौन-सी बातें आप पर लागू होती हैं?}
  your_money:
    question:
      en: Which of these are true of your money matters?
      hi: पैसों के मामले में इनमें से कौन-सी बातें आप पर लागू होती हैं?
  household:
    question: {en: Which of these are true of your household?, hi: इनमें से कौन-सी बातें आपके परिवार पर लागू होती हैं?}
    help:
      en: Count everyone who lives and eats with you, and yourself.
      hi: अपने साथ रहने और खाने वाले सभी लोगों को गिनें, खुद को भी।
  family:
    question: {en: Which of these are true of your family?, hi: आपके घर में इनमें से क्या-क्या है या हुआ है?}
    help:
      en: Count yourself, your parents, your husband or wife, and your children, wherever they live.
      hi: खुद को, माता-पिता, पति या पत्नी और बच्चों को गिनें, वे चाहे जहाँ रहते हों।

already_drawn:
  social_pension: receives_social_pension
