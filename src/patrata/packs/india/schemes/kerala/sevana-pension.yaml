id: sevana-pension
name: {en: Sevana welfare pensions, hi: सेवना कल्याण पेंशन, ml: സേവന ക്ഷേമ പെൻഷനുകൾ}
aliases: [Kerala social security pension, Kerala old age pension, Kerala widow pension, kshema pension, ക്ഷേമ പെൻഷൻ, വാർധക്യകാല പെൻഷൻ, വിധവാ പെൻഷൻ]
summary:
  en: Kerala's monthly pension for older people, widows, disabled people, unmarried women over 50 and farm labourers. We have only reports of its rules.
  hi: बुज़ुर्गों, विधवाओं, दिव्यांगों, 50 से ऊपर की अविवाहित महिलाओं और खेत मज़दूरों के लिए केरल की मासिक पेंशन। इसके नियम हमें सिर्फ़ खबरों से पता हैं।
  ml: മുതിർന്നവർ, വിധവകൾ, ഭിന്നശേഷിക്കാർ, 50 കഴിഞ്ഞ അവിവാഹിത സ്ത്രീകൾ, കർഷകത്തൊഴിലാളികൾ എന്നിവർക്കുള്ള പ്രതിമാസ പെൻഷൻ. വ്യവസ്ഥകളെക്കുറിച്ച് റിപ്പോർട്ടുകളിലെ വിവരമേ ഞങ്ങൾക്കുള്ളൂ.
category: pension
also_under: [women, disability]
authority: {en: Government of Kerala, hi: केरल सरकार, ml: കേരള സർക്കാർ}
state: kerala
one_of: [social_pension]

reported:
  groups:
    url: "https://www.onmanorama.com/news/kerala/2025/02/07/kerala-state-budget-no-hike-in-welfare-pension.html"
    date: 2025-02-07
    text:
      en: The pensions are for older people, widows, disabled people, unmarried women over 50 and farm labourers.
      hi: ये पेंशन बुज़ुर्गों, विधवाओं, दिव्यांगों, 50 से ऊपर की अविवाहित महिलाओं और खेत मज़दूरों के लिए हैं।
      ml: മുതിർന്നവർ, വിധവകൾ, ഭിന്നശേഷിക്കാർ, 50 കഴിഞ്ഞ അവിവാഹിത സ്ത്രീകൾ, കർഷകത്തൊഴിലാളികൾ എന്നിവർക്കാണ് ഈ പെൻഷനുകൾ.
  old_age:
    url: "http://www.topinfowala.in/old-age-pension-kerala/"
    text:
      en: "An old source gives these terms for the old-age pension: age 60 or more, family income up to ₹1,00,000, and 3 years in Kerala."
      hi: "एक पुराने स्रोत में वृद्धावस्था पेंशन की शर्तें ये हैं: उम्र 60 या ज़्यादा, परिवार की आमदनी ₹1,00,000 तक, और केरल में 3 साल का निवास।"
      ml: "ഒരു പഴയ സ്രോതസ്സ് പ്രകാരം വാർധക്യകാല പെൻഷന് 60 വയസ്സ് തികയണം, കുടുംബവരുമാനം ₹1,00,000 കവിയരുത്, കേരളത്തിൽ 3 വർഷം താമസിച്ചിരിക്കണം."
  rise:
    url: "https://www.newsdrum.in/national/revised-welfare-pension-to-be-distributed-in-november-kerala-minister-10609902"
    date: 2025-10-31
    text:
      en: "The pension is ₹2,000 a month from November 2025."
      hi: "नवंबर 2025 से पेंशन ₹2,000 महीना है।"
      ml: "2025 നവംബർ മുതൽ പെൻഷൻ മാസം ₹2,000 ആണ്."

