id: far-tbocwwb
name: {en: Fatal Accident Relief for Construction Workers (Telangana), hi: निर्माण श्रमिकों के लिए दुर्घटना मृत्यु सहायता (तेलंगाना)}
aliases: [TBOCWWB accidental death relief]
summary:
  en: A single payment to the family of a registered construction worker who dies from an accident, at work or anywhere else.
  hi: पंजीकृत निर्माण मज़दूर की काम पर या कहीं और दुर्घटना से मृत्यु होने पर परिवार को एक बार की मदद।
category: insurance
authority: {en: Telangana Building and Other Construction Workers Welfare Board, hi: तेलंगाना भवन एवं अन्य निर्माण श्रमिक कल्याण बोर्ड}
narrow: 2
one_of: [telangana_worker_death]
state: telangana

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/far-tbocwwb", copied: 2025-06}

when:
  all:
    - {fact: state, is: telangana, cite: "portal state/1 441f49213562-1"}
    - {fact: death_in_family, is: true, cite: "portal eligibility/1 6b4c6b22a7c2-14"}
    - {fact: family_construction_worker, is: true, cite: "portal eligibility/2 edfd021895e1-21"}
    - confirm:
        en: The worker who died was registered with the state's construction workers' board, and you are the nominee, a dependant or a legal heir.
        hi: जिस मज़दूर की मृत्यु हुई वह राज्य के निर्माण श्रमिक बोर्ड में पंजीकृत था, और आप उसके नॉमिनी, आश्रित या कानूनी वारिस हैं।
      cite: ["portal eligibility/1 6b4c6b22a7c2-14", "portal eligibility/2 edfd021895e1-21"]
    - confirm:
        en: The worker died in an accident, or later from the injuries.
        hi: मज़दूर की मृत्यु दुर्घटना में, या बाद में उसकी चोटों से हुई।
      cite: "portal eligibility/3 a4ee120665c8-28"

benefits:
  - kind: cash
    period: once
    text: {en: Paid to the nominee or family, hi: नॉमिनी या परिवार को}
    amounts:
      - {value: 600000, cite: "portal benefits/1 fb48c91bc7a8-20"}
availability:
  - {status: open, since: 2013-12-06, cite: "portal open_date/1 958e999767e9-3"}

steps:
  - en: Get the form under Downloads on the board's website, and attach the papers it asks for.
    hi: बोर्ड की वेबसाइट पर Downloads से फ़ॉर्म लें, और उसमें माँगे गए कागज़ लगाएँ।
  - en: Hand it in at the labour office, and take a dated receipt.
    hi: फ़ॉर्म श्रम कार्यालय में जमा करें, और तारीख वाली रसीद लें।
offices: [labour_office, construction_board]
links:
  - {url: "https://tbocwwb.telangana.gov.in/new_gos.html", label: {en: The board's website, hi: बोर्ड की वेबसाइट}}

typical: {state: telangana, death_in_family: true, family_construction_worker: true}
cases:
  - {name: a death in a construction worker's family, expect: to_confirm, confirm_points: 2, amounts: [600000]}
  - {name: no death, given: {death_in_family: false}, expect: not_eligible}
  - {name: no construction worker, given: {family_construction_worker: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: andhra_pradesh}, expect: not_eligible}
