id: cegssc
name:
  en: Credit Enhancement Guarantee Scheme for Scheduled Castes
  hi: अनुसूचित जातियों के लिए ऋण वृद्धि गारंटी योजना
aliases: [CEGSSC, SC credit guarantee, IFCI loan guarantee]
summary:
  en: The government stands guarantee for a large bank loan to a business that is owned and run by people of a Scheduled Caste.
  hi: अनुसूचित जाति के लोगों के अपने कारोबार के बड़े बैंक कर्ज़ की गारंटी सरकार लेती है।
category: business
narrow: 2
authority: {en: Ministry of Social Justice and Empowerment, hi: सामाजिक न्याय और अधिकारिता मंत्रालय}
applicants: [person, business]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/cegssc", copied: 2025-06}

when:
  all:
    - {fact: social_category, is: sc, cite: "portal eligibility/1 63bfa6109497-40"}
    - any:
        - {fact: occupations, has: business_owner}
        - {fact: wants_business_support, is: true}
      cite: ["portal eligibility/1 63bfa6109497-40", "portal eligibility/3 67748d70f628-9"]
    - confirm:
        en: Scheduled Caste owners hold over 51% of the business, have run it for 6 months, and will keep that share during the loan. For a new business, ask how this applies.
        hi: कारोबार में 51% से ज़्यादा हिस्सा अनुसूचित जाति के मालिकों का है, वे 6 महीने से इसे चला रहे हैं और कर्ज़ रहने तक यह हिस्सा बनाए रखेंगे। नए कारोबार के लिए पूछ लें कि यह कैसे लागू होगा।
      cite: ["portal eligibility/2 54ba95960fc7-33", "portal eligibility/6 de0b8f9f9929-26"]
    - confirm:
        en: A bank in the scheme approves a loan of ₹15 lakh or more that builds up the business's assets. Ask whether it can go with a government subsidy.
        hi: योजना से जुड़ा बैंक ₹15 लाख या ज़्यादा का कर्ज़ मंज़ूर करता है, जिससे कारोबार की संपत्ति बनेगी। पूछ लें कि इसके साथ सरकारी सब्सिडी ली जा सकती है या नहीं।
      cite: ["portal eligibility/1 63bfa6109497-40", "portal eligibility/7 1f539266897e-39", "portal benefits/2 314857885cd2-9"]
set_aside:
  - {cite: "portal eligibility/4 14e3ad8f70c9-19", reason: "the size of the guarantee, and given as the benefit"}
  - {cite: "portal eligibility/5 6a3cd8ba6600-30", reason: "a document, and listed as one"}
  - {cite: "portal eligibility/8 3363abfed99a-18", reason: "the lender's paperwork"}
  - {cite: "portal eligibility/9 f0c64f84d80b-26", reason: "the lender's paperwork"}
  - {cite: "portal eligibility/10 fad96bd9ca4c-21", reason: "the lender's paperwork"}

benefits:
  - kind: loan
    up_to: true
    text:
      en: A guarantee on one person's loan, for up to 7 years. A company, partnership or society can get up to ₹5 crore.
      hi: एक व्यक्ति के कर्ज़ पर 7 साल तक की गारंटी। कंपनी, साझेदारी फ़र्म या सोसाइटी को ₹5 करोड़ तक की गारंटी मिल सकती है।
    amounts:
      - {value: 10000000, cite: "portal benefits/3 14e3ad8f70c9-19"}
availability:
  - {status: open, since: 2014-07-18, cite: "portal open_date/1 ac9d49d82de8-3"}

documents:
  needed: [caste_certificate]
  cite: "portal eligibility/5 6a3cd8ba6600-30"
steps:
  - en: On the scheme's portal, enter the details of your business, the loan and your bank, and upload your papers.
    hi: योजना के पोर्टल पर कारोबार, कर्ज़ और बैंक की जानकारी भरें और कागज़ अपलोड करें।
  - en: Once the bank approves the loan, it asks IFCI for the guarantee.
    hi: कर्ज़ मंज़ूर करने के बाद बैंक आईएफ़सीआई से गारंटी माँगता है।
offices: [bank]
links:
  - {url: "https://www.ifcicegssc.in/InterestedApplications/Create#NoBack", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {social_category: sc, occupations: [business_owner], wants_business_support: false}
cases:
  - {name: an owner must confirm the stake and the loan, expect: to_confirm, confirm_points: 2, amounts: [10000000]}
  - {name: a start-up, given: {occupations: [], wants_business_support: true}, expect: to_confirm}
  - {name: has no business and plans none, given: {occupations: []}, expect: not_eligible}
  - {name: from a backward class, given: {social_category: obc}, expect: not_eligible}
