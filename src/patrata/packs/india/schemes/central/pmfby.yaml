id: pmfby
name: {en: Pradhan Mantri Fasal Bima Yojana, hi: प्रधानमंत्री फसल बीमा योजना}
aliases: [PMFBY, Fasal Bima, crop insurance, फसल बीमा]
summary:
  en: Low-cost insurance that pays when weather, pests or disease ruin your crop. Tenants and sharecroppers can take it too.
  hi: सस्ता बीमा, जिसमें मौसम, कीड़े या रोग से फसल खराब होने पर पैसा मिलता है। किराये या बटाई पर खेती करने वाले भी ले सकते हैं।
category: farming
authority: {en: Ministry of Agriculture and Farmers Welfare, hi: कृषि एवं किसान कल्याण मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pmfby", copied: 2025-06}

when:
  all:
    - {fact: occupations, has: farmer, cite: ["portal eligibility/1 13b3e1a9a810-13", "portal eligibility/4 71be071d118b-12"]}
    - confirm:
        en: The scheme covers your crop in your area this season, and the last date has not passed.
        hi: इस मौसम में आपके इलाके में आपकी फसल योजना में शामिल है, और आखिरी तारीख बीती नहीं है।
      cite: ["portal eligibility/1 13b3e1a9a810-13", "portal eligibility/5 5a6f3e158adb-23", "portal exclusions/1 d1445be43dd2-31"]
    - confirm:
        en: The crop is yours, wholly or in part, and you have papers showing that you own, rent or sharecrop the field.
        hi: फसल पूरी या हिस्से में आपकी है, और आपके पास खेत के मालिकाना हक, किराये या बटाई के कागज़ हैं।
      cite: ["portal eligibility/2 2639badd0e1e-10", "portal eligibility/3 f6174024c297-16"]
set_aside:
  - {cite: ["portal eligibility/6 3a733659efee-17", "portal exclusions/4 abd581ad037d-92"], reason: "limits on which losses are paid, not on who may insure"}
  - {cite: "portal exclusions/12 ca44472b372c-30", reason: "about paying the premium, which is given in the steps"}

benefits:
  - kind: insurance
    text:
      en: Cover for crop loss. Your premium is at most 2% for kharif, 1.5% for rabi, and 5% for cash or horticulture crops.
      hi: फसल के नुकसान का बीमा। आपका प्रीमियम खरीफ़ में 2%, रबी में 1.5% और नकदी या बागवानी फसलों में 5% से ज़्यादा नहीं होता।
availability:
  - {status: open, since: 2016-02-18, cite: "portal open_date/1 423b6b8352fc-3"}

documents:
  needed: [identity_proof, bank_account, mobile_number]
  sometimes: [land_record, tenancy_agreement, photo]
  cite: ["portal application/9 1dcb9e032d30-20", "portal application/11 97df92d23bfd-7", "portal application/12 cb2aa722f06f-19", "portal application/33 b13818c44f40-33", "portal eligibility/3 f6174024c297-16"]
steps:
  - en: Before you sow, ask at a bank or Common Service Centre which crops are covered and by when to apply. There are often only 2 weeks.
    hi: बुवाई से पहले बैंक या जन सेवा केंद्र में पूछें कि कौन-सी फसलें शामिल हैं और आवेदन कब तक होगा। अक्सर 2 हफ़्ते ही मिलते हैं।
  - en: Apply there or on the PMFBY website, with your land or tenancy papers and passbook.
    hi: ज़मीन या बटाई के कागज़ और पासबुक लेकर वहीं, या फसल बीमा की वेबसाइट पर आवेदन करें।
  - en: Pay your premium and keep the receipt. A loss that another source has already paid for is not paid again.
    hi: प्रीमियम भरें और रसीद सँभालकर रखें। जिस नुकसान का पैसा कहीं और से मिल चुका हो, उसका दोबारा नहीं मिलता।
offices: [bank, csc]
links:
  - {url: "https://pmfby.gov.in/", label: {en: Apply or track an application, hi: आवेदन करें या उसकी स्थिति देखें}}

typical: {occupations: [farmer]}
cases:
  - {name: a farmer, expect: to_confirm, confirm_points: 2, amounts: [null]}
  - {name: a sharecropper with no land, given: {land_hectares: 0}, expect: to_confirm}
  - {name: works for wages on another's crop, given: {occupations: [farm_labourer]}, expect: not_eligible}
  - {name: work not yet asked, without: [occupations], expect: needs_info, missing: [occupations]}
