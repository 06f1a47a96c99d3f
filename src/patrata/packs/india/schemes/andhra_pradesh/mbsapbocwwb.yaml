id: mbsapbocwwb
name: {en: Maternity Benefit for Construction Workers (Andhra Pradesh), hi: निर्माण श्रमिकों के लिए मातृत्व सहायता (आंध्र प्रदेश)}
aliases: [APBOCWWB maternity benefit]
summary:
  en: Cash for a birth, for a woman registered with the construction workers' board, or a registered worker's wife or daughter.
  hi: निर्माण श्रमिक बोर्ड में पंजीकृत महिला, या पंजीकृत मज़दूर की पत्नी या बेटी को बच्चे के जन्म पर नकद मदद।
category: women
authority: {en: Andhra Pradesh Building and Other Construction Workers Welfare Board, hi: आंध्र प्रदेश भवन एवं अन्य निर्माण श्रमिक कल्याण बोर्ड}
state: andhra_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mbsapbocwwb", copied: 2025-06}

when:
  all:
    - {fact: state, is: andhra_pradesh, cite: "portal state/1 9bf12add2513-2"}
    - {fact: birth_in_family, is: true, cite: "portal eligibility/2 deeeab694ba9-5"}
    - {fact: family_construction_worker, is: true, cite: "portal eligibility/1 c044b0f9966a-20"}
    - confirm:
        en: The mother, her husband or her parent has been registered with the state's construction workers' board for a full year.
        hi: माँ बनने वाली महिला, उसके पति या उसके माता-पिता में से कोई पूरे एक साल से राज्य के निर्माण श्रमिक बोर्ड में पंजीकृत है।
      cite: ["portal eligibility/1 c044b0f9966a-20", "portal eligibility/4 439829b503fc-14"]
    - confirm:
        en: This is her first or second live birth, and you claim within 6 months of it.
        hi: यह उसका पहला या दूसरा जीवित बच्चा है, और आप जन्म के 6 महीने के अंदर दावा कर रहे हैं।
      cite: ["portal eligibility/3 b726b36652e7-9", "portal application/7 03b62406ab3b-12"]

benefits:
  - kind: cash
    period: once
    text: {en: Help for the birth, hi: प्रसव पर मदद}
    amounts:
      - {value: 20000, cite: "portal benefits/1 5a90786bab36-6"}
availability:
  - {status: open, since: 2016-03-17, cite: "portal open_date/1 8049d06c9855-3"}

steps:
  - en: Get the form from the board's office, and ask which papers to attach.
    hi: बोर्ड के दफ़्तर से फ़ॉर्म लें, और पूछें कि कौन-से कागज़ लगाने हैं।
  - en: Give it to the Assistant Labour Officer within 6 months of the birth, and take a dated receipt.
    hi: जन्म के 6 महीने के अंदर फ़ॉर्म सहायक श्रम अधिकारी को दें, और तारीख वाली रसीद लें।
offices: [construction_board, labour_office]
links:
  - {url: "https://apbocwwb.ap.nic.in/apbocwwbhome.jsp", label: {en: The board's website, hi: बोर्ड की वेबसाइट}}

typical: {state: andhra_pradesh, birth_in_family: true, family_construction_worker: true}
cases:
  - {name: a birth in a construction worker's family, expect: to_confirm, confirm_points: 2, amounts: [20000]}
  - {name: no pregnancy or birth, given: {birth_in_family: false}, expect: not_eligible}
  - {name: no construction worker, given: {family_construction_worker: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: telangana}, expect: not_eligible}
