id: kerala-fisher-kerosene
name:
  en: Kerosene permit for fishers
  hi: मछुआरों के लिए केरोसिन परमिट
  ml: മത്സ്യത്തൊഴിലാളികൾക്ക് മണ്ണെണ്ണ പെർമിറ്റ്
summary:
  en: Subsidised kerosene for fishers. The department lists it without its rules.
  hi: "मछुआरों को सब्सिडी वाला केरोसिन। विभाग की सूची में इसका नाम है, नियम नहीं।"
  ml: "മത്സ്യത്തൊഴിലാളികൾക്ക് സബ്സിഡിയോടെ മണ്ണെണ്ണ. വകുപ്പിന്റെ പട്ടികയിൽ ഇതുണ്ട്, വ്യവസ്ഥകളില്ല."
category: work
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
    - {fact: state, is: kerala, cite: "highlights text/25 3982376052e6-7"}
    - {fact: occupations, has: fisher, cite: "highlights text/25 3982376052e6-7"}
    - confirm:
        en: We have only part of this scheme's rules. Ask the office what else is required.
        hi: हमारे पास इस योजना के पूरे नियम नहीं हैं। कार्यालय से पूछें कि और क्या शर्तें हैं।
        ml: ഈ പദ്ധതിയുടെ വ്യവസ്ഥകൾ മുഴുവനായി ഞങ്ങളുടെ പക്കലില്ല. മറ്റെന്തൊക്കെ വേണമെന്ന് ഓഫീസിൽ ചോദിക്കുക.
      cite: "highlights text/25 3982376052e6-7"

benefits:
  - kind: in_kind
    text:
      en: A subsidy on kerosene. Ask the office for the amount.
      hi: केरोसिन पर सब्सिडी। रकम कार्यालय से पूछें।
      ml: മണ്ണെണ്ണയ്ക്ക് സബ്സിഡി. തുക ഓഫീസിൽ ചോദിക്കുക.

steps:
  - en: "Phone the district fisheries office. Ask whether applications are open, and what to bring."
    hi: "ज़िला मत्स्य कार्यालय को फ़ोन करें। पूछें कि आवेदन लिए जा रहे हैं या नहीं, और क्या लाना है।"
    ml: "ജില്ലാ ഫിഷറീസ് ഓഫീസിൽ വിളിച്ച്, ഇപ്പോൾ അപേക്ഷ സ്വീകരിക്കുന്നുണ്ടോ, എന്തൊക്കെ കൊണ്ടുവരണം എന്ന് ചോദിക്കുക."
offices: [kerala_fisheries_district]

typical: {state: kerala, occupations: [fisher]}
cases:
  - {name: a fisher, expect: to_confirm, confirm_points: 1}
  - {name: does other work, given: {occupations: [farmer]}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
