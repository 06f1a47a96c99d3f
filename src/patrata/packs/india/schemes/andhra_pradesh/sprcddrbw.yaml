id: sprcddrbw
name: {en: Death or Disability Relief for Construction Workers (Andhra Pradesh), hi: निर्माण श्रमिकों के लिए मृत्यु या दिव्यांगता सहायता (आंध्र प्रदेश)}
aliases: [APBOCWWB death relief, APBOCWWB disability relief]
summary:
  en: A single payment when a registered construction worker dies or is disabled for life.
  hi: पंजीकृत निर्माण मज़दूर की मृत्यु या स्थायी दिव्यांगता पर एक बार की मदद।
category: insurance
also_under: [disability]
authority: {en: Andhra Pradesh Building and Other Construction Workers Welfare Board, hi: आंध्र प्रदेश भवन एवं अन्य निर्माण श्रमिक कल्याण बोर्ड}
state: andhra_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/sprcddrbw", copied: 2025-06}

when:
  all:
    - {fact: state, is: andhra_pradesh, cite: "portal state/1 9bf12add2513-2"}
    - {fact: family_construction_worker, is: true, cite: ["portal eligibility/3 adbe6c7623b0-18", "portal eligibility/5 a9b5e377b3f2-17"]}
    - any:
        - all:
            - {fact: death_in_family, is: true}
            - confirm:
                en: The worker who died was registered with the state's construction workers' board, and you are the nominee or a dependant.
                hi: जिस मज़दूर की मृत्यु हुई वह राज्य के निर्माण श्रमिक बोर्ड में पंजीकृत था, और आप उसके नॉमिनी या आश्रित हैं।
          cite: ["portal eligibility/2 7ec2da9636fb-12", "portal eligibility/3 adbe6c7623b0-18"]
        - all:
            - {fact: has_disability, is: true}
            - {fact: documents, has: construction_board_card}
            - confirm:
                en: The board accepts your disability as permanent. Ask whether its cause or degree matters.
                hi: बोर्ड आपकी दिव्यांगता को स्थायी मानता है। पूछ लें कि उसकी वजह या प्रतिशत से फ़र्क पड़ता है या नहीं।
          cite: ["portal eligibility/5 a9b5e377b3f2-17", "portal eligibility/6 23947aa5c9d1-6", "portal benefits/2 12a9383c0a3a-4"]
set_aside:
  - {cite: "portal eligibility/1 cfab1708bea4-7", reason: a heading}
  - {cite: "portal eligibility/4 aeb4edb7ca6c-4", reason: a heading}

benefits:
  - kind: cash
    period: once
    up_to: true
    text: {en: "The full sum for death in an accident or permanent disability; ₹60,000 for a natural death", hi: "दुर्घटना में मृत्यु या स्थायी दिव्यांगता पर पूरी रकम; सामान्य मृत्यु पर ₹60,000"}
    amounts:
      - {value: 500000, cite: ["portal benefits/1 e069c4fcf5b3-4", "portal benefits/2 12a9383c0a3a-4"]}
availability:
  - {status: open, since: 2016-02-04, cite: "portal open_date/1 2366296f546a-3"}

steps:
  - en: Get the form from the board's office, and ask which papers to attach.
    hi: बोर्ड के दफ़्तर से फ़ॉर्म लें, और पूछें कि कौन-से कागज़ लगाने हैं।
  - en: Give it to the Assistant Labour Officer, and take a dated receipt.
    hi: फ़ॉर्म सहायक श्रम अधिकारी को दें, और तारीख वाली रसीद लें।
offices: [construction_board, labour_office]
links:
  - {url: "https://apbocwwb.ap.nic.in/apbocwwbhome.jsp", label: {en: The board's website, hi: बोर्ड की वेबसाइट}}

typical: {state: andhra_pradesh, family_construction_worker: true, death_in_family: true, has_disability: false, documents: []}
cases:
  - {name: a death in a worker's family, expect: to_confirm, confirm_points: 1, amounts: [500000]}
  - {name: a disabled registered worker, given: {death_in_family: false, has_disability: true, documents: [construction_board_card]}, expect: to_confirm}
  - {name: disabled but not registered, given: {death_in_family: false, has_disability: true}, expect: not_eligible}
  - {name: no death or disability, given: {death_in_family: false, documents: [construction_board_card]}, expect: not_eligible}
  - {name: no construction worker, given: {family_construction_worker: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: telangana}, expect: not_eligible}
