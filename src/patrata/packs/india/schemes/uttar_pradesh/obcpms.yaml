id: obcpms
name: {en: OBC Pre-Matric Scholarship (Uttar Pradesh), hi: ओबीसी पूर्वदशम छात्रवृत्ति (उत्तर प्रदेश)}
aliases: [UP OBC scholarship class 9 10, pichhda varg chhatravritti, UP OBC pre matric]
summary:
  en: Uttar Pradesh's scholarship for OBC students in high school whose parents earn little.
  hi: उत्तर प्रदेश में कम आमदनी वाले परिवारों के हाई स्कूल के ओबीसी छात्रों के लिए छात्रवृत्ति।
category: education
authority: {en: "Social Welfare Department, Uttar Pradesh", hi: "समाज कल्याण विभाग, उत्तर प्रदेश"}
state: uttar_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/obcpms", copied: 2025-06}

when:
  all:
    - {fact: state, is: uttar_pradesh, cite: "portal eligibility/1 bcaf8ce36cde-8"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 bcaf8ce36cde-8"
    - {fact: is_student, is: true, cite: "portal details/1 bdfc6fccb287-33"}
    - {fact: course, is: class_9_to_10, cite: "portal details/1 bdfc6fccb287-33"}
    - {fact: social_category, is: obc, cite: "portal eligibility/2 8cffff3b201f-11"}
    - any:
        - {fact: family_income, at_most: 200000}
        - confirm:
            en: "Leaving out others at home, your parents' or guardian's income is within the limit."
            hi: "घर के बाकी लोगों को छोड़ दें, तो आपके माता-पिता या अभिभावक की आमदनी सीमा के अंदर है।"
      cite: "portal eligibility/4 a6a60800518f-11"
    - {fact: age, at_least: 12, cite: "portal eligibility/7 91d35849722a-15"}
    - any:
        - {fact: age, at_most: 20}
        - all:
            - {fact: age, at_most: 21, found_only: someone who was 20 on 1 July may be 21 now}
            - confirm:
                en: You were still 20 on 1 July.
                hi: 1 जुलाई को आपकी उम्र 20 साल ही थी।
      cite: "portal eligibility/7 91d35849722a-15"
    # This clause is word for word that of the SC/ST scholarship, and may not belong here.
    - confirm:
        en: The page also mentions children of people in unclean work. Ask the school whether being OBC is enough without that.
        hi: पेज पर अस्वच्छ काम करने वालों के बच्चों का भी ज़िक्र है। स्कूल से पूछ लें कि उसके बिना ओबीसी होना काफ़ी है या नहीं।
      cite: "portal eligibility/3 ac9448ce9517-11"
    - confirm:
        en: You get no other scholarship, or the school says that yours is allowed with this one.
        hi: आपको कोई दूसरी छात्रवृत्ति नहीं मिलती, या स्कूल के मुताबिक वह इसके साथ ली जा सकती है।
      cite: "portal eligibility/6 cd941d404329-11"
set_aside:
  - {cite: "portal eligibility/5 f4ee0c4a0265-11", reason: says that there is no limit on the number of children}

benefits:
  - kind: cash
    period: year
    up_to: true
    text:
      en: ₹150 a month for up to 10 months. The page also lists ₹750 a year for students in a hostel.
      hi: ज़्यादा से ज़्यादा 10 महीने तक ₹150 महीना। पेज पर हॉस्टल के छात्रों के लिए ₹750 सालाना भी लिखा है।
    amounts:
      - {value: 1500, cite: "portal benefits/1 ec07aa96fd7f-8", found_only: the page gives a monthly rate and ten months and not their product}
availability:
  - {status: open, since: 2016-04-12, cite: "portal open_date/1 4fde8f775ebd-3"}

documents:
  needed: [mobile_number, bank_account]
  cite: ["portal application/22 2f428b07b7cc-2", "portal application/28 904d1e269a15-2"]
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

typical: {state: uttar_pradesh, is_domiciled: true, is_student: true, course: class_9_to_10, age: 14, social_category: obc, family_income: 200000}
cases:
  - {name: an OBC student on the income limit, expect: to_confirm, confirm_points: 2, amounts: [1500]}
  - {name: a poorer student of twelve, given: {age: 12, family_income: 50000}, expect: to_confirm}
  - {name: a rupee over the limit, given: {family_income: 200001}, expect: to_confirm, confirm_points: 3}
  - {name: in another category, given: {social_category: general}, expect: not_eligible}
  - {name: a year too young, given: {age: 11}, expect: not_eligible}
  - {name: the last year of the range, given: {age: 20}, expect: to_confirm, confirm_points: 2}
  - {name: may have turned 21 since July, given: {age: 21}, expect: to_confirm, confirm_points: 3}
  - {name: too old on any date, given: {age: 22}, expect: not_eligible}
  - {name: in class 8, given: {course: class_6_to_8}, expect: not_eligible}
  - {name: has left school, given: {is_student: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: jharkhand}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 3}
