id: kerala-fisher-chairmans-relief
name:
  en: Fishermen's Board Chairman's relief fund
  hi: मछुआरा बोर्ड अध्यक्ष का राहत कोष
  ml: മത്സ്യബോർഡ് ചെയർമാന്റെ ദുരിതാശ്വാസ നിധി
summary:
  en: "Money from the Board in an emergency. We know where to apply, but not what counts as one."
  hi: "आपात स्थिति में बोर्ड से पैसा। हमें पता है कि आवेदन कहाँ देना है, पर यह नहीं कि आपात स्थिति किसे माना जाता है।"
  ml: അടിയന്തര ഘട്ടങ്ങളിൽ ബോർഡിന്റെ ധനസഹായം. എവിടെ അപേക്ഷിക്കണമെന്ന് അറിയാം; ഏതൊക്കെ സാഹചര്യങ്ങളിലെന്ന് ഞങ്ങൾക്കറിയില്ല.
category: insurance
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
    covers: [["guideline text/109 e5ca57a82bf7-9", "guideline text/109 e5ca57a82bf7-9"]]
  overview:
    url: "https://fisheries.kerala.gov.in/en/kfwfb"
    title: Fisheries Department page on the Fishermen's Welfare Fund Board
    kind: page
    copied: 2026-09
    supporting: "a general page on the Board, cited only for who its members are"

when:
  all:
    - {fact: state, is: kerala, cite: "guideline text/109 e5ca57a82bf7-9"}
    - {fact: kerala_family_membership, has: [fisher, fisher_died], cite: "overview text/3 e0592786b8ae-48"}
    - confirm:
        en: Your family faces an emergency.
        hi: आपके परिवार पर कोई आपात संकट है।
        ml: നിങ്ങളുടെ കുടുംബം ഒരു അടിയന്തര സാഹചര്യത്തിലാണ്.
      cite: "guideline text/109 e5ca57a82bf7-9"
    - confirm:
        en: We have only part of this scheme's rules. Ask the office what else is required.
        hi: हमारे पास इस योजना के पूरे नियम नहीं हैं। कार्यालय से पूछें कि और क्या शर्तें हैं।
        ml: ഈ പദ്ധതിയുടെ വ്യവസ്ഥകൾ മുഴുവനായി ഞങ്ങളുടെ പക്കലില്ല. മറ്റെന്തൊക്കെ വേണമെന്ന് ഓഫീസിൽ ചോദിക്കുക.
      cite: "guideline text/108 58ab8738e34b-11"

benefits:
  - kind: cash
    per: household
    text:
      en: Emergency relief. Ask the office for the amount.
      hi: आपात राहत। रकम कार्यालय से पूछें।
      ml: അടിയന്തര സഹായം. തുക ഓഫീസിൽ ചോദിക്കുക.

steps:
  - en: "Write down what has happened, and apply to the Fisheries Officer."
    hi: जो हुआ है उसे लिखकर फ़िशरीज़ ऑफ़िसर को आवेदन दें।
    ml: സംഭവിച്ചത് എഴുതി ഫിഷറീസ് ഓഫീസർക്ക് അപേക്ഷ നൽകുക.
offices: [kerala_fisheries_officer, kerala_fisheries_district]

typical: {state: kerala, kerala_family_membership: [fisher]}
cases:
  - {name: a member's family, expect: to_confirm, confirm_points: 2}
  - {name: a dead member's family, given: {kerala_family_membership: [fisher_died]}, expect: to_confirm, confirm_points: 2}
  - {name: no member in the family, given: {kerala_family_membership: []}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
