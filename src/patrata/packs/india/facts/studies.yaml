facts:
  course:
    type: choice
    scope: person
    after: [is_student]
    expected_if: {fact: is_student, is: true}
    label: {en: Now studying, hi: अभी की पढ़ाई}
    question: {en: What are you studying now?, hi: आप अभी क्या पढ़ रहे हैं?}
    help:
      en: If you are about to join a course, choose that one.
      hi: अगर किसी कोर्स में दाखिला लेने वाले हैं, तो वही चुनें।
    options:
      class_1_to_5: {en: Class 1 to 5, hi: कक्षा 1 से 5, share: 0.03}
      class_6_to_8: {en: Class 6 to 8, hi: कक्षा 6 से 8, share: 0.03}
      class_9_to_10: {en: Class 9 or 10, hi: कक्षा 9 या 10, share: 0.03}
      class_11_to_12: {en: Class 11 or 12, hi: कक्षा 11 या 12, share: 0.03}
      diploma: {en: "ITI, polytechnic or diploma", hi: "आईटीआई, पॉलिटेक्निक या डिप्लोमा", aliases: [ITI, polytechnic], share: 0.012}
      degree: {en: A first degree, hi: स्नातक (ग्रेजुएशन), aliases: [UG, undergraduate], share: 0.038}
      postgraduate: {en: A postgraduate course, hi: स्नातकोत्तर (पीजी), aliases: [PG], share: 0.008}
      research: {en: MPhil or PhD, hi: एमफ़िल या पीएचडी, aliases: [PhD], share: 0.002}
      none: {en: None of these, hi: इनमें से कुछ नहीं, share: 0.82}

  marks_percent:
    type: number
    scope: person
    unit: percent
    max: 100
    whole: false
    after: [is_student]
    expected_if: {fact: is_student, is: true}
    label: {en: Marks in the last exam, hi: पिछली परीक्षा के अंक}
    question:
      en: What percentage did you get in the last yearly or board exam that you passed?
      hi: आपने जो आखिरी सालाना या बोर्ड परीक्षा पास की, उसमें कितने प्रतिशत अंक आए?
    aliases: [marks]
    spread: [[33, 0.01], [50, 0.25], [60, 0.5], [75, 0.82], [100, 1]]
