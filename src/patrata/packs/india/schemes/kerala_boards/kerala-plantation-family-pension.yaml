id: kerala-plantation-family-pension
name:
  en: Family pension for small plantation workers
  hi: लघु बागान मज़दूरों की पारिवारिक पेंशन
  ml: ചെറുകിട തോട്ടം തൊഴിലാളി കുടുംബ പെൻഷൻ
summary:
  en: "When a long-serving member dies, one person in the family gets half the pension."
  hi: लंबे समय तक काम कर चुके सदस्य की मृत्यु पर परिवार के एक व्यक्ति को आधी पेंशन मिलती है।
  ml: ദീർഘകാലം ജോലി ചെയ്ത അംഗം മരിച്ചാൽ കുടുംബത്തിലെ ഒരാൾക്ക് പെൻഷന്റെ പകുതി ലഭിക്കും.
category: pension
authority:
  en: Kerala Small Plantation Workers' Welfare Fund Board
  hi: केरल लघु बागान श्रमिक कल्याण कोष बोर्ड
  ml: കേരള ചെറുകിട തോട്ടം തൊഴിലാളി ക്ഷേമനിധി ബോർഡ്
state: kerala
encoded_by: model

sources:
  family:
    url: "https://plantationworker.kerala.gov.in/index.php/benefits/pension/family-pension"
    title: "Small Plantation Workers' Board: family pension"
    kind: page
    copied: 2026-09-23
    covers: [["family text/1 a480a9775e54-28", "family text/2 112345d9df22-26"]]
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
    - {fact: kerala_family_membership, has: plantation_died, cite: "family text/2 112345d9df22-26"}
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
        en: "The member paid in for at least 3 years, and worked on a small plantation for at least 15 years."
        hi: "सदस्य ने कम से कम 3 साल अंशदान दिया, और कम से कम 15 साल छोटे बागान में काम किया।"
        ml: അംഗം 3 വർഷമെങ്കിലും വിഹിതം അടച്ചു; 15 വർഷമെങ്കിലും ചെറുകിട തോട്ടത്തിൽ ജോലി ചെയ്തു.
      cite: "family text/1 a480a9775e54-28"
    - confirm:
        en: "You are the member's wife, husband, minor son or unmarried daughter, or a parent or a disabled or widowed child who depended wholly on them."
        hi: "आप सदस्य की पत्नी, पति, नाबालिग बेटा या अविवाहित बेटी हैं, या उन पर पूरी तरह आश्रित माता-पिता या दिव्यांग या विधवा संतान हैं।"
        ml: നിങ്ങൾ അംഗത്തിന്റെ ഭാര്യയോ ഭർത്താവോ പ്രായപൂർത്തിയാകാത്ത മകനോ അവിവാഹിതയായ മകളോ ആണ്; അല്ലെങ്കിൽ പൂർണ്ണമായി ആശ്രയിച്ചിരുന്ന അച്ഛനമ്മമാരോ ഭിന്നശേഷിയുള്ളതോ വിധവയായതോ ആയ മക്കളോ ആണ്.
      cite: ["family text/2 112345d9df22-26", "act text/17 0b35323bea32-34"]

benefits:
  - kind: cash
    period: month
    per: household
    text:
      en: "50% of the member's pension"
      hi: सदस्य की पेंशन का 50%
      ml: അംഗത്തിന്റെ പെൻഷന്റെ 50%
documents:
  needed: [death_certificate, family_membership_certificate, income_certificate]
  cite: "family text/3 946127408aa9-18"

steps:
  - en: Fill in Form 16 and give it to the Board's office for your area.
    hi: फ़ॉर्म 16 भरकर अपने इलाके के बोर्ड कार्यालय में दें।
    ml: ഫോറം 16 പൂരിപ്പിച്ച് നിങ്ങളുടെ പ്രദേശത്തെ ബോർഡ് ഓഫീസിൽ നൽകുക.
offices: [kerala_plantation_board]
links:
  - url: "https://plantationworker.kerala.gov.in/index.php/benefits/forms"
    label:
      en: The Board's forms
      hi: बोर्ड के फ़ॉर्म
      ml: ബോർഡിന്റെ ഫോറങ്ങൾ

typical: {state: kerala, kerala_family_membership: [plantation_died], kerala_board_dues: paid}
cases:
  - {name: a member's widow, expect: to_confirm, confirm_points: 2}
  - {name: no member has died, given: {kerala_family_membership: [plantation]}, expect: not_eligible}
  - {name: the membership was cancelled, given: {kerala_board_dues: lapsed}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
