format: 1
id: india
name: {en: India, hi: भारत}
languages: [en, hi]
region: IN
currency: INR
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

already_drawn:
  social_pension: receives_social_pension
