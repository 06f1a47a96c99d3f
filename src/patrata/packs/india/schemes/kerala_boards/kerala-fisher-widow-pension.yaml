id: kerala-fisher-widow-pension
name:
  en: Pension for fishers' widows
  hi: मछुआरों की विधवाओं की पेंशन
  ml: മത്സ്യത്തൊഴിലാളി വിധവാ പെൻഷൻ
summary:
  en: A monthly pension for the wife of a Board member who died before his old-age pension began. Apply within 90 days of the death.
  hi: बोर्ड के उस सदस्य की पत्नी को मासिक पेंशन जिसकी मृत्यु बुढ़ापा पेंशन शुरू होने से पहले हुई। मृत्यु के 90 दिन के अंदर आवेदन करें।
  ml: വാർദ്ധക്യകാല പെൻഷൻ കിട്ടിത്തുടങ്ങും മുമ്പ് മരിച്ച ബോർഡ് അംഗത്തിന്റെ ഭാര്യക്ക് പ്രതിമാസ പെൻഷൻ. മരണം നടന്ന് 90 ദിവസത്തിനകം അപേക്ഷിക്കണം.
category: pension
authority:
  en: Kerala Fishermen's Welfare Fund Board
  hi: केरल मछुआरा कल्याण कोष बोर्ड
  ml: കേരള മത്സ്യത്തൊഴിലാളി ക്ഷേമനിധി ബോർഡ്
state: kerala
encoded_by: model
also_under: [women]
one_of: [social_pension]

sources:
  guideline:
    url: "https://fisheries.kerala.gov.in/sites/default/files/inline-files/Scheme%20approved%202025%20KFWFB_0.pdf"
    title: Fishermen's Welfare Fund Board scheme guideline
    kind: order
    dated: "2025"
    transcribed: true
    copied: 2026-09-23
    covers: [["guideline text/130 e96a9c8c5d12-16", "guideline text/134 918327d4708d-11"]]
  highlights:
    url: "https://fisheries.kerala.gov.in/en/scheme-highlights"
    title: Fisheries Department scheme highlights
    kind: page
    copied: 2026-09
    supporting: "a table of many schemes, cited only for this one's row"
conflicts:
  - follow:
      text:
        en: "The Board's 2025 guideline gives ₹1,600 a month."
        hi: "बोर्ड के 2025 के दिशा-निर्देश में ₹1,600 महीना है।"
        ml: "ബോർഡിന്റെ 2025 ലെ മാർഗ്ഗരേഖയിൽ മാസം ₹1,600 ആണ്."
      cite: "guideline text/131 c47aa0d3de8a-28"
    other:
      text:
        en: An undated page of the department gives ₹450 a month for both the old-age and the widow pension.
        hi: "विभाग के एक बिना तारीख वाले पन्ने पर बुढ़ापा और विधवा, दोनों पेंशन ₹450 महीना लिखी हैं।"
        ml: വകുപ്പിന്റെ തീയതിയില്ലാത്ത പേജിൽ വാർദ്ധക്യകാല പെൻഷനും വിധവാ പെൻഷനും മാസം ₹450 എന്നാണ്.
      cite: "highlights text/7 660701693092-28"

