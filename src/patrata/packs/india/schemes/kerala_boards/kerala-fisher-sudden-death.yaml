id: kerala-fisher-sudden-death
name:
  en: Help after a sudden death while fishing
  hi: मछली पकड़ते समय अचानक मृत्यु पर मदद
  ml: മത്സ്യബന്ധനത്തിനിടയിലെ ആകസ്മിക മരണത്തിന് ധനസഹായം
summary:
  en: "Money for the dependants of a fisher who died suddenly at work, when it was not an accident and the group insurance does not pay."
  hi: "काम पर अचानक मरने वाले मछुआरे के आश्रितों को पैसा, जब मृत्यु दुर्घटना से न हुई हो और समूह बीमा से पैसा न मिले।"
  ml: ജോലിക്കിടെ അപകടം മൂലമല്ലാതെ പെട്ടെന്ന് മരിച്ച മത്സ്യത്തൊഴിലാളിക്ക് ഗ്രൂപ്പ് ഇൻഷുറൻസ് കിട്ടാത്തപ്പോൾ ആശ്രിതർക്ക് ധനസഹായം.
category: insurance
authority:
  en: Kerala Fishermen's Welfare Fund Board
  hi: केरल मछुआरा कल्याण कोष बोर्ड
  ml: കേരള മത്സ്യത്തൊഴിലാളി ക്ഷേമനിധി ബോർഡ്
state: kerala
encoded_by: model
narrow: 2

sources:
  guideline:
    url: "https://fisheries.kerala.gov.in/sites/default/files/inline-files/Scheme%20approved%202025%20KFWFB_0.pdf"
    title: Fishermen's Welfare Fund Board scheme guideline
    kind: order
    dated: "2025"
    transcribed: true
    copied: 2026-09-23
    covers: [["guideline text/18 dea7b458404f-19", "guideline text/21 34f718933472-20"]]

when:
  all:
    - {fact: state, is: kerala, cite: "guideline text/18 dea7b458404f-19"}
    - {fact: kerala_family_membership, has: fisher_died, cite: "guideline text/18 dea7b458404f-19"}
    - any:
        - {fact: deceased_age, below: 60, cite: "guideline text/19 a3943c5831cb-11"}
        - confirm:
            en: "If the member was 60 or older, they were still working, on the Board's list and paying on time."
            hi: "सदस्य की उम्र 60 या ज़्यादा थी, तो वे तब भी काम करते थे, बोर्ड की सूची में थे और समय पर अंशदान देते थे।"
            ml: "അംഗത്തിന് 60 വയസ്സോ അതിലധികമോ ആയിരുന്നെങ്കിൽ, തൊഴിൽ തുടരുകയും പട്ടികയിൽ പേരുണ്ടായിരിക്കുകയും വിഹിതം മുടങ്ങാതെ അടയ്ക്കുകയും ചെയ്തിരിക്കണം."
          cite: "guideline text/21 34f718933472-20"
    - fact: kerala_board_dues
      is: paid
      remedy:
        text:
          en: "Ask the Fisheries Officer to check the passbook, and whether what was owed can still be paid. The rules we have do not say."
          hi: फ़िशरीज़ ऑफ़िसर से पासबुक जँचवाएँ और पूछें कि बकाया अब भी भरा जा सकता है या नहीं। हमारे पास मौजूद नियमों में यह नहीं लिखा।
          ml: "പാസ് ബുക്ക് ഫിഷറീസ് ഓഫീസറെ കാണിച്ച്, കുടിശ്ശിക ഇനി അടയ്ക്കാനാകുമോ എന്ന് ചോദിക്കുക. ഞങ്ങളുടെ പക്കലുള്ള ചട്ടങ്ങളിൽ അത് പറയുന്നില്ല."
        office: kerala_fisheries_officer
      cite: "guideline text/20 e4d8e8e074f5-8"
    - confirm:
        en: "You depended on a fisher who died suddenly while fishing or just after, not from an accident or an ordinary illness, and the group insurance does not cover it."
        hi: "आप ऐसे मछुआरे पर आश्रित थे जिसकी मछली पकड़ते समय या उसके तुरंत बाद अचानक मृत्यु हुई, दुर्घटना या आम बीमारी से नहीं, और समूह बीमा इस पर लागू नहीं है।"
        ml: നിങ്ങൾ ആശ്രയിച്ചിരുന്ന മത്സ്യത്തൊഴിലാളി മീൻപിടിത്തത്തിനിടെയോ തൊട്ടുപിന്നാലെയോ പെട്ടെന്ന് മരിച്ചു. കാരണം അപകടമോ സാധാരണ രോഗമോ അല്ല; ഗ്രൂപ്പ് ഇൻഷുറൻസിന് അർഹതയുമില്ല.
      cite: ["guideline text/18 dea7b458404f-19", "guideline text/24 cac1c18afe3f-14"]

