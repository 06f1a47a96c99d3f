id: kkt
name: {en: Kantedar Tarbandi Yojana, hi: कांटेदार तारबंदी योजना}
aliases: [Tarbandi Yojana, Rajasthan fencing subsidy, तारबंदी]
summary:
  en: Rajasthan pays part of the cost of a barbed wire fence that keeps stray animals out of your fields.
  hi: खेत को आवारा पशुओं से बचाने के लिए कांटेदार तार लगाने का कुछ खर्च राजस्थान सरकार देती है।
category: farming
narrow: 1
authority: {en: "Agriculture Department, Rajasthan", hi: "कृषि विभाग, राजस्थान"}
state: rajasthan

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/kkt", copied: 2025-06}

when:
  all:
    - {fact: state, is: rajasthan, cite: "portal state/1 415d610e0c60-1"}
    - {fact: occupations, has: farmer, cite: "portal eligibility/1 096bd58aa0f9-9"}
    - {fact: owns_farmland, is: true, cite: "portal eligibility/2 460b804b049a-21"}
    # Land may be pooled and must lie together, so the size of one holding settles nothing.
    - confirm:
        en: Alone or in a group, you have 1.5 hectares in one place, or 0.5 in a Scheduled Tribe area. A community claim needs 10 farmers with 5 hectares inside one boundary.
        hi: अकेले या समूह में आपके पास एक जगह 1.5 हेक्टेयर ज़मीन है, या अनुसूचित जनजाति क्षेत्र में 0.5। सामुदायिक आवेदन के लिए एक ही घेरे में 5 हेक्टेयर वाले 10 किसान चाहिए।
      cite: ["portal eligibility/2 460b804b049a-21", "portal eligibility/3 e0b74fb30b7a-16", "portal eligibility/4 8f92eea47d23-20", "portal eligibility/5 eeb919b72552-14"]

benefits:
  - kind: cash
    period: once
    up_to: true
    text:
      en: "60% of the cost of up to 400 metres, for small and marginal farmers. Others get 50%, up to ₹40,000. A community claim gets 70%, up to ₹56,000 each."
      hi: "छोटे और सीमांत किसानों को 400 मीटर तक के खर्च का 60%। बाकी को 50%, ₹40,000 तक। सामुदायिक आवेदन में हर किसान को 70%, ₹56,000 तक।"
    amounts:
      - {value: 48000, cite: "portal benefits/2 4234bbdecb4a-14"}
availability:
  - {status: open, since: 2017-07-21, cite: "portal open_date/1 807d84bf964e-3"}

documents:
  needed: [jan_aadhaar, aadhaar, bank_account]
  cite: ["portal application/25 fd5513796714-11", "portal application/27 805658ade211-11", "portal application/30 904d1e269a15-2"]
steps:
  - en: Sign in to Rajasthan's SSO portal and open Raj-Kisan.
    hi: राजस्थान के एसएसओ पोर्टल पर लॉग इन करें और राज-किसान खोलें।
  - en: Enter your Jan Aadhaar number, choose this scheme and verify your Aadhaar.
    hi: जन आधार नंबर डालें, यह योजना चुनें और आधार से पहचान पक्की करें।
  - en: Add your bank details and papers, and send it.
    hi: बैंक की जानकारी और कागज़ जोड़कर भेज दें।
links:
  - {url: "https://sso.rajasthan.gov.in/signin", label: {en: Sign in and apply, hi: लॉग इन करके आवेदन करें}}
  - {url: "https://sso.rajasthan.gov.in/register", label: {en: Make an SSO login, hi: एसएसओ लॉगिन बनाएँ}}
  - {url: "https://rajkisan.rajasthan.gov.in/Rajkisanweb/Kisan", label: {en: About the scheme, hi: योजना की जानकारी}}

typical: {state: rajasthan, occupations: [farmer], land_hectares: 1.5}
cases:
  - {name: a farmer with just enough land, expect: to_confirm, confirm_points: 1, amounts: [48000]}
  - {name: less land needs a group or a tribal area, given: {land_hectares: 1.49}, expect: to_confirm}
  - {name: owns no land, given: {land_hectares: 0}, expect: not_eligible}
  - {name: does not farm, given: {occupations: [business_owner]}, expect: not_eligible}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
