facts:
  earlier_children:
    expected_if: {fact: is_pregnant_or_new_mother, is: true}
    type: choice
    scope: person
    after: [is_pregnant_or_new_mother]
    label: {en: Children before this pregnancy, hi: इस गर्भावस्था से पहले के बच्चे}
    question:
      en: How many living children do you have from before this pregnancy?
      hi: इस गर्भावस्था से पहले के आपके कितने जीवित बच्चे हैं?
    help:
      en: Do not count the baby that you are expecting or have just had.
      hi: जो बच्चा होने वाला है या अभी हुआ है, उसे न गिनें।
    options:
      none: {en: None, hi: कोई नहीं, aliases: ["0"], share: 0.4}
      one: {en: One, hi: एक, aliases: ["1"], share: 0.34}
      two_or_more: {en: Two or more, hi: दो या ज़्यादा, aliases: ["2", "3", "4", 2+], share: 0.26}

  ration_card_head:
    type: choice
    scope: person
    after: [ration_card]
    label: {en: Head of the family on the ration card, hi: राशन कार्ड पर परिवार का मुखिया}
    question:
      en: Who is named as head of the family on your ration card?
      hi: आपके राशन कार्ड पर परिवार के मुखिया के रूप में किसका नाम है?
    options:
      self: {en: You, hi: आप, aliases: [me, myself, खुद], share: 0.45}
      someone_else: {en: Someone else, hi: कोई और, aliases: [other], share: 0.52}
      deceased: {en: Someone who has died, hi: कोई जिनकी मृत्यु हो चुकी है, share: 0.03}

  has_provident_fund:
    type: yes_no
    scope: person
    screen: your_money
    share: 0.07
    aliases: [epf]
    yes: {en: Has a provident fund (EPF) account from a job, hi: नौकरी का पीएफ़ (ईपीएफ़) खाता है}
    no: {en: No provident fund (EPF) account, hi: पीएफ़ (ईपीएफ़) खाता नहीं है}

  has_esi:
    type: yes_no
    scope: person
    screen: your_money
    share: 0.04
    aliases: [esi, esic]
    yes: {en: Has ESI cover from a job, hi: नौकरी से ईएसआई (ESI) की सुविधा मिली है}
    no: {en: No ESI cover, hi: ईएसआई (ESI) की सुविधा नहीं है}
