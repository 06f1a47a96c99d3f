id: kerala-fisher-group-insurance
name:
  en: Group accident insurance for fishers
  hi: मछुआरों का समूह दुर्घटना बीमा
  ml: മത്സ്യത്തൊഴിലാളി ഗ്രൂപ്പ് അപകട ഇൻഷുറൻസ്
summary:
  en: "The Board insures its fisher members against death or disability from an accident, and against going missing."
  hi: "बोर्ड अपने मछुआरा सदस्यों का दुर्घटना में मृत्यु, दिव्यांगता और लापता होने का बीमा कराता है।"
  ml: "അപകടമരണം, അപകടം മൂലമുള്ള വൈകല്യം, കാണാതാകൽ എന്നിവയ്ക്ക് ബോർഡ് അംഗങ്ങളായ മത്സ്യത്തൊഴിലാളികൾക്ക് ഇൻഷുറൻസ്."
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
    covers: [["guideline text/2 d66fc1143757-13", "guideline text/3 34ac877301ef-11"]]
  insurance:
    url: "https://fisheries.kerala.gov.in/en/group-insurance-scheme-fishermen"
    title: Group insurance scheme for fishermen
    kind: page
    copied: 2026-09
    supporting: "an older page, cited for the amounts and the conflict"
conflicts:
  - follow:
      text:
        en: The 2025 guideline covers every fisher who is a Board member.
        hi: "2025 के दिशा-निर्देश में बोर्ड का हर मछुआरा सदस्य शामिल है।"
        ml: "2025 ലെ മാർഗ്ഗരേഖ പ്രകാരം ബോർഡിൽ അംഗമായ എല്ലാ മത്സ്യത്തൊഴിലാളികൾക്കും പരിരക്ഷയുണ്ട്."
      cite: "guideline text/3 34ac877301ef-11"
    other:
      text:
        en: The department's older page speaks only of active fishers.
        hi: विभाग के पुराने पन्ने में सिर्फ़ काम कर रहे मछुआरों की बात है।
        ml: വകുപ്പിന്റെ പഴയ പേജിൽ സജീവ മത്സ്യത്തൊഴിലാളികളെ മാത്രമേ പറയുന്നുള്ളൂ.
      cite: "insurance text/1 310da366005b-24"

when:
  all:
    - {fact: state, is: kerala, cite: "guideline text/2 d66fc1143757-13"}
    - any:
        - {fact: kerala_membership, has: fisher, cite: "guideline text/3 34ac877301ef-11"}
        - all:
            - {fact: kerala_family_membership, has: fisher_died}
            - confirm:
                en: "You are the heir of a fisher member who died in an accident or is missing. For a heart attack while fishing at sea, ask if it is covered."
                hi: आप ऐसे मछुआरा सदस्य के वारिस हैं जिसकी दुर्घटना में मृत्यु हुई या जो लापता है। समुद्र में मछली पकड़ते समय दिल का दौरा पड़ा हो तो पूछें कि बीमा मिलेगा या नहीं।
                ml: അപകടത്തിൽ മരിച്ചതോ കാണാതായതോ ആയ മത്സ്യത്തൊഴിലാളി അംഗത്തിന്റെ അവകാശിയാണ് നിങ്ങൾ. കടലിൽ ജോലിക്കിടെ ഹൃദയാഘാതമായിരുന്നെങ്കിൽ പരിരക്ഷയുണ്ടോ എന്ന് ചോദിക്കുക.
          cite: ["guideline text/3 34ac877301ef-11", "guideline text/8 96d4f6ac000a-5", "insurance text/2 00320d70a77f-33"]
    - fact: kerala_board_dues
      is_not: lapsed
      remedy:
        text:
          en: "Ask the Fisheries Officer how to pay what is owed or restore the membership, and whether this claim can then be made."
          hi: "फ़िशरीज़ ऑफ़िसर से पूछें कि बकाया कैसे भरें या सदस्यता कैसे बहाल कराएँ, और उसके बाद यह दावा हो सकता है या नहीं।"
          ml: "കുടിശ്ശിക അടയ്ക്കാനോ അംഗത്വം പുനഃസ്ഥാപിക്കാനോ എന്തു ചെയ്യണമെന്നും, അതിനുശേഷം ഈ സഹായത്തിന് അപേക്ഷിക്കാമോ എന്നും ഫിഷറീസ് ഓഫീസറോട് ചോദിക്കുക."
        office: kerala_fisheries_officer
      cite: "guideline text/3 34ac877301ef-11"
