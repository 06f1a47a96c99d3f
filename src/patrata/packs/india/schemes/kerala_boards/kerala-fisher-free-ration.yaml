id: kerala-fisher-free-ration
name:
  en: Free ration for boat workers and allied fish workers
  hi: नाव और मछली से जुड़े मज़दूरों को मुफ़्त राशन
  ml: ബോട്ട് തൊഴിലാളികൾക്കും അനുബന്ധത്തൊഴിലാളികൾക്കും സൗജന്യ റേഷൻ
summary:
  en: Free ration for people who work on boats or in jobs tied to fishing. The department lists it without its rules.
  hi: "नावों पर या मछली से जुड़े कामों में लगे लोगों को मुफ़्त राशन। विभाग की सूची में इसका नाम है, नियम नहीं।"
  ml: "ബോട്ടുകളിലും അനുബന്ധ ജോലികളിലും പണിയെടുക്കുന്നവർക്ക് സൗജന്യ റേഷൻ. വകുപ്പിന്റെ പട്ടികയിൽ ഇതുണ്ട്, വ്യവസ്ഥകളില്ല."
category: food
authority:
  en: "Fisheries Department, Kerala"
  hi: "मत्स्य विभाग, केरल"
  ml: "ഫിഷറീസ് വകുപ്പ്, കേരളം"
state: kerala
encoded_by: model
narrow: 1

sources:
  highlights:
    url: "https://fisheries.kerala.gov.in/en/scheme-highlights"
    title: Fisheries Department scheme highlights
    kind: page
    copied: 2026-09
    supporting: "a table of many schemes, cited only for this one's row"

when:
  all:
    - {fact: state, is: kerala, cite: "highlights text/25 abe07abea3cd-10"}
    - {fact: family_fish_worker, is: true, cite: "highlights text/25 abe07abea3cd-10"}
    - confirm:
        en: "Someone in the family now works on a fishing boat, or as an allied worker."
        hi: परिवार में कोई अभी मछली पकड़ने की नाव पर या मछली से जुड़े दूसरे काम में लगा है।
        ml: കുടുംബത്തിലൊരാൾ ഇപ്പോൾ ബോട്ട് തൊഴിലാളിയോ അനുബന്ധത്തൊഴിലാളിയോ ആണ്.
      cite: "highlights text/25 abe07abea3cd-10"
    - confirm:
        en: We have only part of this scheme's rules. Ask the office what else is required.
        hi: हमारे पास इस योजना के पूरे नियम नहीं हैं। कार्यालय से पूछें कि और क्या शर्तें हैं।
        ml: ഈ പദ്ധതിയുടെ വ്യവസ്ഥകൾ മുഴുവനായി ഞങ്ങളുടെ പക്കലില്ല. മറ്റെന്തൊക്കെ വേണമെന്ന് ഓഫീസിൽ ചോദിക്കുക.
      cite: "highlights text/25 abe07abea3cd-10"

benefits:
  - kind: in_kind
    per: household
    text:
      en: Free ration
      hi: मुफ़्त राशन
      ml: സൗജന്യ റേഷൻ

steps:
  - en: "Phone the district fisheries office. Ask whether applications are open, and what to bring."
    hi: "ज़िला मत्स्य कार्यालय को फ़ोन करें। पूछें कि आवेदन लिए जा रहे हैं या नहीं, और क्या लाना है।"
    ml: "ജില്ലാ ഫിഷറീസ് ഓഫീസിൽ വിളിച്ച്, ഇപ്പോൾ അപേക്ഷ സ്വീകരിക്കുന്നുണ്ടോ, എന്തൊക്കെ കൊണ്ടുവരണം എന്ന് ചോദിക്കുക."
offices: [kerala_fisheries_district]

typical: {state: kerala, family_fish_worker: true}
cases:
  - {name: a fishing family, expect: to_confirm, confirm_points: 2}
  - {name: no tie to fishing, given: {family_fish_worker: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
