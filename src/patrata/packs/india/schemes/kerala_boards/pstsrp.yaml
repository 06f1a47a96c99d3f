id: pstsrp
name:
  en: Pension Scheme for the Tappers in Small Rubber Plantations
  hi: छोटे रबर बागानों के टैपरों की पेंशन योजना
  ml: ചെറുകിട റബ്ബർ തോട്ടങ്ങളിലെ ടാപ്പർമാർക്കുള്ള പെൻഷൻ പദ്ധതി
summary:
  en: "Rubber tappers join Kerala's small plantation workers' fund for a pension at 60, and the Rubber Board pays half their contribution for 5 years."
  hi: "रबर टैपर 60 की उम्र से पेंशन के लिए केरल के लघु बागान श्रमिक कोष से जुड़ते हैं, और रबर बोर्ड 5 साल तक उनका आधा अंशदान भरता है।"
  ml: "60 വയസ്സിൽ പെൻഷൻ കിട്ടാൻ റബ്ബർ ടാപ്പർമാർ ചെറുകിട തോട്ടം തൊഴിലാളി ക്ഷേമനിധിയിൽ ചേരുന്നു; 5 വർഷം വിഹിതത്തിന്റെ പകുതി റബ്ബർ ബോർഡ് അടയ്ക്കും."
category: pension
authority:
  en: Rubber Board
  hi: रबर बोर्ड
  ml: റബ്ബർ ബോർഡ്
state: kerala
encoded_by: model
narrow: 1

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pstsrp", kind: page, copied: 2025-06}
  pension:
    url: "https://plantationworker.kerala.gov.in/index.php/benefits/pension/superannuation"
    title: "Small Plantation Workers' Board: superannuation pension"
    kind: page
    copied: 2026-09-23
    supporting: "another benefit's page, cited only for the conflict"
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
        en: "myScheme gives ₹1,300 a month for rubber tappers who pay into this fund until 60."
        hi: "myScheme पर इस कोष में 60 की उम्र तक पैसा जमा करने वाले रबर टैपरों के लिए ₹1,300 महीना लिखा है।"
        ml: "ഈ നിധിയിൽ 60 വയസ്സുവരെ അടയ്ക്കുന്ന റബ്ബർ ടാപ്പർമാർക്ക് മാസം ₹1,300 എന്നാണ് myScheme പറയുന്നത്."
      cite: "portal benefits/1 51580b662c24-25"
    other:
      text:
        en: "The Board's page gives a minimum pension of ₹1,100 a month, under an order of 2017."
        hi: "बोर्ड के पन्ने पर 2017 के आदेश के तहत कम से कम ₹1,100 महीना पेंशन लिखी है।"
        ml: "ബോർഡിന്റെ പേജിൽ 2017 ലെ ഉത്തരവ് പ്രകാരം കുറഞ്ഞ പെൻഷൻ മാസം ₹1,100 ആണ്."
      cite: "pension text/1 c4bdd7fb1e20-22"
    why:
      en: The higher figure is the one published for this scheme. The Board's is only a minimum.
      hi: ऊँचा आँकड़ा इसी योजना के लिए छपा है। बोर्ड का आँकड़ा सिर्फ़ कम से कम रकम का है।
      ml: ഈ പദ്ധതിക്കായി പ്രസിദ്ധീകരിച്ചത് ഉയർന്ന തുകയാണ്. ബോർഡിന്റേത് കുറഞ്ഞ തുക മാത്രമാണ്.

