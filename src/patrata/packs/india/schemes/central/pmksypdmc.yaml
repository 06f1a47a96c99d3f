id: pmksypdmc
name:
  en: "Pradhan Mantri Krishi Sinchayee Yojana: Per Drop More Crop"
  hi: "प्रधानमंत्री कृषि सिंचाई योजना: पर ड्रॉप मोर क्रॉप"
aliases: [PMKSY, PDMC, drip subsidy, sprinkler subsidy, sinchai yojana, ड्रिप सब्सिडी, फव्वारा योजना]
summary:
  en: The government pays part of the cost of drip or sprinkler irrigation for your field. Small farmers get a bigger share.
  hi: खेत में ड्रिप या फव्वारा सिंचाई लगवाने के खर्च का एक हिस्सा सरकार देती है। छोटे किसानों को ज़्यादा हिस्सा मिलता है।
category: farming
authority: {en: Ministry of Agriculture and Farmers Welfare, hi: कृषि एवं किसान कल्याण मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pmksypdmc", copied: 2025-06}

when:
  all:
    - {fact: is_citizen, is: true, cite: "portal eligibility/1 da19f41771c3-8"}
    - {fact: occupations, has: farmer, cite: "portal eligibility/2 14b637efdde8-17"}
    # Land papers are asked for, and the page is silent about tenants.
    - any:
        - {fact: owns_farmland, is: true}
        - confirm:
            en: The agriculture office accepts your papers for land that is not in your name.
            hi: जो ज़मीन आपके नाम नहीं है, उसके आपके कागज़ कृषि दफ़्तर मान लेता है।
      cite: "portal documents/6 61b13c6e1134-5"
set_aside:
  - {cite: "portal eligibility/3 b7d778a47ffa-18", reason: "caps the area that is paid for, and is given with the benefit"}
  - {cite: "portal eligibility/4 f6db7939145c-15", reason: "says what to buy, and is given as a step"}
  - {cite: "portal eligibility/5 15af59ea9314-16", reason: "says how the money is paid"}
  - {cite: "portal eligibility/6 6c1896a53cb3-14", reason: "a document, and listed as one"}

benefits:
  - kind: in_kind
    text:
      en: 55% of the cost of a drip or sprinkler system for small and marginal farmers, and 45% for others, on up to 5 hectares
      hi: ड्रिप या फव्वारे की लागत का 55% छोटे और सीमांत किसानों को और 45% बाकी किसानों को, 5 हेक्टेयर तक के लिए
availability:
  - {status: open, since: 2015-07-01, cite: "portal open_date/1 eb5017922885-3"}

documents:
  needed: [aadhaar, bank_account, address_proof, photo, land_record, domicile_certificate]
  sometimes: [caste_certificate]
  cite: ["portal documents/1 473931883e2f-2", "portal documents/2 1a90ee85982a-3", "portal documents/3 20a1a836f8f7-2", "portal documents/4 491e59262679-3", "portal documents/5 4c5ccaf89ab3-4", "portal documents/6 61b13c6e1134-5", "portal documents/7 8d05216f343e-5"]
steps:
  - en: Get the form at the block or district agriculture office, and ask whether your crop is covered. For free help, call 1800-180-1551.
    hi: ब्लॉक या ज़िले के कृषि दफ़्तर से फ़ॉर्म लें और पूछें कि आपकी फ़सल शामिल है या नहीं। मुफ़्त मदद के लिए 1800-180-1551 पर फ़ोन करें।
  - en: Hand it in with signed copies of your papers, and take a receipt.
    hi: कागज़ों की कॉपी पर दस्तखत करके फ़ॉर्म के साथ जमा करें और रसीद लें।
  - en: Buy only equipment with the BIS mark. You can fit it yourself or use an approved company.
    hi: सिर्फ़ बीआईएस निशान वाला सामान खरीदें। इसे खुद लगा सकते हैं या मान्य कंपनी से लगवा सकते हैं।
offices: [agriculture_office, gram_panchayat]
links:
  - {url: "https://pmksy.gov.in/", label: {en: The scheme's website, hi: योजना की वेबसाइट}}

typical: {is_citizen: true, occupations: [farmer], land_hectares: 1}
cases:
  - {name: a farmer with one hectare, expect: eligible}
  - {name: a large holding is not barred, given: {land_hectares: 8}, expect: eligible}
  - {name: a tenant has to ask, given: {land_hectares: 0}, expect: to_confirm}
  - {name: does not farm, given: {occupations: [teacher]}, expect: not_eligible}
  - {name: not a citizen, given: {is_citizen: false}, expect: not_eligible}
