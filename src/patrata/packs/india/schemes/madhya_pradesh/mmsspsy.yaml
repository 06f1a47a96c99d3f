id: mmsspsy
name: {en: Mukhyamantri Shramik Seva Prasuti Sahayata Yojana, hi: मुख्यमंत्री श्रमिक सेवा प्रसूति सहायता योजना}
aliases: [Prasuti Sahayata MP, MP maternity benefit, प्रसूति सहायता]
summary:
  en: Money in pregnancy and after a birth in a government hospital, for registered unorganised workers in Madhya Pradesh.
  hi: मध्य प्रदेश की पंजीकृत असंगठित मज़दूर महिलाओं को गर्भावस्था में और सरकारी अस्पताल में प्रसव के बाद मिलने वाला पैसा।
category: women
authority: {en: "Labour Department, Madhya Pradesh", hi: "श्रम विभाग, मध्य प्रदेश"}
state: madhya_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mmsspsy", copied: 2025-06}

when:
  all:
    - {fact: state, is: madhya_pradesh, cite: "portal state/1 361d1f7a8d4a-2"}
    - {fact: is_pregnant_or_new_mother, is: true, cite: "portal eligibility/1 96bec185d4ab-7"}
    - {fact: age, above: 18, on_limit: confirm, cite: "portal eligibility/2 9a8dd9912b44-9"}
    - {fact: earlier_children, is: [none, one], cite: "portal eligibility/5 2a06bf962e88-10"}
    - confirm: {en: You are registered as an unorganised worker., hi: आप असंगठित मज़दूर के तौर पर पंजीकृत हैं।}
      cite: "portal eligibility/3 abe8d66152d0-9"
    - confirm:
        en: The delivery is in a government hospital, and is your first or second live birth.
        hi: प्रसव सरकारी अस्पताल में है, और यह आपका पहला या दूसरा जीवित जन्मा बच्चा है।
      cite: ["portal eligibility/4 61dd99f66a0f-10", "portal eligibility/5 2a06bf962e88-10"]

benefits:
  - kind: cash
    period: once
    text: {en: "In pregnancy, after 4 check-ups on time", hi: "गर्भावस्था में, समय पर 4 जाँचें कराने पर"}
    amounts:
      - {value: 4000, cite: "portal benefits/2 26f834fdbee1-4"}
  - kind: cash
    period: once
    text: {en: "After the birth, once the baby is registered, breastfed early and given the birth vaccines", hi: "प्रसव के बाद, बच्चे का पंजीकरण, जल्दी स्तनपान और जन्म के टीके होने पर"}
    amounts:
      - {value: 12000, cite: "portal benefits/5 d088f18e4859-8"}

documents:
  needed: [identity_proof, photo, address_proof, bank_account, signed_undertaking, age_proof]
  sometimes: [ration_card, caste_certificate, training_certificate]
  cite: ["portal documents/1 1e664d2ba677-6", "portal documents/2 491e59262679-3", "portal documents/3 16611dc48332-4", "portal documents/4 c16f985b3a21-10", "portal documents/5 c6d08c4510d1-3", "portal documents/6 abb370b3d735-9", "portal documents/7 4c5ccaf89ab3-4", "portal documents/8 394d8d4e458c-2", "portal documents/9 67babb8db727-6"]
steps:
  - en: Get the form from the block medical officer, or in a town from the civil surgeon at the district hospital. Ask for the last date too.
    hi: ब्लॉक मेडिकल ऑफ़िसर से, या शहर में ज़िला अस्पताल के सिविल सर्जन से फ़ॉर्म लें। आखिरी तारीख भी पूछ लें।
  - en: Hand it in with your photo and papers, and take a dated receipt.
    hi: फ़ोटो और कागज़ लगाकर जमा करें और तारीख वाली रसीद लें।
offices: [hospital]
links:
  - {url: "https://betul.nic.in/en/scheme/mukhya-mantri-shramik-seva-prasuti-sahayata-yojana/", label: {en: About the scheme, hi: योजना की जानकारी}}

typical: {state: madhya_pradesh, gender: female, is_pregnant_or_new_mother: true, age: 19, earlier_children: none}
cases:
  - {name: a first pregnancy at 19, expect: to_confirm, confirm_points: 2, amounts: [4000, 12000]}
  - {name: exactly 18 is told to ask, given: {age: 18}, expect: to_confirm, confirm_points: 3}
  - {name: aged 17, given: {age: 17}, expect: not_eligible}
  - {name: a second child, given: {earlier_children: one}, expect: to_confirm}
  - {name: a third child, given: {earlier_children: two_or_more}, expect: not_eligible}
  - {name: not pregnant, given: {is_pregnant_or_new_mother: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
