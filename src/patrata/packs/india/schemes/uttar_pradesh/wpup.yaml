id: wpup
name: {en: Widow Pension (Uttar Pradesh), hi: विधवा पेंशन (उत्तर प्रदेश)}
aliases: [UP vidhwa pension, UP widow pension, nirashrit mahila pension]
summary:
  en: Uttar Pradesh's monthly pension for adult widows whose family earns little and who get no other government pension.
  hi: उत्तर प्रदेश में कम आमदनी वाले परिवारों की उन बालिग विधवाओं के लिए मासिक पेंशन जिन्हें कोई और सरकारी पेंशन नहीं मिलती।
category: pension
also_under: [women]
authority: {en: "Women and Child Development Department, Uttar Pradesh", hi: "महिला एवं बाल विकास विभाग, उत्तर प्रदेश"}
state: uttar_pradesh
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/wpup", copied: 2025-06}

when:
  all:
    - {fact: state, is: uttar_pradesh, cite: "portal eligibility/1 ca82cb92ef7d-11"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 ca82cb92ef7d-11"}
    - any:
        - {fact: gender, is: female}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules mention only widows. Ask whether a transgender person whose spouse has died can apply.
                hi: नियमों में सिर्फ़ विधवा लिखा है। पूछ लें कि जीवनसाथी की मृत्यु के बाद ट्रांसजेंडर व्यक्ति आवेदन कर सकते हैं या नहीं।
      cite: "portal eligibility/2 52a2ddf68005-6"
    - {fact: marital_status, is: widowed, cite: "portal eligibility/2 52a2ddf68005-6"}
    - {fact: age, at_least: 18, cite: "portal eligibility/3 7876eae0e772-12"}
    - {fact: family_income, at_most: 200000, cite: "portal eligibility/4 d74915b19b11-17"}
    - {fact: receives_social_pension, is: false, cite: "portal exclusions/1 9c0d21d1b99f-17"}
    - {fact: receives_service_pension, is: false, cite: "portal exclusions/1 9c0d21d1b99f-17"}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1000, cite: "portal benefits/1 48e05d03c616-6"}
availability:
  - {status: open, since: 2017-06-16, cite: "portal open_date/1 bca5cf7d21ef-3"}

documents:
  needed: [photo, income_certificate, death_certificate, aadhaar, bank_account, mobile_number, signed_undertaking]
  sometimes: [age_proof]
  cite:
    - "portal documents/1 59802b0fcda6-4"
    - "portal documents/2 93b0f21c48ff-9"
    - "portal documents/3 baee22fbf771-5"
    - "portal documents/4 3f13d0d836b9-8"
    - "portal documents/5 79b6b10868b7-15"
    - "portal documents/6 d4f300633b5c-7"
    - "portal documents/7 2f428b07b7cc-2"
    - "portal documents/8 147a05dbd55a-15"
steps:
  - en: Get your husband's death certificate, an income certificate from the tehsil, and an affidavit that you have no other pension.
    hi: पति का मृत्यु प्रमाण पत्र, तहसील से आय प्रमाण पत्र, और कोई दूसरी पेंशन न मिलने का शपथ पत्र बनवा लें।
  - en: On the state's pension website, fill in your own, bank and income details. Add your photo and papers and send the form.
    hi: राज्य की पेंशन वेबसाइट पर अपनी, बैंक की और आमदनी की जानकारी भरें। फ़ोटो और कागज़ जोड़कर फ़ॉर्म भेज दें।
links:
  - {url: "https://sspy-up.gov.in/", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical:
  state: uttar_pradesh
  is_domiciled: true
  gender: female
  marital_status: widowed
  age: 45
  family_income: 200000
  receives_social_pension: false
  receives_service_pension: false
cases:
  - {name: a widow on the income limit, expect: eligible, amounts: [1000]}
  - {name: a rupee over the limit, given: {family_income: 200001}, expect: not_eligible}
  - {name: just eighteen and poor, given: {age: 18, family_income: 40000}, expect: eligible}
  - {name: a year too young, given: {age: 17}, expect: not_eligible}
  - {name: already gets an old-age pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: a government pensioner, given: {receives_service_pension: true}, expect: not_eligible}
  - {name: her husband is alive, given: {marital_status: married}, expect: not_eligible}
  - {name: a widower, given: {gender: male}, expect: not_eligible}
  - {name: the rules do not address a transgender person, given: {gender: transgender}, expect: to_confirm}
  - {name: lives in another state, given: {state: jharkhand}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
