id: kerala-fisher-old-age-pension
name:
  en: Old-age pension for fishers
  hi: मछुआरों की बुढ़ापा पेंशन
  ml: മത്സ്യത്തൊഴിലാളി വാർദ്ധക്യകാല പെൻഷൻ
summary:
  en: A monthly pension for Board members who have turned 60 and retired from fishing.
  hi: बोर्ड के उन सदस्यों को मासिक पेंशन जो 60 साल के हो गए हैं और मछली पकड़ने का काम छोड़ चुके हैं।
  ml: "60 വയസ്സ് തികഞ്ഞ് തൊഴിലിൽ നിന്ന് വിരമിച്ച ബോർഡ് അംഗങ്ങൾക്ക് പ്രതിമാസ പെൻഷൻ."
category: pension
authority:
  en: Kerala Fishermen's Welfare Fund Board
  hi: केरल मछुआरा कल्याण कोष बोर्ड
  ml: കേരള മത്സ്യത്തൊഴിലാളി ക്ഷേമനിധി ബോർഡ്
state: kerala
encoded_by: model
one_of: [social_pension]

sources:
  guideline:
    url: "https://fisheries.kerala.gov.in/sites/default/files/inline-files/Scheme%20approved%202025%20KFWFB_0.pdf"
    title: Fishermen's Welfare Fund Board scheme guideline
    kind: order
    dated: "2025"
    transcribed: true
    copied: 2026-09-23
    covers: [["guideline text/51 123025b64158-10", "guideline text/53 1d54c6b16d07-15"]]
  highlights:
    url: "https://fisheries.kerala.gov.in/en/scheme-highlights"
    title: Fisheries Department scheme highlights
    kind: page
    copied: 2026-09
    supporting: "a table of many schemes, cited only for this one's row"
  overview:
    url: "https://fisheries.kerala.gov.in/en/kfwfb"
    title: Fisheries Department page on the Fishermen's Welfare Fund Board
    kind: page
    copied: 2026-09
    supporting: "a general page on the Board, cited only for who its members are"
conflicts:
  - follow:
      text:
        en: "We show no amount. The 2025 guideline puts the widow pension at ₹1,600 a month, so the department's figure looks out of date."
        hi: "हम कोई रकम नहीं दिखाते। 2025 के दिशा-निर्देश में विधवा पेंशन ₹1,600 महीना है, इसलिए विभाग का आँकड़ा पुराना लगता है।"
        ml: "ഞങ്ങൾ തുക കാണിക്കുന്നില്ല. 2025 ലെ മാർഗ്ഗരേഖയിൽ വിധവാ പെൻഷൻ മാസം ₹1,600 ആണ്; അതിനാൽ വകുപ്പിന്റെ കണക്ക് പഴയതാകാം."
      cite: "guideline text/131 c47aa0d3de8a-28"
    other:
      text:
        en: An undated page of the department gives ₹450 a month for both the old-age and the widow pension.
        hi: "विभाग के एक बिना तारीख वाले पन्ने पर बुढ़ापा और विधवा, दोनों पेंशन ₹450 महीना लिखी हैं।"
        ml: വകുപ്പിന്റെ തീയതിയില്ലാത്ത പേജിൽ വാർദ്ധക്യകാല പെൻഷനും വിധവാ പെൻഷനും മാസം ₹450 എന്നാണ്.
      cite: "highlights text/7 660701693092-28"

