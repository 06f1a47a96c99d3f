id: pmfmpe
name: {en: PM Formalisation of Micro Food Processing Enterprises, hi: प्रधानमंत्री सूक्ष्म खाद्य उद्योग उन्नयन योजना}
aliases: [PMFME, food processing subsidy, ODOP loan, खाद्य प्रसंस्करण सब्सिडी]
summary:
  en: A subsidy with a bank loan, to grow or start a small business that processes food. Self-help group members can also get starting money.
  hi: खाने की चीज़ें बनाने का छोटा कारोबार बढ़ाने या शुरू करने के लिए बैंक कर्ज़ के साथ सब्सिडी। स्वयं सहायता समूह के सदस्यों को शुरुआती पूँजी भी मिल सकती है।
category: business
narrow: 2
authority: {en: Ministry of Food Processing Industries, hi: खाद्य प्रसंस्करण उद्योग मंत्रालय}
applicants: [person, business]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pmfmpe", copied: 2025-06}

when:
  all:
    - any:
        - {fact: occupations, has: business_owner}
        - {fact: wants_business_support, is: true}
      cite: ["portal eligibility/5 88170ec86482-5", "portal eligibility/6 5fbf8e2a5448-17"]
    # The age and schooling rules are set for individual units, not for a group member's seed capital.
    - any:
        - all:
            - {fact: age, above: 18, on_limit: confirm, cite: "portal eligibility/17 0a74d8c61083-19"}
            - {fact: education, at_least: class_8, cite: "portal eligibility/17 0a74d8c61083-19"}
        - confirm:
            en: You are in a self-help group, already process food, and want its seed money for stock and small tools.
            hi: आप स्वयं सहायता समूह में हैं, पहले से खाने की चीज़ें बनाते हैं, और माल व छोटे औज़ारों के लिए समूह से शुरुआती पूँजी चाहते हैं।
          cite: ["portal eligibility/3 a2593193542a-3", "portal eligibility/31 bc8d3b4af7df-13", "portal eligibility/32 82d4a644c44a-31"]
    - confirm:
        en: You own a working food unit, alone or with partners, with fewer than 10 workers and not as a company. Or your new unit will make your district's chosen (ODOP) product.
        hi: खाने की चीज़ें बनाने की आपकी अपनी या साझे की चालू इकाई है, जो कंपनी नहीं है और जिसमें 10 से कम लोग काम करते हैं। या आपकी नई इकाई ज़िले का चुना हुआ (ओडीओपी) उत्पाद बनाएगी।
      cite: ["portal eligibility/5 88170ec86482-5", "portal eligibility/6 5fbf8e2a5448-17", "portal eligibility/8 349995d93d71-7", "portal eligibility/12 489a8b92132c-12", "portal eligibility/15 20a31cd9d991-9", "portal eligibility/16 0c0c9ce09b9e-10"]
    - confirm:
        en: For the subsidy, you can put in 10% of the cost, take a bank loan and register the business. Your husband, wife or children have not had this help.
        hi: सब्सिडी के लिए आप लागत का 10% लगा सकते हैं, बैंक कर्ज़ ले सकते हैं और कारोबार रजिस्टर करा सकते हैं। आपके पति, पत्नी या बच्चों ने यह मदद नहीं ली है।
      cite: ["portal eligibility/18 87af182b8a3a-13", "portal eligibility/19 0dcf16d97822-11", "portal eligibility/20 d7414d8e0815-14"]
