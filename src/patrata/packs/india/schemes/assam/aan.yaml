id: aan
name: {en: Assam Arogya Nidhi, hi: असम आरोग्य निधि}
aliases: [Arogya Nidhi, AAN, Assam treatment assistance]
summary:
  en: Assam helps with the cost of treating a life-threatening illness or a serious accident. A committee decides each case.
  hi: जानलेवा बीमारी या गंभीर दुर्घटना के इलाज के खर्च में असम सरकार की मदद। हर मामले का फ़ैसला एक समिति करती है।
category: health
authority: {en: "Health and Family Welfare Department, Assam", hi: "स्वास्थ्य एवं परिवार कल्याण विभाग, असम"}
state: assam

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/aan", copied: 2025-06}

when:
  all:
    - {fact: state, is: assam, cite: "portal eligibility/1 c0f725d27103-18"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: Assam is where you normally live.
            hi: आप आम तौर पर असम में ही रहते हैं।
      cite: "portal eligibility/1 c0f725d27103-18"
    - {fact: is_citizen, is: true, cite: "portal eligibility/1 c0f725d27103-18"}
    - {fact: family_income, below: 500000, cite: "portal eligibility/2 bc47bbfa5797-15"}
    - {fact: household_government_job, is: false, cite: "portal eligibility/4 e52184fcd32f-16"}
    - {fact: household_service_pension, is: false, cite: "portal eligibility/4 e52184fcd32f-16"}
    - {fact: illness_in_family, is: true, cite: "portal details/2 44067f87b4ac-62"}
    - confirm:
        en: The illness or injury is serious, such as heart or kidney disease, cancer, one that needs major surgery, or a bad accident.
        hi: बीमारी या चोट गंभीर है, जैसे दिल या गुर्दे की बीमारी, कैंसर, बड़े ऑपरेशन वाली बीमारी या गंभीर दुर्घटना।
      cite: ["portal details/2 44067f87b4ac-62", "portal benefits/2 a18e800986c4-29"]
    - confirm:
        en: The treatment is at a government hospital or a registered private one, anywhere in India.
        hi: इलाज भारत में कहीं भी सरकारी या पंजीकृत निजी अस्पताल में है।
      cite: "portal eligibility/5 a61e39222260-30"
set_aside:
  - {cite: "portal eligibility/3 a3dcb424082b-11", reason: says that there is no age limit}

benefits:
  - kind: cash
    period: once
    up_to: true
    text: {en: "Treatment costs, paid to you or to the hospital", hi: "इलाज का खर्च, आपको या अस्पताल को"}
    amounts:
      - {value: 300000, cite: "portal benefits/1 e00d3e44c08c-17"}

steps:
  - en: If a PM-JAY or Atal Amrit Abhiyan card covers the illness, use that first. This fund is for exceptional cases.
    hi: अगर बीमारी पीएम-जय या अटल अमृत अभियान कार्ड में आती है, तो पहले उसका इस्तेमाल करें। यह निधि खास मामलों के लिए है।
  - en: Download the form from the National Health Mission's Assam site and fill it in.
    hi: राष्ट्रीय स्वास्थ्य मिशन की असम वाली साइट से फ़ॉर्म डाउनलोड करके भरें।
  - en: Give it to the Mission or to your district's Joint Director of Health Services. A panel of doctors checks it.
    hi: इसे मिशन को या ज़िले के संयुक्त स्वास्थ्य निदेशक को दें। डॉक्टरों की समिति इसे जाँचती है।
links:
  - {url: "https://nhm.assam.gov.in/schemes/assam-arogya-nidhi", label: {en: Get the form, hi: फ़ॉर्म लें}}

typical: {state: assam, is_domiciled: true, is_citizen: true, family_income: 499999, household_government_job: false, household_service_pension: false, illness_in_family: true}
cases:
  - {name: an illness in a family just under the limit, expect: to_confirm, confirm_points: 2, amounts: [300000]}
  - {name: on the income limit, given: {family_income: 500000}, expect: not_eligible}
  - {name: a government job in the family, given: {household_government_job: true}, expect: not_eligible}
  - {name: a government pension in the family, given: {household_service_pension: true}, expect: not_eligible}
  - {name: nobody is ill, given: {illness_in_family: false}, expect: not_eligible}
  - {name: not a citizen, given: {is_citizen: false}, expect: not_eligible}
  - {name: a migrant may be ordinarily resident, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 3}
  - {name: lives in another state, given: {state: bihar}, expect: not_eligible}
