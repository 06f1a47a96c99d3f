id: bys
name: {en: Bhagyalaxmi Scheme, hi: भाग्यलक्ष्मी योजना}
aliases: [Bhagyalakshmi, Bhagya Lakshmi]
summary:
  en: Help for a girl born into a BPL family in Karnataka, with a lump sum when she turns 18.
  hi: कर्नाटक के बीपीएल परिवार में जन्मी बेटी के लिए मदद, और 18 साल की होने पर एकमुश्त पैसा।
category: women
authority: {en: "Women and Child Development Department, Karnataka", hi: "महिला एवं बाल विकास विभाग, कर्नाटक"}
state: karnataka

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/bys", copied: 2025-06}

# Either the girl or her parent may be the one screened.
when:
  all:
    - {fact: state, is: karnataka, cite: "portal details/2 95611f38cf12-16"}
    - {fact: is_bpl, is: true, cite: ["portal eligibility/4 0b32ac554f36-16", "portal eligibility/6 e0df24a0239f-13"]}
    - any:
        - {fact: has_children, is: true}
        - {fact: birth_in_family, is: true}
      cite: "portal details/3 a58a1d94651b-22"
    - confirm:
        en: It is for a girl born after 31 March 2006, whose birth was registered within 1 year. A family can have it for up to 2 girls.
        hi: यह 31 मार्च 2006 के बाद जन्मी बेटी के लिए है, जिसका जन्म 1 साल के अंदर दर्ज हुआ हो। एक परिवार में 2 बेटियों तक को मिलता है।
      cite: ["portal eligibility/2 f29a31e3699f-14", "portal eligibility/4 0b32ac554f36-16", "portal eligibility/6 e0df24a0239f-13"]
    - confirm:
        en: She has had her vaccinations, and is not put to work. For the final sum she must finish class 8, and not marry before 18.
        hi: उसे टीके लगे हैं, और उससे मज़दूरी नहीं कराई जाती। आखिरी रकम के लिए वह कक्षा 8 पूरी करे, और 18 से पहले उसकी शादी न हो।
      cite: ["portal eligibility/3 cafbc91d1012-7", "portal eligibility/5 43fa5b160eca-12", "portal eligibility/7 305361bff746-15", "portal eligibility/8 d785594fbd7a-11"]
prefer:
  - {fact: birth_in_family, is: true, cite: "portal eligibility/2 f29a31e3699f-14"}
set_aside:
  - {cite: "portal eligibility/1 533cbfe95669-1", reason: a heading}

benefits:
  - kind: savings
    period: once
    per: household
    text: {en: Paid to the girl at 18, hi: बेटी को 18 की उम्र पर}
    amounts:
      - {value: 34751, cite: "portal benefits/8 f34aaa7868db-14", found_only: the page prints a space inside the figure}
  - kind: cash
    period: year
    per: household
    up_to: true
    text: {en: "A scholarship in classes 1 to 10, starting at ₹300", hi: "कक्षा 1 से 10 तक छात्रवृत्ति, ₹300 से शुरू"}
    amounts:
      - {value: 1000, cite: "portal benefits/4 c092d4f2e6a7-19"}
  - kind: insurance
    period: year
    per: household
    up_to: true
    text: {en: Health cover for the girl, hi: बेटी का स्वास्थ्य बीमा}
    amounts:
      - {value: 25000, cite: "portal benefits/3 0cc37603c7de-15"}

steps:
  - en: Register her birth, then ask for the form at the anganwadi, gram panchayat or municipal office.
    hi: बेटी का जन्म दर्ज कराएँ, फिर आंगनवाड़ी, ग्राम पंचायत या नगर निगम से फ़ॉर्म लें।
  - en: Ask by what age she must be enrolled, and what a girl enrolled now will get.
    hi: पूछ लें कि किस उम्र तक नाम लिखवाना होता है, और अब जुड़ने वाली बेटी को क्या मिलेगा।
offices: [anganwadi, gram_panchayat, municipality]

typical: {state: karnataka, is_bpl: true, has_children: true, birth_in_family: true}
cases:
  - {name: a BPL family with a baby, expect: to_confirm, confirm_points: 2, preferences_met: 1, amounts: [34751, 1000, 25000]}
  - {name: an older child, given: {birth_in_family: false}, expect: to_confirm, preferences_met: 0}
  - {name: expecting a first child, given: {has_children: false}, expect: to_confirm}
  - {name: no children, given: {has_children: false, birth_in_family: false}, expect: not_eligible}
  - {name: not on the BPL list, given: {is_bpl: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: kerala}, expect: not_eligible}
