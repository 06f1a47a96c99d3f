id: maayr
name: {en: Mukhyamantri Ayushman Aarogya Yojana, hi: मुख्यमंत्री आयुष्मान आरोग्य योजना}
aliases: [MAA Yojana, Chiranjeevi Yojana, Rajasthan health insurance, चिरंजीवी योजना]
summary:
  en: Rajasthan's hospital cover. Food security families, small farmers and some others join free; the rest pay ₹850 a year.
  hi: राजस्थान का इलाज बीमा। खाद्य सुरक्षा वाले परिवार, छोटे किसान और कुछ अन्य मुफ़्त जुड़ते हैं; बाकी साल के ₹850 देते हैं।
category: health
authority: {en: Government of Rajasthan, hi: राजस्थान सरकार}
state: rajasthan
applicants: [person, household]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/maayr", copied: 2026-01}

when:
  all:
    - {fact: state, is: rajasthan, cite: ["portal state/1 415d610e0c60-1", "portal benefits/1 cf777aa801e6-83"]}
    # A family outside the free groups can pay to join, so those groups matter only to government staff and pensioners.
    - any:
        - {fact: ration_card, is: [antyodaya, priority], cite: "portal eligibility/2 5e498df95f9f-9"}
        - all:
            - {fact: household_government_job, is: false}
            - {fact: household_service_pension, is: false}
          cite: ["portal eligibility/8 0573ef2d6dd2-54", "portal benefits/8 975c4ff95742-32"]
        - confirm:
            en: Your family is not covered by the medical rules for government staff and pensioners, or is in a free group (state contract workers, small farmers, the 2011 survey list, or those given COVID-19 relief).
            hi: आपके परिवार को सरकारी कर्मचारियों और पेंशनरों वाली चिकित्सा सुविधा नहीं मिलती, या वह किसी मुफ़्त वर्ग में है (राज्य के संविदाकर्मी, छोटे किसान, 2011 के सर्वे की सूची वाले, या कोविड-19 राहत पाने वाले)।
          cite: ["portal eligibility/3 74e8fe667bc8-40", "portal eligibility/10 786257261e93-11"]
set_aside:
  - {cite: ["portal eligibility/1 a3892a24754a-2", "portal eligibility/7 133616e8e074-2"], reason: headings}

benefits:
  - kind: insurance
    period: year
    per: household
    text:
      en: Treatment without paying, at government and listed private hospitals
      hi: सरकारी और योजना से जुड़े निजी अस्पतालों में बिना पैसे दिए इलाज
availability:
  - {status: open, since: 2021-05-01, cite: "portal details/1 39318418b48d-30"}

documents:
  needed: [jan_aadhaar, aadhaar, mobile_number]
  cite: "portal application/6 bbf0d397d6f1-54"
steps:
  - en: Families on the food security or 2011 survey list are already in. Others register at an e-Mitra kiosk or online.
    hi: खाद्य सुरक्षा या 2011 के सर्वे की सूची वाले परिवार पहले से जुड़े हैं। बाकी ई-मित्र पर या ऑनलाइन पंजीकरण कराएँ।
  - en: Small farmers and state contract workers pay nothing. Outside the free groups, pay ₹850 a year for the family. Print the policy.
    hi: छोटे किसानों और राज्य के संविदाकर्मियों को कुछ नहीं देना है। मुफ़्त वर्ग में न हों तो परिवार के लिए साल के ₹850 दें। पॉलिसी छपवा लें।
  - en: Check that everyone older than 1 is on your Jan Aadhaar card, and show it at the hospital's scheme counter.
    hi: देख लें कि 1 साल से बड़े सभी सदस्यों का नाम जन आधार कार्ड में है, और अस्पताल में योजना के काउंटर पर उसे दिखाएँ।
offices: [emitra]
links:
  - {url: "https://maayojana.rajasthan.gov.in/", label: {en: Register online, hi: ऑनलाइन पंजीकरण करें}}

typical: {state: rajasthan, ration_card: other, household_government_job: false, household_service_pension: false}
cases:
  - {name: a family can pay to join at any income, given: {family_income: 2000000}, expect: eligible, amounts: [null]}
  - {name: a food security family is in despite a government job, given: {ration_card: priority, household_government_job: true}, expect: eligible}
  - {name: a government job may be on contract, given: {household_government_job: true}, expect: to_confirm}
  - {name: a pensioner may have the staff medical cover, given: {household_service_pension: true}, expect: to_confirm}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
  - {name: the state not yet asked, without: [state], expect: needs_info, missing: [state]}
