id: kerala-fisher-treatment
name:
  en: Treatment of serious illness for fishers
  hi: मछुआरों की गंभीर बीमारी का इलाज
  ml: മത്സ്യത്തൊഴിലാളികൾക്ക് മാരകരോഗ ചികിത്സാ സഹായം
summary:
  en: Money for specialist care when a Board member with little income has a life-threatening illness.
  hi: कम आमदनी वाले बोर्ड सदस्य को जानलेवा बीमारी होने पर विशेषज्ञ इलाज के लिए पैसा।
  ml: വരുമാനം കുറഞ്ഞ ബോർഡ് അംഗത്തിന് മാരകരോഗം വന്നാൽ വിദഗ്ധ ചികിത്സയ്ക്ക് ധനസഹായം.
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
    covers: [["guideline text/95 cbf192ee46fc-12", "guideline text/99 1d4483c92940-9"]]
  overview:
    url: "https://fisheries.kerala.gov.in/en/kfwfb"
    title: Fisheries Department page on the Fishermen's Welfare Fund Board
    kind: page
    copied: 2026-09
    supporting: "a general page on the Board, cited only for who its members are"

when:
  all:
    - {fact: state, is: kerala, cite: "guideline text/95 cbf192ee46fc-12"}
    - any:
        - all:
            - {fact: kerala_membership, has: fisher, cite: "guideline text/97 2db245637cb8-6"}
            - {fact: fisher_board_years, at_least: 5, cite: "guideline text/98 23f9c72dc846-10"}
        - all:
            - {fact: kerala_membership, has: allied}
            - confirm:
                en: "The rules we have speak of fishers. Ask whether allied workers get this too, and on what terms."
                hi: "हमारे पास मौजूद नियम मछुआरों के लिए हैं। पूछें कि मछली से जुड़े दूसरे मज़दूरों को भी यह मिलता है या नहीं, और किन शर्तों पर।"
                ml: "ഞങ്ങളുടെ പക്കലുള്ള വ്യവസ്ഥകൾ മത്സ്യത്തൊഴിലാളികൾക്കുള്ളതാണ്. അനുബന്ധത്തൊഴിലാളികൾക്കും ഇത് കിട്ടുമോ, എന്ത് വ്യവസ്ഥയിൽ എന്ന് ചോദിക്കുക."
          cite: "overview text/3 e0592786b8ae-48"
    - {fact: illness_in_family, is: true, cite: "guideline text/95 cbf192ee46fc-12"}
    - {fact: age, at_least: 23, at_most: 60, cite: "guideline text/96 ab13788780cb-11"}
    - fact: kerala_board_dues
      is: paid
      remedy:
        text:
          en: "Ask the Fisheries Officer how to pay what is owed or restore the membership, and whether this claim can then be made."
          hi: "फ़िशरीज़ ऑफ़िसर से पूछें कि बकाया कैसे भरें या सदस्यता कैसे बहाल कराएँ, और उसके बाद यह दावा हो सकता है या नहीं।"
          ml: "കുടിശ്ശിക അടയ്ക്കാനോ അംഗത്വം പുനഃസ്ഥാപിക്കാനോ എന്തു ചെയ്യണമെന്നും, അതിനുശേഷം ഈ സഹായത്തിന് അപേക്ഷിക്കാമോ എന്നും ഫിഷറീസ് ഓഫീസറോട് ചോദിക്കുക."
        office: kerala_fisheries_officer
      cite: "guideline text/98 23f9c72dc846-10"
    - any:
        - {fact: family_income, at_most: 50000}
        - confirm:
            en: "The income limit is ₹50,000 a year. The rule does not say if that is yours or the family's, so ask."
            hi: "आमदनी की सीमा ₹50,000 सालाना है। नियम में नहीं लिखा कि यह आपकी है या परिवार की, इसलिए पूछ लें।"
            ml: "വരുമാനപരിധി വർഷം ₹50,000 ആണ്. അത് നിങ്ങളുടേതോ കുടുംബത്തിന്റേതോ എന്ന് വ്യവസ്ഥയിലില്ല; ചോദിച്ചറിയുക."
      cite: "guideline text/99 1d4483c92940-9"
    - confirm:
        en: "You yourself have a life-threatening illness, treated in a government hospital or on its referral."
        hi: "आपको खुद जानलेवा बीमारी है, जिसका इलाज सरकारी अस्पताल में या उसके रेफ़र करने पर हुआ है।"
        ml: നിങ്ങൾക്കുതന്നെയാണ് മാരകരോഗം; ചികിത്സ സർക്കാർ ആശുപത്രിയിലോ അവിടെനിന്ന് റഫർ ചെയ്തിടത്തോ ആണ്.
      cite: ["guideline text/95 cbf192ee46fc-12", "guideline text/102 ee9f32f894c8-8", "guideline text/103 7c880681a33d-10"]
    - confirm:
        en: We have only part of this scheme's rules. Ask the office what else is required.
        hi: हमारे पास इस योजना के पूरे नियम नहीं हैं। कार्यालय से पूछें कि और क्या शर्तें हैं।
        ml: ഈ പദ്ധതിയുടെ വ്യവസ്ഥകൾ മുഴുവനായി ഞങ്ങളുടെ പക്കലില്ല. മറ്റെന്തൊക്കെ വേണമെന്ന് ഓഫീസിൽ ചോദിക്കുക.
      cite: "guideline text/95 cbf192ee46fc-12"

