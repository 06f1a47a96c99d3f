id: kerala-plantation-invalid-pension
name:
  en: Invalid pension for small plantation workers
  hi: लघु बागान मज़दूरों की अशक्तता पेंशन
  ml: ചെറുകിട തോട്ടം തൊഴിലാളി അവശതാ പെൻഷൻ
summary:
  en: A pension for a member who can no longer work because of a lasting illness or disability.
  hi: स्थायी बीमारी या दिव्यांगता के कारण काम न कर पाने वाले सदस्य को पेंशन।
  ml: സ്ഥിരമായ അവശത കാരണം ജോലി ചെയ്യാനാകാത്ത അംഗത്തിന് പെൻഷൻ.
category: pension
authority:
  en: Kerala Small Plantation Workers' Welfare Fund Board
  hi: केरल लघु बागान श्रमिक कल्याण कोष बोर्ड
  ml: കേരള ചെറുകിട തോട്ടം തൊഴിലാളി ക്ഷേമനിധി ബോർഡ്
state: kerala
encoded_by: model
also_under: [disability]
narrow: 2
one_of: [social_pension]

sources:
  invalid:
    url: "https://plantationworker.kerala.gov.in/index.php/benefits/pension/invalid-pension"
    title: "Small Plantation Workers' Board: invalid pension"
    kind: page
    copied: 2026-09-23
    covers: [["invalid text/1 db1de3e109aa-18", "invalid text/1 db1de3e109aa-18"]]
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
    - {fact: kerala_membership, has: plantation, cite: "act text/42 7b565760a38f-23"}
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
        en: "You are permanently unable to work, this has lasted more than 2 years, and a medical board certifies it."
        hi: "आप स्थायी रूप से काम नहीं कर सकते, ऐसा 2 साल से ज़्यादा समय से है, और मेडिकल बोर्ड इसका प्रमाण पत्र देता है।"
        ml: സ്ഥിരമായി ജോലി ചെയ്യാനാകാത്ത അവസ്ഥ 2 വർഷത്തിലേറെയായി തുടരുന്നു; മെഡിക്കൽ ബോർഡ് അത് സാക്ഷ്യപ്പെടുത്തുന്നു.
      cite: ["invalid text/1 db1de3e109aa-18", "invalid text/2 5ed593f2eb1a-17"]

benefits:
  - kind: cash
    period: month
    text:
      en: A pension. Ask the office for the amount.
      hi: पेंशन। रकम कार्यालय से पूछें।
      ml: പെൻഷൻ. തുക ഓഫീസിൽ ചോദിക്കുക.
documents:
  needed: [medical_certificate]
  cite: "invalid text/2 5ed593f2eb1a-17"

steps:
  - en: Get a certificate from a medical board.
    hi: मेडिकल बोर्ड से प्रमाण पत्र लें।
    ml: മെഡിക്കൽ ബോർഡിന്റെ സർട്ടിഫിക്കറ്റ് വാങ്ങുക.
  - en: Fill in Form 15 and give it to the Board's office for your area.
    hi: फ़ॉर्म 15 भरकर अपने इलाके के बोर्ड कार्यालय में दें।
    ml: ഫോറം 15 പൂരിപ്പിച്ച് നിങ്ങളുടെ പ്രദേശത്തെ ബോർഡ് ഓഫീസിൽ നൽകുക.
offices: [kerala_plantation_board]
links:
  - url: "https://plantationworker.kerala.gov.in/index.php/benefits/forms"
    label:
      en: The Board's forms
      hi: बोर्ड के फ़ॉर्म
      ml: ബോർഡിന്റെ ഫോറങ്ങൾ

typical: {state: kerala, kerala_membership: [plantation], kerala_board_dues: paid}
cases:
  - {name: a member, expect: to_confirm, confirm_points: 1}
  - {name: not a member, given: {kerala_membership: []}, expect: not_eligible}
  - {name: the membership was cancelled, given: {kerala_board_dues: lapsed}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
