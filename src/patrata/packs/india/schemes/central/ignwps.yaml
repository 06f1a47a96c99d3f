id: ignwps
name: {en: Indira Gandhi National Widow Pension Scheme, hi: इंदिरा गांधी राष्ट्रीय विधवा पेंशन योजना}
aliases: [IGNWPS, widow pension, vidhwa pension]
summary:
  en: A monthly pension from age 40 for widows on the BPL list. It ends if you marry again or are no longer BPL.
  hi: बीपीएल सूची वाली विधवाओं को 40 साल की उम्र से हर महीने पेंशन। दोबारा शादी करने या बीपीएल न रहने पर यह बंद हो जाती है।
category: pension
authority: {en: Ministry of Rural Development, hi: ग्रामीण विकास मंत्रालय}
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ignwps", copied: 2025-06}
reported:
  bihar:
    url: "https://www.newindianexpress.com/nation/2025/Jun/21/ahead-of-assembly-polls-bihar-government-hikes-social-security-pension-to-rs-1100-per-month"
    date: 2025-06-21
    text: {en: "Bihar pays widows ₹1,100 a month from July 2025.", hi: "बिहार में जुलाई 2025 से विधवा पेंशन ₹1,100 महीना है।"}

  papers:
    url: "https://tipsclear.com/social-security-schemes-for-senior-citizens-widows-persons-with-disabilities"
    text: {en: The documents that offices usually ask for., hi: वे दस्तावेज़ जो दफ़्तरों में आम तौर पर माँगे जाते हैं।}
when:
  all:
    - any:
        - {fact: gender, is: female}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules mention only widows. Ask whether a transgender person whose spouse has died can apply.
                hi: नियमों में सिर्फ़ विधवा लिखा है। पूछ लें कि जीवनसाथी की मृत्यु के बाद ट्रांसजेंडर व्यक्ति आवेदन कर सकते हैं या नहीं।
      cite: "portal eligibility/2 246e08f26911-14"
    - {fact: marital_status, is: widowed, cite: ["portal eligibility/2 246e08f26911-14", "portal exclusions/2 bd2cab9b03b1-6"]}
    - {fact: age, at_least: 40, cite: "portal eligibility/2 246e08f26911-14"}
    # The age range stops at 79, yet the page gives a rate from 80.
    - any:
        - {fact: age, at_most: 79, cite: "portal eligibility/2 246e08f26911-14"}
        - confirm:
            en: From age 80, ask whether you should apply for the widow pension or the old-age pension.
            hi: उम्र 80 साल या ज़्यादा है, तो पूछ लें कि आवेदन विधवा पेंशन के लिए करना है या वृद्धावस्था पेंशन के लिए।
          cite: "portal benefits/2 78d88f8ae60d-15"
    - {fact: is_bpl, is: true, cite: ["portal eligibility/3 7b7c019eefef-22", "portal exclusions/3 c7a9dda8e180-7"]}
set_aside:
  - {cite: "portal eligibility/1 71a4412f7d5b-12", reason: introduces the list}
  - {cite: "portal exclusions/1 dc8a79a76a63-4", reason: introduces the list}

benefits:
  - kind: cash
    period: month
    text:
      en: "Pension (the central government's share; for Bihar, the reported total)"
      hi: "पेंशन (केंद्र सरकार का हिस्सा; बिहार के लिए खबरों में बताई गई कुल रकम)"
    amounts:
      - {value: 300, when: {fact: age, at_most: 79}, cite: "portal benefits/1 515d6347d880-17"}
      - {value: 500, cite: "portal benefits/2 78d88f8ae60d-15"}
      - {value: 1100, when: {fact: state, is: bihar}, since: 2025-07-01, cite: reported bihar}
availability:
  - {status: open, since: 2009-05-01, cite: "portal open_date/1 092876f2ad4c-3"}

documents:
  needed: [death_certificate, bpl_card, age_proof, bank_account, aadhaar, photo]
  cite:
    - "portal documents/1 7aeab5d9aeda-12"
    - "portal documents/2 8bcb738c4e1a-2"
    - "portal documents/3 a1a85a1f4803-14"
    - "portal application/7 d3f270f61b08-17"
    - "portal application/19 a7b014288b41-23"
    - reported papers
steps:
  - en: Check that your household is on the BPL list, and that your husband's death certificate names you.
    hi: देख लें कि परिवार का नाम बीपीएल सूची में है, और पति के मृत्यु प्रमाण पत्र पर आपका नाम लिखा है।
  - en: Hand in the form at the panchayat, block or municipal office, or look for NSAP on UMANG and apply there.
    hi: फ़ॉर्म पंचायत, ब्लॉक या नगर पालिका कार्यालय में दें, या उमंग पर NSAP खोजकर आवेदन करें।
  - en: Once it is approved, keep the sanction order and the pension passbook safe.
    hi: मंज़ूरी मिलने पर मंज़ूरी का आदेश और पेंशन पासबुक सँभालकर रखें।
offices: [gram_panchayat, block_office, municipality]
links:
  - {url: "https://web.umang.gov.in/web_new/home", label: {en: Apply on UMANG, hi: उमंग पर आवेदन करें}}

typical: {state: odisha, gender: female, marital_status: widowed, age: 40, is_bpl: true}
cases:
  - {name: a widow of 40 on the BPL list, expect: eligible, amounts: [300]}
  - {name: a year too young, given: {age: 39}, expect: not_eligible}
  - {name: the lower rate runs through 79, given: {age: 79}, expect: eligible, amounts: [300]}
  - {name: at 80 she is told to ask and the rate is higher, given: {age: 80}, expect: to_confirm, amounts: [500]}
  - {name: she has married again, given: {marital_status: married}, expect: not_eligible}
  - {name: a divorced woman is not a widow, given: {marital_status: divorced}, expect: not_eligible}
  - {name: a widower, given: {gender: male}, expect: not_eligible}
  - {name: the rules do not address a transgender person, given: {gender: transgender}, expect: to_confirm}
  - {name: poor but not on the list, given: {is_bpl: false, family_income: 20000}, expect: not_eligible}
  - {name: does not know about the list, given: {is_bpl: null}, expect: needs_info, missing: [is_bpl]}
  - {name: Bihar after its rise, given: {state: bihar}, as_of: 2025-07-01, expect: eligible, amounts: [1100]}
  - {name: Bihar before its rise, given: {state: bihar}, as_of: 2025-06-30, expect: eligible, amounts: [300]}
