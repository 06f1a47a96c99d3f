id: eacwhf-kerala
name: {en: Education Help for Children of Women-Headed Families, hi: महिला मुखिया वाले परिवारों के बच्चों को पढ़ाई में मदद, ml: വനിതകൾ ഗൃഹനാഥരായ കുടുംബങ്ങളിലെ കുട്ടികൾക്ക് വിദ്യാഭ്യാസ ധനസഹായം}
summary:
  en: Monthly help for up to two children in a poor family that a woman heads. It rises with the child's class.
  hi: महिला मुखिया वाले गरीब परिवार के दो बच्चों तक को हर महीने मदद। यह बच्चे की कक्षा के साथ बढ़ती है।
  ml: സ്ത്രീ ഗൃഹനാഥയായ ദരിദ്രകുടുംബത്തിലെ രണ്ട് കുട്ടികൾക്ക് വരെ പ്രതിമാസ സഹായം. ക്ലാസിനനുസരിച്ച് തുക കൂടും.
category: education
also_under: [women]
authority: {en: "Social Justice Department, Kerala", hi: "सामाजिक न्याय विभाग, केरल", ml: "സാമൂഹ്യനീതി വകുപ്പ്, കേരളം"}
narrow: 2
state: kerala

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/eacwhf-kerala", copied: 2025-06}