set_aside:
  - {cite: "guideline text/2 d66fc1143757-13", reason: says what the scheme is for}

benefits:
  - kind: insurance
    text:
      en: "For death, going missing or total disability. This figure is from an older page, so ask for today's."
      hi: "मृत्यु, लापता होने या पूरी दिव्यांगता पर। यह रकम पुराने पन्ने की है, आज की रकम पूछ लें।"
      ml: "മരണം, കാണാതാകൽ, പൂർണ്ണ വൈകല്യം എന്നിവയ്ക്ക്. ഇത് പഴയ പേജിലെ തുകയാണ്; ഇപ്പോഴത്തേത് ചോദിക്കുക."
    amounts:
      - {value: 100000, cite: "insurance text/3 b4c744c17bbc-18"}
  - kind: insurance
    text:
      en: "For partial disability, from the same older page"
      hi: "आंशिक दिव्यांगता पर, उसी पुराने पन्ने के मुताबिक"
      ml: "ഭാഗിക വൈകല്യത്തിന്, അതേ പഴയ പേജ് പ്രകാരം"
    amounts:
      - {value: 50000, cite: "insurance text/3 b4c744c17bbc-18"}
documents:
  needed: [police_report]
  sometimes:
    - death_certificate
    - post_mortem_and_inquest
    - heir_certificate
    - school_certificate
    - disability_certificate
    - medical_certificate
    - hospital_stay_card
    - bills
  cite:
    - "guideline text/5 b0c56726bf8d-4"
    - "guideline text/6 ad2906b9fe48-10"
    - "guideline text/7 5ebc61479e5a-6"
    - "guideline text/8 96d4f6ac000a-5"
    - "guideline text/9 bfcc43229b6c-6"
    - "guideline text/10 2a6832ac9be5-6"
    - "guideline text/11 95b19cd26707-6"
    - "guideline text/12 16fb2425aebd-5"
    - "guideline text/13 3a65e6bb4cb6-5"
    - "guideline text/14 ab3c7f1a5d4e-7"
    - "guideline text/15 34716ab0b8e3-4"
    - "guideline text/16 7f4bc7c8b209-4"

steps:
  - en: "After an accident, get the police report and keep every hospital paper and bill."
    hi: दुर्घटना के बाद पुलिस रिपोर्ट लें और अस्पताल का हर कागज़ और बिल रखें।
    ml: അപകടമുണ്ടായാൽ പോലീസ് റിപ്പോർട്ട് വാങ്ങുക; ആശുപത്രി രേഖകളും ബില്ലുകളും സൂക്ഷിക്കുക.
  - en: "Give 4 copies of the application, with the documents, to the Fisheries Officer as soon as you can."
    hi: आवेदन की 4 कॉपी दस्तावेज़ों के साथ जल्द से जल्द फ़िशरीज़ ऑफ़िसर को दें।
    ml: അപേക്ഷയുടെ 4 പകർപ്പുകൾ രേഖകൾ സഹിതം എത്രയും വേഗം ഫിഷറീസ് ഓഫീസർക്ക് നൽകുക.
  - en: Ask which papers your kind of claim needs. One is a certificate from the Collector or RDO.
    hi: पूछें कि आपके दावे में कौन-से कागज़ लगेंगे। इनमें कलेक्टर या आरडीओ का प्रमाण पत्र भी हो सकता है।
    ml: നിങ്ങളുടെ ക്ലെയിമിന് ഏതൊക്കെ രേഖകൾ വേണമെന്ന് ചോദിക്കുക. കളക്ടറുടെയോ ആർ.ഡി.ഒ.യുടെയോ സർട്ടിഫിക്കറ്റും വേണ്ടിവരാം.
offices: [kerala_fisheries_officer, kerala_fisheries_district]

typical: {state: kerala, kerala_membership: [fisher], kerala_board_dues: paid}
cases:
  - {name: a member is covered, expect: eligible, amounts: [100000, 50000]}
  - {name: the heir of a member, given: {kerala_membership: [], kerala_family_membership: [fisher_died]}, expect: to_confirm, confirm_points: 1}
  - {name: not a member, given: {kerala_membership: [], kerala_family_membership: []}, expect: not_eligible}
  - {name: the membership lapsed, given: {kerala_board_dues: lapsed}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
