id: igndps
name: {en: Indira Gandhi National Disability Pension Scheme, hi: इंदिरा गांधी राष्ट्रीय दिव्यांग पेंशन योजना}
aliases: [IGNDPS, disability pension, divyang pension, viklang pension]
summary:
  en: A monthly pension for adults with a severe disability whose household is on the BPL list.
  hi: बीपीएल सूची वाले परिवारों के गंभीर रूप से दिव्यांग वयस्कों के लिए हर महीने पेंशन।
category: pension
authority: {en: Ministry of Rural Development, hi: ग्रामीण विकास मंत्रालय}
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/igndps", copied: 2026-07}
reported:
  wording:
    url: "https://toiblogs.indiatimes.com/blogs/developing-contemporary-india/where-indias-disability-pension-scheme-falls-short"
    text:
      en: A disability of exactly 80% counts, and so does having more than one disability.
      hi: ठीक 80% दिव्यांगता भी मान्य है, और एक से ज़्यादा तरह की दिव्यांगता भी।
  bihar:
    url: "https://www.newindianexpress.com/nation/2025/Jun/21/ahead-of-assembly-polls-bihar-government-hikes-social-security-pension-to-rs-1100-per-month"
    date: 2025-06-21
    text: {en: "Bihar's disability pension is ₹1,100 a month from July 2025.", hi: "बिहार में जुलाई 2025 से दिव्यांग पेंशन ₹1,100 महीना है।"}

when:
  all:
    - {fact: age, at_least: 18, cite: "portal eligibility/1 dba6c95d4886-11"}
    - {fact: has_disability, is: true, cite: "portal eligibility/3 24667e85e717-10"}
    - any:
        # One clause leaves out exactly 80%. The description and the list of documents both include it.
        - {fact: disability_percent, at_least: 80, cite: ["portal details/3 3086fa4edb5b-29", "portal eligibility/4 5ba3ba231d2c-10"]}
        - confirm:
            en: With a disability below 80%, you need to have dwarfism or more than one kind of disability. Ask whether your certificate is accepted.
            hi: दिव्यांगता 80% से कम है, तो बौनापन या एक से ज़्यादा तरह की दिव्यांगता होनी चाहिए। पूछ लें कि आपका प्रमाण पत्र चलेगा या नहीं।
          cite: ["portal eligibility/5 d43d31451d19-7", reported wording]
    - {fact: is_bpl, is: true, cite: "portal eligibility/6 2160c1ff310a-9"}
set_aside:
  - {cite: "portal eligibility/2 1f63b1046948-8", reason: everyone screened lives in an Indian state or union territory}

benefits:
  - kind: cash
    period: month
    text:
      en: "Pension (the central government's share; for Bihar, the reported total)"
      hi: "पेंशन (केंद्र सरकार का हिस्सा; बिहार के लिए खबरों में बताई गई कुल रकम)"
    amounts:
      - {value: 300, when: {fact: age, at_most: 79}, cite: "portal benefits/1 030fafd8ed15-15"}
      - {value: 500, cite: "portal benefits/2 ea212b744fac-17"}
      - {value: 1100, when: {fact: state, is: bihar}, since: 2025-07-01, cite: reported bihar}
availability:
  - {status: open, since: 2009-05-01, cite: "portal open_date/1 092876f2ad4c-3"}

documents:
  needed: [bpl_card, aadhaar, age_proof, disability_certificate, photo, bank_account]
  cite:
    - "portal documents/1 8bcb738c4e1a-2"
    - "portal documents/2 473931883e2f-2"
    - "portal documents/3 a1a85a1f4803-14"
    - "portal documents/6 579a28de6a5f-23"
    - "portal documents/7 dd65fb7f784d-3"
    - "portal application/7 342c15c9d432-20"
  complete: true
steps:
  - en: Check that your household is on the BPL list, and get a disability certificate if you have none.
    hi: देख लें कि परिवार का नाम बीपीएल सूची में है। दिव्यांगता प्रमाण पत्र नहीं है, तो बनवा लें।
  - en: Hand in the form at the panchayat, block or municipal office, or look for NSAP on UMANG and apply there.
    hi: फ़ॉर्म पंचायत, ब्लॉक या नगर पालिका कार्यालय में दें, या उमंग पर NSAP खोजकर आवेदन करें।
  - en: Once it is approved, keep the sanction order and the pension passbook safe.
    hi: मंज़ूरी मिलने पर मंज़ूरी का आदेश और पेंशन पासबुक सँभालकर रखें।
offices: [gram_panchayat, block_office, municipality]
links:
  - {url: "https://web.umang.gov.in/web_new/home", label: {en: Apply on UMANG, hi: उमंग पर आवेदन करें}}

typical: {state: odisha, age: 18, has_disability: true, disability_percent: 80, is_bpl: true}
cases:
  - {name: eighteen with exactly 80 percent, expect: eligible, amounts: [300]}
  - {name: a year too young, given: {age: 17}, expect: not_eligible}
  - {name: above 80 percent, given: {disability_percent: 81}, expect: eligible}
  - {name: below 80 percent dwarfism or several disabilities may count, given: {disability_percent: 79}, expect: to_confirm}
  - {name: no disability, given: {has_disability: false, disability_percent: 0}, expect: not_eligible}
  - {name: poor but not on the list, given: {is_bpl: false, family_income: 20000}, expect: not_eligible}
  - {name: the percentage is not yet asked, without: [disability_percent], expect: needs_info, missing: [disability_percent]}
  - {name: the lower rate runs through 79, given: {age: 79}, expect: eligible, amounts: [300]}
  - {name: the higher rate starts at 80, given: {age: 80}, expect: eligible, amounts: [500]}
  - {name: Bihar after its rise, given: {state: bihar}, as_of: 2025-07-01, expect: eligible, amounts: [1100]}
  - {name: Bihar before its rise, given: {state: bihar}, as_of: 2025-06-30, expect: eligible, amounts: [300]}
