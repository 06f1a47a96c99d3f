id: kerala-matsyafed-nets
name:
  en: Help to buy fishing nets
  hi: मछली के जाल खरीदने में मदद
  ml: വല വാങ്ങാൻ സഹായം
summary:
  en: Members of Matsyafed's cooperative societies can get help to buy nets.
  hi: मत्स्यफ़ेड की सहकारी समितियों के सदस्यों को जाल खरीदने में मदद मिल सकती है।
  ml: മത്സ്യഫെഡ് സഹകരണ സംഘങ്ങളിലെ അംഗങ്ങൾക്ക് വല വാങ്ങാൻ സഹായം.
category: business
authority:
  en: Matsyafed
  hi: मत्स्यफ़ेड
  ml: മത്സ്യഫെഡ്
state: kerala
encoded_by: model

sources:
  highlights:
    url: "https://fisheries.kerala.gov.in/en/scheme-highlights"
    title: Fisheries Department scheme highlights
    kind: page
    copied: 2026-09
    covers: [["highlights text/16 6532c32f35e5-10", "highlights text/16 6532c32f35e5-10"]]

when:
  all:
    - {fact: state, is: kerala, cite: "highlights text/16 6532c32f35e5-10"}
    - {fact: kerala_membership, has: matsyafed, cite: "highlights text/16 6532c32f35e5-10"}
    - confirm:
        en: We have only part of this scheme's rules. Ask the office what else is required.
        hi: हमारे पास इस योजना के पूरे नियम नहीं हैं। कार्यालय से पूछें कि और क्या शर्तें हैं।
        ml: ഈ പദ്ധതിയുടെ വ്യവസ്ഥകൾ മുഴുവനായി ഞങ്ങളുടെ പക്കലില്ല. മറ്റെന്തൊക്കെ വേണമെന്ന് ഓഫീസിൽ ചോദിക്കുക.
      cite: "highlights text/15 e60ba4347ab8-8"

benefits:
  - kind: in_kind
    text:
      en: Help with the cost of nets. Ask the office for the amount.
      hi: जाल के खर्च में मदद। रकम कार्यालय से पूछें।
      ml: വലയുടെ ചെലവിന് സഹായം. തുക ഓഫീസിൽ ചോദിക്കുക.

steps:
  - en: "Ask your society or the Matsyafed district office whether applications are open, and what to bring."
    hi: "अपनी समिति या मत्स्यफ़ेड के ज़िला कार्यालय से पूछें कि आवेदन लिए जा रहे हैं या नहीं, और क्या लाना है।"
    ml: "അപേക്ഷ സ്വീകരിക്കുന്നുണ്ടോ, എന്തൊക്കെ വേണം എന്ന് നിങ്ങളുടെ സംഘത്തിലോ മത്സ്യഫെഡ് ജില്ലാ ഓഫീസിലോ ചോദിക്കുക."
offices: [kerala_matsyafed]

typical: {state: kerala, kerala_membership: [matsyafed]}
cases:
  - {name: a society's member, expect: to_confirm, confirm_points: 1}
  - {name: in the Board but no society, given: {kerala_membership: [fisher]}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
