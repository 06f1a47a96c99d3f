id: jsy1
name: {en: Janani Suraksha Yojana, hi: जननी सुरक्षा योजना}
aliases: [JSY, Janani Suraksha, delivery money, delivery ka paisa, प्रसव सहायता]
summary:
  en: Cash for a mother who gives birth in a government or approved hospital. A BPL mother gets a smaller sum for a birth at home.
  hi: सरकारी या मान्यता वाले अस्पताल में प्रसव कराने पर माँ को नकद मदद। बीपीएल परिवार की माँ को घर पर प्रसव होने पर कुछ कम पैसा मिलता है।
category: women
also_under: [health]
authority: {en: Ministry of Health and Family Welfare, hi: स्वास्थ्य और परिवार कल्याण मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/jsy1", copied: 2026-01}

when:
  all:
    - {fact: is_pregnant_or_new_mother, is: true, cite: "portal eligibility/5 4aadc24d14e0-7"}
    # The page does not say which states are "low performing". BPL and SC/ST are alternatives, as its details say.
    - any:
        - {fact: is_bpl, is: true, cite: ["portal eligibility/9 b772565bbeb4-11", "portal eligibility/12 b772565bbeb4-11"]}
        - {fact: social_category, is: [sc, st], cite: ["portal eligibility/10 3a1f130ff4a1-12", "portal eligibility/13 3a1f130ff4a1-12", "portal details/4 c516317d0589-44"]}
        - confirm:
            en: Your state is one of the "low performing" states, where every mother is paid for a birth in a government hospital. Your ASHA can tell you.
            hi: आपका राज्य उन "कम प्रदर्शन वाले" राज्यों में है जहाँ सरकारी अस्पताल में प्रसव पर हर माँ को पैसा मिलता है। आशा दीदी बता देंगी।
          cite: ["portal eligibility/6 0e69fcd88ce5-23", "portal eligibility/7 6dfcac362354-41"]
    - confirm:
        en: The birth is in a government health centre or general ward, or an approved private hospital. A birth at home counts only with a BPL certificate.
        hi: प्रसव सरकारी स्वास्थ्य केंद्र या जनरल वार्ड में, या मान्यता वाले निजी अस्पताल में हो। घर का प्रसव सिर्फ़ बीपीएल प्रमाण पत्र होने पर गिना जाता है।
      cite: ["portal eligibility/2 e79c4bd83d13-40", "portal eligibility/3 727376cac313-10", "portal eligibility/17 b772565bbeb4-11", "portal eligibility/18 7119df7298f3-12"]
    - confirm:
        en: The baby is still to come, or was born in the past 7 days. The money is meant to be paid in that time, so ask if you missed it.
        hi: बच्चा अभी होना है, या पिछले 7 दिन में हुआ है। पैसा इसी बीच मिलना चाहिए, इसलिए न मिला हो तो पूछ लें।
      cite: "portal benefits/10 9549384ad7b2-18"
set_aside:
  - {cite: "portal eligibility/1 e1d9b8083a8d-4", reason: a heading}
  - {cite: "portal eligibility/4 afd80cf9a319-7", reason: a heading}
  - {cite: "portal eligibility/8 2aa18926f358-7", reason: a heading}
  - {cite: "portal eligibility/11 b745b168cc57-6", reason: a heading}
  - {cite: "portal eligibility/16 96644cebafdb-7", reason: a heading}
  - {cite: "portal eligibility/14 098b1d90a1c4-16", reason: "a document, and listed as one"}
  - {cite: "portal eligibility/15 c4dd4d9d141f-29", reason: "papers to carry to a private hospital, given in the steps"}

benefits:
  - kind: cash
    period: once
    up_to: true
    text:
      en: For a hospital birth. Many states pay less, ₹700 in villages and ₹600 in towns. A BPL birth at home gets ₹500.
      hi: अस्पताल में प्रसव पर। कई राज्यों में कम मिलता है, गाँव में ₹700 और शहर में ₹600। बीपीएल परिवार में घर के प्रसव पर ₹500।
    amounts:
      - {value: 1400, when: {fact: residence, is: rural}, cite: "portal benefits/3 951077eb53fb-16"}
      - {value: 1000, cite: "portal benefits/3 951077eb53fb-16"}

documents:
  needed: [mother_child_card]
  sometimes: [bpl_card, caste_certificate]
  cite: ["portal application/4 5e77b287b757-36", "portal eligibility/14 098b1d90a1c4-16", "portal eligibility/15 c4dd4d9d141f-29"]
steps:
  - en: Register the pregnancy early with your ASHA, nurse or anganwadi worker, and keep the card that she fills in.
    hi: गर्भ की शुरुआत में ही आशा, नर्स या आंगनवाड़ी कार्यकर्ता के पास नाम लिखवाएँ, और उनका भरा कार्ड सँभालकर रखें।
  - en: Take the card when you go to give birth. For a private hospital, also take a referral slip and your BPL or caste certificate.
    hi: प्रसव के लिए जाते समय कार्ड साथ ले जाएँ। निजी अस्पताल के लिए रेफ़रल पर्ची और बीपीएल या जाति प्रमाण पत्र भी ले जाएँ।
  - en: Ask for the money before you leave. It must be paid to the mother and nobody else.
    hi: छुट्टी से पहले पैसे के बारे में पूछें। पैसा सिर्फ़ माँ को ही दिया जाना चाहिए।
offices: [hospital, anganwadi]

typical: {gender: female, is_pregnant_or_new_mother: true, is_bpl: true, social_category: obc, residence: rural}
cases:
  - {name: a BPL mother in a village, expect: to_confirm, confirm_points: 2, amounts: [1400]}
  - {name: a town pays less, given: {residence: urban}, expect: to_confirm, amounts: [1000]}
  - {name: a Scheduled Caste mother need not be BPL, given: {is_bpl: false, social_category: sc}, expect: to_confirm, confirm_points: 2}
  - {name: nor need a Scheduled Tribe mother, given: {is_bpl: false, social_category: st}, expect: to_confirm, confirm_points: 2}
  - {name: for others it depends on the state, given: {is_bpl: false}, expect: to_confirm, confirm_points: 3}
  - {name: not pregnant, given: {is_pregnant_or_new_mother: false}, expect: not_eligible}
