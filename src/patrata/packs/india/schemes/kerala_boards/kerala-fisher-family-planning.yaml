id: kerala-fisher-family-planning
name:
  en: Family planning help for fishers
  hi: मछुआरों को परिवार नियोजन सहायता
  ml: മത്സ്യത്തൊഴിലാളികൾക്ക് കുടുംബാസൂത്രണ ധനസഹായം
summary:
  en: "Help from the Board after a family planning operation. We know how to apply, but not the full rules."
  hi: "परिवार नियोजन के ऑपरेशन के बाद बोर्ड से मदद। हमें आवेदन का तरीका पता है, पूरे नियम नहीं।"
  ml: കുടുംബാസൂത്രണ ശസ്ത്രക്രിയയ്ക്കുശേഷം ബോർഡിന്റെ സഹായം. അപേക്ഷിക്കേണ്ട രീതി അറിയാം; മുഴുവൻ വ്യവസ്ഥകൾ ഞങ്ങളുടെ പക്കലില്ല.
category: health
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
    covers: [["guideline text/91 a54eb104d1c4-15", "guideline text/91 a54eb104d1c4-15"]]
  overview:
    url: "https://fisheries.kerala.gov.in/en/kfwfb"
    title: Fisheries Department page on the Fishermen's Welfare Fund Board
    kind: page
    copied: 2026-09
    supporting: "a general page on the Board, cited only for who its members are"

when:
  all:
    - {fact: state, is: kerala, cite: "guideline text/91 a54eb104d1c4-15"}
    - {fact: kerala_family_membership, has: fisher, cite: "guideline text/93 af95be1f333a-9"}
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
        en: "A government doctor did the family planning operation, and you apply within 60 days of it."
        hi: "परिवार नियोजन का ऑपरेशन सरकारी डॉक्टर ने किया, और आप उसके 60 दिन के अंदर आवेदन कर रहे हैं।"
        ml: കുടുംബാസൂത്രണ ശസ്ത്രക്രിയ നടത്തിയത് സർക്കാർ ഡോക്ടറാണ്; 60 ദിവസത്തിനകം അപേക്ഷിക്കുന്നു.
      cite: ["guideline text/91 a54eb104d1c4-15", "guideline text/92 c744eb02c6bc-7"]
    - confirm:
        en: We have only part of this scheme's rules. Ask the office what else is required.
        hi: हमारे पास इस योजना के पूरे नियम नहीं हैं। कार्यालय से पूछें कि और क्या शर्तें हैं।
        ml: ഈ പദ്ധതിയുടെ വ്യവസ്ഥകൾ മുഴുവനായി ഞങ്ങളുടെ പക്കലില്ല. മറ്റെന്തൊക്കെ വേണമെന്ന് ഓഫീസിൽ ചോദിക്കുക.
      cite: "guideline text/90 ba15cc19123b-10"

benefits:
  - kind: cash
    per: household
    text:
      en: Help after the operation. Ask the office for the amount.
      hi: ऑपरेशन के बाद मदद। रकम कार्यालय से पूछें।
      ml: ശസ്ത്രക്രിയയ്ക്കുശേഷം സഹായം. തുക ഓഫീസിൽ ചോദിക്കുക.
documents:
  needed: [medical_certificate, fisher_board_passbook]
  cite: ["guideline text/92 c744eb02c6bc-7", "guideline text/93 af95be1f333a-9"]

steps:
  - en: Have the Fisheries Officer attest a copy of the member's Board passbook.
    hi: सदस्य की बोर्ड पासबुक की कॉपी फ़िशरीज़ ऑफ़िसर से सत्यापित कराएँ।
    ml: അംഗത്തിന്റെ മത്സ്യബോർഡ് പാസ് ബുക്കിന്റെ പകർപ്പ് ഫിഷറീസ് ഓഫീസറെക്കൊണ്ട് സാക്ഷ്യപ്പെടുത്തുക.
  - en: "Give 2 copies of the application, with the documents, to the Fisheries Officer within 60 days."
    hi: आवेदन की 2 कॉपी दस्तावेज़ों के साथ 60 दिन के अंदर फ़िशरीज़ ऑफ़िसर को दें।
    ml: അപേക്ഷയുടെ 2 പകർപ്പുകൾ രേഖകൾ സഹിതം 60 ദിവസത്തിനകം ഫിഷറീസ് ഓഫീസർക്ക് നൽകുക.
offices: [kerala_fisheries_officer, kerala_fisheries_district]

typical: {state: kerala, kerala_family_membership: [fisher], kerala_board_dues: paid}
cases:
  - {name: a member's family, expect: to_confirm, confirm_points: 2}
  - {name: no member in the family, given: {kerala_family_membership: []}, expect: not_eligible}
  - {name: the membership lapsed, given: {kerala_board_dues: lapsed}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
