id: uyegp
name: {en: Unemployed Youth Employment Generation Programme, hi: बेरोज़गार युवा रोज़गार सृजन कार्यक्रम}
aliases: [UYEGP]
summary:
  en: A bank loan with a state subsidy, for unemployed young people in Tamil Nadu to start a business.
  hi: तमिलनाडु के बेरोज़गार युवाओं को कारोबार शुरू करने के लिए बैंक कर्ज़, जिस पर राज्य सब्सिडी देता है।
category: business
authority: {en: "Micro, Small and Medium Enterprises Department, Tamil Nadu", hi: "सूक्ष्म, लघु एवं मध्यम उद्यम विभाग, तमिलनाडु"}
state: tamil_nadu

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/uyegp", copied: 2025-06}

when:
  all:
    - {fact: state, is: tamil_nadu, cite: "portal eligibility/1 4dd1f2ede218-10"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 4dd1f2ede218-10"}
    - {fact: wants_business_support, is: true, cite: "portal details/2 d8863e6da9cd-58"}
    - {fact: age, at_least: 18, cite: "portal eligibility/2 18527e80176f-12"}
    - any:
        - {fact: age, at_most: 35, cite: "portal eligibility/3 ce0e105774ed-10"}
        - all:
            - {fact: age, at_most: 45}
            - any:
                - {fact: social_category, is: [sc, st, obc]}
                - {fact: is_minority, is: true}
                - {fact: occupations, has: ex_serviceman}
                - {fact: has_disability, is: true}
                - {fact: gender, is: transgender}
          cite: "portal eligibility/4 5c284545d938-19"
    - {fact: education, at_least: class_8, cite: "portal eligibility/5 93dead343da4-9"}
    - {fact: family_income, at_most: 500000, cite: "portal eligibility/6 644fcb150b35-14"}
    - confirm:
        en: You can put in 10% of the cost (5% in a special category), and will attend the business training.
        hi: आप लागत का 10% (विशेष वर्ग में 5%) खुद लगा सकते हैं, और उद्यमिता प्रशिक्षण लेंगे।
      cite: ["portal eligibility/7 d40c40b17717-23", "portal eligibility/8 0fb672665658-7"]
    - confirm:
        en: You are setting up a business that costs at most ₹15 lakh for manufacturing, or ₹5 lakh for trade or services.
        hi: आप ऐसा कारोबार शुरू कर रहे हैं जिसकी लागत उत्पादन में ₹15 लाख तक, या व्यापार और सेवा में ₹5 लाख तक है।
      cite: ["portal eligibility/9 d6200b5ad93c-20", "portal details/2 d8863e6da9cd-58"]
prefer:
  - {fact: is_job_seeker, is: true, cite: "portal details/1 1f66da64bc16-45"}

benefits:
  - kind: loan
    period: once
    up_to: true
    text: {en: "A bank loan, up to ₹5 lakh for trade or services and more for manufacturing", hi: "बैंक कर्ज़, व्यापार या सेवा के लिए ₹5 लाख तक और उत्पादन के लिए इससे ज़्यादा"}
    amounts:
      - {value: 1500000, cite: "portal details/2 d8863e6da9cd-58"}
  - kind: in_kind
    period: once
    up_to: true
    text: {en: "A subsidy of up to 25% of the cost, taken off the loan after 3 years", hi: "लागत के 25% तक सब्सिडी, जो 3 साल बाद कर्ज़ में से घटती है"}
    amounts:
      - {value: 250000, cite: "portal benefits/1 10c426a7dcfe-35"}

documents:
  needed: [identity_proof, pan_card, photo, income_certificate, school_certificate, age_proof, caste_certificate, project_report]
  sometimes: [ration_card]
  cite: ["portal documents/1 6466f9108434-12", "portal documents/2 f1f1fa502169-4", "portal documents/3 f44979ab6962-3", "portal documents/4 ececffbeb29c-2", "portal documents/5 7e637483be00-13", "portal documents/6 ca99dac6aca7-3", "portal documents/7 298b2f24c62d-3", "portal documents/8 cb19e7e8256e-28", "portal documents/9 5e430ade60f8-2"]
steps:
  - en: Apply on the UYEGP website with your project report and price quotations that show a GST number.
    hi: प्रोजेक्ट रिपोर्ट और जीएसटी नंबर वाले कोटेशन के साथ UYEGP की वेबसाइट पर आवेदन करें।
  - en: Attend the interview when called. The District Industries Centre then sends your case to a bank.
    hi: बुलावा आने पर इंटरव्यू दें। फिर ज़िला उद्योग केंद्र आपका आवेदन बैंक को भेजता है।
  - en: Once the loan is approved, do the training and give the bank your certificate.
    hi: कर्ज़ मंज़ूर होने पर प्रशिक्षण लें और उसका प्रमाणपत्र बैंक को दें।
offices: [district_industries_centre]
links:
  - {url: "https://msmeonline.tn.gov.in/uyegp/uyegp_desc.php", label: {en: Official website, hi: सरकारी वेबसाइट}}

typical: {state: tamil_nadu, is_domiciled: true, wants_business_support: true, is_job_seeker: true, age: 35, social_category: general, is_minority: false, occupations: [], has_disability: false, gender: male, education: class_8, family_income: 500000}
cases:
  - {name: on every limit, expect: to_confirm, confirm_points: 2, preferences_met: 1, amounts: [1500000, 250000]}
  - {name: aged 18, given: {age: 18}, expect: to_confirm}
  - {name: aged 17, given: {age: 17}, expect: not_eligible}
  - {name: general category at 36, given: {age: 36}, expect: not_eligible}
  - {name: SC at 45, given: {age: 45, social_category: sc}, expect: to_confirm}
  - {name: SC at 46, given: {age: 46, social_category: sc}, expect: not_eligible}
  - {name: ST at 45, given: {age: 45, social_category: st}, expect: to_confirm}
  - {name: a backward class at 45, given: {age: 45, social_category: obc}, expect: to_confirm}
  - {name: a minority at 45, given: {age: 45, is_minority: true}, expect: to_confirm}
  - {name: an ex-serviceman at 45, given: {age: 45, occupations: [ex_serviceman]}, expect: to_confirm}
  - {name: a disability at 45, given: {age: 45, has_disability: true}, expect: to_confirm}
  - {name: transgender at 45, given: {age: 45, gender: transgender}, expect: to_confirm}
  - {name: left school early, given: {education: class_5}, expect: not_eligible}
  - {name: over the income limit, given: {family_income: 500001}, expect: not_eligible}
  - {name: wants no business, given: {wants_business_support: false}, expect: not_eligible}
  - {name: permanent home is elsewhere, given: {is_domiciled: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: kerala}, expect: not_eligible}
