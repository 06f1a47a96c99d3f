id: kerala-fisher-marriage
name:
  en: Marriage help for fishers' daughters
  hi: मछुआरों की बेटियों की शादी में मदद
  ml: മത്സ്യത്തൊഴിലാളികളുടെ പെൺമക്കൾക്ക് വിവാഹ ധനസഹായം
summary:
  en: "Money for the wedding of a Board member's daughter, or of a bride who is a member herself, in a family with little income."
  hi: "कम आमदनी वाले परिवार में बोर्ड सदस्य की बेटी की, या खुद सदस्य दुल्हन की शादी के लिए पैसा।"
  ml: വരുമാനം കുറഞ്ഞ കുടുംബത്തിലെ ബോർഡ് അംഗത്തിന്റെ മകളുടെയോ അംഗമായ വധുവിന്റെയോ വിവാഹത്തിന് ധനസഹായം.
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
    covers: [["guideline text/30 44dfe8470fa7-8", "guideline text/37 33a05db22d60-12"]]

when:
  all:
    - {fact: state, is: kerala, cite: "guideline text/30 44dfe8470fa7-8"}
    - {fact: wedding_in_family, is: true, cite: "guideline text/30 44dfe8470fa7-8"}
    - any:
        - {fact: fisher_board_years, at_least: 3, cite: "guideline text/36 4d134d8bcb38-17"}
        - all:
            - any:
                - {fact: kerala_family_membership, has: fisher_died}
                - all:
                    - {fact: kerala_family_membership, has: fisher}
                    - {fact: kerala_membership, lacks: fisher}
            - confirm:
                en: "The bride or her parent, living or dead, is or was a fisher member who first paid in at least 3 years ago."
                hi: "दुल्हन या उसके माता-पिता (जीवित या मृत) में से कोई मछुआरा सदस्य है या था, और पहला अंशदान दिए कम से कम 3 साल हो गए।"
                ml: വധുവോ അവളുടെ രക്ഷിതാവോ (മരിച്ചുപോയെങ്കിലും) മത്സ്യത്തൊഴിലാളി അംഗമാണ്; ആദ്യ വിഹിതം അടച്ചിട്ട് 3 വർഷമെങ്കിലും ആയി.
          cite: ["guideline text/31 0f0a6fc02ce5-37", "guideline text/36 4d134d8bcb38-17"]
    - {fact: family_income, below: 50000, cite: "guideline text/34 71aae037b40e-12"}
    - fact: kerala_board_dues
      is: paid
      remedy:
        text:
          en: "Ask the Fisheries Officer how to pay what is owed or restore the membership, and whether this claim can then be made."
          hi: "फ़िशरीज़ ऑफ़िसर से पूछें कि बकाया कैसे भरें या सदस्यता कैसे बहाल कराएँ, और उसके बाद यह दावा हो सकता है या नहीं।"
          ml: "കുടിശ്ശിക അടയ്ക്കാനോ അംഗത്വം പുനഃസ്ഥാപിക്കാനോ എന്തു ചെയ്യണമെന്നും, അതിനുശേഷം ഈ സഹായത്തിന് അപേക്ഷിക്കാമോ എന്നും ഫിഷറീസ് ഓഫീസറോട് ചോദിക്കുക."
        office: kerala_fisheries_officer
      cite: "guideline text/35 8b68009a8d92-8"
    - confirm:
        en: "The bride is a member or a member's daughter, is 18 or older on the day, and the claim is made within 60 days of the wedding."
        hi: "दुल्हन सदस्य या सदस्य की बेटी है, शादी के दिन 18 साल या ज़्यादा की है, और आवेदन शादी के 60 दिन के अंदर हो रहा है।"
        ml: വധു അംഗമോ അംഗത്തിന്റെ മകളോ ആണ്; വിവാഹദിവസം 18 വയസ്സ് തികഞ്ഞു; വിവാഹം കഴിഞ്ഞ് 60 ദിവസത്തിനകം അപേക്ഷിക്കുന്നു.
      cite:
        - "guideline text/30 44dfe8470fa7-8"
        - "guideline text/31 0f0a6fc02ce5-37"
        - "guideline text/33 58d469598c83-10"
        - "guideline text/37 33a05db22d60-12"
    - confirm:
        en: "Members over 60, pensioners and their widows get it for just one daughter, and only if they never had it before."
        hi: "60 से ऊपर के सदस्यों, पेंशन पाने वालों और उनकी विधवाओं को यह एक ही बेटी के लिए मिलती है, और तभी जब पहले कभी न मिली हो।"
        ml: "60 കഴിഞ്ഞ അംഗങ്ങൾക്കും പെൻഷൻകാർക്കും അവരുടെ വിധവകൾക്കും, മുമ്പ് കിട്ടിയിട്ടില്ലെങ്കിൽ, ഒരു മകൾക്ക് മാത്രമേ ലഭിക്കൂ."
      cite: "guideline text/32 18c551769084-13"
    - confirm:
        en: We have only part of this scheme's rules. Ask the office what else is required.
        hi: हमारे पास इस योजना के पूरे नियम नहीं हैं। कार्यालय से पूछें कि और क्या शर्तें हैं।
        ml: ഈ പദ്ധതിയുടെ വ്യവസ്ഥകൾ മുഴുവനായി ഞങ്ങളുടെ പക്കലില്ല. മറ്റെന്തൊക്കെ വേണമെന്ന് ഓഫീസിൽ ചോദിക്കുക.
      cite: "guideline text/31 0f0a6fc02ce5-37"

