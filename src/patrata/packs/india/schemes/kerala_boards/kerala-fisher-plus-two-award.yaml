id: kerala-fisher-plus-two-award
name:
  en: Higher secondary cash award for fishers' children
  hi: मछुआरों के बच्चों को हायर सेकेंडरी नकद पुरस्कार
  ml: മത്സ്യത്തൊഴിലാളികളുടെ മക്കൾക്ക് ഹയർ സെക്കൻഡറി ക്യാഷ് അവാർഡ്
summary:
  en: A cash award for an active Board member's child who gets A+ in every subject in the higher secondary or VHSE exam.
  hi: बोर्ड के सक्रिय सदस्य के बच्चे को हायर सेकेंडरी या वीएचएसई परीक्षा के हर विषय में A+ आने पर नकद पुरस्कार।
  ml: "ഹയർ സെക്കൻഡറിയിലോ വി.എച്ച്.എസ്.ഇ.യിലോ എല്ലാ വിഷയത്തിനും A+ നേടുന്ന, സജീവ ബോർഡ് അംഗത്തിന്റെ കുട്ടിക്ക് ക്യാഷ് അവാർഡ്."
category: education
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
    covers: [["guideline text/121 d618995cfc09-13", "guideline text/123 1dd660c31915-13"]]

when:
  all:
    - {fact: state, is: kerala, cite: "guideline text/121 d618995cfc09-13"}
    - {fact: kerala_family_membership, has: fisher, cite: "guideline text/123 1dd660c31915-13"}
    - {fact: has_children, is: true, cite: "guideline text/121 d618995cfc09-13"}
    - fact: kerala_board_dues
      is: paid
      remedy:
        text:
          en: "Ask the Fisheries Officer how to pay what is owed or restore the membership, and whether this claim can then be made."
          hi: "फ़िशरीज़ ऑफ़िसर से पूछें कि बकाया कैसे भरें या सदस्यता कैसे बहाल कराएँ, और उसके बाद यह दावा हो सकता है या नहीं।"
          ml: "കുടിശ്ശിക അടയ്ക്കാനോ അംഗത്വം പുനഃസ്ഥാപിക്കാനോ എന്തു ചെയ്യണമെന്നും, അതിനുശേഷം ഈ സഹായത്തിന് അപേക്ഷിക്കാമോ എന്നും ഫിഷറീസ് ഓഫീസറോട് ചോദിക്കുക."
        office: kerala_fisheries_officer
      cite: ["guideline text/123 1dd660c31915-13", "guideline text/128 5710e34c0ccf-11"]
    - confirm:
        en: "The student is an active member's child, and got A+ in every subject of the higher secondary or VHSE exam."
        hi: "विद्यार्थी सक्रिय सदस्य का बच्चा है, और उसे हायर सेकेंडरी या वीएचएसई के हर विषय में A+ मिला है।"
        ml: വിദ്യാർത്ഥി സജീവ അംഗത്തിന്റെ കുട്ടിയാണ്; ഹയർ സെക്കൻഡറിയിലോ വി.എച്ച്.എസ്.ഇ.യിലോ എല്ലാ വിഷയത്തിനും A+ ഉണ്ട്.
      cite: ["guideline text/122 79f97ba7bfa0-26", "guideline text/123 1dd660c31915-13"]
    - confirm:
        en: We have only part of this scheme's rules. Ask the office what else is required.
        hi: हमारे पास इस योजना के पूरे नियम नहीं हैं। कार्यालय से पूछें कि और क्या शर्तें हैं।
        ml: ഈ പദ്ധതിയുടെ വ്യവസ്ഥകൾ മുഴുവനായി ഞങ്ങളുടെ പക്കലില്ല. മറ്റെന്തൊക്കെ വേണമെന്ന് ഓഫീസിൽ ചോദിക്കുക.
      cite: "guideline text/124 444ea8b94641-16"

benefits:
  - kind: cash
    period: once
    per: household
    text:
      en: "A cash award, with a memento"
      hi: नकद पुरस्कार और स्मृति चिह्न
      ml: ക്യാഷ് അവാർഡും മെമന്റോയും
    amounts:
      - {value: 5000, cite: "guideline text/122 79f97ba7bfa0-26"}
documents:
  needed: [school_certificate, age_proof, work_proof, fisher_board_dues_certificate, fisher_board_passbook]
  cite:
    - "guideline text/125 aa6aee557db5-7"
    - "guideline text/126 2bac997da7b3-10"
    - "guideline text/127 60291f572e6c-8"
    - "guideline text/128 5710e34c0ccf-11"

steps:
  - en: "Watch for the Commissioner's notice, then apply to the Board's Regional or Junior Executive."
    hi: कमिश्नर की सूचना आने पर बोर्ड के रीजनल या जूनियर एक्ज़ीक्यूटिव को आवेदन दें।
    ml: കമ്മീഷണറുടെ വിജ്ഞാപനം വരുമ്പോൾ ബോർഡിന്റെ റീജിയണൽ അല്ലെങ്കിൽ ജൂനിയർ എക്സിക്യൂട്ടീവിന് അപേക്ഷ നൽകുക.
  - en: "Add copies of the final mark list, the SSLC book and proof that the parent is a fisher."
    hi: "आखिरी मार्कशीट, एसएसएलसी बुक और माता या पिता के मछुआरा होने के सबूत की कॉपी लगाएँ।"
    ml: "അവസാന മാർക്ക് ലിസ്റ്റ്, എസ്.എസ്.എൽ.സി. ബുക്ക്, രക്ഷിതാവ് മത്സ്യത്തൊഴിലാളിയാണെന്ന രേഖ എന്നിവയുടെ പകർപ്പ് ചേർക്കുക."
offices: [kerala_fisheries_officer, kerala_fisheries_district]

typical: {state: kerala, has_children: true, kerala_family_membership: [fisher], kerala_board_dues: paid}
cases:
  - {name: a member's child, expect: to_confirm, confirm_points: 2, amounts: [5000]}
  - {name: no child or student, given: {has_children: false}, expect: not_eligible}
  - {name: no member in the family, given: {kerala_family_membership: []}, expect: not_eligible}
  - {name: payments are owed, given: {kerala_board_dues: behind}, expect: not_eligible}
  - {name: the membership lapsed, given: {kerala_board_dues: lapsed}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
