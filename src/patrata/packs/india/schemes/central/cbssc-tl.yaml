id: cbssc-tl
name: {en: NSFDC Term Loan for Scheduled Castes, hi: अनुसूचित जाति के लिए एनएसएफ़डीसी मियादी कर्ज़}
aliases: [NSFDC loan, SC business loan, SC corporation loan, अनुसूचित जाति निगम लोन]
summary:
  en: A low-interest business loan for people of a Scheduled Caste whose family income is modest.
  hi: कम आमदनी वाले अनुसूचित जाति के लोगों को कारोबार के लिए कम ब्याज पर कर्ज़।
category: business
authority: {en: Ministry of Social Justice and Empowerment, hi: सामाजिक न्याय और अधिकारिता मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/cbssc-tl", copied: 2025-06}

when:
  all:
    - {fact: social_category, is: sc, cite: "portal eligibility/1 64fe991112a5-10"}
    - any:
        - {fact: occupations, has: business_owner}
        - {fact: wants_business_support, is: true}
      cite: "portal eligibility/1 64fe991112a5-10"
    - {fact: family_income, at_most: 300000, cite: "portal application/5 4f19d0e182a3-33"}

benefits:
  - kind: loan
    up_to: true
    text:
      en: A project can cost this much, and up to 95% of it is lent. Interest is 6% up to ₹5 lakh, 8% up to ₹10 lakh and 9% above that. You have up to 10 years to repay.
      hi: प्रोजेक्ट इतनी लागत तक का हो सकता है, जिसका 95% तक कर्ज़ मिलता है। ब्याज ₹5 लाख तक 6%, ₹10 लाख तक 8% और उससे ऊपर 9% है। चुकाने के लिए 10 साल तक मिलते हैं।
    amounts:
      - {value: 5000000, cite: "portal benefits/3 3fcd92132a37-25"}
availability:
  - {status: open, since: 2014-07-18, cite: "portal open_date/1 ac9d49d82de8-3"}

steps:
  - en: Apply at the district office of NSFDC's partner agency in your state, or at a bank that works with NSFDC.
    hi: अपने राज्य में एनएसएफ़डीसी की साझेदार एजेंसी के ज़िला दफ़्तर में, या उससे जुड़े बैंक में आवेदन करें।
  - en: They check whether the business can pay its way. If it is approved, the loan comes through them.
    hi: वे जाँचते हैं कि कारोबार चल पाएगा या नहीं। मंज़ूरी मिलने पर कर्ज़ उन्हीं से मिलता है।
offices: [finance_corporation, bank]
links:
  - {url: "https://nsfdc.nic.in/channel-patrners/", label: {en: Find where to apply, hi: आवेदन की जगह खोजें}}
  - {url: "https://nsfdc.nic.in/UploadedFiles/other/form/termloan-english.pdf", label: {en: Sample form, hi: फ़ॉर्म का नमूना}}

typical: {social_category: sc, occupations: [], wants_business_support: true, family_income: 150000}
cases:
  - {name: at the income limit, given: {family_income: 300000}, expect: eligible, amounts: [5000000]}
  - {name: a rupee over it, given: {family_income: 300001}, expect: not_eligible}
  - {name: already has a business, given: {occupations: [business_owner], wants_business_support: false}, expect: eligible}
  - {name: has no business and plans none, given: {wants_business_support: false}, expect: not_eligible}
  - {name: from a Scheduled Tribe, given: {social_category: st}, expect: not_eligible}
