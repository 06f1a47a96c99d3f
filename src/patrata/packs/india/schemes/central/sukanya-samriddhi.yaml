id: sukanya-samriddhi
name: {en: Sukanya Samriddhi account, hi: सुकन्या समृद्धि खाता}
aliases: [Sukanya Samriddhi Yojana, SSY, Sukanya, beti ka khata, सुकन्या योजना]
summary:
  en: A long-term savings account in a young girl's name. The family puts in its own money, and the account earns interest.
  hi: छोटी बेटी के नाम पर लंबे समय का बचत खाता। परिवार अपना पैसा जमा करता है, और उस पर ब्याज मिलता है।
category: savings
narrow: 1
also_under: [women]
authority: {en: Government of India, hi: भारत सरकार}

reported:
  terms:
    url: "https://bankingnews2.blogspot.com/2020/09/sukanya-samriddhi-account-scheme.html"
    text:
      en: "It is for a girl under 10, normally 2 in a family. Deposits are ₹250 to ₹1,50,000 a year, and it matures after 21 years."
      hi: "यह 10 साल से छोटी बेटी के लिए है, आम तौर पर एक परिवार में 2 के लिए। साल में ₹250 से ₹1,50,000 जमा होते हैं, और खाता 21 साल में पूरा होता है।"
  rate:
    url: "https://www.newsbytesapp.com/news/business/centre-keeps-small-savings-interest-unchanged-for-7th-quarter/story"
    date: 2026-01-01
    text: {en: Interest was 8.2% for January to March 2026., hi: जनवरी से मार्च 2026 के लिए ब्याज 8.2% था।}

# Either the girl or her parent may be the one screened.

when:
  all:
    - reported: terms
      when:
        any:
          - all:
              - {fact: gender, is: female}
              - {fact: age, below: 10}
          - all:
              - {fact: is_adult, is: true}
              - {fact: has_children, is: true}
      confirm:
        en: You are opening it as a girl's parent or guardian. Reports say that it is only for young girls.
        hi: आप इसे किसी बच्ची के माता-पिता या अभिभावक के तौर पर खोल रहे हैं। खबरों के मुताबिक यह सिर्फ़ छोटी बच्चियों के लिए है।
    - confirm:
        en: The account is for a girl under 10, and the family does not already have 2 such accounts.
        hi: खाता 10 साल से छोटी बच्ची के लिए है, और परिवार में पहले से ऐसे 2 खाते नहीं हैं।
      cite: reported terms
prefer:
  - all:
      - {fact: gender, is: female}
      - {fact: age, below: 10}
    cite: reported terms
  - {fact: has_children, is: true, cite: reported terms}

benefits:
  - kind: savings
    text: {en: "Interest on what you save, reported as 8.2% for January to March 2026", hi: "आपकी बचत पर ब्याज, जो जनवरी से मार्च 2026 के लिए 8.2% बताया गया है"}

steps:
  - en: Open the account in the girl's name at a post office or bank. Ask for the current rate of interest.
    hi: डाकघर या बैंक में बच्ची के नाम पर खाता खुलवाएँ। अभी की ब्याज दर पूछ लें।
  - en: Put in at least ₹250 a year. The account matures after 21 years.
    hi: साल में कम से कम ₹250 जमा करें। खाता 21 साल बाद पूरा होता है।
offices: [post_office, bank]
links:
  - {url: "https://nsiindia.gov.in", label: {en: Official website, hi: सरकारी वेबसाइट}}

typical: {gender: female, age: 9, has_children: true}
cases:
  - {name: a girl of nine, expect: to_confirm, confirm_points: 2, preferences_met: 2}
  - {name: ten is past the reported age, given: {age: 10}, expect: to_confirm, confirm_points: 3, preferences_met: 1}
  - {name: a boy, given: {gender: male}, expect: to_confirm, confirm_points: 3, preferences_met: 1}
  - {name: a father may open it, given: {gender: male, age: 30}, expect: to_confirm, confirm_points: 2}
  - {name: an adult with no child in the family, given: {age: 30, has_children: false}, expect: to_confirm, confirm_points: 3, preferences_met: 0}
