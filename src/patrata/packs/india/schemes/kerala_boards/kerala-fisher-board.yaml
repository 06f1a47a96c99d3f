id: kerala-fisher-board
name:
  en: Joining the Kerala Fishermen's Welfare Fund Board
  hi: केरल मछुआरा कल्याण कोष बोर्ड की सदस्यता
  ml: മത്സ്യത്തൊഴിലാളി ക്ഷേമനിധി ബോർഡ് അംഗത്വം
aliases: [Matsyaboard, KFWFB, മത്സ്യബോർഡ്]
summary:
  en: "Membership opens the Board's pensions, insurance and family help. Some of them need years of membership, so join early."
  hi: "सदस्य बनने पर बोर्ड की पेंशन, बीमा और परिवार की मदद मिल सकती है। कुछ में कई साल की सदस्यता चाहिए, इसलिए जल्दी जुड़ें।"
  ml: "അംഗമായാൽ ബോർഡിന്റെ പെൻഷൻ, ഇൻഷുറൻസ്, കുടുംബസഹായങ്ങൾ എന്നിവയ്ക്ക് അപേക്ഷിക്കാം. ചിലതിന് വർഷങ്ങളുടെ അംഗത്വം വേണം, അതിനാൽ നേരത്തേ ചേരുക."
category: work
authority:
  en: Kerala Fishermen's Welfare Fund Board
  hi: केरल मछुआरा कल्याण कोष बोर्ड
  ml: കേരള മത്സ്യത്തൊഴിലാളി ക്ഷേമനിധി ബോർഡ്
state: kerala
encoded_by: model
gateway: {grants: {fact: kerala_membership, has: fisher}, clock: fisher_board_years}

sources:
  overview:
    url: "https://fisheries.kerala.gov.in/en/kfwfb"
    title: Fisheries Department page on the Fishermen's Welfare Fund Board
    kind: page
    copied: 2026-09
    covers: [["overview text/3 e0592786b8ae-48", "overview text/3 e0592786b8ae-48"]]

when:
  all:
    - {fact: state, is: kerala, cite: "overview text/1 09fc5e40d7d3-34"}
    - any:
        - {fact: occupations, has: fisher}
        - all:
            - {fact: family_fish_worker, is: true}
            - confirm:
                en: "You yourself do work tied to fishing, and can join as an allied worker."
                hi: "आप खुद मछली से जुड़ा काम करते हैं, और उस काम के मज़दूर के रूप में जुड़ सकते हैं।"
                ml: "നിങ്ങൾ മത്സ്യമേഖലയുമായി ബന്ധപ്പെട്ട ജോലി ചെയ്യുന്നു, അനുബന്ധത്തൊഴിലാളിയായി ചേരാനാകും."
      cite: "overview text/3 e0592786b8ae-48"
    - confirm:
        en: "Your name must be on the Fisheries Officer's list of workers. Ask about the age limit and the contribution: we do not have those rules."
        hi: "आपका नाम फ़िशरीज़ ऑफ़िसर की मज़दूरों की सूची में होना चाहिए। उम्र की सीमा और अंशदान पूछ लें: ये नियम हमारे पास नहीं हैं।"
        ml: "ഫിഷറീസ് ഓഫീസർ തയ്യാറാക്കുന്ന പട്ടികയിൽ നിങ്ങളുടെ പേര് വേണം. പ്രായപരിധിയും വിഹിതവും ചോദിച്ചറിയുക: ആ വ്യവസ്ഥകൾ ഞങ്ങളുടെ പക്കലില്ല."
      cite: "overview text/3 e0592786b8ae-48"

benefits:
  - kind: service
    text:
      en: "Membership, which the Board's schemes ask for"
      hi: "सदस्यता, जो बोर्ड की योजनाओं के लिए चाहिए"
      ml: ബോർഡിന്റെ പദ്ധതികൾക്ക് വേണ്ട അംഗത്വം

steps:
  - en: Ask the Fisheries Officer to put your name on the list of fishers or allied workers.
    hi: फ़िशरीज़ ऑफ़िसर से अपना नाम मछुआरों या मछली से जुड़े मज़दूरों की सूची में लिखवाएँ।
    ml: മത്സ്യത്തൊഴിലാളികളുടെയോ അനുബന്ധത്തൊഴിലാളികളുടെയോ പട്ടികയിൽ പേര് ചേർക്കാൻ ഫിഷറീസ് ഓഫീസറോട് ആവശ്യപ്പെടുക.
  - en: "Pay the contribution in full, and keep the passbook safe."
    hi: पूरा अंशदान जमा करें और पासबुक सँभालकर रखें।
    ml: "വിഹിതം മുഴുവൻ അടയ്ക്കുക, പാസ് ബുക്ക് സൂക്ഷിക്കുക."
offices: [kerala_fisheries_officer, kerala_fisheries_district]

typical: {state: kerala, occupations: [fisher]}
cases:
  - {name: a fisher, expect: to_confirm, confirm_points: 1}
  - {name: sells fish, given: {occupations: [street_vendor], family_fish_worker: true}, expect: to_confirm, confirm_points: 2}
  - {name: no tie to fishing, given: {occupations: [farmer], family_fish_worker: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
