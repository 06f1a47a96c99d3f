id: kaay
name: {en: Kabir Antyeshti Anudan Yojana, hi: कबीर अंत्येष्टि अनुदान योजना}
aliases: [Kabir antyeshti, Bihar funeral grant, dah sanskar sahayata]
summary:
  en: Bihar helps with the cost of the funeral when anyone in a BPL family dies, whatever their age.
  hi: बीपीएल परिवार में किसी भी उम्र के सदस्य की मृत्यु पर बिहार सरकार अंतिम संस्कार के खर्च में मदद देती है।
category: insurance
authority: {en: "Social Welfare Department, Bihar", hi: "समाज कल्याण विभाग, बिहार"}
state: bihar

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/kaay", copied: 2025-06}

when:
  all:
    - {fact: state, is: bihar, cite: "portal eligibility/1 a576992abcbf-8"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 a576992abcbf-8"
    - {fact: death_in_family, is: true, cite: "portal eligibility/2 f2ec3a97749b-13"}
    - {fact: is_bpl, is: true, cite: ["portal eligibility/3 151f2ad16ff4-11", "portal eligibility/4 d250298314f8-22"]}
    - confirm:
        en: The person who died was in your BPL family. If the funeral was some time ago, ask whether you can still claim.
        hi: जिनकी मृत्यु हुई, वे आपके बीपीएल परिवार के थे। अंतिम संस्कार को समय हो गया है, तो पूछ लें कि पैसा अब भी मिलेगा या नहीं।
      cite: ["portal eligibility/2 f2ec3a97749b-13", "portal eligibility/3 151f2ad16ff4-11"]

benefits:
  - kind: cash
    period: once
    per: household
    text: {en: Money for the funeral, hi: अंतिम संस्कार के लिए पैसा}
    amounts:
      - {value: 3000, cite: "portal benefits/1 dd1887efc621-25"}

steps:
  - en: Write your request on plain paper, or use the form.
    hi: सादे कागज़ पर अर्ज़ी लिखें, या फ़ॉर्म भरें।
  - en: Give it with your papers to the Mukhiya in a village, or to the ward commissioner in a town.
    hi: इसे अपने कागज़ों के साथ गाँव में मुखिया को, या शहर में वार्ड आयुक्त को दें।
  - en: If you are not paid, complain at the block office.
    hi: पैसा न मिले, तो प्रखंड कार्यालय में शिकायत करें।
offices: [gram_panchayat, ward_office]
links:
  - {url: "https://esuvidha.bihar.gov.in/Download/KabirForm.pdf", label: {en: The application form, hi: आवेदन का फ़ॉर्म}}

typical: {state: bihar, is_domiciled: true, death_in_family: true, is_bpl: true}
cases:
  - {name: a death in a BPL family, expect: to_confirm, confirm_points: 1, amounts: [3000]}
  - {name: nobody has died, given: {death_in_family: false}, expect: not_eligible}
  - {name: not on the list, given: {is_bpl: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: jharkhand}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 2}
