facts:
  age:
    type: number
    scope: person
    unit: year
    max: 125
    grows: true
    # Many age limits are for one gender, so fewer bands are needed once it is known.
    after: [gender]
    label: {en: Age, hi: उम्र}
    question: {en: How old are you?, hi: आपकी उम्र कितनी है?}
    help: {en: Count completed years., hi: पूरे हो चुके साल गिनें।}
    aliases: [उम्र, आयु]
    spread: [[0, 0.005], [17, 0.15], [40, 0.6], [59, 0.82], [79, 0.98], [100, 1]]

  gender:
    type: choice
    scope: person
    label: {en: Gender, hi: लिंग}
    question: {en: What is your gender?, hi: आपका लिंग क्या है?}
    aliases: [sex, लिंग]
    options:
      female: {en: Woman, hi: महिला, aliases: [F, girl, स्त्री, औरत, लड़की], share: 0.495}
      male: {en: Man, hi: पुरुष, aliases: [M, boy, आदमी, लड़का], share: 0.5}
      transgender: {en: Transgender, hi: ट्रांसजेंडर, aliases: [T, TG, trans, third gender, किन्नर], share: 0.005}

  marital_status:
    type: choice
    scope: person
    expected_if: {all: [{fact: gender, is: female}, {fact: age, at_least: 40}]}
    label: {en: Marital status, hi: वैवाहिक स्थिति}
    question: {en: What is your marital status?, hi: आपकी वैवाहिक स्थिति क्या है?}
    options:
      never_married: {en: Never married, hi: शादी नहीं हुई, aliases: [single, unmarried, अविवाहित], share: 0.25}
      married: {en: Married, hi: शादीशुदा, aliases: [विवाहित], share: 0.62}
      widowed: {en: Widowed, hi: विधवा या विधुर, aliases: [widow, widower, विधवा, विधुर], share: 0.1}
      divorced: {en: Divorced, hi: तलाकशुदा, aliases: [divorcee], share: 0.015}
      separated: {en: Separated or deserted, hi: अलग रहते हैं या छोड़ दिए गए, aliases: [deserted, abandoned, परित्यक्ता], share: 0.015}

  social_category:
    expected_if: {any: [{fact: is_student, is: true}, {fact: wants_business_support, is: true}, {fact: is_job_seeker, is: true}]}
    type: choice
    scope: person
    label: {en: Category, hi: वर्ग}
    question: {en: Which category do you belong to?, hi: आप किस वर्ग में आते हैं?}
    aliases: [category, caste, वर्ग]
    options:
      general: {en: General, hi: सामान्य, aliases: [gen, unreserved, UR, EWS], share: 0.28}
      obc: {en: Other Backward Class (OBC), hi: अन्य पिछड़ा वर्ग (ओबीसी), aliases: [Other Backward Class, Other Backward Classes, BC, ओबीसी, अन्य पिछड़ा वर्ग], share: 0.43}
      sc: {en: Scheduled Caste (SC), hi: अनुसूचित जाति (एससी), aliases: [Scheduled Caste, एससी, अनुसूचित जाति], share: 0.2}
      st: {en: Scheduled Tribe (ST), hi: अनुसूचित जनजाति (एसटी), aliases: [Scheduled Tribe, एसटी, अनुसूचित जनजाति], share: 0.09}

  is_minority:
    type: yes_no
    scope: person
    screen: about_you
    share: 0.2
    aliases: [minority]
    yes: {en: From a religious minority, hi: धार्मिक अल्पसंख्यक समुदाय से हैं}
    no: {en: Not from a religious minority, hi: धार्मिक अल्पसंख्यक समुदाय से नहीं हैं}

  has_disability:
    type: yes_no
    scope: person
    screen: about_you
    share: 0.05
    yes: {en: Living with a disability, hi: दिव्यांग हैं}
    no: {en: No disability, hi: दिव्यांग नहीं हैं}

  disability_percent:
    type: number
    scope: person
    unit: percent
    max: 100
    after: [has_disability]
    label: {en: Disability, hi: दिव्यांगता}
    question: {en: What percentage is your disability?, hi: आपकी दिव्यांगता कितने प्रतिशत है?}
    help:
      en: It is written on the disability certificate or UDID card.
      hi: यह दिव्यांगता प्रमाण पत्र या यूडीआईडी कार्ड पर लिखा होता है।
    spread: [[0, 0.95], [39, 0.96], [79, 0.985], [100, 1]]

  is_pregnant_or_new_mother:
    type: yes_no
    scope: person
    screen: about_you
    after: [gender]
    share: 0.04
    yes: {en: "Pregnant, or gave birth in the past year", hi: "गर्भवती हैं, या पिछले एक साल में बच्चा हुआ है"}
    no: {en: "Not pregnant, and no birth in the past year", hi: "गर्भवती नहीं हैं, और पिछले एक साल में बच्चा नहीं हुआ"}

  is_student:
    type: yes_no
    scope: person
    screen: about_you
    share: 0.18
    aliases: [student]
    yes: {en: Studying at a school or college, hi: स्कूल या कॉलेज में पढ़ रहे हैं}
    no: {en: Not studying at present, hi: अभी पढ़ाई नहीं कर रहे}

  is_orphan:
    type: yes_no
    scope: person
    screen: about_you
    share: 0.02
    yes: {en: A child or young person who has lost a parent, hi: "बच्चे या युवा हैं, और माता या पिता नहीं रहे"}
    no: {en: Not a child or young person who has lost a parent, hi: "ऐसे बच्चे या युवा नहीं हैं जिनके माता या पिता नहीं रहे"}

  education:
    type: ordered
    scope: person
    label: {en: Education completed, hi: पूरी की हुई पढ़ाई}
    question: {en: What is the highest class or course that you have passed?, hi: आपने सबसे ऊँची कौन-सी कक्षा या डिग्री पास की है?}
    options:
      none: {en: Below class 5, hi: 5वीं से कम, aliases: [illiterate, no schooling, nil, निरक्षर, अनपढ़], share: 0.25}
      class_5: {en: Class 5, hi: 5वीं, aliases: ["5", 5th, 5th pass, 6th, 7th, class 6, class 7, primary], share: 0.17}
      class_8: {en: Class 8, hi: 8वीं, aliases: ["8", 8th, 8th pass, 9th, class 9, middle], share: 0.17}
      class_10: {en: Class 10, hi: 10वीं, aliases: ["10", 10th, 10th pass, 11th, class 11, matric, SSLC, SSC], share: 0.15}
      class_12: {en: Class 12, hi: 12वीं, aliases: ["12", 12th, 12th pass, intermediate, HSC, plus two], share: 0.12}
      diploma: {en: Diploma, hi: डिप्लोमा, aliases: [polytechnic], share: 0.02}
      graduate: {en: Graduate, hi: स्नातक, aliases: [degree, graduation, bachelors, BA, BSc, BCom, BTech], share: 0.09}
      postgraduate: {en: Postgraduate, hi: स्नातकोत्तर, aliases: [PG, masters, MA, MSc, MCom], share: 0.027}
      doctorate: {en: Doctorate, hi: पीएचडी, aliases: [PhD], share: 0.003}

  # Its options are the documents of this pack. Only those that a rule tests are asked about.
  documents:
    type: set
    scope: person
    label: {en: Documents, hi: दस्तावेज़}
    question: {en: Which of these do you have?, hi: आपके पास इनमें से क्या-क्या है?}

  has_bank_account:
    type: yes_no
    scope: person
    derived: {fact: documents, has: bank_account}
    screen: your_money
    tick: no
    yes: {en: Has a bank or post office account, hi: बैंक या डाकघर में खाता है}
    no: {en: No bank or post office account, hi: बैंक या डाकघर में खाता नहीं है}

constraints:
  - {if: {fact: has_disability, is: true}, then: {fact: disability_percent, above: 0}}
  - {if: {fact: has_disability, is: false}, then: {fact: disability_percent, is: 0}}
  - {if: {fact: gender, is: male}, then: {fact: is_pregnant_or_new_mother, is: false}}