benefits:
  - kind: cash
    text:
      en: Help with the cost of treatment. Ask the office for the amount.
      hi: इलाज के खर्च में मदद। रकम कार्यालय से पूछें।
      ml: ചികിത്സാച്ചെലവിന് സഹായം. തുക ഓഫീസിൽ ചോദിക്കുക.
documents:
  needed: [ration_card, medical_certificate, bills, age_proof, fisher_board_passbook]
  sometimes: [income_certificate]
  cite:
    - "guideline text/101 d22767d5a5f4-10"
    - "guideline text/102 ee9f32f894c8-8"
    - "guideline text/103 7c880681a33d-10"
    - "guideline text/104 0edbf3c67683-8"
    - "guideline text/105 715009dea2a2-14"
    - "guideline text/106 af95be1f333a-9"
    - "guideline text/107 0c61065fa05f-5"

steps:
  - en: "Have your doctor attest the bills. Keep the prescription, and any referral to a private hospital."
    hi: बिल डॉक्टर से सत्यापित कराएँ। दवा का पर्चा और निजी अस्पताल के लिए रेफ़र का कागज़ सँभालकर रखें।
    ml: ബില്ലുകൾ ഡോക്ടറെക്കൊണ്ട് സാക്ഷ്യപ്പെടുത്തുക. കുറിപ്പടിയും സ്വകാര്യ ആശുപത്രിയിലേക്കുള്ള റഫറൽ രേഖയുണ്ടെങ്കിൽ അതും സൂക്ഷിക്കുക.
  - en: Have the Fisheries Officer attest a copy of the member's Board passbook.
    hi: सदस्य की बोर्ड पासबुक की कॉपी फ़िशरीज़ ऑफ़िसर से सत्यापित कराएँ।
    ml: അംഗത്തിന്റെ മത്സ്യബോർഡ് പാസ് ബുക്കിന്റെ പകർപ്പ് ഫിഷറീസ് ഓഫീസറെക്കൊണ്ട് സാക്ഷ്യപ്പെടുത്തുക.
  - en: "Give 3 copies of the application, with the documents, to the Fisheries Officer."
    hi: आवेदन की 3 कॉपी दस्तावेज़ों के साथ फ़िशरीज़ ऑफ़िसर को दें।
    ml: അപേക്ഷയുടെ 3 പകർപ്പുകൾ രേഖകൾ സഹിതം ഫിഷറീസ് ഓഫീസർക്ക് നൽകുക.
offices: [kerala_fisheries_officer, kerala_fisheries_district]

typical:
  state: kerala
  illness_in_family: true
  age: 23
  fisher_board_years: 5
  family_income: 50000
  kerala_membership: [fisher]
  kerala_board_dues: paid
cases:
  - {name: "23, on the income limit", expect: to_confirm, confirm_points: 2}
  - {name: a year too young, given: {age: 22}, expect: not_eligible}
  - {name: sixty, given: {age: 60}, expect: to_confirm, confirm_points: 2}
  - {name: a year too old, given: {age: 61}, expect: not_eligible}
  - {name: four years a member, given: {fisher_board_years: 4}, expect: not_eligible}
  - {name: membership not yet asked, given: {kerala_membership: {allied: false}}, without: [fisher_board_years], expect: needs_info, missing: [fisher_board_years, kerala_membership]}
  - {name: the family earns more, given: {family_income: 50001}, expect: to_confirm, confirm_points: 3}
  - {name: an allied worker, given: {kerala_membership: [allied], fisher_board_years: 0}, expect: to_confirm, confirm_points: 3}
  - {name: no illness, given: {illness_in_family: false}, expect: not_eligible}
  - {name: payments are owed, given: {kerala_board_dues: behind}, expect: not_eligible}
  - {name: the membership lapsed, given: {kerala_board_dues: lapsed}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
