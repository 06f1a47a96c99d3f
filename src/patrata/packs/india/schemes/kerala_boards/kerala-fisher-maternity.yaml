id: kerala-fisher-maternity
name:
  en: Maternity help for fishing families
  hi: मछुआरा परिवारों को प्रसव सहायता
  ml: മത്സ്യത്തൊഴിലാളി പ്രസവ ശുശ്രൂഷാ ധനസഹായം
summary:
  en: "A small payment for childbirth, for a woman who is a working Board member or a member's wife."
  hi: काम कर रही बोर्ड सदस्य महिला या सदस्य की पत्नी को प्रसव पर थोड़ी रकम।
  ml: സജീവ ബോർഡ് അംഗമായ സ്ത്രീക്കോ അംഗത്തിന്റെ ഭാര്യക്കോ പ്രസവത്തിന് ചെറിയ ധനസഹായം.
category: women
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
    covers: [["guideline text/111 48684c393814-9", "guideline text/116 bf71a578235e-20"]]

when:
  all:
    - {fact: state, is: kerala, cite: "guideline text/111 48684c393814-9"}
    - fact: kerala_family_membership
      has: fisher
      cite: ["guideline text/112 7c4e6bd6938a-20", "guideline text/113 4307cf0e636e-9", "guideline text/114 b04db4eb2a58-12"]
    - {fact: birth_in_family, is: true, cite: "guideline text/112 7c4e6bd6938a-20"}
    - fact: kerala_board_dues
      is: paid
      remedy:
        text:
          en: "Ask the Fisheries Officer how to pay what is owed or restore the membership, and whether this claim can then be made."
          hi: "फ़िशरीज़ ऑफ़िसर से पूछें कि बकाया कैसे भरें या सदस्यता कैसे बहाल कराएँ, और उसके बाद यह दावा हो सकता है या नहीं।"
          ml: "കുടിശ്ശിക അടയ്ക്കാനോ അംഗത്വം പുനഃസ്ഥാപിക്കാനോ എന്തു ചെയ്യണമെന്നും, അതിനുശേഷം ഈ സഹായത്തിന് അപേക്ഷിക്കാമോ എന്നും ഫിഷറീസ് ഓഫീസറോട് ചോദിക്കുക."
        office: kerala_fisheries_officer
      cite: "guideline text/112 7c4e6bd6938a-20"
    - confirm:
        en: "The mother is 19 or older, and is a working fisher member or the wife of one."
        hi: "माँ 19 साल या ज़्यादा की है, और काम कर रही मछुआरा सदस्य या ऐसे सदस्य की पत्नी है।"
        ml: അമ്മയ്ക്ക് 19 വയസ്സെങ്കിലും ഉണ്ട്; സജീവ മത്സ്യത്തൊഴിലാളി അംഗമോ അംഗത്തിന്റെ ഭാര്യയോ ആണ്.
      cite: ["guideline text/112 7c4e6bd6938a-20", "guideline text/115 84392be0928b-9"]
    - confirm:
        en: The claim is due within 2 to 8 weeks of the delivery date. Ask early whether that means before or after it.
        hi: आवेदन प्रसव की तारीख के 2 से 8 हफ़्ते के अंदर देना होता है। पहले ही पूछ लें कि यह तारीख से पहले है या बाद में।
        ml: പ്രസവത്തീയതിക്ക് 2 മുതൽ 8 ആഴ്ചയ്ക്കുള്ളിൽ അപേക്ഷിക്കണം. അത് മുമ്പോ ശേഷമോ എന്ന് നേരത്തേ ചോദിക്കുക.
      cite: "guideline text/116 bf71a578235e-20"
set_aside:
  - {cite: "guideline text/111 48684c393814-9", reason: says what the scheme is for}

benefits:
  - kind: cash
    period: once
    per: household
    text:
      en: For care at childbirth
      hi: प्रसव की देखभाल के लिए
      ml: പ്രസവ ശുശ്രൂഷയ്ക്ക്
    amounts:
      - {value: 750, cite: "guideline text/112 7c4e6bd6938a-20"}
documents:
  needed: [medical_certificate, marriage_proof, age_proof]
  cite: ["guideline text/117 b3983eb0b313-10", "guideline text/118 f0cc0b035b1f-5", "guideline text/119 86063fe42f73-5"]

steps:
  - en: "Get a certificate from an MBBS doctor. If the mother is not a member, her husband applies."
    hi: एमबीबीएस डॉक्टर से प्रमाण पत्र लें। माँ सदस्य न हो तो पति आवेदन करे।
    ml: എം.ബി.ബി.എസ്. ഡോക്ടറുടെ സർട്ടിഫിക്കറ്റ് വാങ്ങുക. അമ്മ അംഗമല്ലെങ്കിൽ ഭർത്താവാണ് അപേക്ഷിക്കേണ്ടത്.
  - en: "Give 2 copies of the application, with the documents, to the Fisheries Officer."
    hi: आवेदन की 2 कॉपी दस्तावेज़ों के साथ फ़िशरीज़ ऑफ़िसर को दें।
    ml: അപേക്ഷയുടെ 2 പകർപ്പുകൾ രേഖകൾ സഹിതം ഫിഷറീസ് ഓഫീസർക്ക് നൽകുക.
offices: [kerala_fisheries_officer, kerala_fisheries_district]

typical: {state: kerala, birth_in_family: true, kerala_family_membership: [fisher], kerala_board_dues: paid}
cases:
  - {name: a birth in a member's family, expect: to_confirm, confirm_points: 2, amounts: [750]}
  - {name: no birth, given: {birth_in_family: false}, expect: not_eligible}
  - {name: no member in the family, given: {kerala_family_membership: []}, expect: not_eligible}
  - {name: payments are owed, given: {kerala_board_dues: behind}, expect: not_eligible}
  - {name: the membership lapsed, given: {kerala_board_dues: lapsed}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