benefits:
  - kind: cash
    per: household
    text:
      en: One payment to the dependants. Ask the office for the amount.
      hi: आश्रितों को एक बार पैसा। रकम कार्यालय से पूछें।
      ml: ആശ്രിതർക്ക് ഒറ്റത്തവണ സഹായം. തുക ഓഫീസിൽ ചോദിക്കുക.
documents:
  needed: [death_certificate, police_report, fisher_board_passbook, bank_account, aadhaar]
  sometimes: [medical_certificate]
  cite:
    - "guideline text/23 b0c56726bf8d-4"
    - "guideline text/24 cac1c18afe3f-14"
    - "guideline text/25 d5c6dc412717-7"
    - "guideline text/26 18ee086581b2-10"
    - "guideline text/27 934d3dd85efa-5"
    - "guideline text/28 7813cf89b3cb-4"

steps:
  - en: "If the death was in hospital, get the doctor to certify that it was sudden and not from an ordinary illness."
    hi: "मृत्यु अस्पताल में हुई हो तो डॉक्टर से लिखवाएँ कि वह अचानक हुई, आम बीमारी से नहीं।"
    ml: "മരണം ആശുപത്രിയിലായിരുന്നെങ്കിൽ, അത് സാധാരണ രോഗം മൂലമല്ല, അപ്രതീക്ഷിതമായിരുന്നു എന്ന് ഡോക്ടറുടെ സർട്ടിഫിക്കറ്റ് വാങ്ങുക."
  - en: Have the Fisheries Officer attest a copy of the member's Board passbook.
    hi: सदस्य की बोर्ड पासबुक की कॉपी फ़िशरीज़ ऑफ़िसर से सत्यापित कराएँ।
    ml: അംഗത്തിന്റെ മത്സ്യബോർഡ് പാസ് ബുക്കിന്റെ പകർപ്പ് ഫിഷറീസ് ഓഫീസറെക്കൊണ്ട് സാക്ഷ്യപ്പെടുത്തുക.
  - en: "Give 3 copies of the application, with the documents, to the Fisheries Officer."
    hi: आवेदन की 3 कॉपी दस्तावेज़ों के साथ फ़िशरीज़ ऑफ़िसर को दें।
    ml: അപേക്ഷയുടെ 3 പകർപ്പുകൾ രേഖകൾ സഹിതം ഫിഷറീസ് ഓഫീസർക്ക് നൽകുക.
offices: [kerala_fisheries_officer, kerala_fisheries_district]

typical: {state: kerala, deceased_age: 59, kerala_family_membership: [fisher_died], kerala_board_dues: paid}
cases:
  - {name: a member died at 59, expect: to_confirm, confirm_points: 1}
  - {name: died at 60, given: {deceased_age: 60}, expect: to_confirm, confirm_points: 2}
  - {name: no member has died, given: {kerala_family_membership: [fisher]}, expect: not_eligible}
  - {name: payments are owed, given: {kerala_board_dues: behind}, expect: not_eligible}
  - {name: the membership lapsed, given: {kerala_board_dues: lapsed}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
