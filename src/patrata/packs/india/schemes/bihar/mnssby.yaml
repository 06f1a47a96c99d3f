id: mnssby
name: {en: Mukhyamantri Nishchay Swayam Sahayata Bhatta Yojana, hi: मुख्यमंत्री निश्चय स्वयं सहायता भत्ता योजना}
aliases: [Bihar berojgari bhatta, Bihar unemployment allowance, swayam sahayata bhatta]
summary:
  en: Bihar pays a monthly allowance to young people who left their studies after intermediate and are looking for work.
  hi: इंटर के बाद पढ़ाई छोड़कर काम खोज रहे युवाओं को बिहार सरकार हर महीने भत्ता देती है।
category: work
authority: {en: "Planning and Development Department, Bihar", hi: "योजना एवं विकास विभाग, बिहार"}
state: bihar

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mnssby", copied: 2025-06}

when:
  all:
    - {fact: state, is: bihar, cite: "portal eligibility/2 9b5d0ada14f3-24"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/2 9b5d0ada14f3-24"}
    - {fact: age, at_least: 20, at_most: 25, cite: "portal eligibility/1 9ba9e6c9d246-46"}
    - {fact: is_student, is: false, cite: "portal eligibility/1 9ba9e6c9d246-46"}
    - {fact: is_job_seeker, is: true, cite: ["portal eligibility/1 9ba9e6c9d246-46", "portal eligibility/4 88218eee7855-16"]}
    - any:
        - {fact: education, is: class_12}
        - all:
            - {fact: education, is: diploma}
            - confirm:
                en: The allowance is for those who stopped after class 12. Ask whether your diploma rules you out.
                hi: भत्ता 12वीं के बाद पढ़ाई छोड़ने वालों के लिए है। पूछ लें कि डिप्लोमा होने पर यह मिलेगा या नहीं।
      cite: "portal eligibility/1 9ba9e6c9d246-46"
    - confirm:
        en: You passed class 12 from a recognised school or college in Bihar.
        hi: आपने बिहार के किसी मान्यता वाले स्कूल या कॉलेज से 12वीं पास की है।
      cite: "portal eligibility/1 9ba9e6c9d246-46"
    - confirm:
        en: You have no job, even a temporary one, and no business of your own.
        hi: आपके पास कोई नौकरी नहीं है, कच्ची भी नहीं, और अपना कोई रोज़गार भी नहीं है।
      cite: ["portal eligibility/4 88218eee7855-16", "portal eligibility/5 31c19a8c6f2c-7"]
    - confirm:
        en: You have had no other allowance, scholarship, student credit card, study loan or such help.
        hi: आपको कोई और भत्ता, छात्रवृत्ति, स्टूडेंट क्रेडिट कार्ड, पढ़ाई का कर्ज़ या ऐसी मदद नहीं मिली है।
      cite: "portal eligibility/3 fbd2a6ed4638-25"
set_aside:
  - {cite: "portal eligibility/6 2c71cc641a4e-38", reason: "says when payment stops, and is given as a step"}
  - {cite: "portal eligibility/7 48eda179c094-62", reason: "a duty after joining, and is given as a step"}

benefits:
  - kind: cash
    period: month
    text: {en: An allowance for up to 2 years, hi: ज़्यादा से ज़्यादा 2 साल तक भत्ता}
    amounts:
      - {value: 1000, cite: "portal benefits/1 c13582521070-28"}
availability:
  - {status: open, since: 2016-10-02, cite: "portal open_date/1 c8a1fb76462c-3"}

documents:
  needed: [mobile_number]
  cite: "portal application/4 5584afd40622-30"
steps:
  - en: Sign up on the website with a mobile number and email. Log in, pick this allowance and send the form.
    hi: मोबाइल नंबर और ईमेल से वेबसाइट पर पंजीकरण करें। लॉग इन करके यह भत्ता चुनें और फ़ॉर्म भेजें।
  - en: Your application must go to the district registration centre of your home district.
    hi: आवेदन आपके अपने ज़िले के ज़िला निबंधन केंद्र में ही लगेगा।
  - en: Take the Skilled Youth course in language and computers. The last 5 months are paid only after you hand in its certificate.
    hi: भाषा और कंप्यूटर का कुशल युवा कोर्स करें। आखिरी 5 महीने का पैसा उसका प्रमाण पत्र देने पर ही मिलता है।
  - en: Tell the office when you find work. The allowance ends that day.
    hi: काम मिलने पर दफ़्तर को बताएँ। उसी दिन से भत्ता बंद हो जाता है।
links:
  - {url: "https://www.7nishchay-yuvaupmission.bihar.gov.in/addFtrUserPage", label: {en: Register online, hi: ऑनलाइन पंजीकरण करें}}

typical: {state: bihar, is_domiciled: true, age: 20, is_student: false, is_job_seeker: true, education: class_12}
cases:
  - {name: twenty and looking for work after class 12, expect: to_confirm, confirm_points: 3, amounts: [1000]}
  - {name: a year too young, given: {age: 19}, expect: not_eligible}
  - {name: the last year of the range, given: {age: 25}, expect: to_confirm}
  - {name: a year too old, given: {age: 26}, expect: not_eligible}
  - {name: still studying, given: {is_student: true}, expect: not_eligible}
  - {name: not looking for work, given: {is_job_seeker: false}, expect: not_eligible}
  - {name: stopped at class 10, given: {education: class_10}, expect: not_eligible}
  - {name: a diploma may count as higher education, given: {education: diploma}, expect: to_confirm, confirm_points: 4}
  - {name: a graduate, given: {education: graduate}, expect: not_eligible}
  - {name: lives in another state, given: {state: jharkhand}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
