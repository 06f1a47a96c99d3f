id: kerala-plantation-pension
name:
  en: Pension for small plantation workers
  hi: लघु बागान मज़दूरों की पेंशन
  ml: ചെറുകിട തോട്ടം തൊഴിലാളി പെൻഷൻ
summary:
  en: "A monthly pension from age 60, after 5 unbroken years in the fund."
  hi: कोष में लगातार 5 साल सदस्य रहने पर 60 की उम्र से मासिक पेंशन।
  ml: ക്ഷേമനിധിയിൽ തുടർച്ചയായി 5 വർഷം അംഗമായവർക്ക് 60 വയസ്സു മുതൽ പ്രതിമാസ പെൻഷൻ.
category: pension
authority:
  en: Kerala Small Plantation Workers' Welfare Fund Board
  hi: केरल लघु बागान श्रमिक कल्याण कोष बोर्ड
  ml: കേരള ചെറുകിട തോട്ടം തൊഴിലാളി ക്ഷേമനിധി ബോർഡ്
state: kerala
encoded_by: model
one_of: [social_pension]

sources:
  pension:
    url: "https://plantationworker.kerala.gov.in/index.php/benefits/pension/superannuation"
    title: "Small Plantation Workers' Board: superannuation pension"
    kind: page
    copied: 2026-09-23
    covers: [["pension text/3 1fb32623a837-22", "pension text/3 1fb32623a837-22"]]
  tappers:
    url: "https://www.myscheme.gov.in/schemes/pstsrp"
    kind: page
    copied: 2025-06
    supporting: "another scheme's page, cited only for the conflict"
  act:
    url: "https://www.indiacode.nic.in/bitstream/123456789/20377/1/17-2008-eng.pdf"
    title: "Kerala Small Plantation Workers' Welfare Fund Act, as enacted"
    kind: law
    dated: "2008"
    copied: 2017-03-28
    supporting: "the whole Act, cited only for membership and its cancellation"
conflicts:
  - follow:
      text:
        en: "The Board's page gives a minimum pension of ₹1,100 a month, under an order of 2017."
        hi: "बोर्ड के पन्ने पर 2017 के आदेश के तहत कम से कम ₹1,100 महीना पेंशन लिखी है।"
        ml: "ബോർഡിന്റെ പേജിൽ 2017 ലെ ഉത്തരവ് പ്രകാരം കുറഞ്ഞ പെൻഷൻ മാസം ₹1,100 ആണ്."
      cite: "pension text/1 c4bdd7fb1e20-22"
    other:
      text:
        en: "myScheme gives ₹1,300 a month for rubber tappers who pay into this fund until 60."
        hi: "myScheme पर इस कोष में 60 की उम्र तक पैसा जमा करने वाले रबर टैपरों के लिए ₹1,300 महीना लिखा है।"
        ml: "ഈ നിധിയിൽ 60 വയസ്സുവരെ അടയ്ക്കുന്ന റബ്ബർ ടാപ്പർമാർക്ക് മാസം ₹1,300 എന്നാണ് myScheme പറയുന്നത്."
      cite: "tappers benefits/1 51580b662c24-25"
    why:
      en: "The Board pays the pension, and its figure is a minimum. You may get more."
      hi: "पेंशन बोर्ड देता है, और उसका आँकड़ा कम से कम रकम का है। आपको ज़्यादा भी मिल सकता है।"
      ml: പെൻഷൻ നൽകുന്നത് ബോർഡാണ്; അവരുടേത് കുറഞ്ഞ തുകയാണ്. കൂടുതൽ കിട്ടിയേക്കാം.

when:
  all:
    - {fact: state, is: kerala, cite: "act text/9 5d2bcc45c00d-10"}
    - {fact: kerala_membership, has: plantation, cite: "pension text/3 1fb32623a837-22"}
    - {fact: plantation_board_years, at_least: 5, cite: "pension text/3 1fb32623a837-22"}
    - {fact: age, at_least: 60, cite: "pension text/3 1fb32623a837-22"}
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
        en: You were a member for 5 years without a break.
        hi: आप बिना रुकावट 5 साल सदस्य रहे हैं।
        ml: "5 വർഷം മുടക്കമില്ലാതെ അംഗമായിരുന്നു."
      cite: "pension text/3 1fb32623a837-22"

benefits:
  - kind: cash
    period: month
    text:
      en: "The minimum pension, as set in 2017"
      hi: "कम से कम पेंशन, 2017 में तय"
      ml: "2017 ൽ നിശ്ചയിച്ച കുറഞ്ഞ പെൻഷൻ"
    amounts:
      - {value: 1100, cite: "pension text/1 c4bdd7fb1e20-22"}

steps:
  - en: Fill in Form 14 and give it to the Board's office for your area.
    hi: फ़ॉर्म 14 भरकर अपने इलाके के बोर्ड कार्यालय में दें।
    ml: ഫോറം 14 പൂരിപ്പിച്ച് നിങ്ങളുടെ പ്രദേശത്തെ ബോർഡ് ഓഫീസിൽ നൽകുക.
offices: [kerala_plantation_board]
links:
  - url: "https://plantationworker.kerala.gov.in/index.php/benefits/forms"
    label:
      en: The Board's forms
      hi: बोर्ड के फ़ॉर्म
      ml: ബോർഡിന്റെ ഫോറങ്ങൾ

typical: {state: kerala, age: 60, kerala_membership: [plantation], kerala_board_dues: paid, plantation_board_years: 5}
cases:
  - {name: "sixty, and five years a member", expect: to_confirm, confirm_points: 1, amounts: [1100]}
  - {name: a year too young, given: {age: 59}, expect: not_eligible}
  - {name: four years a member, given: {plantation_board_years: 4}, expect: not_eligible}
  - {name: membership not yet asked, without: [kerala_membership, plantation_board_years], expect: needs_info, missing: [kerala_membership, plantation_board_years]}
  - {name: the membership was cancelled, given: {kerala_board_dues: lapsed}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