when:
  all:
    - {fact: state, is: kerala, cite: "portal eligibility/1 e741fb9f1f55-9"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
            ml: "സ്ഥിരമായ വീട് മറ്റൊരു സംസ്ഥാനത്താണെങ്കിലും ഓഫീസ് നിങ്ങളെ ഇവിടത്തെ താമസക്കാരായി കണക്കാക്കുന്നു."
      cite: "portal eligibility/1 e741fb9f1f55-9"
    - any: [{fact: has_children, is: true}, {fact: birth_in_family, is: true}]
      cite: ["portal eligibility/5 618c9351816d-11", "portal benefits/1 186af6774ae9-18"]
    - any:
        - {fact: is_bpl, is: true}
        - {fact: ration_card, is: [antyodaya, priority]}
        - confirm:
            en: Outside BPL and priority families, you must be affected by HIV, face social discrimination, be a war widow's family, or be in a similar group.
            hi: बीपीएल या प्राथमिकता वाले परिवार न हों, तो आप एचआईवी से प्रभावित, सामाजिक भेदभाव के शिकार, युद्ध विधवा के परिवार या ऐसे ही किसी वर्ग से हों।
            ml: ബിപിഎൽ അല്ലെങ്കിൽ മുൻഗണനാ കുടുംബമല്ലെങ്കിൽ, എച്ച്ഐവി ബാധിതരോ സാമൂഹിക വിവേചനം നേരിടുന്നവരോ യുദ്ധവിധവയുടെ കുടുംബമോ സമാന വിഭാഗമോ ആയിരിക്കണം.
      cite: ["portal eligibility/2 c2f2343e6bc0-10", "portal eligibility/3 d2e8f7e69d33-17", "portal details/5 c799fe09b6e2-30"]
    - confirm:
        en: A woman heads the family. That includes one whose husband is bedridden by a stroke or spinal injury and cannot earn.
        hi: परिवार की मुखिया महिला है। इसमें वह महिला भी शामिल है जिसका पति लकवे या रीढ़ की चोट से बिस्तर पर है और कमा नहीं सकता।
        ml: കുടുംബനാഥ സ്ത്രീയാണ്. പക്ഷാഘാതമോ നട്ടെല്ലിന് ക്ഷതമോ മൂലം ഭർത്താവ് ജോലി ചെയ്യാനാകാതെ കിടപ്പിലായവരും ഇതിൽപ്പെടും.
      cite: ["portal details/1 5435e11a6466-20", "portal eligibility/4 224845accc80-30"]
    - confirm:
        en: The child gets no other scholarship, and is at a government or aided school or college, or is under 5. At most two children in a family can get it.
        hi: बच्चे को कोई और छात्रवृत्ति नहीं मिलती, और वह सरकारी या सरकारी मदद वाले स्कूल-कॉलेज में है, या 5 साल से छोटा है। यह परिवार के ज़्यादा से ज़्यादा दो बच्चों को मिलती है।
        ml: കുട്ടിക്ക് മറ്റ് സ്കോളർഷിപ്പില്ല. സർക്കാർ അല്ലെങ്കിൽ എയ്ഡഡ് സ്ഥാപനത്തിൽ പഠിക്കുന്നു, അല്ലെങ്കിൽ 5 വയസ്സിൽ താഴെയാണ്. ഒരു കുടുംബത്തിൽ പരമാവധി രണ്ട് കുട്ടികൾക്കേ കിട്ടൂ.
      cite: ["portal eligibility/5 618c9351816d-11", "portal eligibility/6 0edc67848a7e-12", "portal exclusions/1 e6d1b63e55df-14", "portal benefits/1 186af6774ae9-18"]
set_aside:
  - {cite: "portal exclusions/2 ab11f10dcdbd-19", reason: "names a certificate, and is given as a step"}

benefits:
  - kind: cash
    period: month
    up_to: true
    text:
      en: "For each child: ₹300 up to class 5, ₹500 up to class 10, ₹750 up to class 12, and ₹1,000 from degree level"
      hi: "हर बच्चे को: कक्षा 5 तक ₹300, कक्षा 10 तक ₹500, कक्षा 12 तक ₹750, और डिग्री से ₹1,000"
      ml: "ഓരോ കുട്ടിക്കും: ക്ലാസ് 5 വരെ ₹300, ക്ലാസ് 10 വരെ ₹500, ക്ലാസ് 12 വരെ ₹750, ബിരുദം മുതൽ ₹1,000"
    amounts:
      - {value: 1000, cite: "portal benefits/4 5505308ce0f9-9"}

steps:
  - en: Ask the head of the school or college to certify that the child has no other scholarship.
    hi: स्कूल या कॉलेज के प्रमुख से लिखवाएँ कि बच्चे को कोई और छात्रवृत्ति नहीं मिलती।
    ml: കുട്ടിക്ക് മറ്റ് സ്കോളർഷിപ്പില്ലെന്ന സാക്ഷ്യപത്രം സ്ഥാപനമേധാവിയിൽ നിന്ന് വാങ്ങുക.
  - en: Get the form through an anganwadi. It goes, with your papers, to the District Social Justice Office.
    hi: आंगनवाड़ी से फ़ॉर्म लें। यह आपके कागज़ों के साथ ज़िला सामाजिक न्याय कार्यालय जाता है।
    ml: അങ്കണവാടി വഴി ഫോം വാങ്ങുക. അത് രേഖകളോടൊപ്പം ജില്ലാ സാമൂഹ്യനീതി ഓഫീസിലേക്കാണ് അയയ്ക്കേണ്ടത്.
offices: [anganwadi, child_development_office]
links:
  - {url: "http://sjd.kerala.gov.in/DOCUMENTS/Downloadables/Application%20Forms/12014.pdf", label: {en: The application form, hi: आवेदन फ़ॉर्म, ml: അപേക്ഷാ ഫോം}}

typical: {state: kerala, is_domiciled: true, has_children: true, birth_in_family: false, is_bpl: true, ration_card: other}
cases:
  - {name: a BPL family with a child, expect: to_confirm, confirm_points: 2, amounts: [1000]}
  - {name: a priority card, given: {is_bpl: false, ration_card: priority}, expect: to_confirm, confirm_points: 2}
  - {name: an Antyodaya card, given: {is_bpl: false, ration_card: antyodaya}, expect: to_confirm, confirm_points: 2}
  - {name: others need an exemption, given: {is_bpl: false}, expect: to_confirm, confirm_points: 3}
  - {name: only a baby, given: {has_children: false, birth_in_family: true}, expect: to_confirm}
  - {name: no children, given: {has_children: false}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 3}
  - {name: lives in another state, given: {state: karnataka}, expect: not_eligible}
