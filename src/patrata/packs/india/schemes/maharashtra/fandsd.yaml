id: fandsd
name: {en: Delivery Assistance for Construction Workers (Maharashtra), hi: निर्माण कामगारों के लिए प्रसव सहायता (महाराष्ट्र)}
aliases: [Financial Assistance for Normal Delivery and Surgical Delivery, bandhkam kamgar delivery money, बांधकाम कामगार प्रसूती]
summary:
  en: Cash for a birth, for a woman with a Maharashtra construction workers' card or whose husband has one.
  hi: बच्चे के जन्म पर उस महिला को पैसा, जिसके पास या जिसके पति के पास महाराष्ट्र का निर्माण कामगार कार्ड है।
category: women
authority: {en: Maharashtra Building and Other Construction Workers Welfare Board, hi: महाराष्ट्र भवन एवं अन्य निर्माण कामगार कल्याण बोर्ड}
state: maharashtra

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/fandsd", copied: 2026-07}

when:
  all:
    - {fact: state, is: maharashtra, cite: "portal state/1 0710c7a483c4-1"}
    - {fact: is_pregnant_or_new_mother, is: true, cite: "portal eligibility/2 deeeab694ba9-5"}
    - any:
        - all:
            - {fact: occupations, has: construction_worker}
            - {fact: documents, has: construction_board_card}
        - all:
            - {fact: family_construction_worker, is: true}
            - confirm:
                en: Your husband is registered with Maharashtra's construction workers' board.
                hi: आपके पति का नाम महाराष्ट्र के निर्माण कामगार बोर्ड में दर्ज है।
      cite: "portal eligibility/1 ee0d9805055f-20"
    # The limit counts deliveries, so twins are one.
    - any:
        - {fact: earlier_children, is: [none, one]}
        - confirm:
            en: This is only your second delivery, because the first was of twins or more.
            hi: यह आपका दूसरा ही प्रसव है, क्योंकि पहली बार जुड़वाँ या ज़्यादा बच्चे हुए थे।
      cite: "portal eligibility/3 6714a5f353e6-9"

benefits:
  - kind: cash
    period: once
    text: {en: "For a normal birth. A caesarean gets ₹20,000 instead.", hi: "सामान्य प्रसव पर। ऑपरेशन होने पर इसकी जगह ₹20,000 मिलते हैं।"}
    amounts:
      - {value: 15000, cite: "portal benefits/2 4491e836f28a-4"}

documents:
  needed: [photo, aadhaar, construction_board_card, bank_account, medical_certificate, bills, address_proof]
  cite: "portal documents/1 b4673d9e949f-50"
steps:
  - en: Keep the hospital's bills, and get its certificate of the kind of delivery.
    hi: अस्पताल के बिल सँभालकर रखें, और वहाँ से प्रमाण पत्र लें कि प्रसव कैसे हुआ।
  - en: Print the form from the board's website and hand it in at the labour office. Take a receipt.
    hi: बोर्ड की वेबसाइट से फ़ॉर्म निकालें और श्रम दफ़्तर में जमा करें। रसीद लें।
offices: [labour_office, construction_board]
links:
  - {url: "https://mahabocw.in/", label: {en: The board's website, hi: बोर्ड की वेबसाइट}}

typical:
  {state: maharashtra, is_pregnant_or_new_mother: true, occupations: [construction_worker], documents: [construction_board_card], family_construction_worker: true, earlier_children: none}
cases:
  - {name: a registered worker's first birth, expect: eligible, amounts: [15000]}
  - {name: her second birth, given: {earlier_children: one}, expect: eligible}
  - {name: two earlier children may be twins, given: {earlier_children: two_or_more}, expect: to_confirm}
  - {name: her husband may hold the card, given: {documents: []}, expect: to_confirm}
  - {name: she has left the work but he may not have, given: {occupations: []}, expect: to_confirm}
  - {name: no construction worker in the family, given: {occupations: [], documents: [], family_construction_worker: false}, expect: not_eligible}
  - {name: no pregnancy, given: {is_pregnant_or_new_mother: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