when:
  all:
    - {fact: state, is: kerala, cite: "guideline text/130 e96a9c8c5d12-16"}
    - {fact: kerala_family_membership, has: fisher_died, cite: ["guideline text/130 e96a9c8c5d12-16", "guideline text/131 c47aa0d3de8a-28"]}
    - {fact: gender, is_not: male, cite: "guideline text/131 c47aa0d3de8a-28"}
    - {fact: marital_status, is: widowed, cite: ["guideline text/131 c47aa0d3de8a-28", "guideline text/133 3c3f37e195c0-13"]}
    - any:
        - {fact: kerala_board_dues, is: paid}
        - confirm:
            en: "Ask whether the contributions that he owed affect the pension, and whether they can still be paid."
            hi: "पूछें कि उनके बकाया अंशदान से पेंशन पर असर पड़ेगा या नहीं, और वह अब भरा जा सकता है या नहीं।"
            ml: "അദ്ദേഹത്തിന്റെ വിഹിത കുടിശ്ശിക പെൻഷനെ ബാധിക്കുമോ, അത് ഇനി അടയ്ക്കാനാകുമോ എന്ന് ചോദിക്കുക."
      cite: ["guideline text/131 c47aa0d3de8a-28", "guideline text/137 6728e1efa83c-11"]
    - confirm:
        en: "Your husband was a fisher member, and died before getting any payment of the Board's old-age pension."
        hi: "आपके पति मछुआरे के रूप में सदस्य थे, और बोर्ड की बुढ़ापा पेंशन की कोई किस्त मिलने से पहले उनकी मृत्यु हुई।"
        ml: ഭർത്താവ് മത്സ്യത്തൊഴിലാളി അംഗമായിരുന്നു; ബോർഡിന്റെ വാർദ്ധക്യകാല പെൻഷൻ ഒരു തവണയും വാങ്ങാതെയാണ് മരിച്ചത്.
      cite: "guideline text/131 c47aa0d3de8a-28"
    - confirm:
        en: "You have no job with a steady income, and get no other pension."
        hi: "आपके पास पक्की आमदनी वाली नौकरी नहीं है, और कोई दूसरी पेंशन नहीं मिलती।"
        ml: നിങ്ങൾക്ക് സ്ഥിരവരുമാനമുള്ള ജോലിയോ മറ്റു പെൻഷനോ ഇല്ല.
      cite: ["guideline text/132 bed9cbea95df-12", "guideline text/138 fb1c8104f237-7"]
    - confirm:
        en: "You apply within 90 days of the death. If it is later, ask whether a late claim is taken."
        hi: आप मृत्यु के 90 दिन के अंदर आवेदन कर रही हैं। देर हो गई हो तो पूछें कि आवेदन लिया जाएगा या नहीं।
        ml: മരണം നടന്ന് 90 ദിവസത്തിനകം അപേക്ഷിക്കണം. വൈകിയെങ്കിൽ അപേക്ഷ സ്വീകരിക്കുമോ എന്ന് ചോദിക്കുക.
      cite: "guideline text/134 918327d4708d-11"

benefits:
  - kind: cash
    period: month
    text:
      en: "Pension, which stops if you marry again"
      hi: "पेंशन, जो दोबारा शादी करने पर बंद हो जाती है"
      ml: പെൻഷൻ; പുനർവിവാഹം ചെയ്താൽ നിർത്തലാകും
    amounts:
      - {value: 1600, cite: "guideline text/131 c47aa0d3de8a-28"}
documents:
  needed:
    - death_certificate
    - fisher_board_passbook
    - no_other_pension_proof
    - aadhaar
    - bank_account
    - aadhaar_seeding
    - ration_card
    - fisher_widow_certificate
  cite:
    - "guideline text/136 6eae73e73da9-8"
    - "guideline text/137 6728e1efa83c-11"
    - "guideline text/138 fb1c8104f237-7"
    - "guideline text/139 48df9374469c-4"
    - "guideline text/140 b809a0ef2fd4-11"
    - "guideline text/141 7bb3eaa24384-9"
    - "guideline text/142 1e46d7a9ceec-14"

steps:
  - en: Have the Fisheries Officer attest copies of the death certificate and his whole passbook.
    hi: मृत्यु प्रमाण पत्र और उनकी पूरी पासबुक की कॉपी फ़िशरीज़ ऑफ़िसर से सत्यापित कराएँ।
    ml: മരണ സർട്ടിഫിക്കറ്റിന്റെയും മുഴുവൻ പാസ് ബുക്കിന്റെയും പകർപ്പ് ഫിഷറീസ് ഓഫീസറെക്കൊണ്ട് സാക്ഷ്യപ്പെടുത്തുക.
  - en: "Give 2 copies of the application, with the documents, to the Fisheries Officer of the village where he was a member, within 90 days."
    hi: आवेदन की 2 कॉपी दस्तावेज़ों के साथ 90 दिन के अंदर उनकी सदस्यता वाले गाँव के फ़िशरीज़ ऑफ़िसर को दें।
    ml: "അപേക്ഷയുടെ 2 പകർപ്പുകൾ രേഖകൾ സഹിതം 90 ദിവസത്തിനകം, അദ്ദേഹം അംഗമായിരുന്ന ഗ്രാമത്തിലെ ഫിഷറീസ് ഓഫീസർക്ക് നൽകുക."
offices: [kerala_fisheries_officer, kerala_fisheries_district]

typical: {state: kerala, gender: female, marital_status: widowed, kerala_family_membership: [fisher_died], kerala_board_dues: paid}
cases:
  - {name: a fisher's widow, expect: to_confirm, confirm_points: 3, amounts: [1600]}
  - {name: he owed contributions, given: {kerala_board_dues: behind}, expect: to_confirm, confirm_points: 4}
  - {name: no member has died, given: {kerala_family_membership: [fisher]}, expect: not_eligible}
  - {name: a widower, given: {gender: male}, expect: not_eligible}
  - {name: married again, given: {marital_status: married}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
