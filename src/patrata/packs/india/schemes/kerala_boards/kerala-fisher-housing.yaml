id: kerala-fisher-housing
name:
  en: Housing for poor fishing families
  hi: गरीब मछुआरा परिवारों के लिए घर
  ml: മത്സ്യത്തൊഴിലാളി ഭവന പദ്ധതി
summary:
  en: Help with a home for working fishers who are below the poverty line.
  hi: "गरीबी रेखा से नीचे के, काम कर रहे मछुआरों को घर के लिए मदद।"
  ml: ദാരിദ്ര്യരേഖയ്ക്ക് താഴെയുള്ള സജീവ മത്സ്യത്തൊഴിലാളികൾക്ക് വീടിന് സഹായം.
category: housing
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
    - {fact: state, is: kerala, cite: "highlights text/2 60bf2e836d3f-10"}
    - {fact: occupations, has: fisher, cite: "highlights text/2 60bf2e836d3f-10"}
    - {fact: is_bpl, is: true, cite: "highlights text/2 60bf2e836d3f-10"}
    - confirm:
        en: We have only part of this scheme's rules. Ask the office what else is required.
        hi: हमारे पास इस योजना के पूरे नियम नहीं हैं। कार्यालय से पूछें कि और क्या शर्तें हैं।
        ml: ഈ പദ്ധതിയുടെ വ്യവസ്ഥകൾ മുഴുവനായി ഞങ്ങളുടെ പക്കലില്ല. മറ്റെന്തൊക്കെ വേണമെന്ന് ഓഫീസിൽ ചോദിക്കുക.
      cite: "highlights text/2 60bf2e836d3f-10"

benefits:
  - kind: in_kind
    per: household
    text:
      en: Help with a home. Ask the office for the amount.
      hi: घर के लिए मदद। रकम कार्यालय से पूछें।
      ml: വീടിന് സഹായം. തുക ഓഫീസിൽ ചോദിക്കുക.

steps:
  - en: "Phone the district fisheries office. Ask whether applications are open, and what to bring."
    hi: "ज़िला मत्स्य कार्यालय को फ़ोन करें। पूछें कि आवेदन लिए जा रहे हैं या नहीं, और क्या लाना है।"
    ml: "ജില്ലാ ഫിഷറീസ് ഓഫീസിൽ വിളിച്ച്, ഇപ്പോൾ അപേക്ഷ സ്വീകരിക്കുന്നുണ്ടോ, എന്തൊക്കെ കൊണ്ടുവരണം എന്ന് ചോദിക്കുക."
offices: [kerala_fisheries_district]

typical: {state: kerala, is_bpl: true, occupations: [fisher]}
cases:
  - {name: a BPL fisher, expect: to_confirm, confirm_points: 1}
  - {name: does other work, given: {occupations: [farmer]}, expect: not_eligible}
  - {name: not BPL, given: {is_bpl: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
