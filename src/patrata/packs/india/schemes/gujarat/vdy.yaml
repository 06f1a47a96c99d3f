id: vdy
name: {en: Vahli Dikri Yojana, hi: व्हाली दीकरी योजना}
aliases: [Vhali Dikri, Vahali Dikri, Gujarat daughter scheme, वहाली दीकरी]
summary:
  en: Money for the first two daughters of a low-income family in Gujarat, paid at school stages and when they grow up.
  hi: गुजरात में कम आमदनी वाले परिवार की पहली दो बेटियों को स्कूल के पड़ावों पर और बालिग होने पर पैसा।
category: women
narrow: 1
also_under: [education]
authority: {en: "Women and Child Development Department, Gujarat", hi: "महिला एवं बाल विकास विभाग, गुजरात"}
state: gujarat
applicants: [person, household]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/vdy", copied: 2025-06}

when:
  all:
    - {fact: state, is: gujarat, cite: "portal eligibility/1 003f4729a909-8"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 003f4729a909-8"
    - {fact: family_income, at_most: 200000, cite: "portal eligibility/4 071c43748d9a-10"}
    # A parent or the girl may be the one screened, so her age and gender are left to the point below.
    - any:
        - {fact: has_children, is: true}
        - {fact: birth_in_family, is: true}
      cite: "portal eligibility/3 738daee742a8-14"
    - confirm:
        en: The girl was born on or after 2 August 2019, and is the family's first or second daughter.
        hi: बच्ची का जन्म 2 अगस्त 2019 को या उसके बाद हुआ है, और वह परिवार की पहली या दूसरी बेटी है।
      cite: ["portal eligibility/3 738daee742a8-14", "portal eligibility/5 1dd1713a5f4e-14"]
    - fact: has_bank_account
      is: true
      cite: "portal eligibility/2 536a50c2864f-7"
      remedy:
        text: {en: Open a bank account., hi: बैंक खाता खुलवाएँ।}
        office: bank

benefits:
  - kind: cash
    period: once
    up_to: true
    text: {en: When she joins class 1, hi: कक्षा 1 में दाखिले पर}
    amounts:
      - {value: 4000, cite: "portal benefits/2 c2fde6c0108d-11"}
  - kind: cash
    period: once
    up_to: true
    text: {en: When she joins class 9, hi: कक्षा 9 में दाखिले पर}
    amounts:
      - {value: 6000, cite: "portal benefits/3 cb8be03e5b6f-11"}
  - kind: cash
    period: once
    up_to: true
    text: {en: "When she turns 18, for studies or a wedding", hi: "18 साल की होने पर, पढ़ाई या शादी के लिए"}
    amounts:
      - {value: 100000, cite: "portal benefits/4 420975fc1ac4-13"}

documents:
  needed: [domicile_certificate, aadhaar, photo, income_certificate, caste_certificate, birth_certificate, bank_account]
  cite: ["portal documents/1 7fc0d31a11cc-3", "portal documents/2 06fc81911176-2", "portal documents/3 f44979ab6962-3", "portal documents/4 ececffbeb29c-2", "portal documents/5 69bf835a0279-2", "portal documents/6 2fdb693158f5-4", "portal documents/7 1a90ee85982a-3"]
steps:
  - en: Get the form at the anganwadi, the panchayat or the child development office. Ask how soon after the birth you must apply.
    hi: आंगनवाड़ी, पंचायत या बाल विकास दफ़्तर से फ़ॉर्म लें। पूछ लें कि जन्म के बाद कब तक आवेदन करना होता है।
  - en: Hand it in at the same place with your papers. The decision comes by SMS.
    hi: कागज़ों के साथ वहीं जमा करें। फ़ैसला एसएमएस से आता है।
offices: [anganwadi, gram_panchayat, child_development_office]
links:
  - {url: "https://wcd.gujarat.gov.in/posts?id=438", label: {en: The scheme's rules, hi: योजना के नियम}}

typical: {state: gujarat, is_domiciled: true, family_income: 200000, has_children: true, birth_in_family: false, documents: [bank_account]}
cases:
  - {name: a parent on the income limit, expect: to_confirm, confirm_points: 1, amounts: [4000, 6000, 100000]}
  - {name: a first baby, given: {has_children: false, birth_in_family: true}, expect: to_confirm}
  - {name: no children, given: {has_children: false}, expect: not_eligible}
  - {name: a rupee over the income limit, given: {family_income: 200001}, expect: not_eligible}
  - {name: has no bank account yet, given: {documents: []}, expect: not_eligible}
  - {name: permanent home is elsewhere, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 2}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
