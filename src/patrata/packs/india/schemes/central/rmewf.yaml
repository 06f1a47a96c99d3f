id: rmewf
name:
  en: Medical Grant for Ex-Servicemen without a Pension (RMEWF)
  hi: बिना पेंशन वाले पूर्व सैनिकों को इलाज की मदद (आरएमईडब्ल्यूएफ़)
aliases: [RMEWF medical grant, KSB medical grant, Sainik board medical help, पूर्व सैनिक इलाज सहायता]
summary:
  en: Pays back ordinary medical bills for ex-servicemen of the lower ranks who get no pension, and for their widows.
  hi: बिना पेंशन वाले निचली रैंक के पूर्व सैनिकों और उनकी विधवाओं को आम इलाज का खर्च लौटाया जाता है।
category: health
authority: {en: "Kendriya Sainik Board, Ministry of Defence", hi: "केंद्रीय सैनिक बोर्ड, रक्षा मंत्रालय"}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/rmewf", copied: 2025-06}

when:
  all:
    - any:
        - {fact: occupations, has: ex_serviceman}
        - all:
            - {fact: gender, is: female}
            - {fact: marital_status, is: widowed}
            - {fact: family_armed_forces, is: true}
            - confirm:
                en: Your late husband was an ex-serviceman who had no pension.
                hi: आपके दिवंगत पति पूर्व सैनिक थे और उन्हें पेंशन नहीं मिलती थी।
      cite: "portal eligibility/2 e2687bdb999b-10"
    - {fact: receives_service_pension, is: false, cite: "portal eligibility/2 e2687bdb999b-10"}
    - confirm:
        en: The rank held was Havildar, its equal or lower, and the district Sainik board backs the claim.
        hi: रैंक हवलदार, उसके बराबर या उससे नीचे की थी, और ज़िला सैनिक बोर्ड आवेदन की सिफ़ारिश करता है।
      cite: ["portal eligibility/3 b01a3d7e8377-8", "portal eligibility/4 24dc609b4ac5-9"]
    - confirm:
        en: You paid for treatment at a recognised government hospital, at CGHS or ECHS rates, and neither the state nor an employer paid you back.
        hi: आपने मान्य सरकारी अस्पताल में सीजीएचएस या ईसीएचएस की दरों पर इलाज का खर्च किया है, और वह राज्य सरकार या नौकरी से वापस नहीं मिला है।
      cite: ["portal eligibility/5 63cf3089cda8-14", "portal documents/6 57c8453e788a-29"]
set_aside:
  - {cite: "portal eligibility/1 d8d6ade418a3-6", reason: "a heading"}

benefits:
  - kind: cash
    period: year
    up_to: true
    text: {en: Medical bills paid back, hi: इलाज के खर्च की वापसी}
    amounts:
      - {value: 30000, cite: "portal benefits/1 314899f4a8a1-23"}
availability:
  - {status: open, since: 1981-01-01, cite: "portal open_date/1 559d22b54d5e-3"}

documents:
  needed: [service_record, special_category_certificate, bills, medical_certificate, signed_undertaking, bank_account, photo]
  cite: ["portal documents/2 bb9b05c1041d-3", "portal documents/3 bb5cac2aa183-11", "portal documents/4 8fecd2b0af94-8", "portal documents/5 496e9e8876a1-7", "portal documents/6 57c8453e788a-29", "portal documents/7 4001504e2d33-13", "portal application/6 9355ce0c9b4d-3"]
steps:
  - en: Have the doctor sign the original bills and the hospital discharge summary. You also need your Sainik board ID card and an account at SBI or PNB.
    hi: असली बिलों और अस्पताल से छुट्टी के कागज़ पर डॉक्टर के दस्तखत कराएँ। सैनिक बोर्ड का पहचान पत्र और एसबीआई या पीएनबी का खाता भी चाहिए।
  - en: Get your copies attested by the district Sainik welfare officer. Then register on the Kendriya Sainik Board's website and apply.
    hi: कागज़ों की कॉपी ज़िला सैनिक कल्याण अधिकारी से सत्यापित कराएँ। फिर केंद्रीय सैनिक बोर्ड की वेबसाइट पर रजिस्टर करके आवेदन करें।
  - en: Go to the district board for checking when it calls you. If approved, the money comes to your account.
    hi: ज़िला बोर्ड बुलाए तो जाँच के लिए जाएँ। मंज़ूरी मिलने पर पैसा खाते में आता है।
offices: [sainik_board]
links:
  - {url: "https://ksb.gov.in/", label: {en: Register and apply, hi: रजिस्टर करके आवेदन करें}}
  - {url: "https://ksb.gov.in/medical-treatment-of-esm.htm", label: {en: About the scheme, hi: योजना की जानकारी}}

typical: {occupations: [ex_serviceman], gender: male, marital_status: married, family_armed_forces: true, receives_service_pension: false}
cases:
  - {name: an ex-serviceman with no pension, expect: to_confirm, confirm_points: 2, amounts: [30000]}
  - {name: draws a service pension, given: {receives_service_pension: true}, expect: not_eligible}
  - {name: a widow in a forces family, given: {occupations: [], gender: female, marital_status: widowed}, expect: to_confirm, confirm_points: 3}
  - {name: a wife cannot claim, given: {occupations: [], gender: female}, expect: not_eligible}
  - {name: a widower who never served, given: {occupations: [], marital_status: widowed}, expect: not_eligible}
  - name: a widow with no link to the forces
    given: {occupations: [], gender: female, marital_status: widowed, family_armed_forces: false}
    expect: not_eligible
