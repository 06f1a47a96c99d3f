id: pm-sym
name: {en: Pradhan Mantri Shram Yogi Maandhan, hi: प्रधानमंत्री श्रम योगी मानधन}
aliases: [PM-SYM, PMSYM, Shram Yogi pension, mazdoor pension, मानधन]
summary:
  en: A pension plan for younger people in informal work. You pay in until you are 60, and get nothing before then.
  hi: असंगठित काम करने वाले कम उम्र के लोगों के लिए पेंशन योजना। 60 की उम्र तक पैसा जमा करना होता है, उससे पहले पेंशन नहीं मिलती।
category: pension
authority: {en: Ministry of Labour and Employment, hi: श्रम और रोज़गार मंत्रालय}

sources:
  pfcwdnh:
    url: "https://www.myscheme.gov.in/schemes/pfcwdnh"
    copied: 2025-06
    supporting: a board that enrols its workers in this scheme, cited only for the joining ages and the pension
reported:
  terms:
    url: "https://seminarsonly.com/tech/pm-sym.php"
    date: 2019-06-12
    text:
      en: "It is for unorganised workers who earn up to ₹15,000 a month, with no EPF, ESI, NPS or income tax. They pay in until 60. A surviving spouse gets half the pension."
      hi: "यह महीने में ₹15,000 तक कमाने वाले उन असंगठित मज़दूरों के लिए है जिनका ईपीएफ़, ईएसआई या एनपीएस नहीं है और जो आयकर नहीं देते। 60 की उम्र तक पैसा जमा होता है। मृत्यु के बाद पति या पत्नी को आधी पेंशन मिलती है।"
  helpline:
    url: "https://www.thehindu.com/news/cities/Mangalore/epfo-opens-help-desk-for-unorganised-sector-workers-to-enrol-for-pmsym/article65640515.ece"
    text: {en: The helpline is 1800-267-6888., hi: हेल्पलाइन 1800-267-6888 है।}

when:
  all:
    - {fact: age, at_least: 18, at_most: 40, cite: "pfcwdnh benefits/1 47d7cae971d3-29"}
    - reported: terms
      when: {fact: personal_income, at_most: 15000, per: month}
      confirm:
        en: "Reports put the limit on earnings at ₹15,000 a month. Ask whether you can join on what you earn."
        hi: "खबरों में कमाई की सीमा ₹15,000 महीना है। पूछ लें कि आप अपनी कमाई पर जुड़ सकते हैं या नहीं।"
    - reported: terms
      when:
        all:
          - {fact: has_provident_fund, is: false}
          - {fact: has_esi, is: false}
          - {fact: pays_income_tax, is: false}
      confirm:
        en: Reports say that people with EPF or ESI, and those who pay income tax, cannot join. Ask whether that rules you out.
        hi: खबरों के मुताबिक ईपीएफ़ या ईएसआई वाले और आयकर देने वाले नहीं जुड़ सकते। पूछ लें कि यह रोक आप पर लगती है या नहीं।
    - confirm:
        en: You do informal (unorganised) work, and are not in the National Pension System (NPS).
        hi: आप असंगठित काम करते हैं, और राष्ट्रीय पेंशन प्रणाली (एनपीएस) में नहीं हैं।
      cite: reported terms
prefer:
  - fact: occupations
    has: [farm_labourer, construction_worker, domestic_worker, street_vendor, sanitation_worker, artisan, weaver, fisher]
    cite: reported terms

benefits:
  - kind: savings
    period: month
    text: {en: "A pension from age 60, if you keep paying in until then", hi: "60 की उम्र से पेंशन, अगर तब तक पैसा जमा करते रहें"}
    amounts:
      - {value: 3000, cite: "pfcwdnh benefits/1 47d7cae971d3-29"}

steps:
  - en: Ask at a Common Service Centre how much you would have to pay in, and enrol there.
    hi: जन सेवा केंद्र पर पूछें कि आपको कितना पैसा जमा करना होगा, और वहीं नाम लिखवाएँ।
  - en: Keep paying until you are 60. The reported helpline is 1800-267-6888.
    hi: 60 की उम्र तक पैसा जमा करते रहें। हेल्पलाइन 1800-267-6888 बताई गई है।
offices: [csc]

typical: {age: 18, occupations: [street_vendor], personal_income: 180000, has_provident_fund: false, has_esi: false, pays_income_tax: false}
cases:
  - {name: a vendor of 18 on the earnings limit, expect: to_confirm, confirm_points: 1, preferences_met: 1, amounts: [3000]}
  - {name: a year too young, given: {age: 17}, expect: not_eligible}
  - {name: forty can still join, given: {age: 40}, expect: to_confirm}
  - {name: a year too old, given: {age: 41}, expect: not_eligible}
  - {name: over the reported earnings limit, given: {personal_income: 180001}, expect: to_confirm, confirm_points: 2}
  - {name: has a provident fund, given: {has_provident_fund: true}, expect: to_confirm, confirm_points: 2}
  - {name: has ESI cover, given: {has_esi: true}, expect: to_confirm, confirm_points: 2}
  - {name: pays income tax, given: {pays_income_tax: true}, expect: to_confirm, confirm_points: 2}
  - {name: it is not aimed at a government employee, given: {occupations: [government_employee]}, expect: to_confirm, preferences_met: 0}
