id: upmbsyg
name: {en: Mukhyamantri Bal Seva Yojana (General), hi: मुख्यमंत्री बाल सेवा योजना (सामान्य)}
aliases: [UP Bal Seva Yojana, bal seva samanya, UP orphan allowance]
summary:
  en: Uttar Pradesh pays every month for a child who has lost a parent or is in other serious hardship. It can go on through college.
  hi: माता या पिता को खो चुके या किसी और बड़ी मुश्किल में पड़े बच्चे के लिए उत्तर प्रदेश सरकार हर महीने पैसा देती है। यह कॉलेज की पढ़ाई तक मिल सकता है।
category: women
narrow: 2
authority: {en: "Women and Child Development Department, Uttar Pradesh", hi: "महिला एवं बाल विकास विभाग, उत्तर प्रदेश"}
state: uttar_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/upmbsyg", copied: 2025-06}

when:
  all:
    - {fact: state, is: uttar_pradesh, cite: "portal brief/1 354e5e546424-20"}
    - any:
        - all:
            - {fact: is_orphan, is: true}
            - {fact: age, below: 18}
            - confirm:
                en: Your parent died of something other than Covid.
                hi: आपके माता या पिता की मृत्यु कोविड के अलावा किसी और वजह से हुई।
          cite: "portal eligibility/2 87778b9e9ff9-16"
        - all:
            - {fact: is_orphan, is: true}
            - {fact: age, at_least: 18, at_most: 23}
            - {fact: education, at_least: class_12}
            - confirm:
                en: You are in higher studies or preparing for an entrance exam, and have not yet finished a degree or diploma.
                hi: आप आगे की पढ़ाई या प्रतियोगी परीक्षा की तैयारी कर रहे हैं, और डिग्री या डिप्लोमा अभी पूरा नहीं हुआ है।
          cite: ["portal eligibility/3 68003e2d0a1b-25", "portal exclusions/2 ffaf65f4b108-25"]
        - all:
            - {fact: age, at_most: 18, cite: "portal eligibility/11 551368459de6-24"}
            - confirm:
                en: Your mother is divorced or deserted, a parent or guardian is in jail, or you have lived in a children's home. Rescue from child labour, begging or the sex trade also counts, as does a family that lives by the last two.
                hi: आपकी माँ तलाकशुदा या छोड़ी हुई हैं, माता-पिता या अभिभावक जेल में हैं, या आप बाल गृह में रहे हैं। बाल मज़दूरी, भीख या देह व्यापार से छुड़ाए गए बच्चे, और भीख या देह व्यापार से जुड़े परिवारों के बच्चे भी गिने जाते हैं।
              cite: ["portal eligibility/4 14bdf991a2a0-5", "portal eligibility/5 8f817101b9d6-6", "portal eligibility/6 4162122744e6-8", "portal eligibility/7 3d5602d0d5db-7", "portal eligibility/11 551368459de6-24"]
        # A parent or guardian asks for the child.
        - all:
            - {fact: has_children, is: true}
            - any:
                - {fact: marital_status, is: [widowed, divorced, separated]}
                - {fact: breadwinner_died, is: true}
            - confirm:
                en: You look after a child under 18 who lost a parent, not to Covid, or whose mother is divorced or deserted.
                hi: आप 18 साल से छोटे ऐसे बच्चे को पाल रहे हैं जिसके माता या पिता की मृत्यु कोविड के अलावा किसी वजह से हुई, या जिसकी माँ तलाकशुदा या छोड़ी हुई है।
          cite: ["portal eligibility/2 87778b9e9ff9-16", "portal eligibility/4 14bdf991a2a0-5"]
    - any:
        - {fact: family_income, below: 300000}
        - all:
            - any:
                - {fact: is_orphan, is: true}
                - {fact: breadwinner_died, is: true}
            - confirm:
                en: Both of the child's parents have died, so the income limit does not apply.
                hi: बच्चे के माता और पिता दोनों की मृत्यु हो चुकी है, इसलिए आमदनी की सीमा लागू नहीं होती।
      cite: "portal eligibility/9 021049faae43-36"
    - confirm:
        en: Your family gets no similar scheme, and claims for at most 2 children.
        hi: आपके परिवार को ऐसी कोई दूसरी योजना नहीं मिलती, और दावा ज़्यादा से ज़्यादा 2 बच्चों के लिए है।
      cite: ["portal eligibility/8 28a57ccf8f39-12", "portal exclusions/1 aa8124b187e1-15"]
