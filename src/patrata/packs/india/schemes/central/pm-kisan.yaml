id: pm-kisan
name: {en: Pradhan Mantri Kisan Samman Nidhi (PM-KISAN), hi: प्रधानमंत्री किसान सम्मान निधि (पीएम-किसान)}
aliases: [PM Kisan, Kisan Samman Nidhi]
summary:
  en: Yearly cash for a family that owns farmland, sent to the bank in three parts.
  hi: खेती की ज़मीन वाले परिवार को हर साल नकद मदद, जो तीन किस्तों में बैंक खाते में आती है।
category: farming
authority: {en: Ministry of Agriculture and Farmers Welfare, hi: कृषि एवं किसान कल्याण मंत्रालय}
applicants: [person, household]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pm-kisan", copied: 2025-06}
reported:
  papers:
    url: "https://www.financialexpress.com/policy/economy-digital-ids-must-for-new-pm-kisan-beneficiaries-3710526"
    text: {en: New applicants in 14 states also need a Farmer ID., hi: 14 राज्यों में नए आवेदकों को फ़ार्मर आईडी भी चाहिए।}

when:
  all:
    - fact: land_hectares
      above: 0
      cite: "portal eligibility/1 3859472bfb4a-20"
      found_only: the page asks for a holding and names no size
    - {fact: pays_income_tax, is: false, cite: "portal exclusions/8 3ceab99fc9b2-10"}
    # The scheme's family is a husband, a wife and their minor children, which is narrower than a household.
    - any:
        - {fact: household_pays_income_tax, is: false}
        - confirm:
            en: The person who pays income tax is not your husband, wife or child under 18.
            hi: आयकर देने वाला व्यक्ति आपका पति, पत्नी या 18 साल से छोटा बच्चा नहीं है।
      cite: ["portal exclusions/8 3ceab99fc9b2-10", "portal exclusions/3 d2e55407e22a-14", "portal definitions/2 eebc269c5dfe-31"]
    - any:
        - all:
            - {fact: household_government_job, is: false}
            - {fact: household_service_pension, is: false}
        - confirm:
            en: If you or your husband or wife serve or served the government, it is in a Group D or multi-tasking post. If retired from another post on a pension under ₹10,000 a month, ask whether you can apply.
            hi: अगर आप या आपके पति या पत्नी सरकारी नौकरी में हैं या थे, तो वह ग्रुप डी या मल्टी-टास्किंग का पद है। किसी और पद से रिटायर होने पर पेंशन ₹10,000 महीना से कम है, तो पूछ लें कि आवेदन हो सकता है या नहीं।
      cite: ["portal exclusions/6 787398c72183-47", "portal exclusions/7 aa7cf47b4d1b-24"]
    - any:
        - {fact: household_high_office, is: false}
        - confirm:
            en: Neither you nor your husband or wife is or was an MP, MLA, minister, mayor or district panchayat head, or in a constitutional post.
            hi: आप या आपके पति या पत्नी सांसद, विधायक, मंत्री, मेयर, ज़िला पंचायत अध्यक्ष या किसी संवैधानिक पद पर न हैं, न रहे हैं।
      cite: ["portal exclusions/4 a294db9ae7e8-7", "portal exclusions/5 1c8f77059db5-33"]
    - any:
        - {fact: household_professional, is: false}
        - confirm:
            en: Neither you nor your husband or wife practises as a registered doctor, engineer, lawyer, chartered accountant, architect or the like.
            hi: आप या आपके पति या पत्नी पंजीकृत डॉक्टर, इंजीनियर, वकील, चार्टर्ड अकाउंटेंट, आर्किटेक्ट या ऐसे किसी पेशे में प्रैक्टिस नहीं करते।
      cite: "portal exclusions/9 e6fce73d95e8-20"
set_aside:
  - {cite: "portal exclusions/1 9bc0c5881ecc-18", reason: introduces the list}
  - {cite: "portal exclusions/2 403a35567f69-4", reason: "about institutions, and only people are screened"}

benefits:
  - kind: cash
    period: year
    per: household
    text: {en: Income support in three equal parts, hi: तीन बराबर किस्तों में मदद}
    amounts:
      - {value: 6000, cite: "portal benefits/1 b5dbe3ddde54-21"}
availability:
  - {status: open, since: 2019-02-24, cite: "portal open_date/1 da94436a408a-3"}

documents:
  needed: [aadhaar, land_record, bank_account]
  sometimes: [farmer_id]
  cite: ["portal application/9 6c3c37d339a0-12", reported papers]
steps:
  - en: Take your documents to a Common Service Centre. The land must be in your name in the records.
    hi: दस्तावेज़ लेकर जन सेवा केंद्र जाएँ। ज़मीन रिकॉर्ड में आपके नाम पर होनी चाहिए।
  - en: If you or your husband or wife paid income tax last year, ask first. It can rule you out even if you pay none now.
    hi: आपने या आपके पति या पत्नी ने पिछले साल आयकर दिया था, तो पहले पूछ लें। अब न देते हों, तब भी इससे आप अपात्र हो सकते हैं।
  - en: The operator enters your Aadhaar, bank and land details. Check them before the form is saved.
    hi: संचालक आपके आधार, बैंक और ज़मीन की जानकारी भरेगा। फ़ॉर्म सेव होने से पहले उसे जाँच लें।
  - en: Later, use your Aadhaar number to see whether you have been added.
    hi: बाद में आधार नंबर से देखें कि आपका नाम जुड़ा या नहीं।
offices: [csc]
links:
  - {url: "https://pmkisan.gov.in/RegistrationFormnew.aspx", label: {en: Register as a new farmer, hi: नए किसान का पंजीकरण}}
  - {url: "https://www.pmkisan.gov.in/KnowYour_Registration.aspx", label: {en: Find your registration, hi: अपना पंजीकरण खोजें}}

typical:
  land_hectares: 1
  pays_income_tax: false
  household_pays_income_tax: false
  household_government_job: false
  household_service_pension: false
  household_high_office: false
  household_professional: false
cases:
  - {name: a small farmer, expect: eligible, amounts: [6000]}
  - {name: the smallest plot counts, given: {land_hectares: 0.005}, expect: eligible}
  - {name: a large holding counts too, given: {land_hectares: 12}, expect: eligible}
  - {name: a tenant with no land, given: {land_hectares: 0}, expect: not_eligible}
  - {name: pays income tax, given: {pays_income_tax: true, household_pays_income_tax: true}, expect: not_eligible}
  - {name: a grown son may be the taxpayer, given: {household_pays_income_tax: true}, expect: to_confirm}
  - {name: Group D staff are let in, given: {household_government_job: true}, expect: to_confirm}
  - {name: so are their pensioners, given: {household_service_pension: true}, expect: to_confirm}
  - {name: a relative was a mayor, given: {household_high_office: true}, expect: to_confirm}
  - {name: a relative is a lawyer, given: {household_professional: true}, expect: to_confirm}
  - {name: land not yet asked, without: [land_hectares], expect: needs_info, missing: [land_hectares]}