when:
  all:
    - reported: groups
      when: {fact: state, is: kerala}
      confirm:
        en: Your home is in Kerala. These are that state's pensions.
        hi: आपका घर केरल में है। ये उसी राज्य की पेंशन हैं।
        ml: നിങ്ങളുടെ വീട് കേരളത്തിലാണ്. ഇവ കേരളത്തിന്റെ പെൻഷനുകളാണ്.
    - reported: groups
      when:
        any:
          - {fact: age, at_least: 60}
          - all: [{fact: gender, is: female}, {fact: marital_status, is: widowed}]
          - {fact: has_disability, is: true}
          - all: [{fact: gender, is: female}, {fact: marital_status, is: never_married}, {fact: age, above: 50}]
          - {fact: occupations, has: farm_labourer}
      confirm:
        en: Reports name only people aged 60 or more, widows, disabled people, unmarried women over 50 and farm labourers. Ask whether any of the pensions covers you.
        hi: खबरों में सिर्फ़ 60 या ज़्यादा उम्र वालों, विधवाओं, दिव्यांगों, 50 से ऊपर की अविवाहित महिलाओं और खेत मज़दूरों का ज़िक्र है। पूछ लें कि कोई पेंशन आपके लिए है या नहीं।
        ml: 60 തികഞ്ഞവർ, വിധവകൾ, ഭിന്നശേഷിക്കാർ, 50 കഴിഞ്ഞ അവിവാഹിത സ്ത്രീകൾ, കർഷകത്തൊഴിലാളികൾ എന്നിവരെ മാത്രമാണ് റിപ്പോർട്ടുകളിൽ പറയുന്നത്. ഏതെങ്കിലും പെൻഷൻ നിങ്ങൾക്ക് കിട്ടുമോ എന്ന് ചോദിക്കുക.
    - reported: old_age
      when: {fact: family_income, at_most: 100000}
      confirm:
        en: "The reported limit on family income for the old-age pension is ₹1,00,000 a year. Ask which limit applies to you."
        hi: "वृद्धावस्था पेंशन में परिवार की आमदनी की सीमा ₹1,00,000 सालाना बताई गई है। पूछ लें कि आप पर कौन-सी सीमा लागू है।"
        ml: "വാർധക്യകാല പെൻഷന്റെ കുടുംബവരുമാന പരിധി വർഷം ₹1,00,000 എന്നാണ് റിപ്പോർട്ട്. നിങ്ങൾക്ക് ബാധകമായ പരിധി ചോദിച്ചറിയുക."
    - reported: old_age
      when: {fact: years_in_state, at_least: 3}
      confirm:
        en: The old-age pension is reported to need 3 years in Kerala. Ask whether you have lived here long enough.
        hi: वृद्धावस्था पेंशन के लिए केरल में 3 साल का निवास ज़रूरी बताया गया है। पूछ लें कि आपका निवास काफ़ी है या नहीं।
        ml: വാർധക്യകാല പെൻഷന് കേരളത്തിൽ 3 വർഷത്തെ താമസം വേണമെന്നാണ് റിപ്പോർട്ട്. നിങ്ങളുടെ താമസകാലം മതിയാകുമോ എന്ന് ചോദിക്കുക.
    - confirm:
        en: You meet the other terms of your kind of pension. Ask about any limits on age, income and property.
        hi: आप अपनी तरह की पेंशन की बाकी शर्तें पूरी करते हैं। उम्र, आमदनी और संपत्ति की सीमाएँ पूछ लें।
        ml: നിങ്ങളുടെ വിഭാഗത്തിലെ പെൻഷന്റെ മറ്റ് വ്യവസ്ഥകളും പാലിക്കുന്നു. പ്രായം, വരുമാനം, സ്വത്ത് എന്നിവയ്ക്ക് പരിധിയുണ്ടോ എന്ന് ചോദിക്കുക.
      cite: reported groups

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन, ml: പെൻഷൻ}
    amounts:
      - {value: 2000, since: 2025-11-01, cite: reported rise}

steps:
  - en: Apply at your panchayat, municipality or corporation. Ask there which papers to bring.
    hi: अपनी पंचायत, नगर पालिका या नगर निगम में आवेदन करें। वहीं पूछ लें कि कौन-से कागज़ लाने हैं।
    ml: നിങ്ങളുടെ പഞ്ചായത്തിലോ നഗരസഭയിലോ കോർപ്പറേഷനിലോ അപേക്ഷിക്കുക. വേണ്ട രേഖകൾ അവിടെ ചോദിച്ചറിയുക.
  - en: Once it starts, do the mustering (proof of life) when it is called. Missing it can stop the pension.
    hi: पेंशन शुरू होने के बाद, बुलाए जाने पर मस्टरिंग (जीवित होने का सबूत) कराएँ। चूकने पर पेंशन रुक सकती है।
    ml: പെൻഷൻ കിട്ടിത്തുടങ്ങിയാൽ, അറിയിപ്പ് വരുമ്പോൾ മസ്റ്ററിങ് ചെയ്യുക. ചെയ്തില്ലെങ്കിൽ പെൻഷൻ മുടങ്ങാം.
offices: [gram_panchayat, municipality]
links:
  - {url: "https://welfarepension.lsgkerala.gov.in/fAQs.aspx?pentypeid=2", label: {en: Official questions and answers, hi: सरकारी सवाल-जवाब, ml: ഔദ്യോഗിക ചോദ്യോത്തരങ്ങൾ}}

typical: {state: kerala, age: 60, gender: male, marital_status: married, has_disability: false, occupations: [], family_income: 100000, years_in_state: 3}
cases:
  - {name: a man of 60 on the reported limits, as_of: 2025-11-01, expect: to_confirm, confirm_points: 2, amounts: [2000]}
  - {name: no rate is known before the rise, as_of: 2025-10-31, expect: to_confirm, amounts: [null]}
  - {name: a man of 59, given: {age: 59}, expect: to_confirm, confirm_points: 3}
  - {name: a widow, given: {age: 40, gender: female, marital_status: widowed}, expect: to_confirm, confirm_points: 2}
  - {name: a widower, given: {age: 40, marital_status: widowed}, expect: to_confirm, confirm_points: 3}
  - {name: a disabled man, given: {age: 30, has_disability: true}, expect: to_confirm, confirm_points: 2}
  - {name: an unmarried woman of 51, given: {age: 51, gender: female, marital_status: never_married}, expect: to_confirm, confirm_points: 2}
  - {name: an unmarried woman of 50, given: {age: 50, gender: female, marital_status: never_married}, expect: to_confirm, confirm_points: 3}
  - {name: an unmarried man of 51, given: {age: 51, marital_status: never_married}, expect: to_confirm, confirm_points: 3}
  - {name: a married woman of 51, given: {age: 51, gender: female}, expect: to_confirm, confirm_points: 3}
  - {name: a farm labourer, given: {age: 59, occupations: [farm_labourer]}, expect: to_confirm, confirm_points: 2}
  - {name: over the reported income limit, given: {family_income: 100001}, expect: to_confirm, confirm_points: 3}
  - {name: two years in Kerala, given: {years_in_state: 2}, expect: to_confirm, confirm_points: 3}
  - {name: lives in another state, given: {state: karnataka}, expect: to_confirm, confirm_points: 3}
