id: kerala-plantation-death-assistance
name:
  en: Help for the family when a plantation worker dies
  hi: बागान मज़दूर की मृत्यु पर परिवार को मदद
  ml: തോട്ടം തൊഴിലാളി മരണാനന്തര ധനസഹായം
summary:
  en: One payment to the dependants of a member of the small plantation workers' fund who has died.
  hi: लघु बागान श्रमिक कोष के सदस्य की मृत्यु पर आश्रितों को एक बार पैसा।
  ml: ചെറുകിട തോട്ടം തൊഴിലാളി ക്ഷേമനിധി അംഗം മരിച്ചാൽ ആശ്രിതർക്ക് ഒറ്റത്തവണ സഹായം.
category: insurance
authority:
  en: Kerala Small Plantation Workers' Welfare Fund Board
  hi: केरल लघु बागान श्रमिक कल्याण कोष बोर्ड
  ml: കേരള ചെറുകിട തോട്ടം തൊഴിലാളി ക്ഷേമനിധി ബോർഡ്
state: kerala
encoded_by: model

sources:
  death:
    url: "https://plantationworker.kerala.gov.in/index.php/benefits/death-assistance"
    title: "Small Plantation Workers' Board: death assistance"
    kind: page
    copied: 2026-09-23
    covers: [["death text/1 e80d40640f7d-18", "death text/1 e80d40640f7d-18"]]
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
    - {fact: kerala_family_membership, has: plantation_died, cite: "death text/1 e80d40640f7d-18"}
    - fact: kerala_board_dues
      is_not: lapsed
      remedy:
        text:
          en: "Ask the Board whether the membership was really cancelled, which needs a notice first, and whether the family can still pay the dues."
          hi: "बोर्ड से पूछें कि सदस्यता सच में रद्द हुई थी या नहीं (इसके लिए पहले नोटिस ज़रूरी है), और परिवार अब बकाया भर सकता है या नहीं।"
          ml: "അംഗത്വം ശരിക്കും റദ്ദായിരുന്നോ (അതിന് മുമ്പ് നോട്ടീസ് നൽകണം), കുടുംബത്തിന് ഇനി കുടിശ്ശിക അടയ്ക്കാനാകുമോ എന്ന് ബോർഡിനോട് ചോദിക്കുക."
        office: kerala_plantation_board
      cite: "act text/105 8045f70dd7c0-64"
    - confirm:
        en: You depended on the member who died.
        hi: आप मृतक सदस्य पर आश्रित थे।
        ml: നിങ്ങൾ മരിച്ച അംഗത്തെ ആശ്രയിച്ചിരുന്നു.
      cite: "death text/1 e80d40640f7d-18"

benefits:
  - kind: cash
    period: once
    per: household
    text:
      en: For the dependants
      hi: आश्रितों के लिए
      ml: ആശ്രിതർക്ക്
    amounts:
      - {value: 10000, cite: "death text/1 e80d40640f7d-18"}

steps:
  - en: Fill in Form 20 and give it to the Board's office for your area.
    hi: फ़ॉर्म 20 भरकर अपने इलाके के बोर्ड कार्यालय में दें।
    ml: ഫോറം 20 പൂരിപ്പിച്ച് നിങ്ങളുടെ പ്രദേശത്തെ ബോർഡ് ഓഫീസിൽ നൽകുക.
offices: [kerala_plantation_board]
links:
  - url: "https://plantationworker.kerala.gov.in/index.php/benefits/forms"
    label:
      en: The Board's forms
      hi: बोर्ड के फ़ॉर्म
      ml: ബോർഡിന്റെ ഫോറങ്ങൾ

typical: {state: kerala, kerala_family_membership: [plantation_died], kerala_board_dues: paid}
cases:
  - {name: a member's dependant, expect: to_confirm, confirm_points: 1, amounts: [10000]}
  - {name: no member has died, given: {kerala_family_membership: [plantation]}, expect: not_eligible}
  - {name: the membership was cancelled, given: {kerala_board_dues: lapsed}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
