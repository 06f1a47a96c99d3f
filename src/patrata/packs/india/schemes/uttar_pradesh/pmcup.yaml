id: pmcup
name: {en: SC/ST Pre-Matric Scholarship (Uttar Pradesh), hi: एससी/एसटी पूर्वदशम छात्रवृत्ति (उत्तर प्रदेश)}
aliases: [UP scholarship class 9 10, UP SC ST pre matric, UP wazifa]
summary:
  en: Uttar Pradesh's yearly scholarship for SC and ST students in high school, and for children of people in unclean work.
  hi: उत्तर प्रदेश में हाई स्कूल के एससी और एसटी छात्रों, और अस्वच्छ काम करने वालों के बच्चों के लिए सालाना छात्रवृत्ति।
category: education
authority: {en: "Social Welfare Department, Uttar Pradesh", hi: "समाज कल्याण विभाग, उत्तर प्रदेश"}
state: uttar_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pmcup", copied: 2025-06}

when:
  all:
    - {fact: state, is: uttar_pradesh, cite: "portal eligibility/1 bcaf8ce36cde-8"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 bcaf8ce36cde-8"
    - {fact: is_student, is: true, cite: "portal details/1 717595fab6fa-36"}
    - {fact: course, is: class_9_to_10, cite: "portal details/1 717595fab6fa-36"}
    - {fact: age, at_least: 12, cite: "portal eligibility/9 91d35849722a-15"}
    - any:
        - {fact: age, at_most: 20}
        - all:
            - {fact: age, at_most: 21, found_only: someone who was 20 on 1 July may be 21 now}
            - confirm:
                en: You were still 20 on 1 July.
                hi: 1 जुलाई को आपकी उम्र 20 साल ही थी।
      cite: "portal eligibility/9 91d35849722a-15"
    # The page does not say who comes under its second component. Its form has a separate route for unclean work.
    - any:
        - all:
            - {fact: social_category, is: [sc, st], cite: "portal eligibility/2 221fee63c7fa-13"}
            - {fact: family_income, at_most: 250000, cite: "portal eligibility/5 7c968048c913-13"}
        - confirm:
            en: Your parent or guardian does work that is counted as unclean. Ask about that route, which may have no income or caste limit.
            hi: आपके माता-पिता या अभिभावक अस्वच्छ माना जाने वाला काम करते हैं। इसके बारे में पूछ लें, इसमें शायद आमदनी या जाति की शर्त नहीं है।
          cite: ["portal eligibility/3 ac9448ce9517-11", "portal eligibility/6 c3ac022e63bd-5", "portal application/9 69ce46cf9bf9-14"]
    - confirm:
        en: You get no other scholarship, or the school says that yours is allowed with this one.
        hi: आपको कोई दूसरी छात्रवृत्ति नहीं मिलती, या स्कूल के मुताबिक वह इसके साथ ली जा सकती है।
      cite: "portal eligibility/8 cd941d404329-11"
set_aside:
  - {cite: "portal eligibility/4 fed0e4820af4-1", reason: a heading}
  - {cite: "portal eligibility/7 f4ee0c4a0265-11", reason: says that there is no limit on the number of children}

benefits:
  - kind: cash
    period: year
    text:
      en: For a student who lives at home. In a hostel it is ₹7,000, or ₹8,000 under the part with no income limit.
      hi: घर पर रहने वाले छात्र के लिए। हॉस्टल में ₹7,000, या बिना आय सीमा वाले हिस्से में ₹8,000 मिलते हैं।
    amounts:
      - {value: 3500, cite: "portal benefits/2 57dcf9923ab2-6"}
availability:
  - {status: open, since: 2016-01-01, cite: "portal open_date/1 b10b7de73228-3"}

documents:
  needed: [school_certificate, caste_certificate, income_certificate, bank_account, aadhaar, photo]
  sometimes: [fee_receipt]
  cite:
    - "portal documents/1 0764424cfb1b-7"
    - "portal documents/2 69bf835a0279-2"
    - "portal documents/3 d27b4ca270fd-5"
    - "portal documents/4 2e47b2698529-10"
    - "portal documents/5 9cc20d93139f-5"
    - "portal documents/7 a4362f0d3e65-3"
    - "portal documents/8 3ea412c3187b-4"
steps:
  - en: Register as a new pre-matric student on the state's scholarship website. Note your registration number.
    hi: राज्य की छात्रवृत्ति वेबसाइट पर नए प्री-मैट्रिक छात्र के रूप में पंजीकरण करें। पंजीकरण नंबर लिख लें।
  - en: Log in, pass the DigiLocker check, fill in the form and add your papers. Then finish the NPCI check of your bank account.
    hi: लॉग इन करें, डिजिलॉकर से पहचान पक्की करें, फ़ॉर्म भरें और कागज़ जोड़ें। फिर बैंक खाते की NPCI जाँच पूरी करें।
  - en: Print the form and give it to your school with the papers.
    hi: फ़ॉर्म का प्रिंट निकालें और कागज़ों के साथ अपने स्कूल में दें।
offices: [school]
links:
  - {url: "https://scholarship.up.gov.in/RegistrationNew.aspx", label: {en: Register online, hi: ऑनलाइन पंजीकरण करें}}
  - {url: "https://scholarship.up.gov.in/index.aspx", label: {en: The scholarship website, hi: छात्रवृत्ति की वेबसाइट}}

typical: {state: uttar_pradesh, is_domiciled: true, is_student: true, course: class_9_to_10, age: 14, social_category: sc, family_income: 250000}
cases:
  - {name: an SC student on the income limit, expect: to_confirm, confirm_points: 1, amounts: [3500]}
  - {name: a poorer ST student of twelve, given: {social_category: st, age: 12, family_income: 50000}, expect: to_confirm, confirm_points: 1}
  - {name: over the limit only the other route is left, given: {family_income: 250001}, expect: to_confirm, confirm_points: 2}
  - {name: in another category only the other route is left, given: {social_category: obc}, expect: to_confirm, confirm_points: 2}
  - {name: a year too young, given: {age: 11}, expect: not_eligible}
  - {name: the last year of the range, given: {age: 20}, expect: to_confirm, confirm_points: 1}
  - {name: may have turned 21 since July, given: {age: 21}, expect: to_confirm, confirm_points: 2}
  - {name: too old on any date, given: {age: 22}, expect: not_eligible}
  - {name: in class 8, given: {course: class_6_to_8}, expect: not_eligible}
  - {name: has left school, given: {is_student: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: jharkhand}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 2}
