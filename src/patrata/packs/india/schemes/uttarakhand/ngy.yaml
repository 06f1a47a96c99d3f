id: ngy
name: {en: Nanda Gaura Yojana, hi: नंदा गौरा योजना}
aliases: [Nanda Gaura, Gaura Devi Kanya Dhan]
summary:
  en: Uttarakhand pays a low-income family when a daughter is born, and again when she passes class 12. It covers up to 2 daughters.
  hi: उत्तराखंड सरकार कम आमदनी वाले परिवार को बेटी के जन्म पर, और फिर उसके कक्षा 12 पास करने पर पैसा देती है। यह 2 बेटियों तक के लिए है।
category: women
also_under: [education]
authority: {en: "Women Empowerment and Child Development Department, Uttarakhand", hi: "महिला सशक्तिकरण एवं बाल विकास विभाग, उत्तराखंड"}
applicants: [person, household]
state: uttarakhand

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ngy", copied: 2026-01}

when:
  all:
    - {fact: state, is: uttarakhand, cite: "portal eligibility/1 115564661b69-9"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 115564661b69-9"}
    - any:
        - {fact: family_income, at_most: 6000, per: month}
        - {fact: is_bpl, is: true}
      cite: "portal eligibility/2 25619737242a-22"
    - any:
        - {fact: birth_in_family, is: true, cite: "portal benefits/4 ae60c950f620-28"}
        - {fact: has_children, is: true, cite: "portal benefits/5 1566a44bb444-15"}
        - all:
            - {fact: gender, is: female}
            - {fact: marital_status, is: never_married}
            - {fact: education, is: class_12}
          cite: "portal benefits/8 65e0885cea0a-41"
    - confirm:
        en: The girl was born in a hospital or ANM centre in the past 6 months. Or she passed class 12 this year and is unmarried.
        hi: बेटी का जन्म पिछले 6 महीने में अस्पताल या एएनएम केंद्र में हुआ है। या उसने इसी साल कक्षा 12 पास की है और वह अविवाहित है।
      cite: ["portal benefits/4 ae60c950f620-28", "portal benefits/6 1fed18396f74-15", "portal benefits/8 65e0885cea0a-41", "portal eligibility/10 f26c686bdea0-16"]
    - confirm:
        en: No more than 2 girls of the family get this money, counting her.
        hi: उसे मिलाकर परिवार की 2 से ज़्यादा बेटियों को यह पैसा नहीं मिल रहा।
      cite: ["portal eligibility/3 d42a2d627bd5-11", "portal eligibility/7 dce44315e989-13"]
set_aside:
  - {cite: "portal eligibility/4 98dbeae18497-32", reason: "an affidavit, given as a step"}
  - {cite: "portal eligibility/5 86a667cde382-7", reason: a heading}
  - {cite: "portal eligibility/6 5c7c92f21fab-17", reason: wording of the affidavit}
  - {cite: "portal eligibility/8 28d69614668e-7", reason: wording of the affidavit}
  - {cite: "portal eligibility/9 9d860c7d6676-19", reason: wording of the affidavit}
  - {cite: "portal eligibility/11 fbd7c3856a84-40", reason: "waives some papers for girls in state homes, given as a step"}

benefits:
  - kind: cash
    period: once
    text: {en: "At her birth. A second payment, of ₹51,000, can be claimed when she passes class 12.", hi: "बेटी के जन्म पर। उसके कक्षा 12 पास करने पर ₹51,000 की दूसरी किस्त माँग सकते हैं।"}
    amounts:
      - {value: 11000, cite: "portal benefits/2 168acf7f5fdc-7"}
availability:
  - {status: open, since: 2017-06-15, cite: "portal open_date/1 51f16f485f1f-3"}

documents:
  needed: [aadhaar, mobile_number, photo, pan_card, bank_account, domicile_certificate, ration_card, signed_undertaking]
  sometimes: [birth_certificate, mother_child_card, school_certificate, income_certificate, bpl_card, electricity_bill]
  cite: ["portal application/2 62a9b791a7d1-33", "portal application/4 43dbf9c68739-58", "portal application/5 735e48cf49d5-60", "portal application/7 c027e703a415-122"]
steps:
  - en: Register on the scheme's portal within 6 months of the birth, or from July to November of the year she passes class 12.
    hi: जन्म के 6 महीने के अंदर, या कक्षा 12 पास करने वाले साल में जुलाई से नवंबर के बीच योजना के पोर्टल पर पंजीकरण करें।
  - en: Upload your papers, with the anganwadi worker's certificate, the family register, a year's bank statements and an affidavit about your property and earlier claims.
    hi: अपने कागज़ अपलोड करें। साथ में आंगनवाड़ी कार्यकर्ता का प्रमाण पत्र, परिवार रजिस्टर, साल भर के बैंक स्टेटमेंट, और संपत्ति व पहले लिए लाभ का शपथ पत्र लगाएँ।
  - en: A girl in a state-aided home or orphanage can claim after class 12 without birth, residence or income certificates.
    hi: सरकारी सहायता वाले आश्रय गृह या अनाथालय की लड़की कक्षा 12 के बाद जन्म, निवास या आय प्रमाण पत्र के बिना आवेदन कर सकती है।
offices: [anganwadi]
links:
  - {url: "https://nandagaura.uk.gov.in/", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical:
  {state: uttarakhand, is_domiciled: true, family_income: 72000, is_bpl: false, birth_in_family: false, has_children: false, gender: female, marital_status: never_married, education: class_12}
cases:
  - {name: a school leaver on the income limit, expect: to_confirm, confirm_points: 2, amounts: [11000]}
  - {name: a new mother, given: {marital_status: married, birth_in_family: true}, expect: to_confirm}
  - {name: a student's father, given: {gender: male, marital_status: married, has_children: true}, expect: to_confirm}
  - {name: married with no children, given: {marital_status: married}, expect: not_eligible}
  - {name: a boy, given: {gender: male}, expect: not_eligible}
  - {name: left after class 10, given: {education: class_10}, expect: not_eligible}
  - {name: passed class 12 in an earlier year, given: {education: diploma}, expect: not_eligible}
  - {name: a rupee over the limit, given: {family_income: 72001}, expect: not_eligible}
  - {name: the BPL list lifts the limit, given: {family_income: 90000, is_bpl: true}, expect: to_confirm}
  - {name: lives in another state, given: {state: uttar_pradesh}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
