# Kerala's welfare fund boards. Two boxes on the family screen stand in front of the rest: the constraints answer
# every other fact here for a family that ticks neither.
facts:
  family_fish_worker:
    type: yes_no
    scope: household
    screen: family
    any_member: {fact: occupations, has: fisher}
    share: 0.03
    yes:
      en: Someone in the family works or worked in fishing, or in selling or processing fish
      hi: परिवार में कोई मछली पकड़ने, बेचने या तैयार करने का काम करता है या करता था
    no:
      en: Nobody in the family has worked in fishing, or in selling or processing fish
      hi: परिवार में किसी ने मछली पकड़ने, बेचने या तैयार करने का काम नहीं किया

  family_plantation_worker:
    type: yes_no
    scope: household
    screen: family
    any_member: {fact: occupations, has: plantation_worker}
    share: 0.03
    yes:
      en: Someone in the family works or worked on a plantation (such as rubber, tea or cardamom), even their own
      hi: परिवार में कोई बागान (जैसे रबर, चाय या इलायची) में काम करता है या करता था, चाहे बागान अपना हो
    no:
      en: Nobody in the family has worked on a plantation
      hi: परिवार में किसी ने बागान में काम नहीं किया

  kerala_membership:
    type: set
    scope: person
    after: [family_fish_worker, family_plantation_worker]
    expected_if: {fact: occupations, has: [fisher, plantation_worker]}
    label: {en: Own membership, hi: अपनी सदस्यता}
    question: {en: Which of these have you yourself joined?, hi: आप खुद इनमें से किस-किस के सदस्य बने हैं?}
    help:
      en: Tick it even if you have retired, are behind with payments, or the membership has lapsed.
      hi: काम छोड़ चुके हों, अंशदान बकाया हो या सदस्यता रद्द हो गई हो, तब भी चुनें।
    options:
      fisher:
        en: "Fishermen's Welfare Fund Board (Matsyaboard), as a fisher"
        hi: मछुआरा कल्याण कोष बोर्ड (मत्स्यबोर्ड), मछुआरे के रूप में
        share: 0.01
      allied:
        en: "Fishermen's Welfare Fund Board (Matsyaboard), as an allied worker"
        hi: मछुआरा कल्याण कोष बोर्ड (मत्स्यबोर्ड), मछली से जुड़े दूसरे काम के मज़दूर के रूप में
        share: 0.004
      matsyafed: {en: A cooperative society under Matsyafed, hi: मत्स्यफ़ेड से जुड़ी सहकारी समिति, share: 0.006}
      plantation: {en: Small Plantation Workers' Welfare Fund Board, hi: लघु बागान श्रमिक कल्याण कोष बोर्ड, share: 0.005}

  kerala_family_membership:
    type: set
    scope: household
    after: [family_fish_worker, family_plantation_worker]
    expected_if: {any: [{fact: family_fish_worker, is: true}, {fact: family_plantation_worker, is: true}]}
    label: {en: Board members in the family, hi: परिवार में बोर्ड के सदस्य}
    question:
      en: Who in your family is or was in a welfare fund board?
      hi: आपके परिवार में कौन कल्याण कोष बोर्ड का सदस्य है या था?
    help:
      en: Count yourself, your parents, your husband or wife, and your children, even if payments are behind.
      hi: खुद को, माता-पिता, पति या पत्नी और बच्चों को गिनें, चाहे अंशदान बकाया हो।
    options:
      fisher: {en: A living member of the Fishermen's Board, hi: मछुआरा बोर्ड का कोई जीवित सदस्य, share: 0.02}
      fisher_died:
        en: A member of the Fishermen's Board who has died or is missing
        hi: मछुआरा बोर्ड का कोई सदस्य जिसकी मृत्यु हो गई है या जो लापता है
        share: 0.004
      plantation: {en: A living member of the Small Plantation Workers' Board, hi: लघु बागान श्रमिक बोर्ड का कोई जीवित सदस्य, share: 0.01}
      plantation_died:
        en: A member of the Small Plantation Workers' Board who has died
        hi: लघु बागान श्रमिक बोर्ड का कोई सदस्य जिसकी मृत्यु हो गई है
        share: 0.002

  kerala_board_dues:
    type: choice
    scope: household
    after: [kerala_membership, kerala_family_membership]
    expected_if: {fact: kerala_family_membership, has: [fisher, fisher_died, plantation, plantation_died]}
    label: {en: Contributions to the board, hi: बोर्ड का अंशदान}
    question: {en: Are the contributions to the board paid up?, hi: क्या बोर्ड का अंशदान पूरा जमा है?}
    help:
      en: For a member who has died, answer as it stood then. If the family has several members, answer for the one who is best paid up.
      hi: सदस्य की मृत्यु हो गई हो तो उस समय की स्थिति बताएँ। परिवार में कई सदस्य हों तो उसके बारे में बताएँ जिसका सबसे कम बकाया है।
    options:
      paid: {en: Fully paid, hi: पूरा जमा है, share: 0.7}
      behind: {en: Some payments are owed, hi: कुछ बकाया है, share: 0.22}
      lapsed: {en: The membership was cancelled for not paying, hi: पैसा जमा न करने से सदस्यता रद्द हो गई, share: 0.08}

  fisher_board_years:
    type: number
    scope: person
    unit: year
    max: 100
    grows: true
    after: [kerala_membership]
    expected_if: {fact: kerala_membership, has: fisher}
    label: {en: Time as a fisher in the Fishermen's Board, hi: मछुआरा बोर्ड में मछुआरे के रूप में सदस्यता की अवधि}
    question:
      en: How long ago did you first pay into the Fishermen's Board?
      hi: मछुआरा बोर्ड में पहली बार अंशदान जमा किए आपको कितना समय हो गया?
    spread: [[0, 0.99], [5, 0.993], [45, 1]]

  plantation_board_years:
    type: number
    scope: person
    unit: year
    max: 100
    grows: true
    after: [kerala_membership]
    expected_if: {fact: kerala_membership, has: plantation}
    label: {en: Time in the Small Plantation Workers' Board, hi: लघु बागान श्रमिक बोर्ड में सदस्यता की अवधि}
    question:
      en: How long have you been in the Small Plantation Workers' Board?
      hi: लघु बागान श्रमिक बोर्ड का सदस्य बने आपको कितना समय हो गया?
    spread: [[0, 0.995], [5, 0.997], [20, 1]]

constraints:
  - if: {fact: family_fish_worker, is: false}
    then:
      all:
        - {fact: kerala_membership, lacks: [fisher, allied, matsyafed]}
        - {fact: kerala_family_membership, lacks: [fisher, fisher_died]}
  - if: {fact: family_plantation_worker, is: false}
    then:
      all:
        - {fact: kerala_membership, lacks: plantation}
        - {fact: kerala_family_membership, lacks: [plantation, plantation_died]}
  - if: {fact: kerala_membership, has: [fisher, allied]}
    then: {fact: kerala_family_membership, has: fisher}
  - if: {fact: kerala_membership, has: plantation}
    then: {fact: kerala_family_membership, has: plantation}
  - if: {fact: kerala_membership, lacks: fisher}
    then: {fact: fisher_board_years, is: 0}
  - if: {fact: kerala_membership, lacks: plantation}
    then: {fact: plantation_board_years, is: 0}
