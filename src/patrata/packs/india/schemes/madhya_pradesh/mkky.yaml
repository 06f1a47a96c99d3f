id: mkky
name: {en: Mukhyamantri Kisan Kalyan Yojana, hi: मुख्यमंत्री किसान कल्याण योजना}
aliases: [CM Kisan MP, Kisan Kalyan Yojana, Mukhyamantri Kisaan Kalyaan Yojana]
summary:
  en: Madhya Pradesh's own yearly payment to farmers who are registered for PM-KISAN.
  hi: पीएम-किसान में दर्ज किसानों को मध्य प्रदेश सरकार की ओर से हर साल अलग से मिलने वाला पैसा।
category: farming
authority: {en: "Revenue Department, Madhya Pradesh", hi: "राजस्व विभाग, मध्य प्रदेश"}
state: madhya_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mkky", copied: 2025-06}

when:
  all:
    - {fact: state, is: madhya_pradesh, cite: "portal eligibility/1 d54e2ccfa1da-9"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 d54e2ccfa1da-9"}
    - {fact: occupations, has: farmer, cite: "portal eligibility/2 03a3a35d9e18-5"}
    - {fact: owns_farmland, is: true, cite: "portal eligibility/4 f83ad7bb2357-11"}
    - confirm: {en: You are registered for PM-KISAN., hi: आप पीएम-किसान में दर्ज हैं।}
      cite: "portal eligibility/3 a944bbe9263a-11"
    - confirm:
        en: The scheme is meant for poor farmers, but gives no income limit. Ask the patwari whether one applies.
        hi: योजना गरीब किसानों के लिए है, पर आमदनी की कोई सीमा नहीं दी गई है। पटवारी से पूछ लें कि कोई सीमा है या नहीं।
      cite: "portal eligibility/12 f354a30fb1fc-15"
    - {fact: pays_income_tax, is: false, cite: "portal eligibility/10 3ceab99fc9b2-10"}
    # The exclusions are PM-KISAN's, whose family is narrower than a household.
    - any:
        - {fact: household_pays_income_tax, is: false}
        - confirm:
            en: The person who pays income tax is not counted in your family for PM-KISAN.
            hi: आयकर देने वाला सदस्य पीएम-किसान में आपके परिवार में नहीं गिना जाता।
      cite: ["portal eligibility/5 67ad4bd7881b-22", "portal eligibility/10 3ceab99fc9b2-10"]
    - any:
        - all:
            - {fact: household_government_job, is: false}
            - {fact: household_service_pension, is: false}
        - confirm:
            en: Anyone in your PM-KISAN family who serves or served the government is in a Group D or multi-tasking post. If retired from another post on a pension under ₹10,000 a month, ask whether you can apply.
            hi: पीएम-किसान वाले आपके परिवार में जो सरकारी नौकरी में है या था, उसका पद ग्रुप डी या मल्टी-टास्किंग का है। दूसरे पद से रिटायर होने पर पेंशन ₹10,000 महीने से कम हो तो पूछ लें कि आवेदन कर सकते हैं या नहीं।
      cite: ["portal eligibility/8 787398c72183-47", "portal eligibility/9 aa7cf47b4d1b-24"]
    - any:
        - {fact: household_high_office, is: false}
        - confirm:
            en: Nobody in your PM-KISAN family is or was an MP, MLA, minister, mayor or district panchayat head, or in a constitutional post.
            hi: पीएम-किसान वाले आपके परिवार में कोई सांसद, विधायक, मंत्री, महापौर, ज़िला पंचायत अध्यक्ष या संवैधानिक पद पर न है, न रहा है।
      cite: ["portal eligibility/6 a294db9ae7e8-7", "portal eligibility/7 1c8f77059db5-33"]
    - any:
        - {fact: household_professional, is: false}
        - confirm:
            en: The doctor, engineer, lawyer, accountant or architect at home is not counted in your family for PM-KISAN.
            hi: घर का डॉक्टर, इंजीनियर, वकील, सीए या आर्किटेक्ट पीएम-किसान में आपके परिवार में नहीं गिना जाता।
      cite: "portal eligibility/11 33709e9d2133-20"

benefits:
  - kind: cash
    period: year
    per: household
    text: {en: Paid in instalments, hi: किस्तों में मिलने वाला पैसा}
    amounts:
      - {value: 4000, cite: "portal benefits/1 3ed8652c030d-14"}
availability:
  - {status: open, since: 2020-09-22, cite: "portal open_date/1 cf3f38fb2657-3"}

steps:
  - en: Get the form from your village patwari or from the SAARA website.
    hi: गाँव के पटवारी से या सारा (SAARA) वेबसाइट से फ़ॉर्म लें।
  - en: Give it to the patwari with your papers. Word of approval comes to your phone.
    hi: कागज़ लगाकर पटवारी को दें। मंज़ूरी की खबर आपके फ़ोन पर आएगी।
links:
  - {url: "https://saara.mp.gov.in/", label: {en: SAARA website, hi: सारा वेबसाइट}}
  - {url: "https://cmhelpline.mp.gov.in/Schmedetail.aspx?Schemeid=606", label: {en: The rules, hi: योजना के नियम}}

typical:
  state: madhya_pradesh
  is_domiciled: true
  occupations: [farmer]
  land_hectares: 1
  pays_income_tax: false
  household_pays_income_tax: false
  household_government_job: false
  household_service_pension: false
  household_high_office: false
  household_professional: false
cases:
  - {name: a small farmer, expect: to_confirm, confirm_points: 2, amounts: [4000]}
  - {name: owns no land, given: {land_hectares: 0}, expect: not_eligible}
  - {name: owns land but does not farm, given: {occupations: [business_owner]}, expect: not_eligible}
  - {name: pays income tax, given: {pays_income_tax: true, household_pays_income_tax: true}, expect: not_eligible}
  - {name: a relative pays income tax, given: {household_pays_income_tax: true}, expect: to_confirm, confirm_points: 3}
  - {name: a government job at home, given: {household_government_job: true}, expect: to_confirm, confirm_points: 3}
  - {name: a retired official at home, given: {household_service_pension: true}, expect: to_confirm, confirm_points: 3}
  - {name: a former mayor at home, given: {household_high_office: true}, expect: to_confirm, confirm_points: 3}
  - {name: a lawyer at home, given: {household_professional: true}, expect: to_confirm, confirm_points: 3}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
