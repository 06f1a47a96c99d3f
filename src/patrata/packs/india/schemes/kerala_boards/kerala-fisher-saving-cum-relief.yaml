id: kerala-fisher-saving-cum-relief
name:
  en: Saving-cum-relief scheme for fishers
  hi: मछुआरों की बचत और राहत योजना
  ml: സമ്പാദ്യ സമാശ്വാസ പദ്ധതി
summary:
  en: "You save in the fishing months, the government adds to it, and it is paid out in the lean season. It is for sea and inland fishers, BPL or not."
  hi: "काम के महीनों में आप बचत करते हैं, सरकार उसमें पैसा जोड़ती है, और मंदी के मौसम में रकम मिलती है। यह समुद्र और नदी-झील के मछुआरों के लिए है, बीपीएल हों या न हों।"
  ml: "ജോലിയുള്ള മാസങ്ങളിൽ നിങ്ങൾ അടയ്ക്കുന്ന തുക സർക്കാർ വിഹിതവും ചേർത്ത് പഞ്ഞമാസങ്ങളിൽ തിരികെ കിട്ടും. ബി.പി.എൽ. അല്ലാത്തവരടക്കം കടൽ, ഉൾനാടൻ മത്സ്യത്തൊഴിലാളികൾക്ക് ചേരാം."
category: savings
authority:
  en: "Fisheries Department, Kerala"
  hi: "मत्स्य विभाग, केरल"
  ml: "ഫിഷറീസ് വകുപ്പ്, കേരളം"
state: kerala
encoded_by: model

sources:
  saving:
    url: "https://fisheries.kerala.gov.in/index.php/en/saving-cum-relief-scheme-fishermen"
    title: Saving cum relief scheme (figures of 2012-13)
    kind: page
    copied: 2026-09
    covers:
      - ["saving text/1 37185b20a759-37", "saving text/1 37185b20a759-37"]
      - ["saving text/4 0f470d4e8848-11", "saving text/4 0f470d4e8848-11"]
      - ["saving text/8 494dd12afcb4-21", "saving text/9 f9602a23486e-16"]

when:
  all:
    - {fact: state, is: kerala, cite: "saving text/1 37185b20a759-37"}
    - {fact: occupations, has: fisher, cite: "saving text/1 37185b20a759-37"}
    - confirm:
        en: "You are a registered fisher, have a bank account, and pay your share in instalments."
        hi: "आप पंजीकृत मछुआरे हैं, आपका बैंक खाता है, और आप अपना हिस्सा किस्तों में जमा करते हैं।"
        ml: "നിങ്ങൾ രജിസ്റ്റർ ചെയ്ത മത്സ്യത്തൊഴിലാളിയാണ്, ബാങ്ക് അക്കൗണ്ടുണ്ട്, സ്വന്തം വിഹിതം ഗഡുക്കളായി അടയ്ക്കുന്നു."
      cite: ["saving text/1 37185b20a759-37", "saving text/8 494dd12afcb4-21", "saving text/9 f9602a23486e-16"]
set_aside:
  - {cite: "saving text/4 0f470d4e8848-11", reason: says that there is no poverty test}

benefits:
  - kind: savings
    period: year
    text:
      en: "Paid in 3 parts in the lean season, and includes your own ₹600. These figures are old, so ask for today's."
      hi: "मंदी के मौसम में 3 किस्तों में, जिसमें आपके अपने ₹600 शामिल हैं। ये आँकड़े पुराने हैं, आज की रकम पूछ लें।"
      ml: പഞ്ഞമാസങ്ങളിൽ 3 ഗഡുക്കളായി; നിങ്ങൾ അടച്ച ₹600 ഉൾപ്പെടെ. ഇവ പഴയ കണക്കുകളാണ്; ഇപ്പോഴത്തെ തുക ചോദിക്കുക.
    amounts:
      - {value: 1800, cite: "saving text/7 cf8ae8c716e8-32"}
documents:
  needed: [bank_account]
  cite: "saving text/8 494dd12afcb4-21"

steps:
  - en: "Phone the district fisheries office. Ask whether applications are open, and what to bring."
    hi: "ज़िला मत्स्य कार्यालय को फ़ोन करें। पूछें कि आवेदन लिए जा रहे हैं या नहीं, और क्या लाना है।"
    ml: "ജില്ലാ ഫിഷറീസ് ഓഫീസിൽ വിളിച്ച്, ഇപ്പോൾ അപേക്ഷ സ്വീകരിക്കുന്നുണ്ടോ, എന്തൊക്കെ കൊണ്ടുവരണം എന്ന് ചോദിക്കുക."
  - en: "Pay your instalments. The money comes to your account in April to June for sea fishers, and June to August inland."
    hi: "अपनी किस्तें जमा करें। पैसा समुद्री मछुआरों के खाते में अप्रैल से जून, और बाकी के खाते में जून से अगस्त में आता है।"
    ml: ഗഡുക്കൾ അടയ്ക്കുക. കടൽ മേഖലയിൽ ഏപ്രിൽ മുതൽ ജൂൺ വരെയും ഉൾനാട്ടിൽ ജൂൺ മുതൽ ഓഗസ്റ്റ് വരെയും തുക അക്കൗണ്ടിലെത്തും.
offices: [kerala_fisheries_district]

typical: {state: kerala, occupations: [fisher]}
cases:
  - {name: a fisher, expect: to_confirm, confirm_points: 1, amounts: [1800]}
  - {name: does other work, given: {occupations: [farmer]}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
