id: pmuy
name: {en: Pradhan Mantri Ujjwala Yojana (first phase), hi: प्रधानमंत्री उज्ज्वला योजना (पहला चरण)}
aliases: [Ujjwala 1.0, old Ujjwala, पुरानी उज्ज्वला]
summary:
  en: The first phase of free gas connections for women in poor households. New applications go under Ujjwala 2.0.
  hi: गरीब परिवारों की महिलाओं को मुफ़्त गैस कनेक्शन का पहला चरण। नए आवेदन उज्ज्वला 2.0 में होते हैं।
category: food
authority: {en: Ministry of Petroleum and Natural Gas, hi: पेट्रोलियम और प्राकृतिक गैस मंत्रालय}
family: pmuy2

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pmuy", copied: 2025-06}

when:
  all:
    - any:
        - {fact: gender, is: female}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules mention only women and men. Ask whether you can apply as a transgender person.
                hi: नियमों में सिर्फ़ महिलाओं और पुरुषों का ज़िक्र है। पूछ लें कि ट्रांसजेंडर होने पर आप आवेदन कर सकते हैं या नहीं।
      cite: ["portal eligibility/1 c9de8e5ff268-23", "portal exclusions/1 a65d3629111f-10"]
    - {fact: is_adult, is: true, cite: "portal eligibility/1 c9de8e5ff268-23"}
    - {fact: has_lpg_connection, is: false, cite: "portal eligibility/1 c9de8e5ff268-23"}
    - any:
        - all:
            - {fact: social_category, is: [sc, st], cite: "portal eligibility/4 4c458076938e-40"}
            - {fact: is_bpl, is: true, cite: ["portal eligibility/1 c9de8e5ff268-23", "portal brief/1 e26a93df18ac-24"]}
        - {fact: ration_card, is: antyodaya, cite: "portal eligibility/4 4c458076938e-40"}
        - confirm:
            en: Your household is poor, and you can sign the 14-point declaration, are on the SECC survey list, or are in another listed group, such as PM Awas, forest or tea garden families.
            hi: आपका परिवार गरीब है, और आप 14 बिंदुओं वाला घोषणा पत्र दे सकती हैं, या एसईसीसी सर्वे की सूची में हैं, या पीएम आवास, जंगल या चाय बागान वाले परिवारों जैसे किसी तय समूह में हैं।
          cite: ["portal eligibility/3 21abd6bf3055-6", "portal eligibility/4 4c458076938e-40", "portal eligibility/5 cae7b26a87c7-32"]
set_aside:
  - {cite: "portal eligibility/2 827076977a75-10", reason: introduces the list of groups}

benefits:
  - kind: in_kind
    period: once
    per: household
    text: {en: "A connection with a 14.2 kg cylinder, and a free stove and first refill", hi: "14.2 किलो के सिलेंडर वाला कनेक्शन, साथ में मुफ़्त चूल्हा और पहली रिफ़िल"}
    amounts:
      - {value: 1600, cite: "portal benefits/1 7deb5810fa40-16"}
availability:
  - {status: open, since: 2016-05-01, until: 2021-09-30, cite: ["portal open_date/1 656abc5bac5c-3", "portal close_date/1 19d9dc6f59ad-3"]}

documents:
  needed: [aadhaar, ration_card, address_proof, photo, bank_account]
  cite: ["portal application/4 06fc81911176-2", "portal application/5 e51f1007b5d7-2", "portal application/6 20a1a836f8f7-2", "portal application/7 491e59262679-3", "portal application/8 904d1e269a15-2"]
steps:
  - en: On the Ujjwala website, pick a gas company and choose a new Ujjwala 2.0 connection.
    hi: उज्ज्वला की वेबसाइट पर गैस कंपनी चुनें और उज्ज्वला 2.0 का नया कनेक्शन चुनें।
  - en: Send the form, and take its reference number to the gas agency.
    hi: फ़ॉर्म भेजें और उसका संदर्भ नंबर लेकर गैस एजेंसी जाएँ।
offices: [gas_agency]
links:
  - {url: "https://www.pmuy.gov.in/index.aspx", label: {en: Ujjwala website, hi: उज्ज्वला की वेबसाइट}}

typical: {gender: female, age: 18, has_lpg_connection: false, social_category: sc, is_bpl: true, ration_card: priority}
cases:
  - {name: a poor Scheduled Caste woman on the last day, as_of: 2021-09-30, expect: eligible, availability: open, amounts: [1600]}
  - {name: closed from the next day, as_of: 2021-10-01, expect: eligible, availability: closed}
  - {name: a poor Scheduled Tribe woman, given: {social_category: st}, expect: eligible}
  - {name: off the BPL list she must show poverty, given: {is_bpl: false}, expect: to_confirm}
  - {name: other poor households sign a declaration, given: {social_category: obc}, expect: to_confirm}
  - {name: an Antyodaya card is enough, given: {social_category: general, ration_card: antyodaya}, expect: eligible}
  - {name: a girl of 17, given: {age: 17}, expect: not_eligible}
  - {name: a man, given: {gender: male}, expect: not_eligible}
  - {name: the rules do not address a transgender person, given: {gender: transgender}, expect: to_confirm}
  - {name: the household already has gas, given: {has_lpg_connection: true}, expect: not_eligible}
