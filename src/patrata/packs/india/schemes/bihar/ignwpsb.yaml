id: ignwpsb
name: {en: Indira Gandhi National Widow Pension (Bihar), hi: इंदिरा गांधी राष्ट्रीय विधवा पेंशन योजना (बिहार)}
aliases: [IGNWPS Bihar, Bihar BPL widow pension, Indira Gandhi vidhwa pension Bihar]
summary:
  en: The national widow pension as Bihar pays it, for middle-aged and older widows on the BPL list.
  hi: बिहार में मिलने वाली राष्ट्रीय विधवा पेंशन, बीपीएल सूची की अधेड़ और बुज़ुर्ग विधवाओं के लिए।
category: pension
also_under: [women]
authority: {en: "Social Welfare Department, Bihar", hi: "समाज कल्याण विभाग, बिहार"}
state: bihar
family: ignwps
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ignwpsb", copied: 2025-06}
reported:
  rise:
    url: "https://www.newindianexpress.com/nation/2025/Jun/21/ahead-of-assembly-polls-bihar-government-hikes-social-security-pension-to-rs-1100-per-month"
    date: 2025-06-21
    text: {en: "The pension is ₹1,100 a month from July 2025.", hi: "जुलाई 2025 से पेंशन ₹1,100 महीना है।"}

when:
  all:
    - {fact: state, is: bihar, cite: "portal eligibility/1 a576992abcbf-8"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 a576992abcbf-8"
    - any:
        - {fact: gender, is: female}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules mention only widows. Ask whether a transgender person whose spouse has died can apply.
                hi: नियमों में सिर्फ़ विधवा लिखा है। पूछ लें कि जीवनसाथी की मृत्यु के बाद ट्रांसजेंडर व्यक्ति आवेदन कर सकते हैं या नहीं।
      cite: "portal eligibility/2 29edc24c4a11-6"
    - {fact: marital_status, is: widowed, cite: "portal eligibility/2 29edc24c4a11-6"}
    - {fact: age, at_least: 40, at_most: 79, cite: "portal eligibility/3 0f2a1862d2f2-11"}
    - {fact: is_bpl, is: true, cite: "portal eligibility/4 1df29071dbca-11"}
    - {fact: receives_social_pension, is: false, cite: "portal eligibility/5 5997c2a6d259-13"}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 400, cite: "portal benefits/1 b19e3d9e30d8-13"}
      - {value: 1100, since: 2025-07-01, cite: reported rise}

documents:
  needed: [bank_account, identity_proof]
  cite: ["portal benefits/3 879b9689f1d2-32", "portal application/5 3c3188d64280-30"]
steps:
  - en: Take the signed form and your papers to the block office's RTPS counter. Keep the receipt.
    hi: दस्तखत किया हुआ फ़ॉर्म और कागज़ प्रखंड कार्यालय के आरटीपीएस काउंटर पर दें। रसीद सँभालकर रखें।
  - en: When a message says it is approved, go back with the receipt and an ID for your sanction order.
    hi: मंज़ूरी का संदेश आने पर रसीद और पहचान पत्र लेकर वहीं जाएँ और मंज़ूरी का आदेश ले लें।
  - en: To complain, call 18003456262. The call is free.
    hi: शिकायत के लिए 18003456262 पर फ़ोन करें। कॉल मुफ़्त है।
offices: [bihar_rtps_counter]
links:
  - url: "https://cdn.s3waas.gov.in/s30d0fd7c6e093f7b804fa0150b875b868/uploads/2018/03/2018031737.pdf"
    label: {en: The application form, hi: आवेदन का फ़ॉर्म}
  - {url: "https://www.sspmis.bihar.gov.in/", label: {en: Complain on SSPMIS, hi: SSPMIS पर शिकायत करें}}

typical:
  {state: bihar, is_domiciled: true, gender: female, marital_status: widowed, age: 40, is_bpl: true, receives_social_pension: false}
cases:
  - {name: a BPL widow of forty, as_of: 2025-07-01, expect: eligible, amounts: [1100]}
  - {name: the rate before the rise, as_of: 2025-06-30, expect: eligible, amounts: [400]}
  - {name: a year too young, given: {age: 39}, expect: not_eligible}
  - {name: the last year of the range, given: {age: 79}, expect: eligible}
  - {name: a year too old, given: {age: 80}, expect: not_eligible}
  - {name: not on the list, given: {is_bpl: false}, expect: not_eligible}
  - {name: already gets a pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: her husband is alive, given: {marital_status: married}, expect: not_eligible}
  - {name: a widower, given: {gender: male}, expect: not_eligible}
  - {name: the rules do not address a transgender person, given: {gender: transgender}, expect: to_confirm}
  - {name: lives in another state, given: {state: jharkhand}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 1}