when:
  all:
    - {fact: state, is: kerala, cite: "guideline text/51 123025b64158-10"}
    - any:
        - all:
            - {fact: kerala_membership, has: fisher, cite: "guideline text/52 0a87d04a5e12-24"}
            - {fact: fisher_board_years, at_least: 5, cite: "guideline text/53 1d54c6b16d07-15"}
        - all:
            - {fact: kerala_membership, has: allied}
            - confirm:
                en: "The rules we have speak of fishers. Ask whether allied workers get this too, and on what terms."
                hi: "हमारे पास मौजूद नियम मछुआरों के लिए हैं। पूछें कि मछली से जुड़े दूसरे मज़दूरों को भी यह मिलता है या नहीं, और किन शर्तों पर।"
                ml: "ഞങ്ങളുടെ പക്കലുള്ള വ്യവസ്ഥകൾ മത്സ്യത്തൊഴിലാളികൾക്കുള്ളതാണ്. അനുബന്ധത്തൊഴിലാളികൾക്കും ഇത് കിട്ടുമോ, എന്ത് വ്യവസ്ഥയിൽ എന്ന് ചോദിക്കുക."
          cite: "overview text/3 e0592786b8ae-48"
    - {fact: age, at_least: 60, cite: "guideline text/52 0a87d04a5e12-24"}
    - fact: kerala_board_dues
      is_not: lapsed
      remedy:
        text:
          en: "Ask the Fisheries Officer how to pay what is owed or restore the membership, and whether this claim can then be made."
          hi: "फ़िशरीज़ ऑफ़िसर से पूछें कि बकाया कैसे भरें या सदस्यता कैसे बहाल कराएँ, और उसके बाद यह दावा हो सकता है या नहीं।"
          ml: "കുടിശ്ശിക അടയ്ക്കാനോ അംഗത്വം പുനഃസ്ഥാപിക്കാനോ എന്തു ചെയ്യണമെന്നും, അതിനുശേഷം ഈ സഹായത്തിന് അപേക്ഷിക്കാമോ എന്നും ഫിഷറീസ് ഓഫീസറോട് ചോദിക്കുക."
        office: kerala_fisheries_officer
      cite: "guideline text/53 1d54c6b16d07-15"
    - confirm:
        en: "You made your living from this work in Kerala for at least 10 years, and have now retired."
        hi: "आपने केरल में कम से कम 10 साल इसी काम से गुज़ारा किया है, और अब काम छोड़ दिया है।"
        ml: "കേരളത്തിൽ 10 വർഷമെങ്കിലും ഈ തൊഴിൽ ചെയ്ത് ജീവിച്ചു, ഇപ്പോൾ വിരമിച്ചു."
      cite: ["guideline text/51 123025b64158-10", "guideline text/52 0a87d04a5e12-24"]

benefits:
  - kind: cash
    period: month
    text:
      en: A monthly pension. Ask the office for the amount.
      hi: मासिक पेंशन। रकम कार्यालय से पूछें।
      ml: പ്രതിമാസ പെൻഷൻ. തുക ഓഫീസിൽ ചോദിക്കുക.
documents:
  needed: [age_proof, fisher_board_passbook, bank_account, aadhaar_seeding, ration_card, aadhaar, income_certificate]
  cite:
    - "guideline text/55 9d5b9f54a42a-21"
    - "guideline text/56 82471d279314-9"
    - "guideline text/57 1a83ebdeaada-10"
    - "guideline text/58 89eca1aa9258-7"
    - "guideline text/59 48df9374469c-4"
    - "guideline text/60 9d282f679a2c-3"

steps:
  - en: Have the Fisheries Officer attest copies of your Board passbook and ration card.
    hi: बोर्ड की पासबुक और राशन कार्ड की कॉपी फ़िशरीज़ ऑफ़िसर से सत्यापित कराएँ।
    ml: മത്സ്യബോർഡ് പാസ് ബുക്കിന്റെയും റേഷൻ കാർഡിന്റെയും പകർപ്പ് ഫിഷറീസ് ഓഫീസറെക്കൊണ്ട് സാക്ഷ്യപ്പെടുത്തുക.
  - en: "When you turn 60, apply to the Fisheries Officer through the FIMS portal."
    hi: "60 साल पूरे होने पर FIMS पोर्टल से फ़िशरीज़ ऑफ़िसर को आवेदन भेजें।"
    ml: "60 വയസ്സ് തികയുമ്പോൾ FIMS പോർട്ടൽ വഴി ഫിഷറീസ് ഓഫീസർക്ക് അപേക്ഷ നൽകുക."
offices: [kerala_fisheries_officer, kerala_fisheries_district, kerala_akshaya_district]
links:
  - {url: "https://www.fims.kerala.gov.in"}

typical: {state: kerala, age: 60, fisher_board_years: 5, kerala_membership: [fisher], kerala_board_dues: paid}
cases:
  - {name: "sixty, and five years a member", expect: to_confirm, confirm_points: 1}
  - {name: a year too young, given: {age: 59}, expect: not_eligible}
  - {name: four years a member, given: {fisher_board_years: 4}, expect: not_eligible}
  - {name: membership not yet asked, given: {kerala_membership: {allied: false}}, without: [fisher_board_years], expect: needs_info, missing: [fisher_board_years, kerala_membership]}
  - {name: not a member, given: {kerala_membership: [], fisher_board_years: 0}, expect: not_eligible}
  - {name: an allied worker, given: {kerala_membership: [allied], fisher_board_years: 0}, expect: to_confirm, confirm_points: 2}
  - {name: the membership lapsed, given: {kerala_board_dues: lapsed}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
