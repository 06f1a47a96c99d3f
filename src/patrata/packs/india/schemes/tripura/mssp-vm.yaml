id: mssp-vm
name: {en: Mukhyamantri Samajik Sahayata Prakalpa (Vulnerable Women), hi: मुख्यमंत्री सामाजिक सहायता प्रकल्प (बेसहारा महिलाएँ)}
aliases: [Tripura widow pension, bidhaba bhata, Tripura deserted women pension]
summary:
  en: Tripura's monthly pension for widows, divorced women and older unmarried women in low-income families.
  hi: त्रिपुरा में कम आमदनी वाले परिवारों की विधवा, तलाकशुदा और बड़ी उम्र की अविवाहित महिलाओं के लिए मासिक पेंशन।
category: pension
authority: {en: "Directorate of Social Welfare and Social Education, Tripura", hi: "समाज कल्याण एवं समाज शिक्षा निदेशालय, त्रिपुरा"}
one_of: [social_pension]
state: tripura

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mssp-vm", copied: 2025-06}

when:
  all:
    - {fact: state, is: tripura, cite: "portal eligibility/1 ca69aacf0149-8"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 ca69aacf0149-8"
    - any:
        - {fact: gender, is: female}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules speak only of women and girls. Ask whether you can apply as a transgender person.
                hi: नियमों में सिर्फ़ महिलाओं और लड़कियों की बात है। पूछ लें कि ट्रांसजेंडर होने पर आप आवेदन कर सकते हैं या नहीं।
      cite: "portal details/2 38cf951ace6f-46"
    - {fact: family_income, at_most: 100000, cite: ["portal eligibility/2 9a9b5b7d9ebe-14", "portal eligibility/11 9680f2fb3fc3-10"]}
    - {fact: age, at_least: 18, at_most: 59, cite: "portal eligibility/3 70bd63904b17-12"}
    - any:
        - {fact: marital_status, is: [widowed, divorced], cite: ["portal definitions/2 238df971d2f0-16", "portal definitions/4 f3cda4a28408-6", "portal eligibility/9 26824088120f-4"]}
        - all:
            - {fact: marital_status, is: never_married}
            - {fact: age, at_least: 45}
          cite: "portal eligibility/4 faacdc186e9a-14"
        - all:
            - {fact: marital_status, is: separated}
            - confirm:
                en: The rules count a woman as deserted only after a legal divorce. Ask whether you can apply without one.
                hi: नियमों में कानूनी तलाक के बाद ही महिला परित्यक्ता मानी जाती है। पूछ लें कि उसके बिना आवेदन हो सकता है या नहीं।
          cite: "portal definitions/4 f3cda4a28408-6"
        - all:
            - {fact: marital_status, is: married}
            - confirm:
                en: You need special care or protection because of age, disability, abuse or neglect. Ask whether that is enough for a married woman.
                hi: उम्र, दिव्यांगता, हिंसा या उपेक्षा के कारण आपको खास देखभाल या सुरक्षा चाहिए। पूछ लें कि शादीशुदा महिला के लिए इतना काफ़ी है या नहीं।
          cite: "portal details/2 38cf951ace6f-46"
    - any:
        - {fact: has_children, is: false}
        - confirm:
            en: Every child of 6 to 14 in the family is enrolled in a school that Tripura recognises.
            hi: परिवार के 6 से 14 साल के सभी बच्चों का नाम त्रिपुरा सरकार से मान्य स्कूल में लिखा है।
      cite: "portal eligibility/5 952721fd6e50-28"
    - {fact: pays_income_tax, is: false, cite: "portal exclusions/1 bfdb44d06571-5"}
    - {fact: household_government_job, is: false, cite: ["portal exclusions/2 2eb2c3217dba-5", "portal eligibility/10 a806e74c9e76-12"]}
    - {fact: receives_social_pension, is: false, cite: "portal exclusions/4 7febbddbe068-33"}
    - confirm:
        en: Nobody else in your family is paid under any part of this scheme. Pensions for illness or disability are an exception.
        hi: आपके परिवार में किसी और को इस योजना के किसी हिस्से से पैसा नहीं मिलता। बीमारी या दिव्यांगता वाली पेंशन को इससे छूट है।
      cite: "portal exclusions/3 4cf6999c5b74-27"
set_aside:
  - {cite: "portal eligibility/6 11aea3d597f0-13", reason: introduces the reasons for stopping a pension}
  - {cite: "portal eligibility/7 0ebb12b975a5-3", reason: says when a pension stops}
  - {cite: "portal eligibility/8 f28ffa90c000-11", reason: introduces the reasons for stopping a pension}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 2000, cite: "portal benefits/1 ece2c4874191-46"}
