id: mgsapbocwwb
name: {en: Marriage Gift for Construction Workers (Andhra Pradesh), hi: निर्माण श्रमिकों के लिए विवाह सहायता (आंध्र प्रदेश)}
aliases: [APBOCWWB marriage gift]
summary:
  en: Cash for the wedding of a woman registered with the construction workers' board, or of a registered worker's daughter.
  hi: निर्माण श्रमिक बोर्ड में पंजीकृत महिला, या पंजीकृत मज़दूर की बेटी की शादी पर नकद मदद।
category: women
authority: {en: Andhra Pradesh Building and Other Construction Workers Welfare Board, hi: आंध्र प्रदेश भवन एवं अन्य निर्माण श्रमिक कल्याण बोर्ड}
state: andhra_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mgsapbocwwb", copied: 2025-06}

when:
  all:
    - {fact: state, is: andhra_pradesh, cite: "portal state/1 9bf12add2513-2"}
    - {fact: wedding_in_family, is: true, cite: "portal details/2 a892e2ff876a-13"}
    - {fact: family_construction_worker, is: true, cite: "portal eligibility/2 2c4e70afc28c-16"}
    - confirm:
        en: The bride is an unmarried worker registered with the state's construction workers' board, or a registered worker's daughter aged 18 or more. At most two daughters can get it.
        hi: दुल्हन राज्य के निर्माण श्रमिक बोर्ड में पंजीकृत अविवाहित मज़दूर है, या पंजीकृत मज़दूर की 18 साल या ज़्यादा उम्र की बेटी है। यह ज़्यादा से ज़्यादा दो बेटियों को मिलती है।
      cite: ["portal eligibility/2 2c4e70afc28c-16", "portal eligibility/3 5e630e810ed0-6", "portal eligibility/4 1173a338f39e-5", "portal eligibility/6 6761614f2f96-13", "portal eligibility/7 c1d2a02057d3-15"]
    - confirm:
        en: You apply within 6 months of the wedding.
        hi: आप शादी के 6 महीने के अंदर आवेदन कर रहे हैं।
      cite: "portal application/7 5488127cc370-12"
set_aside:
  - {cite: "portal eligibility/1 533f0cc5c001-6", reason: a heading}
  - {cite: "portal eligibility/5 d4130d3aac49-5", reason: a heading}

benefits:
  - kind: cash
    period: once
    text: {en: Help for the wedding, hi: शादी के लिए मदद}
    amounts:
      - {value: 20000, cite: "portal benefits/1 a4df062cb4e7-6"}
availability:
  - {status: open, since: 2017-12-07, cite: "portal open_date/1 cc68e0b1042e-3"}

steps:
  - en: Get the form from the board's office, and ask which papers to attach.
    hi: बोर्ड के दफ़्तर से फ़ॉर्म लें, और पूछें कि कौन-से कागज़ लगाने हैं।
  - en: Give it to the Assistant Labour Officer, and take a dated receipt.
    hi: फ़ॉर्म सहायक श्रम अधिकारी को दें, और तारीख वाली रसीद लें।
offices: [construction_board, labour_office]
links:
  - {url: "https://apbocwwb.ap.nic.in/apbocwwbhome.jsp", label: {en: The board's website, hi: बोर्ड की वेबसाइट}}

typical: {state: andhra_pradesh, wedding_in_family: true, family_construction_worker: true}
cases:
  - {name: a wedding in a construction worker's family, expect: to_confirm, confirm_points: 2, amounts: [20000]}
  - {name: no wedding, given: {wedding_in_family: false}, expect: not_eligible}
  - {name: no construction worker, given: {family_construction_worker: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: telangana}, expect: not_eligible}
