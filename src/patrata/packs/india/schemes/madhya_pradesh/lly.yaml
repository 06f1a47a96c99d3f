id: lly
name: {en: Ladli Laxmi Yojana, hi: लाड़ली लक्ष्मी योजना}
aliases: [Ladli Lakshmi, Ladli Laxmi MP, लाडली लक्ष्मी]
summary:
  en: Register a baby daughter in Madhya Pradesh, and she gets money at stages of school and college and a large sum as an adult.
  hi: मध्य प्रदेश में छोटी बेटी का पंजीकरण कराने पर उसे स्कूल और कॉलेज के पड़ावों पर पैसा और बड़ी होने पर एक बड़ी रकम मिलती है।
category: women
narrow: 1
authority: {en: "Women and Child Development Department, Madhya Pradesh", hi: "महिला एवं बाल विकास विभाग, मध्य प्रदेश"}
state: madhya_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/lly", copied: 2025-06}

# Either the girl or a parent may be the one screened. The other conditions are the parents'.
when:
  all:
    - {fact: state, is: madhya_pradesh, cite: "portal eligibility/4 09847c1d0ab8-7"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/4 09847c1d0ab8-7"}
    - any:
        - {fact: has_children, is: true}
        - {fact: birth_in_family, is: true}
      cite: "portal eligibility/2 52407d76416d-12"
    - confirm:
        en: The girl was born in 2006 or later, and her name is on the local anganwadi's register.
        hi: बेटी का जन्म 2006 में या उसके बाद हुआ है, और उसका नाम पास की आंगनवाड़ी में दर्ज है।
      cite: ["portal eligibility/2 52407d76416d-12", "portal eligibility/3 2624226bcbad-11"]
    - any:
        - {fact: household_pays_income_tax, is: false}
        - confirm: {en: Neither of the girl's parents pays income tax., hi: बेटी के माता-पिता में से कोई आयकर नहीं देता।}
      cite: "portal eligibility/5 4f5a191e148f-6"
    - confirm:
        en: The parents have at most 2 children, counting an earlier marriage, and took up family planning after the second. Triplet girls at a first birth, and daughters of prisoners or rape survivors, are also covered.
        hi: माता-पिता के पिछली शादी को मिलाकर ज़्यादा से ज़्यादा 2 बच्चे हैं, और दूसरे के बाद परिवार नियोजन अपनाया है। पहले प्रसव में एक साथ जन्मी तीन बेटियाँ, और कैदी या बलात्कार पीड़िता की बेटी भी शामिल हैं।
      cite: ["portal eligibility/6 9e6964c92435-12", "portal eligibility/7 f45b22297de1-21", "portal eligibility/8 07bd2a1b9a13-38", "portal eligibility/11 8df2a308cece-37", "portal eligibility/12 6ddbfce477c7-20", "portal eligibility/13 16858fdd7540-14", "portal eligibility/14 a9b2620b3190-21"]
    - confirm:
        en: You are in time to register her. That is usually 1 year, or 2 with the collector's approval on health grounds. It is up to age 5 if a parent has died, and within 1 year of an adoption or of joining an orphanage (there, before age 5).
        hi: पंजीकरण का समय निकला नहीं है। यह आम तौर पर 1 साल है, और सेहत की वजह से कलेक्टर की मंज़ूरी पर 2 साल। माता या पिता की मौत पर 5 साल की उम्र तक, और गोद लेने या अनाथालय आने के 1 साल के अंदर (अनाथालय में 5 की उम्र से पहले)।
      cite: ["portal eligibility/10 e64c9f8016ad-28", "portal eligibility/15 5d455a92d724-32", "portal eligibility/16 284f2a92e111-16", "portal eligibility/17 e25b3a623986-43"]
set_aside:
  - {cite: "portal eligibility/1 e127f08d0b55-3", reason: a heading}
  - {cite: "portal eligibility/9 76eefde35969-3", reason: a heading}

benefits:
  - kind: cash
    period: once
    up_to: true
    text:
      en: The total, paid in classes 6, 9, 11 and 12, in college, and at 21 if she sat the class 12 exam and did not marry under age
      hi: कुल रकम, जो कक्षा 6, 9, 11 और 12 में, कॉलेज में, और 21 की उम्र पर मिलती है, अगर उसने 12वीं की परीक्षा दी हो और कम उम्र में शादी न की हो
    amounts:
      - {value: 143000, cite: "portal benefits/1 80288cefc9c3-18"}
availability:
  - {status: open, since: 2007-04-01, cite: "portal open_date/1 b5cd5bff2cab-3"}

documents:
  needed: [family_id]
  cite: "portal application/6 29716077a290-10"
steps:
  - en: Have the girl's name entered at your anganwadi.
    hi: अपनी आंगनवाड़ी में बेटी का नाम लिखवाएँ।
  - en: Apply on the Ladli Laxmi portal with her Samagra ID and the family's.
    hi: बेटी और परिवार की समग्र आईडी से लाड़ली लक्ष्मी पोर्टल पर आवेदन करें।
offices: [anganwadi]
links:
  - {url: "https://ladlilaxmi.mp.gov.in/llyhome.aspx", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {state: madhya_pradesh, is_domiciled: true, has_children: true, birth_in_family: true, household_pays_income_tax: false}
cases:
  - {name: a family with a baby, expect: to_confirm, confirm_points: 3, amounts: [143000]}
  - {name: an older girl may be a special case, given: {birth_in_family: false}, expect: to_confirm}
  - {name: only the birth was mentioned, given: {has_children: false}, expect: to_confirm}
  - {name: no child in the family, given: {has_children: false, birth_in_family: false}, expect: not_eligible}
  - {name: the taxpayer may not be a parent, given: {household_pays_income_tax: true}, expect: to_confirm, confirm_points: 4}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