set_aside:
  - {cite: "portal eligibility/1 f85b9d11cd8a-7", reason: "a heading"}
  - {cite: "portal eligibility/7 b5787b9ff1df-6", reason: "a heading"}
  - {cite: "portal eligibility/30 52c38b36c0ca-7", reason: "a heading"}
  - {cite: "portal eligibility/2 a4e0f2ca9bdf-4", reason: "a route for producer bodies, not for a person"}
  - {cite: "portal eligibility/4 8438d8adfeff-2", reason: "a route for producer bodies, not for a person"}
  - {cite: "portal eligibility/9 c3f0095b49ac-20", reason: "says how a working unit is verified, and is given as a step"}
  - {cite: "portal eligibility/10 bad4ec915833-17", reason: "says how a working unit is verified, and is given as a step"}
  - {cite: "portal eligibility/11 9273c89d8ded-13", reason: "says how a working unit is verified, and is given as a step"}
  - {cite: "portal eligibility/13 d764c8414fa4-16", reason: "a preference for the district's product that excludes nobody"}
  - {cite: "portal eligibility/14 25492a203f7d-7", reason: "a preference for the district's product that excludes nobody"}
  - {cite: "portal eligibility/21 ee231cb15343-12", reason: "says which costs count towards the project"}
  - {cite: "portal eligibility/22 aafdae005770-22", reason: "says which costs count towards the project"}
  - {cite: "portal eligibility/23 6651674c1cf1-23", reason: "says which costs count towards the project"}
  - {cite: "portal eligibility/24 72f171694173-6", reason: "for cooperatives and producer organisations only"}
  - {cite: "portal eligibility/25 6f76898afe10-11", reason: "for cooperatives and producer organisations only"}
  - {cite: "portal eligibility/26 5743bc715622-10", reason: "for cooperatives and producer organisations only"}
  - {cite: "portal eligibility/27 eeae87c781dc-14", reason: "for cooperatives and producer organisations only"}
  - {cite: "portal eligibility/28 079c5fd71e04-20", reason: "for cooperatives and producer organisations only"}
  - {cite: "portal eligibility/29 1bb362cea07a-28", reason: "for cooperatives and producer organisations only"}
  - {cite: "portal eligibility/33 d04faca79fac-18", reason: "details that the group's federation collects"}
  - {cite: "portal eligibility/34 77aec117617f-6", reason: "details that the group's federation collects"}
  - {cite: "portal eligibility/35 378a5f380898-4", reason: "details that the group's federation collects"}
  - {cite: "portal eligibility/36 b8e3ace12b2c-2", reason: "details that the group's federation collects"}
  - {cite: "portal eligibility/37 943c68cd7e80-8", reason: "details that the group's federation collects"}
  - {cite: "portal eligibility/38 a741829f9be4-11", reason: "for a grant to a whole group only"}
  - {cite: "portal eligibility/39 3f6f237e87e2-35", reason: "for a grant to a whole group only"}
  - {cite: "portal eligibility/40 462ab2523475-20", reason: "for a grant to a whole group only"}
  - {cite: "portal eligibility/41 c3d58590824f-7", reason: "for branding support to groups only"}
  - {cite: "portal eligibility/42 05897b8e5fdd-7", reason: "for branding support to groups only"}
  - {cite: "portal eligibility/43 31d55335dd48-6", reason: "for branding support to groups only"}
  - {cite: "portal eligibility/44 465110da7704-14", reason: "for branding support to groups only"}
  - {cite: "portal eligibility/45 9e961ec18852-17", reason: "for branding support to groups only"}
  - {cite: "portal eligibility/46 f051a1762987-19", reason: "for branding support to groups only"}
  - {cite: "portal eligibility/47 98d55f1ceb12-9", reason: "for branding support to groups only"}
  - {cite: "portal eligibility/48 d0135babc4b7-13", reason: "for branding support to groups only"}
  - {cite: "portal eligibility/49 571dbbdd3646-11", reason: "for training and research institutes only"}
  - {cite: "portal eligibility/50 95eb16f6b923-26", reason: "for training and research institutes only"}
  - {cite: "portal eligibility/51 1665606be507-13", reason: "for training and research institutes only"}
  - {cite: "portal eligibility/52 8479afa81d79-15", reason: "for training and research institutes only"}
  - {cite: "portal eligibility/53 1525dcd07dcc-4", reason: "for training and research institutes only"}
  - {cite: "portal eligibility/54 f527d2051831-11", reason: "for training and research institutes only"}
  - {cite: "portal eligibility/55 1dacac5a6d1e-8", reason: "for training and research institutes only"}
  - {cite: "portal eligibility/56 546342d02b6d-14", reason: "for training and research institutes only"}
  - {cite: "portal eligibility/57 dd4e0c5067d1-19", reason: "for training and research institutes only"}
  - {cite: "portal eligibility/58 66c9fb0c9337-14", reason: "for training and research institutes only"}
  - {cite: "portal eligibility/59 bcecee25ced7-19", reason: "for training and research institutes only"}
  - {cite: "portal eligibility/60 da9598c17a1d-9", reason: "for training and research institutes only"}
  - {cite: "portal eligibility/61 685f4a3f3e26-26", reason: "for training and research institutes only"}
  - {cite: "portal eligibility/62 e43f145c60b0-16", reason: "for training and research institutes only"}
  - {cite: "portal eligibility/63 f2d23aa4b6c0-17", reason: "for training and research institutes only"}
  - {cite: "portal exclusions/1 3d9fc4bde7ce-1", reason: "says that there are no exclusions"}

