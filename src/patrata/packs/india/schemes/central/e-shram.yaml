id: e-shram
name: {en: e-Shram card, hi: ई-श्रम कार्ड}
aliases: [eshram, e shram card, shram card, unorganised worker card, ई श्रम]
summary:
  en: A free card for people in informal work. Some other schemes accept it as a way to qualify. The card itself pays no money.
  hi: असंगठित काम करने वालों के लिए मुफ़्त कार्ड। कुछ दूसरी योजनाओं में इससे पात्रता बनती है। कार्ड से अपने आप कोई पैसा नहीं मिलता।
category: work
authority: {en: Government of India, hi: भारत सरकार}
gateway: {grants: {fact: documents, has: e_shram_card}}

reported:
  terms:
    url: "https://www.india.com/business/e-shram-portal-registration-csc-online-check-documents-eligibility-for-e-shram-card-apply-4922843/"
    date: 2021-08-30
    text:
      en: Unorganised workers aged 16 to 59 can register free if they have no EPF or ESI and pay no income tax. Reports differ on whether 60 is allowed.
      hi: 16 से 59 साल के असंगठित मज़दूर मुफ़्त पंजीकरण करा सकते हैं, अगर उनका ईपीएफ़ या ईएसआई नहीं है और वे आयकर नहीं देते। 60 की उम्र पर खबरें अलग-अलग हैं।
  helpline:
    url: "https://zeenews.india.com/personal-finance/govt-unveils-e-shram-portal-here-s-how-to-register-for-e-shram-card-2389051.html"
    date: 2021-08-27
    text: {en: The helpline is 14434., hi: हेल्पलाइन 14434 है।}

when:
  all:
    - reported: terms
      when: {fact: age, at_least: 16, at_most: 59}
      confirm:
        en: You can register at your age. Reports give 16 to 59, and one allows 60.
        hi: आप इस उम्र में पंजीकरण करा सकते हैं। खबरों में उम्र 16 से 59 साल है, और एक में 60 भी।
    - reported: terms
      when:
        all:
          - {fact: has_provident_fund, is: false}
          - {fact: has_esi, is: false}
          - {fact: pays_income_tax, is: false}
      confirm:
        en: Reports say that people with EPF or ESI, and those who pay income tax, cannot register. Ask whether that rules you out.
        hi: खबरों के मुताबिक ईपीएफ़ या ईएसआई वाले और आयकर देने वाले पंजीकरण नहीं करा सकते। पूछ लें कि यह रोक आप पर लगती है या नहीं।
    - confirm:
        en: You do informal (unorganised) work, such as daily-wage labour, housework for pay or street selling.
        hi: आप असंगठित काम करते हैं, जैसे दिहाड़ी मज़दूरी, घरों में काम या रेहड़ी-पटरी।
      cite: reported terms
prefer:
  - fact: occupations
    has: [farm_labourer, construction_worker, domestic_worker, street_vendor, sanitation_worker, artisan, weaver, fisher]
    cite: reported terms

benefits:
  - kind: service
    text: {en: A free worker's card. Whether it still carries insurance is unconfirmed., hi: "मुफ़्त श्रमिक कार्ड। इसके साथ अब भी बीमा मिलता है या नहीं, इसकी पुष्टि नहीं है।"}

steps:
  - en: Register on the e-Shram website, or ask a Common Service Centre to do it. Registration is free.
    hi: ई-श्रम की वेबसाइट पर पंजीकरण करें, या जन सेवा केंद्र से करवाएँ। पंजीकरण मुफ़्त है।
  - en: Keep the card to show when you apply for other schemes. The reported helpline is 14434.
    hi: दूसरी योजनाओं के आवेदन में दिखाने के लिए कार्ड सँभालकर रखें। हेल्पलाइन 14434 बताई गई है।
offices: [csc]
links:
  - {url: "https://eshram.gov.in", label: {en: Register online, hi: ऑनलाइन पंजीकरण करें}}

typical: {age: 30, occupations: [domestic_worker], has_provident_fund: false, has_esi: false, pays_income_tax: false}
cases:
  - {name: a domestic worker, expect: to_confirm, confirm_points: 2, preferences_met: 1}
  - {name: it is not aimed at a government employee, given: {occupations: [government_employee]}, expect: to_confirm, preferences_met: 0}
  - {name: fifteen is under the reported age, given: {age: 15}, expect: to_confirm, confirm_points: 3}
  - {name: sixteen is within it, given: {age: 16}, expect: to_confirm, confirm_points: 2}
  - {name: so is 59, given: {age: 59}, expect: to_confirm, confirm_points: 2}
  - {name: reports differ about sixty, given: {age: 60}, expect: to_confirm, confirm_points: 3}
  - {name: has a provident fund, given: {has_provident_fund: true}, expect: to_confirm, confirm_points: 3}
  - {name: has ESI cover, given: {has_esi: true}, expect: to_confirm, confirm_points: 3}
  - {name: pays income tax, given: {pays_income_tax: true}, expect: to_confirm, confirm_points: 3}
