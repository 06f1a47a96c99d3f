id: sruw
name: {en: Accident Relief for Unregistered Construction Workers (Andhra Pradesh), hi: बिना पंजीकरण वाले निर्माण श्रमिकों के लिए दुर्घटना सहायता (आंध्र प्रदेश)}
aliases: [Relief to the Un-registered Workers]
summary:
  en: A single payment when a construction worker with no labour card is killed or disabled for life in an accident on site.
  hi: बिना लेबर कार्ड वाले निर्माण मज़दूर की काम की जगह पर दुर्घटना में मृत्यु या स्थायी दिव्यांगता होने पर एक बार की मदद।
category: insurance
also_under: [disability]
authority: {en: Andhra Pradesh Building and Other Construction Workers Welfare Board, hi: आंध्र प्रदेश भवन एवं अन्य निर्माण श्रमिक कल्याण बोर्ड}
narrow: 2
excludes: [sprcddrbw]
state: andhra_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/sruw", copied: 2025-06}

when:
  all:
    - {fact: state, is: andhra_pradesh, cite: "portal state/1 9bf12add2513-2"}
    - any:
        - {fact: family_construction_worker, is: true}
        - confirm:
            en: The worker was in a related trade, such as a brick kiln, stone breaking or cement making.
            hi: मज़दूर निर्माण से जुड़े काम में था, जैसे ईंट भट्ठा, पत्थर तोड़ना या सीमेंट बनाना।
      cite: "portal details/3 47769956f6cf-21"
    - any:
        - all:
            - {fact: death_in_family, is: true}
            - confirm:
                en: You depended on a worker who died in an accident while working on a construction site or related project, and who was not registered with the board.
                hi: आप ऐसे मज़दूर पर आश्रित थे जिसकी निर्माण स्थल या उससे जुड़े काम पर दुर्घटना में मृत्यु हुई, और जो बोर्ड में पंजीकृत नहीं था।
          cite: ["portal eligibility/2 d368a4ee75ab-10", "portal eligibility/3 f2c1ca260ca4-16", "portal eligibility/4 4c39270ace17-20"]
        - all:
            - {fact: has_disability, is: true}
            - confirm:
                en: An accident on a construction site left you with a permanent disability, and you were not registered with the board.
                hi: निर्माण स्थल पर दुर्घटना से आपको स्थायी दिव्यांगता हुई, और आप बोर्ड में पंजीकृत नहीं थे।
          cite: ["portal eligibility/6 a6ed9aaa3a96-13", "portal eligibility/9 cda1ee82cb82-14", "portal details/1 e3c6a5b15225-39"]
set_aside:
  - {cite: "portal eligibility/1 7afc837f50ef-7", reason: a heading}
  - {cite: "portal eligibility/5 aeb4edb7ca6c-4", reason: a heading}
  - {cite: "portal eligibility/8 b84340435857-5", reason: a heading}
  - {cite: "portal eligibility/7 500661962c53-11", reason: "sets the rate, since any degree of disability qualifies"}
  - {cite: "portal eligibility/10 73ae3a1bcd06-11", reason: "sets the rate, since any degree of disability qualifies"}

benefits:
  - kind: cash
    period: once
    up_to: true
    text:
      en: "₹50,000 for a death; ₹20,000 for disability of 50% or more, and ₹10,000 below that"
      hi: "मृत्यु पर ₹50,000; 50% या ज़्यादा दिव्यांगता पर ₹20,000, और उससे कम पर ₹10,000"
    amounts:
      - {value: 50000, when: {fact: death_in_family, is: true}, cite: "portal benefits/2 a9b64ce3901f-21"}
      - {value: 20000, when: {fact: disability_percent, at_least: 50}, cite: "portal benefits/4 c17ffdaf7349-17"}
      - {value: 10000, cite: "portal benefits/5 b2928d90f2a6-17"}
availability:
  - {status: open, since: 2011-11-21, cite: "portal open_date/1 2952ab34e7b6-3"}

steps:
  - en: Get the form from the board's office, and ask which papers to attach.
    hi: बोर्ड के दफ़्तर से फ़ॉर्म लें, और पूछें कि कौन-से कागज़ लगाने हैं।
  - en: Give it to the Assistant Labour Officer, and take a dated receipt.
    hi: फ़ॉर्म सहायक श्रम अधिकारी को दें, और तारीख वाली रसीद लें।
offices: [construction_board, labour_office]
links:
  - {url: "https://apbocwwb.ap.nic.in/apbocwwbhome.jsp", label: {en: The board's website, hi: बोर्ड की वेबसाइट}}

typical: {state: andhra_pradesh, family_construction_worker: true, death_in_family: true, has_disability: false}
cases:
  - {name: a death in a worker's family, expect: to_confirm, confirm_points: 1, amounts: [50000]}
  - {name: disability of 50%, given: {death_in_family: false, has_disability: true, disability_percent: 50}, expect: to_confirm, amounts: [20000]}
  - {name: disability of 49%, given: {death_in_family: false, has_disability: true, disability_percent: 49}, expect: to_confirm, amounts: [10000]}
  - {name: no death or disability, given: {death_in_family: false}, expect: not_eligible}
  - {name: the trade may be a related one, given: {family_construction_worker: false}, expect: to_confirm, confirm_points: 2}
  - {name: lives in another state, given: {state: telangana}, expect: not_eligible}
