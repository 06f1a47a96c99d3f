id: onorc
name: {en: One Nation One Ration Card, hi: एक देश एक राशन कार्ड}
aliases: [ONORC, ration portability, Mera Ration, ration in another state, वन नेशन वन राशन कार्ड]
summary:
  en: Away from home, you can collect your ration at any ration shop in India with the card that you already have.
  hi: घर से दूर हों तो अपने पुराने कार्ड से ही देश की किसी भी राशन दुकान से राशन ले सकते हैं।
category: food
authority: {en: Department of Food and Public Distribution, hi: खाद्य और सार्वजनिक वितरण विभाग}
applicants: [person, household]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/onorc", copied: 2025-06}

when:
  all:
    - {fact: ration_card, is: [antyodaya, priority], cite: "portal eligibility/1 5ba36137b76d-24"}
    - confirm:
        en: The person who will collect the ration has their Aadhaar linked to the card.
        hi: जो राशन लेने जाएगा, उसका आधार राशन कार्ड से जुड़ा हुआ है।
      cite: ["portal eligibility/1 5ba36137b76d-24", "portal application/4 009529ee5053-23"]

benefits:
  - kind: service
    per: household
    text: {en: "Your usual ration, or part of it, from any shop in the country", hi: "आपका हमेशा वाला राशन, पूरा या कुछ हिस्सा, देश की किसी भी दुकान से"}
availability:
  - {status: open, since: 2018-10-31, cite: "portal open_date/1 103673c2fa6d-3"}

documents:
  needed: [ration_card]
  sometimes: [aadhaar]
  cite: ["portal application/2 8d7452c2fbfc-15", "portal application/3 0d868381536a-19"]
steps:
  - en: Tell the nearest ration shop your card number or Aadhaar number. The Mera Ration app shows shops near you.
    hi: पास की राशन दुकान पर अपना राशन कार्ड नंबर या आधार नंबर बताएँ। मेरा राशन ऐप में आसपास की दुकानें दिखती हैं।
  - en: Let the machine read your finger or eye, and take your grain.
    hi: मशीन पर उँगली या आँख से पहचान कराएँ और अनाज लें।
offices: [fair_price_shop]
links:
  - {url: "https://nfsa.gov.in/", label: {en: National food security website, hi: राष्ट्रीय खाद्य सुरक्षा की वेबसाइट}}

typical: {ration_card: priority}
cases:
  - {name: a priority card, expect: to_confirm, confirm_points: 1}
  - {name: an Antyodaya card, given: {ration_card: antyodaya}, expect: to_confirm}
  - {name: a card outside the food security law, given: {ration_card: other}, expect: not_eligible}
  - {name: has no card, given: {ration_card: none}, expect: not_eligible}
