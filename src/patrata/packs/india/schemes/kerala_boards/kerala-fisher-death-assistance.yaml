id: kerala-fisher-death-assistance
name:
  en: Help for the family when a fisher dies
  hi: मछुआरे की मृत्यु पर परिवार को मदद
  ml: മത്സ്യത്തൊഴിലാളി മരിച്ചാൽ ആശ്രിതർക്ക് ധനസഹായം
summary:
  en: "Money for the dependants of a Board member who dies, whatever the cause. Apply within 3 months."
  hi: बोर्ड के सदस्य की किसी भी कारण से मृत्यु होने पर आश्रितों को पैसा। 3 महीने के अंदर आवेदन करें।
  ml: ബോർഡ് അംഗം ഏതു കാരണത്താൽ മരിച്ചാലും ആശ്രിതർക്ക് ധനസഹായം. 3 മാസത്തിനകം അപേക്ഷിക്കണം.
category: insurance
authority:
  en: Kerala Fishermen's Welfare Fund Board
  hi: केरल मछुआरा कल्याण कोष बोर्ड
  ml: കേരള മത്സ്യത്തൊഴിലാളി ക്ഷേമനിധി ബോർഡ്
state: kerala
encoded_by: model

sources:
  guideline:
    url: "https://fisheries.kerala.gov.in/sites/default/files/inline-files/Scheme%20approved%202025%20KFWFB_0.pdf"
    title: Fishermen's Welfare Fund Board scheme guideline
    kind: order
    dated: "2025"
    transcribed: true
    copied: 2026-09-23
    covers: [["guideline text/68 491424a1c863-10", "guideline text/72 edc7dca5e97e-10"]]

when:
  all:
    - {fact: state, is: kerala, cite: "guideline text/68 491424a1c863-10"}
    - {fact: kerala_family_membership, has: fisher_died, cite: "guideline text/68 491424a1c863-10"}
    - any:
        - {fact: deceased_age, below: 60, cite: "guideline text/69 1c8bf2c9605f-11"}
        - confirm:
            en: "If the member was 60 or older, they were still working, on the Board's list and paying on time."
            hi: "सदस्य की उम्र 60 या ज़्यादा थी, तो वे तब भी काम करते थे, बोर्ड की सूची में थे और समय पर अंशदान देते थे।"
            ml: "അംഗത്തിന് 60 വയസ്സോ അതിലധികമോ ആയിരുന്നെങ്കിൽ, തൊഴിൽ തുടരുകയും പട്ടികയിൽ പേരുണ്ടായിരിക്കുകയും വിഹിതം മുടങ്ങാതെ അടയ്ക്കുകയും ചെയ്തിരിക്കണം."
          cite: "guideline text/71 7c0ee3c25ed9-19"
    - fact: kerala_board_dues
      is: paid
      remedy:
        text:
          en: "Ask the Fisheries Officer to check the passbook, and whether what was owed can still be paid. The rules we have do not say."
          hi: फ़िशरीज़ ऑफ़िसर से पासबुक जँचवाएँ और पूछें कि बकाया अब भी भरा जा सकता है या नहीं। हमारे पास मौजूद नियमों में यह नहीं लिखा।
          ml: "പാസ് ബുക്ക് ഫിഷറീസ് ഓഫീസറെ കാണിച്ച്, കുടിശ്ശിക ഇനി അടയ്ക്കാനാകുമോ എന്ന് ചോദിക്കുക. ഞങ്ങളുടെ പക്കലുള്ള ചട്ടങ്ങളിൽ അത് പറയുന്നില്ല."
        office: kerala_fisheries_officer
      cite: "guideline text/70 6dfdeebcdf0c-4"
    - confirm:
        en: "You depended on the fisher who died, and apply within 3 months of the death."
        hi: "आप मृतक मछुआरे पर आश्रित थे, और मृत्यु के 3 महीने के अंदर आवेदन कर रहे हैं।"
        ml: നിങ്ങൾ മരിച്ച മത്സ്യത്തൊഴിലാളിയെ ആശ്രയിച്ചിരുന്നു; മരണം നടന്ന് 3 മാസത്തിനകം അപേക്ഷിക്കുന്നു.
      cite: ["guideline text/68 491424a1c863-10", "guideline text/72 edc7dca5e97e-10"]
    - confirm:
        en: We have only part of this scheme's rules. Ask the office what else is required.
        hi: हमारे पास इस योजना के पूरे नियम नहीं हैं। कार्यालय से पूछें कि और क्या शर्तें हैं।
        ml: ഈ പദ്ധതിയുടെ വ്യവസ്ഥകൾ മുഴുവനായി ഞങ്ങളുടെ പക്കലില്ല. മറ്റെന്തൊക്കെ വേണമെന്ന് ഓഫീസിൽ ചോദിക്കുക.
      cite: "guideline text/68 491424a1c863-10"

benefits:
  - kind: cash
    per: household
    text:
      en: One payment to the dependants. Ask the office for the amount.
      hi: आश्रितों को एक बार पैसा। रकम कार्यालय से पूछें।
      ml: ആശ്രിതർക്ക് ഒറ്റത്തവണ സഹായം. തുക ഓഫീസിൽ ചോദിക്കുക.
documents:
  needed: [fisher_board_passbook, death_certificate, heir_certificate, aadhaar, bank_account]
  cite:
    - "guideline text/74 e12dfd535161-7"
    - "guideline text/75 77cde25eec57-2"
    - "guideline text/76 291c9e647933-4"
    - "guideline text/77 7c3b58212346-5"
    - "guideline text/78 c1855b153f9b-5"

steps:
  - en: Have the Fisheries Officer attest a copy of the member's Board passbook.
    hi: सदस्य की बोर्ड पासबुक की कॉपी फ़िशरीज़ ऑफ़िसर से सत्यापित कराएँ।
    ml: അംഗത്തിന്റെ മത്സ്യബോർഡ് പാസ് ബുക്കിന്റെ പകർപ്പ് ഫിഷറീസ് ഓഫീസറെക്കൊണ്ട് സാക്ഷ്യപ്പെടുത്തുക.
  - en: "Give 2 copies of the application, with the documents, to the Fisheries Officer within 3 months."
    hi: आवेदन की 2 कॉपी दस्तावेज़ों के साथ 3 महीने के अंदर फ़िशरीज़ ऑफ़िसर को दें।
    ml: അപേക്ഷയുടെ 2 പകർപ്പുകൾ രേഖകൾ സഹിതം 3 മാസത്തിനകം ഫിഷറീസ് ഓഫീസർക്ക് നൽകുക.
offices: [kerala_fisheries_officer, kerala_fisheries_district]

typical: {state: kerala, deceased_age: 59, kerala_family_membership: [fisher_died], kerala_board_dues: paid}
cases:
  - {name: a member died at 59, expect: to_confirm, confirm_points: 2}
  - {name: died at 60, given: {deceased_age: 60}, expect: to_confirm, confirm_points: 3}
  - {name: no member has died, given: {kerala_family_membership: [fisher]}, expect: not_eligible}
  - {name: payments are owed, given: {kerala_board_dues: behind}, expect: not_eligible}
  - {name: the membership lapsed, given: {kerala_board_dues: lapsed}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
