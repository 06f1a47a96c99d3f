id: pmis
name: {en: Prime Minister's Internship Scheme, hi: प्रधानमंत्री इंटर्नशिप योजना}
aliases: [PMIS, PM Internship, पीएम इंटर्नशिप]
summary:
  en: A paid year as an intern at a large company, for young people who are not in full-time work or study. The company has to select you.
  hi: बड़ी कंपनी में एक साल की इंटर्नशिप और हर महीने पैसा, उन युवाओं के लिए जो पूरे समय की नौकरी या पढ़ाई में नहीं हैं। इसके लिए कंपनी में चुना जाना ज़रूरी है।
category: work
authority: {en: Ministry of Corporate Affairs, hi: कॉर्पोरेट कार्य मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pmis", copied: 2025-06}

when:
  all:
    - {fact: is_citizen, is: true, cite: "portal eligibility/1 c44822c9a6b1-6"}
    - {fact: age, at_least: 21, at_most: 24, cite: "portal eligibility/2 c5424af0b38a-21"}
    - any:
        - {fact: is_job_seeker, is: true}
        - confirm: {en: You have no full-time job., hi: आपकी पूरे समय की कोई नौकरी नहीं है।}
      cite: "portal eligibility/3 9b634a5e22ec-8"
    - any:
        - {fact: is_student, is: false}
        - confirm:
            en: Your course is not full-time. Online and distance courses are allowed.
            hi: आपकी पढ़ाई पूरे समय की नहीं है। ऑनलाइन या दूर से पढ़ने वाले आवेदन कर सकते हैं।
      cite: ["portal eligibility/4 ce1a14bd69e9-10", "portal eligibility/5 c08ef120a24c-12"]
    - any:
        - {fact: education, at_least: class_10}
        - confirm:
            en: You have not passed class 10, but hold an ITI certificate.
            hi: आप कक्षा 10 पास नहीं हैं, पर आपके पास आईटीआई का सर्टिफ़िकेट है।
      cite: "portal eligibility/6 609e76806a74-40"
    - {fact: education, at_most: graduate, cite: "portal exclusions/3 0f43d1743c31-17"}
    # "Family" is only the candidate, parents and spouse, which can be narrower than the household.
    - any:
        - {fact: family_income, at_most: 800000}
        - confirm:
            en: You, your parents and your husband or wife together earn no more than ₹8 lakh a year.
            hi: आपकी, आपके माता-पिता की और पति या पत्नी की कुल सालाना आमदनी ₹8 लाख से ज़्यादा नहीं है।
      cite: ["portal eligibility/7 ad52390fa374-9", "portal exclusions/6 842194f28bf0-17", "portal exclusions/9 cb813ede0953-6"]
    - any:
        - {fact: household_government_job, is: false}
        - confirm:
            en: Neither you, a parent nor your husband or wife has a permanent government or public sector job. Contract work does not count.
            hi: आपकी, माता-पिता की या पति या पत्नी की पक्की सरकारी या सरकारी कंपनी की नौकरी नहीं है। ठेके की नौकरी नहीं गिनी जाती।
      cite: ["portal exclusions/7 f19541f32c78-12", "portal exclusions/9 cb813ede0953-6", "portal exclusions/10 755b72918d9b-17", "portal exclusions/11 64abdb17afc8-11"]
    - confirm:
        en: You are not a CA, CMA, CS, MBBS, BDS or MBA, or a graduate of an IIT, IIM, IISER, NID, IIIT or National Law University.
        hi: आप सीए, सीएमए, सीएस, एमबीबीएस, बीडीएस या एमबीए नहीं हैं, और आईआईटी, आईआईएम, आईआईएसईआर, एनआईडी, आईआईआईटी या नेशनल लॉ यूनिवर्सिटी से ग्रेजुएट नहीं हैं।
      cite: ["portal exclusions/2 fc2dc22ed129-11", "portal exclusions/3 0f43d1743c31-17"]
    - confirm:
        en: You are not in a government training or internship scheme now, and have never completed a NAPS or NATS apprenticeship.
        hi: आप अभी किसी सरकारी ट्रेनिंग या इंटर्नशिप योजना में नहीं हैं, और आपने कभी एनएपीएस या एनएटीएस की अप्रेंटिसशिप पूरी नहीं की है।
      cite: ["portal exclusions/4 9c05149c9792-17", "portal exclusions/5 fd0e99f1d3d8-21"]
set_aside:
  - {cite: "portal exclusions/1 0ca60bd81edf-7", reason: "a heading"}
  - {cite: "portal exclusions/8 8020db3811a3-8", reason: "a heading"}

benefits:
  - kind: cash
    period: month
    up_to: true
    text:
      en: From the government for 12 months, if you are selected. The company adds ₹500 a month.
      hi: चुने जाने पर सरकार से 12 महीने तक। कंपनी हर महीने ₹500 और देती है।
    amounts:
      - {value: 4500, cite: "portal benefits/2 e0e3b7fd0667-14"}
  - kind: cash
    period: once
    up_to: true
    text: {en: A grant when you join, hi: इंटर्नशिप शुरू करने पर मिलने वाली रकम}
    amounts:
      - {value: 6000, cite: "portal benefits/3 33e3b65e4a08-8"}
  - kind: insurance
    text: {en: Life and accident cover, hi: जीवन और दुर्घटना बीमा}

documents:
  needed: [aadhaar, mobile_number, bank_account, school_certificate]
  cite: ["portal application/5 1e65b4ddd091-14", "portal application/9 a702e13c1b64-14", "portal application/10 b09a286f1a46-13"]
steps:
  - en: Register on the portal with the mobile number that is linked to your Aadhaar.
    hi: आधार से जुड़े मोबाइल नंबर से पोर्टल पर रजिस्टर करें।
  - en: Do e-KYC through DigiLocker, and add your education, bank details and certificates.
    hi: डिजिलॉकर से ई-केवाईसी करें, फिर पढ़ाई, बैंक की जानकारी और सर्टिफ़िकेट जोड़ें।
  - en: Apply for the internships that suit you, and check your account for offers.
    hi: अपनी पसंद की इंटर्नशिप के लिए आवेदन करें और अपने अकाउंट में ऑफ़र देखते रहें।
links:
  - {url: "https://pminternship.mca.gov.in/login/", label: {en: Register and apply, hi: रजिस्टर करके आवेदन करें}}

typical:
  {is_citizen: true, age: 21, is_job_seeker: true, is_student: false, education: graduate, family_income: 200000, household_government_job: false}
cases:
  - {name: a jobless graduate of 21, expect: to_confirm, confirm_points: 2, amounts: [4500, 6000, null]}
  - {name: a year too young, given: {age: 20}, expect: not_eligible}
  - {name: at the upper limit, given: {age: 24}, expect: to_confirm}
  - {name: a year too old, given: {age: 25}, expect: not_eligible}
  - {name: may have a full-time job, given: {is_job_seeker: false}, expect: to_confirm, confirm_points: 3}
  - {name: a student may be on a distance course, given: {is_student: true}, expect: to_confirm, confirm_points: 3}
  - {name: class 10 is enough, given: {education: class_10}, expect: to_confirm, confirm_points: 2}
  - {name: below class 10 an ITI certificate is needed, given: {education: class_8}, expect: to_confirm, confirm_points: 3}
  - {name: has a master's degree, given: {education: postgraduate}, expect: not_eligible}
  - {name: at the income limit, given: {family_income: 800000}, expect: to_confirm, confirm_points: 2}
  - {name: the extra income may be a brother's, given: {family_income: 800001}, expect: to_confirm, confirm_points: 3}
  - {name: the government job may be a brother's, given: {household_government_job: true}, expect: to_confirm, confirm_points: 3}
  - {name: not a citizen, given: {is_citizen: false}, expect: not_eligible}