documents:
  needed: [income_certificate, age_proof, aadhaar, domicile_certificate, ration_card]
  sometimes: [death_certificate, marital_status_proof]
  cite: ["portal documents/1 7b6d15273a20-7", "portal documents/2 b78037b86e54-9", "portal documents/3 473931883e2f-2", "portal documents/4 2775a133da6a-6", "portal documents/5 19109ed1f41b-9", "portal documents/6 99697c243d81-13", "portal documents/7 ee4516c19d4d-17", "portal documents/8 5d353719fc04-27"]

steps:
  - en: Get the free form from the Child Development Project Officer (CDPO), or print it.
    hi: बाल विकास परियोजना अधिकारी (सीडीपीओ) से मुफ़्त फ़ॉर्म लें, या प्रिंट कर लें।
  - en: Ask the panchayat or ward secretary to certify that you have no government job.
    hi: पंचायत या वार्ड सचिव से सरकारी नौकरी न होने का प्रमाणपत्र लें।
  - en: Hand in the form with copies of your papers at the CDPO office for your area, and take a receipt.
    hi: फ़ॉर्म और कागज़ों की कॉपी अपने इलाके के सीडीपीओ दफ़्तर में जमा करें और रसीद लें।
offices: [child_development_office]
links:
  - {url: "https://socialwelfare.tripura.gov.in/sites/default/files/Mukhyamantri%20Samajik%20Sahayata%20Prakalpa%20%28Appendix%20I-VII%29.pdf", label: {en: Get the form, hi: फ़ॉर्म लें}}

typical: {state: tripura, is_domiciled: true, gender: female, family_income: 100000, age: 45, marital_status: widowed, has_children: false, pays_income_tax: false, household_government_job: false, receives_social_pension: false}
cases:
  - {name: a widow on the income limit, expect: to_confirm, confirm_points: 1, amounts: [2000]}
  - {name: a rupee over the limit, given: {family_income: 100001}, expect: not_eligible}
  - {name: divorced at 18, given: {age: 18, marital_status: divorced}, expect: to_confirm, confirm_points: 1}
  - {name: too young at 17, given: {age: 17}, expect: not_eligible}
  - {name: still covered at 59, given: {age: 59}, expect: to_confirm}
  - {name: too old at 60, given: {age: 60}, expect: not_eligible}
  - {name: unmarried at 45, given: {marital_status: never_married}, expect: to_confirm, confirm_points: 1}
  - {name: unmarried at 44, given: {marital_status: never_married, age: 44}, expect: not_eligible}
  - {name: separated without a divorce, given: {marital_status: separated}, expect: to_confirm, confirm_points: 2}
  - {name: a married woman must need protection, given: {marital_status: married}, expect: to_confirm, confirm_points: 2}
  - {name: a man, given: {gender: male}, expect: not_eligible}
  - {name: the rules do not address a transgender person, given: {gender: transgender}, expect: to_confirm, confirm_points: 2}
  - {name: children must be in school, given: {has_children: true}, expect: to_confirm, confirm_points: 2}
  - {name: pays income tax, given: {pays_income_tax: true}, expect: not_eligible}
  - {name: a government job in the family, given: {household_government_job: true}, expect: not_eligible}
  - {name: already has a pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: bihar}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 2}