benefits:
  - kind: loan
    up_to: true
    text:
      en: A subsidy of 35% of the project's cost, given with a bank loan. The price of land is not counted.
      hi: बैंक कर्ज़ के साथ प्रोजेक्ट की लागत की 35% सब्सिडी। ज़मीन की कीमत नहीं गिनी जाती।
    amounts:
      - {value: 1000000, cite: "portal benefits/7 9a38637dc241-28"}
  - kind: loan
    up_to: true
    text:
      en: Seed money for a self-help group member, to be paid back to the group
      hi: स्वयं सहायता समूह के सदस्य को शुरुआती पूँजी, जो समूह को लौटानी होती है
    amounts:
      - {value: 40000, cite: "portal benefits/15 3e90033546d6-22"}
availability:
  - {status: open, since: 2020-06-29, cite: "portal details/1 010f85ac4178-47"}
  - status: unknown
    since: 2025-04-01
    note:
      en: It was funded up to 2024-25. Ask whether applications are still being taken.
      hi: इसका बजट 2024-25 तक का था। पूछ लें कि आवेदन अब भी लिए जा रहे हैं या नहीं।
    cite: "portal details/14 69d1f84a5def-21"

documents:
  needed: [aadhaar, mobile_number]
  sometimes: [electricity_bill]
  cite: ["portal application/12 676ceb635d79-10", "portal application/18 b21b61ac576e-4", "portal eligibility/10 bad4ec915833-17"]
steps:
  - en: Sign up on the PMFME portal with your details as they are on Aadhaar. For seed money, ask your self-help group instead.
    hi: पीएमएफ़एमई पोर्टल पर आधार वाली जानकारी से खाता बनाएँ। शुरुआती पूँजी के लिए अपने स्वयं सहायता समूह से बात करें।
  - en: Sign in, give your business plan and your bank, and upload your papers.
    hi: लॉग इन करें, कारोबार की योजना और बैंक की जानकारी भरें और कागज़ अपलोड करें।
  - en: Someone may visit to see that your unit is working. Keep electricity bills and sales records ready.
    hi: इकाई चालू है या नहीं, यह देखने कोई आ सकता है। बिजली के बिल और बिक्री का हिसाब तैयार रखें।
offices: [bank]
links:
  - {url: "https://pmfme.mofpi.gov.in/pmfme/#/Register-New-User", label: {en: Register and apply, hi: रजिस्टर करके आवेदन करें}}

typical: {occupations: [business_owner], wants_business_support: false, age: 19, education: class_8}
cases:
  - {name: an owner of 19 who passed class 8, as_of: 2025-03-31, expect: to_confirm, confirm_points: 2, availability: open, amounts: [1000000, 40000]}
  - {name: after the funded years, as_of: 2025-04-01, expect: to_confirm, availability: unknown}
  - {name: exactly 18 has to ask about the age or the group route, given: {age: 18}, expect: to_confirm, confirm_points: 4}
  - {name: at 17 only the group route is left, given: {age: 17}, expect: to_confirm, confirm_points: 3}
  - {name: with less schooling only the group route is left, given: {education: class_5}, expect: to_confirm, confirm_points: 3}
  - {name: wants to start a unit, given: {occupations: [], wants_business_support: true}, expect: to_confirm, confirm_points: 2}
  - {name: has no business and plans none, given: {occupations: [teacher]}, expect: not_eligible}
