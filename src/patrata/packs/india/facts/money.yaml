facts:
  family_income:
    type: number
    scope: household
    unit: money
    per: year
    label: {en: Household income, hi: परिवार की आमदनी}
    question:
      en: How much does your whole household earn in a year?
      hi: आपके पूरे परिवार की साल भर की आमदनी कितनी है?
    aliases: [household income]
    spread: [[0, 0.01], [50000, 0.15], [120000, 0.45], [250000, 0.75], [800000, 0.96], [3000000, 1]]

  couple_income:
    type: number
    scope: person
    unit: money
    per: year
    label: {en: Own and spouse's income, hi: अपनी और पति या पत्नी की आमदनी}
    question:
      en: How much do you and your husband or wife earn together in a year?
      hi: आपकी और आपके पति या पत्नी की साल भर की कुल आमदनी कितनी है?
    help:
      en: If you have no husband or wife, give your own income.
      hi: अगर पति या पत्नी नहीं हैं, तो सिर्फ़ अपनी आमदनी बताएँ।
    spread: [[0, 0.12], [50000, 0.4], [120000, 0.65], [300000, 0.88], [3000000, 1]]

  personal_income:
    type: number
    scope: person
    unit: money
    per: year
    label: {en: Own income, hi: अपनी आमदनी}
    question: {en: How much do you yourself earn in a year?, hi: आपकी अपनी साल भर की आमदनी कितनी है?}
    spread: [[0, 0.35], [50000, 0.55], [120000, 0.78], [300000, 0.92], [3000000, 1]]

  is_bpl:
    type: yes_no
    scope: household
    share: 0.35
    aliases: [bpl]
    question:
      en: Is your household on a Below Poverty Line (BPL) list?
      hi: क्या आपके परिवार का नाम गरीबी रेखा (बीपीएल) की सूची में है?
    help:
      en: A low income is not enough. The name must be on the list, or you must hold a BPL card.
      hi: सिर्फ़ कम आमदनी काफ़ी नहीं है। सूची में नाम होना चाहिए, या बीपीएल कार्ड होना चाहिए।
    yes: {en: Household is on a BPL list, hi: परिवार बीपीएल सूची में है}
    no: {en: Household is not on a BPL list, hi: परिवार बीपीएल सूची में नहीं है}

  ration_card:
    type: choice
    scope: household
    label: {en: Ration card, hi: राशन कार्ड}
    question: {en: Which ration card does your household have?, hi: आपके परिवार के पास कौन-सा राशन कार्ड है?}
    options:
      antyodaya: {en: Antyodaya (AAY), hi: अंत्योदय (एएवाई), aliases: [AAY, अंत्योदय], share: 0.1}
      priority: {en: Priority household (PHH), hi: प्राथमिकता वाला परिवार (पीएचएच), aliases: [PHH, priority household, priority BPL], share: 0.55}
      other: {en: Another kind, hi: कोई और कार्ड, aliases: [APL, non-priority], share: 0.22}
      none: {en: No ration card, hi: राशन कार्ड नहीं है, aliases: ["no", नहीं], share: 0.13}

  pays_income_tax:
    type: yes_no
    scope: person
    screen: your_money
    after: [age]
    share: 0.05
    yes: {en: Paying income tax, hi: आयकर (इनकम टैक्स) देते हैं}
    no: {en: Not paying income tax, hi: आयकर (इनकम टैक्स) नहीं देते}

  receives_social_pension:
    type: yes_no
    scope: person
    screen: your_money
    share: 0.08
    yes: {en: "Already getting an old-age, widow or disability pension", hi: "पहले से वृद्धावस्था, विधवा या दिव्यांग पेंशन मिल रही है"}
    no: {en: "Not getting an old-age, widow or disability pension", hi: "वृद्धावस्था, विधवा या दिव्यांग पेंशन नहीं मिल रही"}

  receives_service_pension:
    type: yes_no
    scope: person
    screen: your_money
    share: 0.03
    yes: {en: Getting a pension from a government job, hi: सरकारी नौकरी की पेंशन मिलती है}
    no: {en: No pension from a government job, hi: सरकारी नौकरी की पेंशन नहीं मिलती}

  is_loan_defaulter:
    type: yes_no
    scope: person
    screen: your_money
    share: 0.04
    yes: {en: In default on a bank loan, hi: बैंक का कर्ज़ न चुकाने पर डिफ़ॉल्टर हैं}
    no: {en: Not in default on a bank loan, hi: किसी बैंक के डिफ़ॉल्टर नहीं हैं}

constraints:
  - {fact: personal_income, never_above: couple_income}
  - {fact: couple_income, never_above: family_income}