set_aside:
  - {cite: "portal eligibility/1 df956b8b6db7-3", reason: a heading}
  - {cite: "portal eligibility/10 c6de6feb2c96-2", reason: a heading}
  - {cite: "portal eligibility/12 3c23fc42a58b-10", reason: describes the help given}

benefits:
  - kind: cash
    period: month
    text: {en: An allowance for the child, hi: बच्चे के लिए भत्ता}
    amounts:
      - {value: 2500, cite: "portal benefits/1 356804ec841c-6"}
availability:
  - {status: open, since: 2021-08-06, cite: "portal open_date/1 10a7c1e72791-3"}

steps:
  - en: Fill in the paper form, sign it and add your papers.
    hi: कागज़ी फ़ॉर्म भरें, दस्तखत करें और अपने कागज़ लगाएँ।
  - en: In a village, give it to the panchayat or block officer. In a town, give it at the tehsil. The District Probation Officer takes it too.
    hi: गाँव में इसे पंचायत या ब्लॉक के अधिकारी को दें। शहर में तहसील में दें। ज़िला प्रोबेशन अधिकारी भी इसे लेते हैं।
  - en: For a child from a children's home, apply within 15 days of being picked by the Child Welfare Committee.
    hi: बाल गृह के बच्चे के लिए बाल कल्याण समिति के चुनने के 15 दिन के अंदर आवेदन करें।
offices: [gram_panchayat, block_office, tehsil_office]

typical:
  state: uttar_pradesh
  is_orphan: true
  age: 17
  education: class_10
  family_income: 299999
  has_children: true
  marital_status: never_married
  breadwinner_died: false
cases:
  - {name: a child who has lost a parent, expect: to_confirm, confirm_points: 3, amounts: [2500]}
  - {name: at the income limit both parents must have died, given: {family_income: 300000}, expect: to_confirm, confirm_points: 4}
  - {name: at the income limit with both parents alive, given: {family_income: 300000, is_orphan: false}, expect: not_eligible}
  - {name: a child in other hardship, given: {is_orphan: false, age: 18}, expect: to_confirm}
  - {name: an adult with both parents, given: {is_orphan: false, age: 19, education: class_12}, expect: not_eligible}
  - {name: in college at 23, given: {age: 23, education: class_12}, expect: to_confirm}
  - {name: a year too old, given: {age: 24, education: class_12}, expect: not_eligible}
  - {name: an adult who has not passed class 12, given: {age: 19}, expect: not_eligible}
  - {name: a widow asks for her child, given: {is_orphan: false, age: 35, marital_status: widowed}, expect: to_confirm}
  - {name: a divorced mother asks, given: {is_orphan: false, age: 35, marital_status: divorced}, expect: to_confirm}
  - {name: a deserted mother asks, given: {is_orphan: false, age: 35, marital_status: separated}, expect: to_confirm}
  - {name: a better-off guardian asks, given: {is_orphan: false, age: 60, breadwinner_died: true, family_income: 400000}, expect: to_confirm, confirm_points: 3}
  - {name: a widow with no child, given: {is_orphan: false, age: 35, marital_status: widowed, has_children: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: jharkhand}, expect: not_eligible}
  - {name: a child with both parents has only the hardship route, given: {is_orphan: false}, expect: to_confirm, confirm_points: 2}
  - {name: the route for college students starts at 18, given: {age: 18, education: class_12}, expect: to_confirm, confirm_points: 3}
  - {name: passing class 12 early does not open that route, given: {education: class_12}, expect: to_confirm, confirm_points: 3}
  - {name: a college student must confirm their studies, given: {age: 20, education: class_12}, expect: to_confirm, confirm_points: 2}
  - {name: a widow must confirm the child's age, given: {is_orphan: false, age: 35, marital_status: widowed}, expect: to_confirm, confirm_points: 2}
