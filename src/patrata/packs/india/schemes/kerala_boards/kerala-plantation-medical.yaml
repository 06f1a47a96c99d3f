id: kerala-plantation-medical
name:
  en: Medical help for small plantation workers
  hi: लघु बागान मज़दूरों को इलाज में मदद
  ml: ചെറുകിട തോട്ടം തൊഴിലാളി ചികിത്സാ സഹായം
summary:
  en: Help with government hospital bills for a member of 3 years and their family.
  hi: "3 साल पुराने सदस्य और उसके परिवार को सरकारी अस्पताल के इलाज के खर्च में मदद।"
  ml: "3 വർഷമായ അംഗത്തിനും കുടുംബത്തിനും സർക്കാർ ആശുപത്രിയിലെ ചികിത്സാച്ചെലവിന് സഹായം."
category: health
authority:
  en: Kerala Small Plantation Workers' Welfare Fund Board
  hi: केरल लघु बागान श्रमिक कल्याण कोष बोर्ड
  ml: കേരള ചെറുകിട തോട്ടം തൊഴിലാളി ക്ഷേമനിധി ബോർഡ്
state: kerala
encoded_by: model

sources:
  medical:
    url: "https://plantationworker.kerala.gov.in/index.php/benefits/medical-benefit"
    title: "Small Plantation Workers' Board: medical benefit"
    kind: page
    copied: 2026-09-23
    covers: [["medical text/1 faf877046505-20", "medical text/3 076eb3a06429-11"]]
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
    - {fact: illness_in_family, is: true, cite: ["medical text/2 e0b262e6998b-13", "medical text/4 ae451937f3e1-24"]}
    - any:
        - all:
            - {fact: kerala_membership, has: plantation}
            - {fact: plantation_board_years, at_least: 3}
          cite: ["medical text/1 faf877046505-20", "medical text/2 e0b262e6998b-13"]
        - all:
            - {fact: kerala_family_membership, has: plantation}
            - confirm:
                en: "Someone else in your family has been a member for at least 3 years, and the claim is made through them."
                hi: "परिवार में कोई और कम से कम 3 साल से सदस्य है, और दावा उसके ज़रिए होगा।"
                ml: കുടുംബത്തിലെ മറ്റൊരാൾ 3 വർഷമെങ്കിലുമായി അംഗമാണ്; അവർ വഴിയാണ് അപേക്ഷിക്കുന്നത്.
          cite: ["medical text/1 faf877046505-20", "medical text/2 e0b262e6998b-13"]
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
        en: "The member or one of their family was admitted to a government hospital, and the ₹10,000 limit is not yet used up."
        hi: "सदस्य या उसके परिवार का कोई व्यक्ति सरकारी अस्पताल में भर्ती हुआ, और ₹10,000 की सीमा अभी पूरी नहीं हुई है।"
        ml: "അംഗമോ കുടുംബാംഗമോ സർക്കാർ ആശുപത്രിയിൽ കിടന്ന് ചികിത്സിച്ചു; ₹10,000 എന്ന പരിധി തീർന്നിട്ടില്ല."
      cite: ["medical text/2 e0b262e6998b-13", "medical text/3 076eb3a06429-11", "medical text/4 ae451937f3e1-24"]

benefits:
  - kind: cash
    period: once
    per: household
    up_to: true
    text:
      en: "In all, over the whole membership"
      hi: पूरी सदस्यता के दौरान कुल मिलाकर
      ml: അംഗത്വകാലത്ത് ആകെ
    amounts:
      - {value: 10000, cite: "medical text/3 076eb3a06429-11"}
documents:
  needed: [bills, hospital_stay_card, medical_certificate]
  cite: "medical text/4 ae451937f3e1-24"

steps:
  - en: Keep the original bills and the inpatient card.
    hi: असली बिल और भर्ती का कार्ड सँभालकर रखें।
    ml: അസ്സൽ ബില്ലുകളും ഇൻപേഷ്യന്റ് കാർഡും സൂക്ഷിക്കുക.
  - en: Fill in Form 19 and give it to the Board's office for your area.
    hi: फ़ॉर्म 19 भरकर अपने इलाके के बोर्ड कार्यालय में दें।
    ml: ഫോറം 19 പൂരിപ്പിച്ച് നിങ്ങളുടെ പ്രദേശത്തെ ബോർഡ് ഓഫീസിൽ നൽകുക.
offices: [kerala_plantation_board]
links:
  - url: "https://plantationworker.kerala.gov.in/index.php/benefits/forms"
    label:
      en: The Board's forms
      hi: बोर्ड के फ़ॉर्म
      ml: ബോർഡിന്റെ ഫോറങ്ങൾ

typical: {state: kerala, illness_in_family: true, kerala_membership: [plantation], kerala_board_dues: paid, plantation_board_years: 3}
cases:
  - {name: a member for long enough, expect: to_confirm, confirm_points: 1, amounts: [10000]}
  - {name: a newer member needs a relative's years, given: {plantation_board_years: 2}, expect: to_confirm, confirm_points: 2}
  - {name: a member's relative, given: {kerala_membership: [], plantation_board_years: 0, kerala_family_membership: [plantation]}, expect: to_confirm, confirm_points: 2}
  - {name: no member in the family, given: {kerala_membership: [], plantation_board_years: 0, kerala_family_membership: []}, expect: not_eligible}
  - {name: nothing asked about membership, without: [kerala_membership, plantation_board_years], expect: needs_info, missing: [kerala_family_membership, kerala_membership, plantation_board_years]}
  - {name: the membership was cancelled, given: {kerala_board_dues: lapsed}, expect: not_eligible}
  - {name: no illness, given: {illness_in_family: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
