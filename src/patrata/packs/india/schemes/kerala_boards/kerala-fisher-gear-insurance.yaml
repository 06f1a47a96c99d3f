id: kerala-fisher-gear-insurance
name:
  en: Insurance for traditional fishing gear
  hi: मछली पकड़ने के पारंपरिक साधनों का बीमा
  ml: പരമ്പരാഗത മത്സ്യബന്ധന ഉപകരണങ്ങൾക്ക് ഇൻഷുറൻസ്
summary:
  en: Insurance for the equipment of registered traditional fishers.
  hi: पंजीकृत पारंपरिक मछुआरों के साज़-सामान का बीमा।
  ml: രജിസ്റ്റർ ചെയ്ത പരമ്പരാഗത മത്സ്യത്തൊഴിലാളികളുടെ ഉപകരണങ്ങൾക്ക് ഇൻഷുറൻസ്.
category: insurance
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
    covers: [["highlights text/6 818e2efec25e-6", "highlights text/6 818e2efec25e-6"]]

when:
  all:
    - {fact: state, is: kerala, cite: "highlights text/6 818e2efec25e-6"}
    - {fact: occupations, has: fisher, cite: "highlights text/6 818e2efec25e-6"}
    - confirm:
        en: "You are a registered traditional fisher, with traditional gear to insure."
        hi: "आप पंजीकृत पारंपरिक मछुआरे हैं, और आपके पास बीमा कराने लायक पारंपरिक साधन हैं।"
        ml: നിങ്ങൾ രജിസ്റ്റർ ചെയ്ത പരമ്പരാഗത മത്സ്യത്തൊഴിലാളിയാണ്; ഇൻഷുർ ചെയ്യാൻ പരമ്പരാഗത ഉപകരണങ്ങളുണ്ട്.
      cite: ["highlights text/6 818e2efec25e-6", "highlights text/5 e45156995f29-8"]
    - confirm:
        en: We have only part of this scheme's rules. Ask the office what else is required.
        hi: हमारे पास इस योजना के पूरे नियम नहीं हैं। कार्यालय से पूछें कि और क्या शर्तें हैं।
        ml: ഈ പദ്ധതിയുടെ വ്യവസ്ഥകൾ മുഴുവനായി ഞങ്ങളുടെ പക്കലില്ല. മറ്റെന്തൊക്കെ വേണമെന്ന് ഓഫീസിൽ ചോദിക്കുക.
      cite: "highlights text/6 818e2efec25e-6"

benefits:
  - kind: insurance
    text:
      en: Cover for your gear. Ask the office for the amount.
      hi: आपके साधनों का बीमा। रकम कार्यालय से पूछें।
      ml: ഉപകരണങ്ങൾക്ക് പരിരക്ഷ. തുക ഓഫീസിൽ ചോദിക്കുക.

steps:
  - en: "Phone the district fisheries office. Ask whether applications are open, and what to bring."
    hi: "ज़िला मत्स्य कार्यालय को फ़ोन करें। पूछें कि आवेदन लिए जा रहे हैं या नहीं, और क्या लाना है।"
    ml: "ജില്ലാ ഫിഷറീസ് ഓഫീസിൽ വിളിച്ച്, ഇപ്പോൾ അപേക്ഷ സ്വീകരിക്കുന്നുണ്ടോ, എന്തൊക്കെ കൊണ്ടുവരണം എന്ന് ചോദിക്കുക."
offices: [kerala_fisheries_district, kerala_fisheries_officer]

typical: {state: kerala, occupations: [fisher]}
cases:
  - {name: a fisher, expect: to_confirm, confirm_points: 2}
  - {name: does other work, given: {occupations: [farmer]}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
