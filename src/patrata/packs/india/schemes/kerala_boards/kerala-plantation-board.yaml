id: kerala-plantation-board
name:
  en: Joining the Small Plantation Workers' Welfare Fund
  hi: लघु बागान श्रमिक कल्याण कोष की सदस्यता
  ml: ചെറുകിട തോട്ടം തൊഴിലാളി ക്ഷേമനിധി അംഗത്വം
summary:
  en: "Membership opens a pension and help with illness, childbirth, weddings and study. Most need years of membership, so join early."
  hi: "सदस्य बनने पर पेंशन, और बीमारी, प्रसव, शादी और पढ़ाई में मदद मिल सकती है। ज़्यादातर में कई साल की सदस्यता चाहिए, इसलिए जल्दी जुड़ें।"
  ml: "അംഗമായാൽ പെൻഷനും ചികിത്സ, പ്രസവം, വിവാഹം, പഠനം എന്നിവയ്ക്കുള്ള സഹായവും കിട്ടാം. മിക്കതിനും വർഷങ്ങളുടെ അംഗത്വം വേണം, അതിനാൽ നേരത്തേ ചേരുക."
category: work
authority:
  en: Kerala Small Plantation Workers' Welfare Fund Board
  hi: केरल लघु बागान श्रमिक कल्याण कोष बोर्ड
  ml: കേരള ചെറുകിട തോട്ടം തൊഴിലാളി ക്ഷേമനിധി ബോർഡ്
state: kerala
encoded_by: model
gateway: {grants: {fact: kerala_membership, has: plantation}, clock: plantation_board_years}

sources:
  act:
    url: "https://www.indiacode.nic.in/bitstream/123456789/20377/1/17-2008-eng.pdf"
    title: "Kerala Small Plantation Workers' Welfare Fund Act, as enacted"
    kind: law
    dated: "2008"
    copied: 2017-03-28
    covers: [["act text/20 427829b372de-27", "act text/20 427829b372de-27"], ["act text/24 3048cc7a0d78-41", "act text/26 0a02df42e89a-53"]]

when:
  all:
    - {fact: state, is: kerala, cite: "act text/9 5d2bcc45c00d-10"}
    - any:
        - {fact: occupations, has: plantation_worker}
        - all:
            - {fact: family_plantation_worker, is: true}
            - confirm:
                en: "You yourself work on a plantation, which may be your own."
                hi: "आप खुद बागान में काम करते हैं, चाहे वह आपका अपना हो।"
                ml: നിങ്ങൾതന്നെ ഒരു തോട്ടത്തിൽ ജോലി ചെയ്യുന്നു; സ്വന്തം തോട്ടവുമാകാം.
      cite: "act text/25 f0e353d773cc-69"
    - confirm:
        en: "It grows rubber, tea, coffee, cardamom, cocoa, oil palm or cashew, is under 5 hectares, and does not come under the Plantations Labour Act."
        hi: "बागान रबर, चाय, कॉफ़ी, इलायची, कोको, ऑयल पाम या काजू का है, 5 हेक्टेयर से छोटा है, और बागान श्रम कानून में नहीं आता।"
        ml: "റബ്ബർ, തേയില, കാപ്പി, ഏലം, കൊക്കോ, എണ്ണപ്പന, കശുമാവ് ഇവയിലൊന്നിന്റെ തോട്ടമാണ്; 5 ഹെക്ടറിൽ താഴെയാണ്; പ്ലാന്റേഷൻ ലേബർ നിയമത്തിന്റെ പരിധിയിലല്ല."
      cite: ["act text/20 427829b372de-27", "act text/24 3048cc7a0d78-41"]
    - confirm:
        en: "You worked there for pay on at least 90 days in the past 12 months, or you work your own plantation of half a hectare or less."
        hi: "आपने पिछले 12 महीनों में कम से कम 90 दिन वहाँ मज़दूरी की है, या आप आधे हेक्टेयर तक के अपने बागान में खुद काम करते हैं।"
        ml: "കഴിഞ്ഞ 12 മാസത്തിൽ 90 ദിവസമെങ്കിലും അവിടെ കൂലിക്ക് പണിയെടുത്തു, അല്ലെങ്കിൽ അര ഹെക്ടർ വരെയുള്ള സ്വന്തം തോട്ടത്തിൽ പണിയെടുക്കുന്നു."
      cite: "act text/25 f0e353d773cc-69"
set_aside:
  - {cite: "act text/26 0a02df42e89a-53", reason: says who decides a dispute}

benefits:
  - kind: service
    text:
      en: "Membership, which the Board's benefits ask for"
      hi: "सदस्यता, जो बोर्ड के लाभों के लिए चाहिए"
      ml: ബോർഡിന്റെ ആനുകൂല്യങ്ങൾക്ക് വേണ്ട അംഗത്വം

steps:
  - en: "Ask the Board's office for your area how to join, and about any age limit."
    hi: अपने इलाके के बोर्ड कार्यालय से जुड़ने का तरीका और उम्र की सीमा पूछें।
    ml: ചേരേണ്ട രീതിയും പ്രായപരിധിയും നിങ്ങളുടെ പ്രദേശത്തെ ബോർഡ് ഓഫീസിൽ ചോദിക്കുക.
  - en: Pay every half year. The 2008 Act set ₹120 for a worker and ₹240 for the self-employed; ask for today's rate.
    hi: हर छमाही अंशदान दें। 2008 के कानून में मज़दूर के लिए ₹120 और अपने बागान वाले के लिए ₹240 तय थे; आज की दर पूछ लें।
    ml: "ഓരോ അർദ്ധവർഷവും വിഹിതം അടയ്ക്കുക. 2008 ലെ നിയമപ്രകാരം തൊഴിലാളിക്ക് ₹120, സ്വയംതൊഴിലുകാർക്ക് ₹240; ഇപ്പോഴത്തെ നിരക്ക് ചോദിക്കുക."
  - en: "Do not fall 6 months behind: after a notice, the membership can be cancelled."
    hi: "6 महीने का बकाया न होने दें: नोटिस के बाद सदस्यता रद्द हो सकती है।"
    ml: "6 മാസം കുടിശ്ശിക വരുത്തരുത്: നോട്ടീസിനുശേഷം അംഗത്വം റദ്ദാകാം."
offices: [kerala_plantation_board]

typical: {state: kerala, occupations: [plantation_worker]}
cases:
  - {name: a plantation worker, expect: to_confirm, confirm_points: 2}
  - {name: works their own plot, given: {occupations: [farmer], family_plantation_worker: true}, expect: to_confirm, confirm_points: 3}
  - {name: no tie to a plantation, given: {occupations: [farmer], family_plantation_worker: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
