id: kerala-plantation-education
name:
  en: Study help for small plantation workers' children
  hi: लघु बागान मज़दूरों के बच्चों को पढ़ाई में मदद
  ml: ചെറുകിട തോട്ടം തൊഴിലാളികളുടെ മക്കൾക്ക് വിദ്യാഭ്യാസ സഹായം
summary:
  en: A scholarship for members' children from class 10 onwards.
  hi: सदस्यों के बच्चों को कक्षा 10 से आगे की पढ़ाई के लिए छात्रवृत्ति।
  ml: അംഗങ്ങളുടെ മക്കൾക്ക് 10-ാം ക്ലാസ് മുതൽ സ്കോളർഷിപ്പ്.
category: education
authority:
  en: Kerala Small Plantation Workers' Welfare Fund Board
  hi: केरल लघु बागान श्रमिक कल्याण कोष बोर्ड
  ml: കേരള ചെറുകിട തോട്ടം തൊഴിലാളി ക്ഷേമനിധി ബോർഡ്
state: kerala
encoded_by: model

sources:
  education:
    url: "https://plantationworker.kerala.gov.in/index.php/benefits/educational-benefit"
    title: "Small Plantation Workers' Board: educational benefit"
    kind: page
    copied: 2026-09-23
    covers: [["education text/1 c1fdacd3ef16-26", "education text/1 c1fdacd3ef16-26"]]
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
    - {fact: has_children, is: true, cite: "education text/1 c1fdacd3ef16-26"}
    - any:
        - all:
            - {fact: kerala_membership, has: plantation}
            - {fact: plantation_board_years, at_least: 2}
          cite: "education text/1 c1fdacd3ef16-26"
        - all:
            - {fact: kerala_family_membership, has: plantation}
            - confirm:
                en: "Someone else in your family has been a member for at least 2 years, and the claim is made through them."
                hi: "परिवार में कोई और कम से कम 2 साल से सदस्य है, और दावा उसके ज़रिए होगा।"
                ml: കുടുംബത്തിലെ മറ്റൊരാൾ 2 വർഷമെങ്കിലുമായി അംഗമാണ്; അവർ വഴിയാണ് അപേക്ഷിക്കുന്നത്.
          cite: "education text/1 c1fdacd3ef16-26"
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
        en: "The student is that member's child and is in class 10 or above, and the membership has run 2 years without a break. Ask which courses count."
        hi: "विद्यार्थी उस सदस्य का बच्चा है और कक्षा 10 या उससे आगे पढ़ता है, और सदस्यता लगातार 2 साल की है। पूछ लें कि कौन-से कोर्स गिने जाते हैं।"
        ml: "വിദ്യാർത്ഥി ആ അംഗത്തിന്റെ കുട്ടിയാണ്, 10-ാം ക്ലാസിലോ അതിനു മുകളിലോ പഠിക്കുന്നു; അംഗത്വം 2 വർഷം മുടങ്ങിയിട്ടില്ല. ഏതൊക്കെ കോഴ്സുകൾക്കെന്ന് ചോദിക്കുക."
      cite: "education text/1 c1fdacd3ef16-26"

benefits:
  - kind: cash
    per: household
    text:
      en: A scholarship. Ask the office for the amount.
      hi: छात्रवृत्ति। रकम कार्यालय से पूछें।
      ml: സ്കോളർഷിപ്പ്. തുക ഓഫീസിൽ ചോദിക്കുക.

steps:
  - en: Fill in the scholarship form and give it to the Board's office for your area.
    hi: छात्रवृत्ति का फ़ॉर्म भरकर अपने इलाके के बोर्ड कार्यालय में दें।
    ml: സ്കോളർഷിപ്പ് അപേക്ഷ പൂരിപ്പിച്ച് നിങ്ങളുടെ പ്രദേശത്തെ ബോർഡ് ഓഫീസിൽ നൽകുക.
offices: [kerala_plantation_board]
links:
  - url: "https://plantationworker.kerala.gov.in/index.php/benefits/forms"
    label:
      en: The Board's forms
      hi: बोर्ड के फ़ॉर्म
      ml: ബോർഡിന്റെ ഫോറങ്ങൾ

typical: {state: kerala, has_children: true, kerala_membership: [plantation], kerala_board_dues: paid, plantation_board_years: 2}
cases:
  - {name: a member for long enough, expect: to_confirm, confirm_points: 1}
  - {name: a newer member needs a relative's years, given: {plantation_board_years: 1}, expect: to_confirm, confirm_points: 2}
  - {name: a member's relative, given: {kerala_membership: [], plantation_board_years: 0, kerala_family_membership: [plantation]}, expect: to_confirm, confirm_points: 2}
  - {name: no member in the family, given: {kerala_membership: [], plantation_board_years: 0, kerala_family_membership: []}, expect: not_eligible}
  - {name: nothing asked about membership, without: [kerala_membership, plantation_board_years], expect: needs_info, missing: [kerala_family_membership, kerala_membership, plantation_board_years]}
  - {name: the membership was cancelled, given: {kerala_board_dues: lapsed}, expect: not_eligible}
  - {name: no child or student, given: {has_children: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
