id: bpsy
name: {en: Minimata Mahtari Jatan Yojana, hi: मिनीमाता महतारी जतन योजना}
aliases: [Bhagini Prasuti Sahayata Yojana, Mahtari Jatan, CG labour card maternity]
summary:
  en: Money after a birth for women construction workers who hold a Chhattisgarh labour card.
  hi: छत्तीसगढ़ का लेबर कार्ड रखने वाली महिला निर्माण मज़दूरों को बच्चे के जन्म के बाद पैसा।
category: women
authority: {en: "Labour Department, Chhattisgarh", hi: "श्रम विभाग, छत्तीसगढ़"}
state: chhattisgarh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/bpsy", copied: 2025-06}

when:
  all:
    - {fact: state, is: chhattisgarh, cite: "portal eligibility/1 bc2c4c40c839-9"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 bc2c4c40c839-9"}
    # The conditions ask for a woman worker, but the description also names men.
    - any:
        - all:
            - {fact: is_pregnant_or_new_mother, is: true, cite: ["portal eligibility/2 9209f737b773-7", "portal details/2 80f0f12deaf5-14"]}
            - {fact: earlier_children, is: [none, one], cite: "portal eligibility/4 53d4eb6c6845-11"}
        - all:
            - {fact: gender, is: male}
            - {fact: birth_in_family, is: true}
            - confirm:
                en: It is your first or second child. A husband is paid if his registered wife died giving birth. Otherwise, ask whether a man's card counts.
                hi: यह आपका पहला या दूसरा बच्चा है। पंजीकृत पत्नी की प्रसव में मौत होने पर पैसा पति को मिलता है। वरना पूछ लें कि पुरुष के कार्ड पर मिलेगा या नहीं।
          cite: ["portal details/3 945dd26a9e24-27", "portal eligibility/4 53d4eb6c6845-11", "portal eligibility/6 04f3a0d8e434-27"]
    - {fact: occupations, has: construction_worker, cite: "portal eligibility/5 2d8ccce7891c-13"}
    - {fact: documents, has: construction_board_card, cite: "portal eligibility/3 79851cad2755-11"}
    - {fact: construction_board_months, at_least: 3, cite: "portal eligibility/5 2d8ccce7891c-13", found_only: "the page says 90 days, which is taken as 3 months"}
    - confirm: {en: Your board membership has not lapsed., hi: बोर्ड में आपकी सदस्यता अभी चालू है।}
      cite: "portal exclusions/2 1a6613885e41-10"
    - any:
        - {fact: household_government_job, is: false}
        - confirm:
            en: Your husband or wife does not work for a government or public body.
            hi: आपके पति या पत्नी किसी सरकारी या सार्वजनिक संस्था में काम नहीं करते।
      cite: "portal exclusions/1 60ab77ddda41-10"

benefits:
  - kind: cash
    period: once
    text: {en: Paid after the birth, hi: बच्चे के जन्म के बाद}
    amounts:
      - {value: 20000, cite: "portal benefits/1 9c43140fbcad-22"}
availability:
  - {status: open, since: 2010-03-04, cite: "portal open_date/1 483f0a613595-3"}

documents:
  needed: [construction_board_card, mobile_number]
  cite: ["portal details/3 945dd26a9e24-27", "portal application/26 abe5e44e80ea-20"]
steps:
  - en: On the labour department's website, choose the construction workers' board and apply for a scheme.
    hi: श्रम विभाग की वेबसाइट पर निर्माण मज़दूर बोर्ड चुनें और योजना का आवेदन खोलें।
  - en: Enter your district, your registration number and the code sent to your phone.
    hi: अपना ज़िला, पंजीकरण नंबर और फ़ोन पर आया कोड डालें।
  - en: Pick this scheme, upload your papers and send the form.
    hi: यह योजना चुनें, कागज़ अपलोड करें और फ़ॉर्म भेजें।
offices: [construction_board]
links:
  - {url: "https://cglabour.nic.in/userlogin.aspx", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical:
  state: chhattisgarh
  is_domiciled: true
  gender: female
  is_pregnant_or_new_mother: true
  birth_in_family: true
  earlier_children: none
  occupations: [construction_worker]
  documents: [construction_board_card]
  construction_board_months: 3
  household_government_job: false
cases:
  - {name: a first child after three months on the board, expect: to_confirm, confirm_points: 1, amounts: [20000]}
  - {name: a second child, given: {earlier_children: one, construction_board_months: 40}, expect: to_confirm}
  - {name: a third child, given: {earlier_children: two_or_more}, expect: not_eligible}
  - {name: registered too recently, given: {construction_board_months: 2}, expect: not_eligible}
  - {name: never registered, given: {documents: []}, without: [construction_board_months], expect: not_eligible}
  - {name: does other work, given: {occupations: [farmer]}, expect: not_eligible}
  - {name: the baby is a relative's, given: {is_pregnant_or_new_mother: false}, expect: not_eligible}
  - {name: a father is told to ask, given: {gender: male, is_pregnant_or_new_mother: false}, expect: to_confirm, confirm_points: 2}
  - {name: a man with no birth at home, given: {gender: male, is_pregnant_or_new_mother: false, birth_in_family: false}, expect: not_eligible}
  - {name: a government job at home, given: {household_government_job: true}, expect: to_confirm, confirm_points: 2}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
