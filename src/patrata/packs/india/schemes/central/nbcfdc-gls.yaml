id: nbcfdc-gls
name: {en: NBCFDC General Loan for Backward Classes, hi: पिछड़े वर्गों के लिए एनबीसीएफ़डीसी सामान्य कर्ज़}
aliases: [NBCFDC loan, OBC business loan, पिछड़ा वर्ग निगम लोन]
summary:
  en: A low-interest loan for OBC families on a modest income, to earn from farming, a shop, a craft, transport or a service.
  hi: कम आमदनी वाले ओबीसी परिवारों को खेती, दुकान, कारीगरी, गाड़ी या सेवा के काम से कमाने के लिए कम ब्याज पर कर्ज़।
category: business
authority: {en: Ministry of Social Justice and Empowerment, hi: सामाजिक न्याय और अधिकारिता मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/nbcfdc-gls", copied: 2025-06}

when:
  all:
    - any:
        - {fact: occupations, has: [business_owner, farmer, artisan]}
        - {fact: wants_business_support, is: true}
      cite: ["portal eligibility/1 97e95d389470-6", "portal details/2 cc4b8ec8d74c-33"]
    - {fact: social_category, is: obc, cite: "portal eligibility/2 aac5af1f8088-9"}
    - {fact: family_income, below: 300000, cite: "portal eligibility/3 a4a0354a21b3-17"}
    - {fact: is_citizen, is: true, cite: "portal details/1 74445f35d45c-21"}
set_aside:
  - {cite: "portal exclusions/1 3d9fc4bde7ce-1", reason: "says that there are no exclusions"}

benefits:
  - kind: loan
    up_to: true
    text:
      en: A loan at 6% a year up to ₹5 lakh, 7% up to ₹10 lakh and 8% above that
      hi: कर्ज़, जिस पर सालाना ब्याज ₹5 लाख तक 6%, ₹10 लाख तक 7% और उससे ऊपर 8% है
    amounts:
      - {value: 1500000, cite: "portal benefits/1 cc4b8ec8d74c-33"}

steps:
  - en: Apply online, or on the form at the district office of NBCFDC's partner agency or bank.
    hi: ऑनलाइन आवेदन करें, या एनबीसीएफ़डीसी की साझेदार एजेंसी या बैंक के ज़िला दफ़्तर में फ़ॉर्म भरें।
  - en: Say what work you will do and whether you need training. Ask whether your caste is on the list that they use. For free help, call 18001023399.
    hi: बताएँ कि क्या काम करेंगे और ट्रेनिंग चाहिए या नहीं। पूछ लें कि आपकी जाति उनकी सूची में है या नहीं। मुफ़्त मदद के लिए 18001023399 पर फ़ोन करें।
offices: [finance_corporation, bank]
links:
  - {url: "https://nbcfdc.gov.in/loanform/en", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}
  - {url: "https://nbcfdc.gov.in/sca-list/en", label: {en: Find your state's agency, hi: अपने राज्य की एजेंसी खोजें}}

typical: {social_category: obc, occupations: [], wants_business_support: true, family_income: 150000, is_citizen: true}
cases:
  - {name: just under the income limit, given: {family_income: 299999}, expect: eligible, amounts: [1500000]}
  - {name: at the income limit, given: {family_income: 300000}, expect: not_eligible}
  - {name: already has a business, given: {occupations: [business_owner], wants_business_support: false}, expect: eligible}
  - {name: farming counts, given: {occupations: [farmer], wants_business_support: false}, expect: eligible}
  - {name: so does a craft, given: {occupations: [artisan], wants_business_support: false}, expect: eligible}
  - {name: has no business and plans none, given: {wants_business_support: false}, expect: not_eligible}
  - {name: from the general category, given: {social_category: general}, expect: not_eligible}
  - {name: not a citizen, given: {is_citizen: false}, expect: not_eligible}
