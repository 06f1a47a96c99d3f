id: kerala-allied-group-insurance
name:
  en: Group insurance for allied fish workers
  hi: मछली से जुड़े मज़दूरों का समूह बीमा
  ml: അനുബന്ധത്തൊഴിലാളി ഗ്രൂപ്പ് ഇൻഷുറൻസ്
summary:
  en: The Fishermen's Board insures its allied-worker members against death in an accident.
  hi: मछुआरा बोर्ड मछली से जुड़े दूसरे काम करने वाले अपने सदस्यों का दुर्घटना में मृत्यु का बीमा कराता है।
  ml: മത്സ്യബോർഡിൽ അംഗങ്ങളായ അനുബന്ധത്തൊഴിലാളികൾക്ക് അപകടമരണ ഇൻഷുറൻസ്.
category: insurance
authority:
  en: Kerala Fishermen's Welfare Fund Board
  hi: केरल मछुआरा कल्याण कोष बोर्ड
  ml: കേരള മത്സ്യത്തൊഴിലാളി ക്ഷേമനിധി ബോർഡ്
state: kerala
encoded_by: model

sources:
  allied:
    url: "https://fisheries.kerala.gov.in/en/group-insurance-scheme-allied-workers-fishery-sector"
    title: Group insurance scheme for allied workers
    kind: page
    copied: 2026-09
    covers: [["allied text/1 a96383e5f9e6-32", "allied text/2 883221ca9b23-11"]]
  highlights:
    url: "https://fisheries.kerala.gov.in/en/scheme-highlights"
    title: Fisheries Department scheme highlights
    kind: page
    copied: 2026-09
    supporting: "a table of many schemes, cited only for this one's row"

when:
  all:
    - {fact: state, is: kerala, cite: "allied text/1 a96383e5f9e6-32"}
    - any:
        - {fact: kerala_membership, has: allied}
        - all:
            - {fact: kerala_family_membership, has: fisher_died}
            - confirm:
                en: You are the heir of a member who was an allied worker and died in an accident.
                hi: आप ऐसे सदस्य के वारिस हैं जो मछली से जुड़े दूसरे काम का मज़दूर था और जिसकी दुर्घटना में मृत्यु हुई।
                ml: അപകടത്തിൽ മരിച്ച അനുബന്ധത്തൊഴിലാളി അംഗത്തിന്റെ അവകാശിയാണ് നിങ്ങൾ.
      cite: ["allied text/1 a96383e5f9e6-32", "highlights text/11 fae1d6f1c208-10"]
    - fact: kerala_board_dues
      is_not: lapsed
      remedy:
        text:
          en: "Ask the Fisheries Officer how to pay what is owed or restore the membership, and whether this claim can then be made."
          hi: "फ़िशरीज़ ऑफ़िसर से पूछें कि बकाया कैसे भरें या सदस्यता कैसे बहाल कराएँ, और उसके बाद यह दावा हो सकता है या नहीं।"
          ml: "കുടിശ്ശിക അടയ്ക്കാനോ അംഗത്വം പുനഃസ്ഥാപിക്കാനോ എന്തു ചെയ്യണമെന്നും, അതിനുശേഷം ഈ സഹായത്തിന് അപേക്ഷിക്കാമോ എന്നും ഫിഷറീസ് ഓഫീസറോട് ചോദിക്കുക."
        office: kerala_fisheries_officer
      cite: "allied text/1 a96383e5f9e6-32"
    - confirm:
        en: "The yearly premium has been paid. The page does not say who pays it, so ask."
        hi: "सालाना प्रीमियम जमा है। पन्ने पर नहीं लिखा कि इसे कौन भरता है, इसलिए पूछ लें।"
        ml: വാർഷിക പ്രീമിയം അടച്ചിട്ടുണ്ട്. ആരാണ് അടയ്ക്കേണ്ടതെന്ന് പേജിൽ പറയുന്നില്ല; ചോദിച്ചറിയുക.
      cite: "allied text/2 883221ca9b23-11"

benefits:
  - kind: insurance
    text:
      en: Cover for death in an accident. Ask the office for the amount.
      hi: दुर्घटना में मृत्यु का बीमा। रकम कार्यालय से पूछें।
      ml: അപകടമരണ പരിരക്ഷ. തുക ഓഫീസിൽ ചോദിക്കുക.

steps:
  - en: "Ask the Fisheries Officer whether the cover is in force, and how to claim."
    hi: "फ़िशरीज़ ऑफ़िसर से पूछें कि बीमा चालू है या नहीं, और दावा कैसे करें।"
    ml: "പരിരക്ഷ നിലവിലുണ്ടോ, എങ്ങനെ ക്ലെയിം ചെയ്യണം എന്ന് ഫിഷറീസ് ഓഫീസറോട് ചോദിക്കുക."
offices: [kerala_fisheries_officer, kerala_fisheries_district]

typical: {state: kerala, kerala_membership: [allied], kerala_board_dues: paid}
cases:
  - {name: an allied member, expect: to_confirm, confirm_points: 1}
  - {name: an heir, given: {kerala_membership: [], kerala_family_membership: [fisher_died]}, expect: to_confirm, confirm_points: 2}
  - {name: a fisher member, given: {kerala_membership: [fisher], kerala_family_membership: [fisher]}, expect: not_eligible}
  - {name: the membership lapsed, given: {kerala_board_dues: lapsed}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
