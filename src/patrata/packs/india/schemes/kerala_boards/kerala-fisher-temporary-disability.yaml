id: kerala-fisher-temporary-disability
name:
  en: Help for fishers off work after an accident
  hi: दुर्घटना के बाद काम न कर पाने वाले मछुआरों को मदद
  ml: അപകടം മൂലം താൽക്കാലികമായി ജോലി ചെയ്യാനാകാത്തവർക്ക് സഹായം
summary:
  en: Money to live on while a Board member cannot work because of an accident.
  hi: दुर्घटना के कारण बोर्ड सदस्य के काम न कर पाने के दिनों में गुज़ारे का पैसा।
  ml: അപകടം കാരണം ബോർഡ് അംഗത്തിന് ജോലിക്ക് പോകാനാകാത്ത കാലത്ത് ജീവിതച്ചെലവിന് സഹായം.
category: health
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
    covers: [["guideline text/62 781350072d40-15", "guideline text/64 ae54548f6fc0-20"]]
  overview:
    url: "https://fisheries.kerala.gov.in/en/kfwfb"
    title: Fisheries Department page on the Fishermen's Welfare Fund Board
    kind: page
    copied: 2026-09
    supporting: "a general page on the Board, cited only for who its members are"

when:
  all:
    - {fact: state, is: kerala, cite: "guideline text/62 781350072d40-15"}
    - any:
        - {fact: kerala_membership, has: fisher, cite: ["guideline text/62 781350072d40-15", "guideline text/66 080e5d17ef3a-10"]}
        - all:
            - {fact: kerala_membership, has: allied}
            - confirm:
                en: "The rules we have speak of fishers. Ask whether allied workers get this too, and on what terms."
                hi: "हमारे पास मौजूद नियम मछुआरों के लिए हैं। पूछें कि मछली से जुड़े दूसरे मज़दूरों को भी यह मिलता है या नहीं, और किन शर्तों पर।"
                ml: "ഞങ്ങളുടെ പക്കലുള്ള വ്യവസ്ഥകൾ മത്സ്യത്തൊഴിലാളികൾക്കുള്ളതാണ്. അനുബന്ധത്തൊഴിലാളികൾക്കും ഇത് കിട്ടുമോ, എന്ത് വ്യവസ്ഥയിൽ എന്ന് ചോദിക്കുക."
          cite: "overview text/3 e0592786b8ae-48"
    - {fact: illness_in_family, is: true, cite: "guideline text/62 781350072d40-15"}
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
        en: "An accident kept you from work for at least 7 days, and you apply within 3 months of it."
        hi: "दुर्घटना के कारण आप कम से कम 7 दिन काम नहीं कर सके, और उसके 3 महीने के अंदर आवेदन कर रहे हैं।"
        ml: അപകടം കാരണം 7 ദിവസമെങ്കിലും ജോലി മുടങ്ങി; അപകടം നടന്ന് 3 മാസത്തിനകം അപേക്ഷിക്കുന്നു.
      cite: ["guideline text/63 a5f04ac6603c-14", "guideline text/64 ae54548f6fc0-20"]

benefits:
  - kind: cash
    text:
      en: Relief for the days off work. Ask the office for the amount.
      hi: काम छूटने के दिनों के लिए राहत। रकम कार्यालय से पूछें।
      ml: ജോലി മുടങ്ങിയ ദിവസങ്ങൾക്ക് ആശ്വാസധനം. തുക ഓഫീസിൽ ചോദിക്കുക.
documents:
  needed: [medical_certificate, fisher_board_passbook]
  cite: ["guideline text/65 10c7b764b4f6-10", "guideline text/66 080e5d17ef3a-10"]

steps:
  - en: Get a certificate on the set form from the government doctor who treated you.
    hi: इलाज करने वाले सरकारी डॉक्टर से तय फ़ॉर्म पर प्रमाण पत्र लें।
    ml: ചികിത്സിച്ച സർക്കാർ ഡോക്ടറിൽ നിന്ന് നിശ്ചിത ഫോറത്തിൽ സർട്ടിഫിക്കറ്റ് വാങ്ങുക.
  - en: Have the Fisheries Officer attest a copy of the member's Board passbook.
    hi: सदस्य की बोर्ड पासबुक की कॉपी फ़िशरीज़ ऑफ़िसर से सत्यापित कराएँ।
    ml: അംഗത്തിന്റെ മത്സ്യബോർഡ് പാസ് ബുക്കിന്റെ പകർപ്പ് ഫിഷറീസ് ഓഫീസറെക്കൊണ്ട് സാക്ഷ്യപ്പെടുത്തുക.
  - en: "Give 2 copies of the application, with the documents, to the Fisheries Officer within 3 months."
    hi: आवेदन की 2 कॉपी दस्तावेज़ों के साथ 3 महीने के अंदर फ़िशरीज़ ऑफ़िसर को दें।
    ml: അപേക്ഷയുടെ 2 പകർപ്പുകൾ രേഖകൾ സഹിതം 3 മാസത്തിനകം ഫിഷറീസ് ഓഫീസർക്ക് നൽകുക.
offices: [kerala_fisheries_officer, kerala_fisheries_district]

typical: {state: kerala, illness_in_family: true, kerala_membership: [fisher], kerala_board_dues: paid}
cases:
  - {name: an injured member, expect: to_confirm, confirm_points: 1}
  - {name: an allied worker, given: {kerala_membership: [allied]}, expect: to_confirm, confirm_points: 2}
  - {name: not a member, given: {kerala_membership: []}, expect: not_eligible}
  - {name: no injury, given: {illness_in_family: false}, expect: not_eligible}
  - {name: the membership lapsed, given: {kerala_board_dues: lapsed}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
