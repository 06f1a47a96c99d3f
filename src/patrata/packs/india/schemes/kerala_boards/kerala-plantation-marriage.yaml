id: kerala-plantation-marriage
name:
  en: Marriage help for small plantation workers
  hi: लघु बागान मज़दूरों को शादी में मदद
  ml: ചെറുകിട തോട്ടം തൊഴിലാളി വിവാഹ ധനസഹായം
summary:
  en: "Money for the wedding of a woman member or a member's daughter, after 3 years in the fund."
  hi: कोष में 3 साल पूरे होने पर महिला सदस्य की या सदस्य की बेटी की शादी के लिए पैसा।
  ml: "ക്ഷേമനിധിയിൽ 3 വർഷമായാൽ, വനിതാ അംഗത്തിന്റെയോ അംഗത്തിന്റെ മകളുടെയോ വിവാഹത്തിന് സഹായം."
category: women
authority:
  en: Kerala Small Plantation Workers' Welfare Fund Board
  hi: केरल लघु बागान श्रमिक कल्याण कोष बोर्ड
  ml: കേരള ചെറുകിട തോട്ടം തൊഴിലാളി ക്ഷേമനിധി ബോർഡ്
state: kerala
encoded_by: model

sources:
  marriage:
    url: "https://plantationworker.kerala.gov.in/index.php/benefits/marriage-assistance"
    title: "Small Plantation Workers' Board: marriage assistance"
    kind: page
    copied: 2026-09-23
    covers:
      - ["marriage text/1 063484059ce8-24", "marriage text/1 063484059ce8-24"]
      - ["marriage text/3 f99147aac7a6-14", "marriage text/3 f99147aac7a6-14"]
  act:
    url: "https://www.indiacode.nic.in/bitstream/123456789/20377/1/17-2008-eng.pdf"
    title: "Kerala Small Plantation Workers' Welfare Fund Act, as enacted"
    kind: law
    dated: "2008"
    copied: 2017-03-28
    supporting: "the whole Act, cited only for membership and its cancellation"

when:
  all:
    - {fact: state, is: kerala, cite: "act text/9 5d2bcc45c00d-10"}
    - {fact: wedding_in_family, is: true, cite: ["marriage text/1 063484059ce8-24", "marriage text/4 06eaedb57ead-12"]}
    - any:
        - all:
            - {fact: kerala_membership, has: plantation}
            - {fact: plantation_board_years, at_least: 3}
          cite: "marriage text/3 f99147aac7a6-14"
        - all:
            - {fact: kerala_family_membership, has: plantation}
            - confirm:
                en: "Someone else in your family has been a member for at least 3 years, and the claim is made through them."
                hi: "परिवार में कोई और कम से कम 3 साल से सदस्य है, और दावा उसके ज़रिए होगा।"
                ml: കുടുംബത്തിലെ മറ്റൊരാൾ 3 വർഷമെങ്കിലുമായി അംഗമാണ്; അവർ വഴിയാണ് അപേക്ഷിക്കുന്നത്.
          cite: "marriage text/3 f99147aac7a6-14"
    - fact: kerala_board_dues
      is_not: lapsed
      remedy:
        text:
          en: "Apply to restore the membership within 3 years of its cancellation. Give a good reason, and agree in writing to pay the dues with 9% interest."
          hi: "सदस्यता रद्द होने के 3 साल के अंदर बहाली का आवेदन दें। ठोस कारण बताएँ, और 9% ब्याज के साथ बकाया भरने की लिखित सहमति दें।"
          ml: "റദ്ദായി 3 വർഷത്തിനകം അംഗത്വം പുനഃസ്ഥാപിക്കാൻ അപേക്ഷിക്കുക. മതിയായ കാരണം കാണിക്കുകയും, കുടിശ്ശിക 9% പലിശയോടെ അടയ്ക്കാമെന്ന് എഴുതി നൽകുകയും വേണം."
        office: kerala_plantation_board
      cite: ["act text/105 8045f70dd7c0-64", "act text/106 bc707b76fad9-73", "act text/107 77dc6b10c064-25"]
    - confirm:
        en: "The bride is that member, or that member's daughter."
        hi: "दुल्हन खुद वह सदस्य है, या उस सदस्य की बेटी है।"
        ml: വധു ആ അംഗമോ അംഗത്തിന്റെ മകളോ ആണ്.
      cite: "marriage text/1 063484059ce8-24"

benefits:
  - kind: cash
    period: once
    per: household
    text:
      en: For the wedding
      hi: शादी के लिए
      ml: വിവാഹത്തിന്
    amounts:
      - {value: 3000, cite: "marriage text/2 808e893bf99e-8"}
documents:
  needed: [marriage_proof]
  cite: "marriage text/4 06eaedb57ead-12"

steps:
  - en: Fill in Form 18 and give it to the Board's office for your area.
    hi: फ़ॉर्म 18 भरकर अपने इलाके के बोर्ड कार्यालय में दें।
    ml: ഫോറം 18 പൂരിപ്പിച്ച് നിങ്ങളുടെ പ്രദേശത്തെ ബോർഡ് ഓഫീസിൽ നൽകുക.
offices: [kerala_plantation_board]
links:
  - url: "https://plantationworker.kerala.gov.in/index.php/benefits/forms"
    label:
      en: The Board's forms
      hi: बोर्ड के फ़ॉर्म
      ml: ബോർഡിന്റെ ഫോറങ്ങൾ

typical: {state: kerala, wedding_in_family: true, kerala_membership: [plantation], kerala_board_dues: paid, plantation_board_years: 3}
cases:
  - {name: a member for long enough, expect: to_confirm, confirm_points: 1, amounts: [3000]}
  - {name: a newer member needs a relative's years, given: {plantation_board_years: 2}, expect: to_confirm, confirm_points: 2}
  - {name: a member's relative, given: {kerala_membership: [], plantation_board_years: 0, kerala_family_membership: [plantation]}, expect: to_confirm, confirm_points: 2}
  - {name: no member in the family, given: {kerala_membership: [], plantation_board_years: 0, kerala_family_membership: []}, expect: not_eligible}
  - {name: nothing asked about membership, without: [kerala_membership, plantation_board_years], expect: needs_info, missing: [kerala_family_membership, kerala_membership, plantation_board_years]}
  - {name: the membership was cancelled, given: {kerala_board_dues: lapsed}, expect: not_eligible}
  - {name: no wedding, given: {wedding_in_family: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