when:
  all:
    - fact: state
      is: kerala
      cite: ["portal details/2 6321b2624d50-26", "portal details/5 e0936126b41a-32", "act text/9 5d2bcc45c00d-10"]
    - {fact: family_plantation_worker, is: true, cite: "portal eligibility/2 4fe750e93956-27"}
    - {fact: age, at_least: 18, at_most: 55, cite: "portal eligibility/1 2070416ca3df-20"}
    - confirm:
        en: "You tap rubber all year, and did so on 90 days in the past 12 months: for wages on a plantation of up to 5 hectares, or on your own of up to 1 hectare."
        hi: "आप पूरे साल रबर टैपिंग करते हैं, और पिछले 12 महीनों में 90 दिन की है: 5 हेक्टेयर तक के बागान में मज़दूरी पर, या 1 हेक्टेयर तक के अपने बागान में।"
        ml: "വർഷം മുഴുവൻ ടാപ്പിങ് ചെയ്യുന്നു; കഴിഞ്ഞ 12 മാസത്തിൽ 90 ദിവസം ചെയ്തു: 5 ഹെക്ടർ വരെയുള്ള തോട്ടത്തിൽ കൂലിക്കോ, 1 ഹെക്ടർ വരെയുള്ള സ്വന്തം തോട്ടത്തിലോ."
      cite: ["portal eligibility/1 2070416ca3df-20", "portal eligibility/2 4fe750e93956-27", "portal eligibility/5 7689e828140e-34"]
    - confirm:
        en: "You have a PMKVY prior-learning certificate or Rubber Board training, or are in the tapper bank of a Rubber Producers' Society."
        hi: "आपके पास पीएमकेवीवाई का पूर्व कौशल प्रमाण पत्र या रबर बोर्ड का प्रशिक्षण है, या आप रबर उत्पादक समिति के टैपर बैंक में हैं।"
        ml: "പി.എം.കെ.വി.വൈ. മുൻപരിചയ സർട്ടിഫിക്കറ്റോ റബ്ബർ ബോർഡിന്റെ പരിശീലനമോ ഉണ്ട്, അല്ലെങ്കിൽ റബ്ബർ ഉത്പാദക സംഘത്തിന്റെ ടാപ്പർ ബാങ്കിൽ അംഗമാണ്."
      cite: ["portal eligibility/3 753a852d2bac-32", "portal eligibility/4 eca7eddef34d-16"]
    - confirm:
        en: You are not in any other central or state pension scheme.
        hi: आप केंद्र या राज्य की किसी दूसरी पेंशन योजना में नहीं हैं।
        ml: കേന്ദ്രത്തിന്റെയോ സംസ്ഥാനത്തിന്റെയോ മറ്റൊരു പെൻഷൻ പദ്ധതിയിലും അംഗമല്ല.
      cite: "portal eligibility/5 7689e828140e-34"
set_aside:
  - {cite: "portal eligibility/6 fa288b435338-3", reason: a heading}
  - cite:
      - "portal eligibility/7 9bd9138f3723-12"
      - "portal eligibility/8 3bd0546c7e1b-30"
      - "portal eligibility/9 561048eb859c-15"
      - "portal eligibility/10 81f683a9a57d-18"
    reason: "what a member pays, given in the steps"

benefits:
  - kind: savings
    period: month
    text:
      en: "A pension from 60, if you pay every year until then"
      hi: "60 की उम्र से पेंशन, अगर तब तक हर साल पैसा जमा करें"
      ml: "60 വയസ്സുവരെ എല്ലാ വർഷവും അടച്ചാൽ അതിനുശേഷം പെൻഷൻ"
    amounts:
      - {value: 1300, cite: "portal benefits/1 51580b662c24-25"}

steps:
  - en: "Have the form signed by your employer, the society's president or the Field Officer, and give it to the Rubber Board's regional office."
    hi: "फ़ॉर्म पर मालिक, समिति के अध्यक्ष या फ़ील्ड ऑफ़िसर के दस्तखत कराकर रबर बोर्ड के क्षेत्रीय कार्यालय में दें।"
    ml: അപേക്ഷയിൽ തൊഴിലുടമയുടെയോ സംഘം പ്രസിഡന്റിന്റെയോ ഫീൽഡ് ഓഫീസറുടെയോ ഒപ്പ് വാങ്ങി റബ്ബർ ബോർഡ് റീജിയണൽ ഓഫീസിൽ നൽകുക.
  - en: "Pay ₹240 on time each year for 5 years, then ₹480 a year until you are 60."
    hi: "5 साल तक हर साल समय पर ₹240 दें, फिर 60 की उम्र तक ₹480 सालाना।"
    ml: "5 വർഷം കൃത്യസമയത്ത് ₹240 വീതം അടയ്ക്കുക; പിന്നെ 60 വയസ്സുവരെ വർഷം ₹480."
offices: [kerala_rubber_board]

typical: {state: kerala, family_plantation_worker: true, age: 18}
cases:
  - {name: a tapper of 18, expect: to_confirm, confirm_points: 3, amounts: [1300]}
  - {name: a year too young, given: {age: 17}, expect: not_eligible}
  - {name: fifty-five, given: {age: 55}, expect: to_confirm, confirm_points: 3}
  - {name: a year too old, given: {age: 56}, expect: not_eligible}
  - {name: no tie to a plantation, given: {family_plantation_worker: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
