id: kerala-plantation-maternity
name:
  en: Maternity benefit for small plantation workers
  hi: लघु बागान मज़दूरों को मातृत्व लाभ
  ml: ചെറുകിട തോട്ടം തൊഴിലാളി പ്രസവാനുകൂല്യം
summary:
  en: "Money for a woman member of the fund who gives birth, for up to 2 deliveries. A miscarriage gets ₹1,000."
  hi: "कोष की महिला सदस्य को प्रसव पर पैसा, 2 प्रसव तक। गर्भपात हो जाने पर ₹1,000 मिलते हैं।"
  ml: "ക്ഷേമനിധി അംഗമായ സ്ത്രീക്ക് 2 പ്രസവം വരെ ധനസഹായം. ഗർഭം അലസിയാൽ ₹1,000 ലഭിക്കും."
category: women
authority:
  en: Kerala Small Plantation Workers' Welfare Fund Board
  hi: केरल लघु बागान श्रमिक कल्याण कोष बोर्ड
  ml: കേരള ചെറുകിട തോട്ടം തൊഴിലാളി ക്ഷേമനിധി ബോർഡ്
state: kerala
encoded_by: model

sources:
  maternity:
    url: "https://plantationworker.kerala.gov.in/index.php/benefits/maternity-benefit"
    title: "Small Plantation Workers' Board: maternity benefit"
    kind: page
    copied: 2026-09-23
    covers: [["maternity text/1 266eaa4f27d9-10", "maternity text/3 d17134b984dd-14"]]
  gazette:
    url: "https://document.kerala.gov.in/documents/notifications/notification3011202417%3A32%3A32.pdf"
    title: G.O. (P) No.81/2024/LBR
    kind: order
    dated: 2024-11-23
    copied: 2026-09
    supporting: "an order about Aadhaar, cited for the conflict and the proof of identity"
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
        en: "A 2024 order says that it is for all registered women members, under guidelines that we do not have."
        hi: "2024 के आदेश के मुताबिक यह सभी पंजीकृत महिला सदस्यों के लिए है, उन दिशा-निर्देशों के तहत जो हमारे पास नहीं हैं।"
        ml: "2024 ലെ ഉത്തരവ് പ്രകാരം രജിസ്റ്റർ ചെയ്ത എല്ലാ വനിതാ അംഗങ്ങൾക്കും ലഭിക്കും; അതിന്റെ മാർഗ്ഗരേഖ ഞങ്ങളുടെ പക്കലില്ല."
      cite: "gazette text/7 988fecaff438-39"
    other:
      text:
        en: "The Board's page asks for a minimum time as a member, but leaves out the number."
        hi: "बोर्ड के पन्ने पर सदस्यता की न्यूनतम अवधि की शर्त है, पर संख्या नहीं दी गई।"
        ml: "ബോർഡിന്റെ പേജിൽ കുറഞ്ഞ അംഗത്വകാലം വേണമെന്നുണ്ട്, പക്ഷേ എത്രയെന്നില്ല."
      cite: "maternity text/3 d17134b984dd-14"

when:
  all:
    - {fact: state, is: kerala, cite: "act text/9 5d2bcc45c00d-10"}
    - fact: kerala_membership
      has: plantation
      cite: ["maternity text/3 d17134b984dd-14", "gazette text/4 0460c279f0cc-59", "gazette text/6 ef6ea93d6419-7"]
    - {fact: gender, is_not: male, cite: "gazette text/7 988fecaff438-39"}
    - {fact: birth_in_family, is: true, cite: ["maternity text/1 266eaa4f27d9-10", "maternity text/2 438047b25ab7-4"]}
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
        en: "The pregnancy is your own, and you have had this benefit for fewer than 2 deliveries."
        hi: "गर्भावस्था आपकी अपनी है, और आपको यह लाभ 2 से कम प्रसवों पर मिला है।"
        ml: ഗർഭം നിങ്ങളുടേതാണ്; ഈ ആനുകൂല്യം മുമ്പ് 2 പ്രസവത്തിന് വാങ്ങിയിട്ടില്ല.
      cite: "maternity text/1 266eaa4f27d9-10"
    - confirm:
        en: Ask how long you must have been a member. The number of years is missing from the Board's page.
        hi: पूछ लें कि कितने समय की सदस्यता चाहिए। बोर्ड के पन्ने पर सालों की संख्या छूट गई है।
        ml: എത്ര കാലത്തെ അംഗത്വം വേണമെന്ന് ചോദിക്കുക. ബോർഡിന്റെ പേജിൽ വർഷങ്ങളുടെ എണ്ണം വിട്ടുപോയിട്ടുണ്ട്.
      cite: "maternity text/3 d17134b984dd-14"

benefits:
  - kind: cash
    period: once
    up_to: true
    text:
      en: For childbirth. Ask whether this is for each delivery or for both together.
      hi: प्रसव के लिए। पूछ लें कि यह रकम हर प्रसव की है या दोनों की मिलाकर।
      ml: പ്രസവത്തിന്. ഇത് ഓരോ പ്രസവത്തിനുമാണോ രണ്ടിനും കൂടിയാണോ എന്ന് ചോദിക്കുക.
    amounts:
      - {value: 15000, cite: "maternity text/1 266eaa4f27d9-10"}
documents:
  needed: [birth_certificate, medical_certificate, aadhaar]
  cite: ["maternity text/4 28cc97ee7c3c-15", "gazette text/8 862914f9d256-28"]

steps:
  - en: Fill in Form 17 and give it to the Board's office for your area.
    hi: फ़ॉर्म 17 भरकर अपने इलाके के बोर्ड कार्यालय में दें।
    ml: ഫോറം 17 പൂരിപ്പിച്ച് നിങ്ങളുടെ പ്രദേശത്തെ ബോർഡ് ഓഫീസിൽ നൽകുക.
  - en: "Show your Aadhaar. If you have none yet, take the enrolment slip and another ID."
    hi: आधार दिखाएँ। अभी न बना हो तो नामांकन की पर्ची और कोई दूसरा पहचान पत्र ले जाएँ।
    ml: ആധാർ കാണിക്കുക. കിട്ടിയിട്ടില്ലെങ്കിൽ എൻറോൾമെന്റ് സ്ലിപ്പും മറ്റൊരു തിരിച്ചറിയൽ രേഖയും കൊണ്ടുപോകുക.
offices: [kerala_plantation_board, kerala_labour_commissionerate]
links:
  - url: "https://plantationworker.kerala.gov.in/index.php/benefits/forms"
    label:
      en: The Board's forms
      hi: बोर्ड के फ़ॉर्म
      ml: ബോർഡിന്റെ ഫോറങ്ങൾ

typical: {state: kerala, gender: female, birth_in_family: true, kerala_membership: [plantation], kerala_board_dues: paid}
cases:
  - {name: a member who gave birth, expect: to_confirm, confirm_points: 2, amounts: [15000]}
  - {name: a man, given: {gender: male}, expect: not_eligible}
  - {name: no birth, given: {birth_in_family: false}, expect: not_eligible}
  - {name: not a member, given: {kerala_membership: []}, expect: not_eligible}
  - {name: the membership was cancelled, given: {kerala_board_dues: lapsed}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
