id: nmmss
name: {en: National Means-cum-Merit Scholarship Scheme, hi: राष्ट्रीय साधन-सह-योग्यता छात्रवृत्ति योजना}
aliases: [NMMSS, NMMS, NMMS scholarship, class 8 scholarship exam]
summary:
  en: A scholarship for classes 9 to 12 in government and aided schools, won through an exam in class 8.
  hi: सरकारी और सहायता प्राप्त स्कूलों में कक्षा 9 से 12 के लिए छात्रवृत्ति, जो कक्षा 8 में होने वाली परीक्षा से मिलती है।
category: education
authority: {en: Ministry of Education, hi: शिक्षा मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/nmmss", copied: 2025-06}

when:
  all:
    - {fact: is_student, is: true, cite: "portal eligibility/3 ee7d4b6ea50f-22"}
    # A pupil in class 8 has completed class_5 on this scale, and one in class 12 has completed class_10.
    - any:
        - all:
            - {fact: education, is: [class_5, class_8], cite: ["portal eligibility/3 ee7d4b6ea50f-22", "portal eligibility/5 7e7337a6f94e-41"]}
            - confirm:
                en: You have at least 55% in class 7 and in class 8 (50% if SC or ST).
                hi: कक्षा 7 और कक्षा 8 में आपके कम से कम 55% अंक हैं (एससी या एसटी के लिए 50%)।
              cite: ["portal eligibility/5 7e7337a6f94e-41", "portal eligibility/15 17ff2d80e769-29", "portal eligibility/16 e0a2cf29742d-10", "portal eligibility/40 bc11ded395c9-24"]
            - confirm:
                en: You sit your state's scholarship exam in class 8, score 40% or more (32% if SC or ST), and win one of its limited places.
                hi: आप कक्षा 8 में राज्य की छात्रवृत्ति परीक्षा देकर कम से कम 40% अंक लाते हैं (एससी या एसटी के लिए 32%), और सीमित सीटों में आपका चयन होता है।
              cite: ["portal eligibility/4 0e1f715a950c-31", "portal eligibility/7 275b81acf62b-20", "portal eligibility/13 9238563e0954-22", "portal eligibility/14 7dccf90b0fcb-13", "portal details/2 b4ac58a0c6d4-21"]
        - all:
            - {fact: education, is: [class_8, class_10], cite: "portal eligibility/41 391abe3ded4b-31"}
            - confirm:
                en: You already hold this scholarship and have moved up each year at the first try. For class 11 onward, you got at least 60% in class 10 (55% if SC or ST).
                hi: आपको यह छात्रवृत्ति पहले से मिल रही है और आप हर साल पहली बार में पास हुए हैं। कक्षा 11 से आगे के लिए, कक्षा 10 में आपके कम से कम 60% अंक हैं (एससी या एसटी के लिए 55%)।
              cite: ["portal eligibility/37 938b4ca9634b-33", "portal eligibility/38 0c62b4719bfd-38", "portal eligibility/42 0c62b4719bfd-38", "portal eligibility/43 b827d3dcfb9e-37"]
    # The eligibility line has lost its "not more than", which the description keeps. Only the parents' income counts.
    - any:
        - {fact: family_income, at_most: 350000, cite: "portal details/1 fc12e76a710a-48"}
        - confirm:
            en: Your parents' own income, leaving out others at home, is no more than ₹3,50,000 a year when you are chosen for the scholarship.
            hi: छात्रवृत्ति के लिए चुने जाते समय, घर के बाकी लोगों को छोड़कर, आपके माता-पिता की सालाना आमदनी ₹3,50,000 से ज़्यादा नहीं है।
          cite: ["portal eligibility/2 0fcfa6640f61-15", "portal details/1 fc12e76a710a-48"]
    - confirm:
        en: You attend a government, aided or local-body school full time. Kendriya Vidyalayas, Navodayas, government boarding schools and private schools do not count.
        hi: आप सरकारी, सहायता प्राप्त या स्थानीय निकाय के स्कूल में नियमित पढ़ते हैं। केंद्रीय विद्यालय, नवोदय, सरकारी आवासीय स्कूल और प्राइवेट स्कूल इसमें नहीं आते।
      cite: ["portal eligibility/3 ee7d4b6ea50f-22", "portal eligibility/23 054f4a10efd1-8", "portal exclusions/1 5a168a56ec24-19", "portal exclusions/2 d80632b27ba8-38"]
    - confirm:
        en: You draw no other scholarship from the central government.
        hi: आपको केंद्र सरकार की कोई और छात्रवृत्ति नहीं मिल रही है।
      cite: "portal eligibility/25 d06aab40fa61-14"
set_aside:
  - {cite: ["portal eligibility/1 4c6cd46bbc0c-3", "portal eligibility/6 d3b06a3dafc0-6", "portal eligibility/12 fbba8f57b294-9", "portal eligibility/18 e5f8fc8c7d3c-11", "portal eligibility/36 295e00cdb8b2-3", "portal eligibility/39 edb465624291-1"], reason: headings}
  - {cite: "portal eligibility/8 e0e1c726ba46-80", reason: describes the exam papers}
  - {cite: "portal eligibility/17 c670708872df-12", reason: points to the other conditions}
  - {cite: ["portal eligibility/20 dc76a5d35c17-43", "portal eligibility/27 b65c70a4e9f4-235", "portal eligibility/44 31eddc1c31d4-47"], reason: rules for keeping the scholarship once it is won}
  - {cite: "portal eligibility/24 e3bc7ad7dd64-26", reason: says how a state shares out its places}
  - {cite: "portal eligibility/26 c88adf847d1f-26", reason: "the account can be opened after selection, and is given in the steps"}
  - {cite: ["portal exclusions/3 6aa6bce80737-11", "portal exclusions/4 95747037db1e-13"], reason: rules out courses that the condition on the kind of school already leaves out}

benefits:
  - kind: cash
    period: year
    text: {en: Scholarship for each of classes 9 to 12, hi: कक्षा 9 से 12 तक हर साल छात्रवृत्ति}
    amounts:
      - {value: 12000, cite: "portal benefits/1 366a845e27e4-35"}
availability:
  - {status: open, since: 2008-05-01, cite: "portal open_date/1 3a5904daa310-3"}
  - status: unknown
    since: 2026-04-01
    note:
      en: The official page shows approval only up to 2025-26. Ask your school about this year's exam.
      hi: सरकारी पेज पर मंज़ूरी 2025-26 तक की ही दी गई है। इस साल की परीक्षा के बारे में स्कूल से पूछें।
    cite: "portal details/5 efe31291b640-27"

documents:
  needed: [aadhaar, school_certificate, income_certificate, domicile_certificate, bank_account]
  sometimes: [caste_certificate, disability_certificate]
  cite: ["portal documents/1 24cd481d8220-23", "portal eligibility/26 c88adf847d1f-26"]
steps:
  - en: In class 8, ask your school when your state holds the NMMS exam and how to enter.
    hi: कक्षा 8 में स्कूल से पूछें कि राज्य की एनएमएमएस परीक्षा कब है और उसका फ़ॉर्म कैसे भरना है।
  - en: If you are chosen, open a bank account in your own name.
    hi: चयन होने पर अपने नाम से बैंक खाता खुलवाएँ।
  - en: Register on the National Scholarship Portal, upload your documents and send the form. Renew it in each later class.
    hi: राष्ट्रीय छात्रवृत्ति पोर्टल पर पंजीकरण करें, दस्तावेज़ अपलोड करें और फ़ॉर्म भेजें। आगे हर कक्षा में नवीनीकरण कराएँ।
links:
  - {url: "https://scholarships.gov.in/fresh/newstdRegfrmInstruction", label: {en: National Scholarship Portal, hi: राष्ट्रीय छात्रवृत्ति पोर्टल}}

typical: {is_student: true, education: class_5, family_income: 350000}
cases:
  - {name: a class 8 pupil exactly at the income limit, as_of: 2026-03-31, expect: to_confirm, confirm_points: 4, availability: open, amounts: [12000]}
  - {name: after the approved period, as_of: 2026-04-01, expect: to_confirm, availability: unknown}
  - {name: above the limit the parents alone may earn less, given: {family_income: 350001}, expect: to_confirm, confirm_points: 5}
  - {name: a much lower income is fine, given: {family_income: 60000}, expect: to_confirm, confirm_points: 4}
  - {name: entering class 9, given: {education: class_8}, expect: to_confirm}
  - {name: after class 10 only renewal is left, given: {education: class_10}, expect: to_confirm, confirm_points: 3}
  - {name: has finished school, given: {education: class_12}, expect: not_eligible}
  - {name: has not yet passed class 5, given: {education: none}, expect: not_eligible}
  - {name: has left school, given: {is_student: false}, expect: not_eligible}
  - {name: class not yet asked, without: [education], expect: needs_info, missing: [education]}
