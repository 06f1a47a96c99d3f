id: mbabocwwb
name: {en: Maternity Benefit for Construction Workers (Assam), hi: निर्माण श्रमिक मातृत्व सहायता (असम)}
aliases: [Assam labour card maternity benefit, ABOCWWB maternity benefit]
summary:
  en: Cash at childbirth for a woman construction worker who holds Assam's labour card.
  hi: असम का लेबर कार्ड रखने वाली महिला निर्माण मज़दूर को बच्चे के जन्म पर पैसा।
category: women
authority: {en: Assam Building and Other Construction Workers Welfare Board, hi: असम भवन एवं अन्य निर्माण श्रमिक कल्याण बोर्ड}
state: assam

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mbabocwwb", copied: 2025-06}

when:
  all:
    - {fact: state, is: assam, cite: "portal eligibility/1 930708c2b04f-9"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 930708c2b04f-9"}
    - any:
        - {fact: gender, is: female}
        - confirm:
            en: The rules speak only of women. Ask whether you can apply as a transgender person.
            hi: नियमों में सिर्फ़ महिलाओं की बात है। पूछ लें कि ट्रांसजेंडर होने पर आप आवेदन कर सकते हैं या नहीं।
      cite: "portal eligibility/2 9209f737b773-7"
    - {fact: occupations, has: construction_worker, cite: "portal eligibility/3 aae34a9f3753-11"}
    - {fact: documents, has: construction_board_card, cite: "portal eligibility/4 01151bc0a1e2-16"}
    - {fact: is_pregnant_or_new_mother, is: true, cite: "portal details/2 a5061a1e1e9a-21"}
    - confirm:
        en: Your membership of Assam's board is still active.
        hi: असम के बोर्ड में आपकी सदस्यता अभी चालू है।
      cite: "portal eligibility/5 fa7171c548e2-10"
    - any:
        - {fact: earlier_children, is: [none, one]}
        - confirm:
            en: It is paid for 2 births only. Ask whether this birth counts, if you have not claimed twice before.
            hi: यह सिर्फ़ 2 बच्चों के जन्म पर मिलता है। पहले दो बार नहीं लिया है, तो पूछ लें कि इस बार मिलेगा या नहीं।
      cite: ["portal eligibility/6 327edc360742-15", "portal details/3 91ced9048832-7"]

benefits:
  - kind: cash
    period: once
    text: {en: Cash for the birth, hi: बच्चे के जन्म पर पैसा}
    amounts:
      - {value: 20000, cite: "portal benefits/1 bf7710a3f721-18"}
documents:
  needed: [construction_board_card, mobile_number]
  cite: ["portal application/17 1f15c4230347-26", "portal application/19 c5f8f45297e2-14"]

steps:
  - en: Log in to the board's portal with your ID or registered mobile number.
    hi: अपनी आईडी या दर्ज मोबाइल नंबर से बोर्ड के पोर्टल पर लॉग इन करें।
  - en: Open Benefit, choose this scheme, fill in the form and upload your papers.
    hi: Benefit खोलें, यह योजना चुनें, फ़ॉर्म भरें और कागज़ अपलोड करें।
  - en: Keep the tracking number. A Common Service Centre can help you.
    hi: ट्रैकिंग नंबर सँभालकर रखें। जन सेवा केंद्र आपकी मदद कर सकता है।
offices: [construction_board, csc]
links:
  - {url: "https://abocwwb.assam.gov.in/", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {state: assam, is_domiciled: true, gender: female, occupations: [construction_worker], documents: [construction_board_card], is_pregnant_or_new_mother: true, earlier_children: none}
cases:
  - {name: a registered worker's first baby, expect: to_confirm, confirm_points: 1, amounts: [20000]}
  - {name: her second baby, given: {earlier_children: one}, expect: to_confirm, confirm_points: 1}
  - {name: a third baby needs asking about, given: {earlier_children: two_or_more}, expect: to_confirm, confirm_points: 2}
  - {name: not expecting, given: {is_pregnant_or_new_mother: false}, expect: not_eligible}
  - {name: a man, given: {gender: male, is_pregnant_or_new_mother: false}, expect: not_eligible}
  - {name: the rules do not address a transgender worker, given: {gender: transgender}, expect: to_confirm, confirm_points: 2}
  - {name: never registered, given: {documents: []}, expect: not_eligible}
  - {name: does other work, given: {occupations: [farmer]}, expect: not_eligible}
  - {name: lives in another state, given: {state: bihar}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
