id: kerala-fisher-funeral
name:
  en: Funeral costs of a fisher's dependant
  hi: मछुआरे के आश्रित के अंतिम संस्कार का खर्च
  ml: മത്സ്യത്തൊഴിലാളിയുടെ ആശ്രിതരുടെ മരണാനന്തര ചെലവിന് സഹായം
summary:
  en: Money for the funeral when a Board member loses a close relative who depended on them.
  hi: बोर्ड सदस्य पर आश्रित किसी करीबी की मृत्यु होने पर अंतिम संस्कार के लिए पैसा।
  ml: ബോർഡ് അംഗത്തെ ആശ്രയിച്ചിരുന്ന അടുത്ത ബന്ധു മരിച്ചാൽ സംസ്കാരച്ചെലവിന് സഹായം.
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
    covers: [["guideline text/44 e620a4d233f0-13", "guideline text/46 fab72dce8a92-16"]]
  overview:
    url: "https://fisheries.kerala.gov.in/en/kfwfb"
    title: Fisheries Department page on the Fishermen's Welfare Fund Board
    kind: page
    copied: 2026-09
    supporting: "a general page on the Board, cited only for who its members are"

when:
  all:
    - {fact: state, is: kerala, cite: "guideline text/44 e620a4d233f0-13"}
    - {fact: kerala_family_membership, has: fisher, cite: ["guideline text/44 e620a4d233f0-13", "guideline text/48 6a7aac435c43-8"]}
    - {fact: death_in_family, is: true, cite: "guideline text/44 e620a4d233f0-13"}
    - fact: kerala_board_dues
      is_not: lapsed
      remedy:
        text:
          en: "Ask the Fisheries Officer how to pay what is owed or restore the membership, and whether this claim can then be made."
          hi: "फ़िशरीज़ ऑफ़िसर से पूछें कि बकाया कैसे भरें या सदस्यता कैसे बहाल कराएँ, और उसके बाद यह दावा हो सकता है या नहीं।"
          ml: "കുടിശ്ശിക അടയ്ക്കാനോ അംഗത്വം പുനഃസ്ഥാപിക്കാനോ എന്തു ചെയ്യണമെന്നും, അതിനുശേഷം ഈ സഹായത്തിന് അപേക്ഷിക്കാമോ എന്നും ഫിഷറീസ് ഓഫീസറോട് ചോദിക്കുക."
        office: kerala_fisheries_officer
      cite: "overview text/3 e0592786b8ae-48"
    - confirm:
        en: "The one who died was a fisher member's parent, husband or wife, minor son or unmarried daughter, and the member applies within 3 months."
        hi: "मृतक मछुआरा सदस्य के माता-पिता, पति या पत्नी, नाबालिग बेटा या अविवाहित बेटी थे, और सदस्य 3 महीने के अंदर आवेदन कर रहा है।"
        ml: മരിച്ചത് മത്സ്യത്തൊഴിലാളി അംഗത്തിന്റെ അച്ഛനോ അമ്മയോ ജീവിതപങ്കാളിയോ പ്രായപൂർത്തിയാകാത്ത മകനോ അവിവാഹിതയായ മകളോ ആണ്; അംഗം 3 മാസത്തിനകം അപേക്ഷിക്കുന്നു.
      cite: ["guideline text/45 fe918c6fdc4a-20", "guideline text/46 fab72dce8a92-16"]

benefits:
  - kind: cash
    per: household
    text:
      en: One payment for the funeral. Ask the office for the amount.
      hi: अंतिम संस्कार के लिए एक बार पैसा। रकम कार्यालय से पूछें।
      ml: സംസ്കാരത്തിന് ഒറ്റത്തവണ സഹായം. തുക ഓഫീസിൽ ചോദിക്കുക.
documents:
  needed: [death_certificate, fisher_board_passbook, heir_certificate]
  cite: ["guideline text/47 c29a0cfcd27f-4", "guideline text/48 6a7aac435c43-8", "guideline text/49 96d4f6ac000a-5"]

steps:
  - en: Have the Fisheries Officer attest a copy of the member's Board passbook.
    hi: सदस्य की बोर्ड पासबुक की कॉपी फ़िशरीज़ ऑफ़िसर से सत्यापित कराएँ।
    ml: അംഗത്തിന്റെ മത്സ്യബോർഡ് പാസ് ബുക്കിന്റെ പകർപ്പ് ഫിഷറീസ് ഓഫീസറെക്കൊണ്ട് സാക്ഷ്യപ്പെടുത്തുക.
  - en: "Give 2 copies of the application, with the documents, to the Fisheries Officer within 3 months."
    hi: आवेदन की 2 कॉपी दस्तावेज़ों के साथ 3 महीने के अंदर फ़िशरीज़ ऑफ़िसर को दें।
    ml: അപേക്ഷയുടെ 2 പകർപ്പുകൾ രേഖകൾ സഹിതം 3 മാസത്തിനകം ഫിഷറീസ് ഓഫീസർക്ക് നൽകുക.
offices: [kerala_fisheries_officer, kerala_fisheries_district]

typical: {state: kerala, death_in_family: true, kerala_family_membership: [fisher], kerala_board_dues: paid}
cases:
  - {name: a death in a member's family, expect: to_confirm, confirm_points: 1}
  - {name: no death, given: {death_in_family: false}, expect: not_eligible}
  - {name: no member in the family, given: {kerala_family_membership: []}, expect: not_eligible}
  - {name: the membership lapsed, given: {kerala_board_dues: lapsed}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