benefits:
  - kind: cash
    per: household
    text:
      en: One payment for the wedding. Ask the office for the amount.
      hi: शादी के लिए एक बार पैसा। रकम कार्यालय से पूछें।
      ml: വിവാഹത്തിന് ഒറ്റത്തവണ സഹായം. തുക ഓഫീസിൽ ചോദിക്കുക.
documents:
  needed: [age_proof, ration_card, fisher_board_passbook, marriage_proof, aadhaar]
  sometimes: [income_certificate]
  cite:
    - "guideline text/38 1128b68df261-5"
    - "guideline text/39 b7846a9bcc4b-13"
    - "guideline text/40 d4e95b294e8b-8"
    - "guideline text/41 fdcfea6e99ff-7"
    - "guideline text/42 8ad28333435b-5"

steps:
  - en: Get the marriage certificate from your local body.
    hi: अपनी पंचायत या नगर निकाय से शादी का प्रमाण पत्र लें।
    ml: തദ്ദേശസ്ഥാപനത്തിൽ നിന്ന് വിവാഹ സർട്ടിഫിക്കറ്റ് വാങ്ങുക.
  - en: Have the Fisheries Officer attest a copy of the member's Board passbook.
    hi: सदस्य की बोर्ड पासबुक की कॉपी फ़िशरीज़ ऑफ़िसर से सत्यापित कराएँ।
    ml: അംഗത്തിന്റെ മത്സ്യബോർഡ് പാസ് ബുക്കിന്റെ പകർപ്പ് ഫിഷറീസ് ഓഫീസറെക്കൊണ്ട് സാക്ഷ്യപ്പെടുത്തുക.
  - en: Apply to the Fisheries Officer within 60 days of the wedding.
    hi: शादी के 60 दिन के अंदर फ़िशरीज़ ऑफ़िसर को आवेदन दें।
    ml: വിവാഹം കഴിഞ്ഞ് 60 ദിവസത്തിനകം ഫിഷറീസ് ഓഫീസർക്ക് അപേക്ഷ നൽകുക.
offices: [kerala_fisheries_officer, kerala_fisheries_district]

typical:
  state: kerala
  wedding_in_family: true
  fisher_board_years: 3
  family_income: 49999
  kerala_membership: [fisher]
  kerala_board_dues: paid
  kerala_family_membership: [fisher]
cases:
  - {name: three years a member, expect: to_confirm, confirm_points: 3}
  - {name: two years a member, given: {fisher_board_years: 2}, expect: not_eligible}
  - {name: on the income limit, given: {family_income: 50000}, expect: not_eligible}
  - {name: no wedding, given: {wedding_in_family: false}, expect: not_eligible}
  - {name: a member's widow, given: {fisher_board_years: 0, kerala_membership: [], kerala_family_membership: [fisher_died]}, expect: to_confirm, confirm_points: 4}
  - {name: a member's wife, given: {fisher_board_years: 0, kerala_membership: []}, expect: to_confirm, confirm_points: 4}
  - {name: no member in the family, given: {fisher_board_years: 0, kerala_membership: [], kerala_family_membership: []}, expect: not_eligible}
  - {name: payments are owed, given: {kerala_board_dues: behind}, expect: not_eligible}
  - {name: the membership lapsed, given: {kerala_board_dues: lapsed}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
