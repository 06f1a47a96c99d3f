id: cmmfi
name: {en: Chief Minister's Micro Finance Initiative, hi: मुख्यमंत्री माइक्रो फ़ाइनेंस पहल}
aliases: [CMMFI, Nagaland subsidy loan, Nagaland micro finance]
summary:
  en: A bank loan with a state subsidy for farm work or a small business in Nagaland. Self-help groups and farmer producer organisations can apply under rules of their own.
  hi: नागालैंड में खेती से जुड़े काम या छोटे कारोबार के लिए सरकारी सब्सिडी वाला बैंक कर्ज़। स्वयं सहायता समूह और किसान उत्पादक संगठन अपने अलग नियमों से आवेदन कर सकते हैं।
category: business
narrow: 1
authority: {en: "Finance Department, Nagaland", hi: "वित्त विभाग, नागालैंड"}
state: nagaland

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/cmmfi", copied: 2025-06}

when:
  all:
    - {fact: state, is: nagaland, cite: "portal brief/1 385d7546eee4-30"}
    - any:
        - {fact: wants_business_support, is: true}
        - {fact: occupations, has: [farmer, livestock_keeper, fisher, business_owner]}
      cite: "portal eligibility/2 e2452e59f85b-32"
    - {fact: is_loan_defaulter, is: false, cite: "portal eligibility/4 6ce0b2619e97-8"}
    - {fact: occupations, lacks: government_employee, cite: "portal eligibility/5 0f8b8e0d9f0d-7"}
    - confirm:
        en: If the work needs land, you own enough or have it on lease for as long as the loan runs. Where land is not surveyed, a Village Council paper countersigned by the area officer will do.
        hi: काम में ज़मीन लगती है, तो आपके पास काफ़ी ज़मीन अपनी है या कर्ज़ की पूरी अवधि के पट्टे पर है। जहाँ ज़मीन का सर्वे नहीं हुआ, वहाँ क्षेत्र अधिकारी के दस्तखत वाला ग्राम परिषद का कागज़ चलेगा।
      cite: ["portal eligibility/6 6d5dea29bdb6-34", "portal eligibility/7 f977aa8d4055-32"]
    - confirm:
        en: You have experience or training in this work, which is usually expected.
        hi: आपको इस काम का अनुभव या प्रशिक्षण है, जो आम तौर पर माँगा जाता है।
      cite: "portal eligibility/8 dcdc63f139e7-18"
    - confirm:
        en: A commercial bank, Nagaland Rural Bank or the state cooperative bank agrees to lend.
        hi: कोई वाणिज्यिक बैंक, नागालैंड ग्रामीण बैंक या राज्य सहकारी बैंक कर्ज़ देने को तैयार है।
      cite: "portal eligibility/29 e28704b3f034-35"
set_aside:
  - {cite: "portal eligibility/1 a6b0ab5e107f-2", reason: a heading}
  - {cite: "portal eligibility/3 26e877048af0-2", reason: a heading}
  - {cite: "portal eligibility/13 26e877048af0-2", reason: a heading}
  - {cite: "portal eligibility/20 26e877048af0-2", reason: a heading}
  - {cite: "portal eligibility/28 4b2cf702836c-3", reason: a heading}
  - {cite: "portal eligibility/9 26b91668b68a-19", reason: applies to a self-help group and not to a person}
  - {cite: "portal eligibility/10 371eda593445-21", reason: applies to a self-help group and not to a person}
  - {cite: "portal eligibility/11 f1414727fa3f-12", reason: applies to a self-help group and not to a person}
  - {cite: "portal eligibility/12 cdd513f7c127-30", reason: applies to a self-help group and not to a person}
  - {cite: "portal eligibility/14 1bb3e77a8528-37", reason: applies to a self-help group and not to a person}
  - {cite: "portal eligibility/15 8f16f2846e79-14", reason: applies to a self-help group and not to a person}
  - {cite: "portal eligibility/16 b4bca26617d5-11", reason: applies to a self-help group and not to a person}
  - {cite: "portal eligibility/17 f9a2a1a6e7cd-19", reason: applies to a self-help group and not to a person}
  - {cite: "portal eligibility/18 2d3b9ac05c4c-47", reason: applies to a producer organisation and not to a person}
  - {cite: "portal eligibility/19 18d120ae0a68-24", reason: applies to a producer organisation and not to a person}
  - {cite: "portal eligibility/21 5c820ce702e1-17", reason: applies to a producer organisation and not to a person}
  - {cite: "portal eligibility/22 2cd24eef20f3-16", reason: applies to a producer organisation and not to a person}
  - {cite: "portal eligibility/23 c057e095c0c6-7", reason: applies to a producer organisation and not to a person}
  - {cite: "portal eligibility/24 a2956006415c-17", reason: applies to a producer organisation and not to a person}
  - {cite: "portal eligibility/25 d532fdb10070-12", reason: applies to a producer organisation and not to a person}
  - {cite: "portal eligibility/26 dfab681291b9-29", reason: applies to a producer organisation and not to a person}
  - {cite: "portal eligibility/27 55b480e53cbe-25", reason: applies to a producer organisation and not to a person}

benefits:
  - kind: loan
    text:
      en: You put in at least 10% of the project's cost and the bank lends up to 60%. The state pays 30% through the bank at the end.
      hi: परियोजना की लागत का कम से कम 10% आप लगाते हैं और 60% तक बैंक कर्ज़ देता है। 30% सरकार आखिर में बैंक के ज़रिए देती है।
availability:
  - {status: open, since: 2022-08-23, cite: "portal open_date/1 3376348df08f-3"}

steps:
  - en: Register on Nagaland's Credit Portal and log in.
    hi: नागालैंड के क्रेडिट पोर्टल पर पंजीकरण करके लॉग इन करें।
  - en: Fill in the form and upload your papers. The bank branch then checks your project.
    hi: फ़ॉर्म भरें और कागज़ अपलोड करें। फिर बैंक की शाखा आपकी परियोजना जाँचती है।
offices: [bank]
links:
  - {url: "https://credit.nagaland.gov.in/cmmfi", label: {en: The scheme on the Credit Portal, hi: क्रेडिट पोर्टल पर योजना}}

typical: {state: nagaland, wants_business_support: true, occupations: [], is_loan_defaulter: false}
cases:
  - {name: wants to start a business, expect: to_confirm, confirm_points: 3}
  - {name: a farmer, given: {wants_business_support: false, occupations: [farmer]}, expect: to_confirm}
  - {name: no farm or business in view, given: {wants_business_support: false}, expect: not_eligible}
  - {name: in default on a loan, given: {is_loan_defaulter: true}, expect: not_eligible}
  - {name: a government employee, given: {occupations: [government_employee]}, expect: not_eligible}
  - {name: lives in another state, given: {state: assam}, expect: not_eligible}
