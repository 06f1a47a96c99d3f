id: ddugku
name: {en: Deen Dayal Upadhyaya Grameen Kaushalya Yojana, hi: दीन दयाल उपाध्याय ग्रामीण कौशल्य योजना}
aliases: [DDU-GKY, DDUGKY, Kaushal Panjee, rural skill training, कौशल पंजी]
summary:
  en: Skill training and help in finding a salaried job, for young people from poor village households.
  hi: गाँव के गरीब परिवारों के युवाओं को हुनर की ट्रेनिंग और तनख्वाह वाली नौकरी पाने में मदद।
category: work
authority: {en: Ministry of Rural Development, hi: ग्रामीण विकास मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ddugku", copied: 2025-06}

when:
  all:
    - {fact: residence, is: rural, cite: "portal eligibility/1 eb81ad45292a-16"}
    - {fact: age, at_least: 15, cite: "portal eligibility/1 eb81ad45292a-16"}
    - any:
        - {fact: age, at_most: 35, cite: "portal eligibility/1 eb81ad45292a-16"}
        - all:
            - {fact: age, at_most: 45}
            - any:
                - {fact: gender, is: [female, transgender]}
                - {fact: has_disability, is: true}
                - confirm:
                    en: Being over 35, you are in a special group, such as a particularly vulnerable tribe, freed bonded labourers, trafficking survivors, manual scavengers or people with HIV.
                    hi: उम्र 35 से ज़्यादा होने पर आप किसी खास समूह से हैं, जैसे विशेष रूप से कमज़ोर जनजाति, छुड़ाए गए बंधुआ मज़दूर, मानव तस्करी के पीड़ित, मैला ढोने वाले या एचआईवी के साथ जी रहे लोग।
          cite: "portal eligibility/2 c591f99b5ffa-44"
    - any:
        - {fact: is_bpl, is: true, cite: "portal eligibility/4 9838e6cb0ad6-51"}
        - {fact: ration_card, is: antyodaya, cite: "portal eligibility/7 de0fc19efa46-13"}
        - confirm:
            en: Someone at home did 15 days of MGNREGA work last financial year or is in an NRLM self-help group, or you are on an RSBY or BPL ration card, or the village survey or the 2011 SECC lists you as poor.
            hi: घर में किसी ने पिछले वित्त वर्ष में 15 दिन मनरेगा का काम किया है या वह आजीविका समूह में है, या आपका नाम आरएसबीवाई या बीपीएल राशन कार्ड में है, या गाँव के सर्वे या 2011 की एसईसीसी सूची में आप गरीब दर्ज हैं।
          cite: ["portal eligibility/3 3f51ccfd8561-14", "portal eligibility/5 2d4497f602c5-23", "portal eligibility/6 1752d969cab4-17", "portal eligibility/7 de0fc19efa46-13", "portal eligibility/8 2bf519ee78f4-15", "portal eligibility/9 575a784dd1fc-15"]

benefits:
  - kind: service
    text:
      en: Job training, help in getting placed, and support once you start work
      hi: काम की ट्रेनिंग, नौकरी पाने में मदद और नौकरी लगने के बाद सहारा
availability:
  - {status: open, since: 2019-02-01, cite: "portal open_date/1 f15ed5a9ee77-3"}

steps:
  - en: On the Kaushal Panjee website, open Candidate Registration and choose a new registration.
    hi: कौशल पंजी वेबसाइट पर Candidate Registration खोलें और नया रजिस्ट्रेशन चुनें।
  - en: Fill in the form, upload your papers and keep the registration number.
    hi: फ़ॉर्म भरें, कागज़ अपलोड करें और रजिस्ट्रेशन नंबर सँभालकर रखें।
offices: [training_centre]
links:
  - {url: "https://kaushalpanjee.nic.in/ddugky/ekaushal", label: {en: Register, hi: रजिस्टर करें}}

typical: {residence: rural, age: 22, gender: male, has_disability: false, is_bpl: true, ration_card: priority}
cases:
  - {name: just old enough, given: {age: 15}, expect: eligible}
  - {name: a year too young, given: {age: 14}, expect: not_eligible}
  - {name: a man of 35, given: {age: 35}, expect: eligible}
  - {name: a man of 36 needs a special group, given: {age: 36}, expect: to_confirm}
  - {name: a woman of 45, given: {age: 45, gender: female}, expect: eligible}
  - {name: a woman of 46, given: {age: 46, gender: female}, expect: not_eligible}
  - {name: a transgender person of 45, given: {age: 45, gender: transgender}, expect: eligible}
  - {name: a disabled man of 45, given: {age: 45, has_disability: true}, expect: eligible}
  - {name: an Antyodaya card is enough, given: {is_bpl: false, ration_card: antyodaya}, expect: eligible}
  - {name: there are other ways to count as poor, given: {is_bpl: false}, expect: to_confirm}
  - {name: lives in a town, given: {residence: urban}, expect: not_eligible}
