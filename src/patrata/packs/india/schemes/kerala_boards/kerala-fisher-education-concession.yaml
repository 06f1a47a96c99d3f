id: kerala-fisher-education-concession
name:
  en: Educational concession for fishers' children
  hi: मछुआरों के बच्चों को पढ़ाई में रियायत
  ml: മത്സ്യത്തൊഴിലാളികളുടെ മക്കൾക്ക് വിദ്യാഭ്യാസ ആനുകൂല്യം
summary:
  en: A concession on study costs for the children of registered fishers who are not Hindu.
  hi: गैर-हिंदू पंजीकृत मछुआरों के बच्चों को पढ़ाई के खर्च में रियायत।
  ml: "രജിസ്റ്റർ ചെയ്ത, ഹിന്ദുക്കളല്ലാത്ത മത്സ്യത്തൊഴിലാളികളുടെ മക്കൾക്ക് പഠനച്ചെലവിൽ ഇളവ്."
category: education
authority:
  en: "Fisheries Department, Kerala"
  hi: "मत्स्य विभाग, केरल"
  ml: "ഫിഷറീസ് വകുപ്പ്, കേരളം"
state: kerala
encoded_by: model

sources:
  highlights:
    url: "https://fisheries.kerala.gov.in/en/scheme-highlights"
    title: Fisheries Department scheme highlights
    kind: page
    copied: 2026-09
    supporting: "a table of many schemes, cited only for this one's row"

when:
  all:
    - {fact: state, is: kerala, cite: "highlights text/3 6499714840e1-12"}
    - {fact: family_fish_worker, is: true, cite: "highlights text/3 6499714840e1-12"}
    - {fact: has_children, is: true, cite: "highlights text/3 6499714840e1-12"}
    - confirm:
        en: The student's parent is a registered fisher and is not Hindu. Hindu families should ask what there is for them.
        hi: विद्यार्थी के माता या पिता पंजीकृत मछुआरे हैं और हिंदू नहीं हैं। हिंदू परिवार पूछ लें कि उनके लिए क्या है।
        ml: "വിദ്യാർത്ഥിയുടെ രക്ഷിതാവ് രജിസ്റ്റർ ചെയ്ത, ഹിന്ദുവല്ലാത്ത മത്സ്യത്തൊഴിലാളിയാണ്. ഹിന്ദു കുടുംബങ്ങൾ തങ്ങൾക്കുള്ള ആനുകൂല്യം ചോദിച്ചറിയുക."
      cite: "highlights text/3 6499714840e1-12"
    - confirm:
        en: We have only part of this scheme's rules. Ask the office what else is required.
        hi: हमारे पास इस योजना के पूरे नियम नहीं हैं। कार्यालय से पूछें कि और क्या शर्तें हैं।
        ml: ഈ പദ്ധതിയുടെ വ്യവസ്ഥകൾ മുഴുവനായി ഞങ്ങളുടെ പക്കലില്ല. മറ്റെന്തൊക്കെ വേണമെന്ന് ഓഫീസിൽ ചോദിക്കുക.
      cite: "highlights text/3 6499714840e1-12"

benefits:
  - kind: in_kind
    per: household
    text:
      en: A concession on study costs. Ask the office for the amount.
      hi: पढ़ाई के खर्च में रियायत। रकम कार्यालय से पूछें।
      ml: പഠനച്ചെലവിൽ ഇളവ്. തുക ഓഫീസിൽ ചോദിക്കുക.

steps:
  - en: "Phone the district fisheries office. Ask whether applications are open, and what to bring."
    hi: "ज़िला मत्स्य कार्यालय को फ़ोन करें। पूछें कि आवेदन लिए जा रहे हैं या नहीं, और क्या लाना है।"
    ml: "ജില്ലാ ഫിഷറീസ് ഓഫീസിൽ വിളിച്ച്, ഇപ്പോൾ അപേക്ഷ സ്വീകരിക്കുന്നുണ്ടോ, എന്തൊക്കെ കൊണ്ടുവരണം എന്ന് ചോദിക്കുക."
offices: [kerala_fisheries_district]

typical: {state: kerala, family_fish_worker: true, has_children: true}
cases:
  - {name: a fisher's child, expect: to_confirm, confirm_points: 2}
  - {name: no child or student, given: {has_children: false}, expect: not_eligible}
  - {name: no tie to fishing, given: {family_fish_worker: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
