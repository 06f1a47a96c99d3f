id: vb-g-ram-g
name: {en: VB-G RAM G (rural work guarantee), hi: वीबी-जी राम जी (ग्रामीण रोज़गार गारंटी)}
aliases: [VB-G RAM G, G RAM G, new MGNREGA, new NREGA, 125 days work, जी राम जी]
summary:
  en: Reported to take the place of MGNREGA, with 125 days of paid manual work a year for a village household.
  hi: खबरों के मुताबिक यह मनरेगा की जगह लेने वाली योजना है, जिसमें गाँव के परिवार को साल में 125 दिन मज़दूरी का काम मिलेगा।
category: work
authority: {en: Government of India, hi: भारत सरकार}
applicants: [person, household]

reported:
  act:
    url: "https://www.livemint.com/news/india/president-droupadi-murmu-gives-assent-to-vb-g-ram-g-bill/amp-11766317559489.html"
    date: 2025-12-21
    text:
      en: The law gives a village household 125 days of manual work a year for its adults. A state may pause work for 60 days of the farming season.
      hi: कानून में गाँव के परिवार के वयस्कों के लिए साल में 125 दिन मज़दूरी का काम है। खेती के मौसम में राज्य 60 दिन काम रोक सकता है।
  start:
    url: "https://vaidra.in/prepare/current-affairs/article/centre-releases-draft-rules-for-vbg-ram-g-act-2025-transition-from-mgnrega-to-new-rural-employment-s"
    text:
      en: It was due to start on 1 July 2026. Draft rules keep MGNREGA job cards valid if their e-KYC is done.
      hi: यह 1 जुलाई 2026 से शुरू होनी थी। मसौदा नियमों के मुताबिक ई-केवाईसी वाले मनरेगा जॉब कार्ड चलते रहेंगे।

when:
  all:
    - reported: act
      when: {fact: residence, is: rural}
      confirm:
        en: Your home counts as rural for this scheme. Reports say that it is only for villages.
        hi: इस योजना में आपका घर ग्रामीण इलाके में गिना जाता है। खबरों के मुताबिक यह सिर्फ़ गाँवों के लिए है।
    - reported: act
      when: {fact: age, at_least: 18}
      confirm:
        en: You are old enough to be given this work. Reports say that it is only for adults.
        hi: आपकी उम्र यह काम पाने लायक है। खबरों के मुताबिक यह सिर्फ़ वयस्कों के लिए है।

benefits:
  - kind: work
    period: year
    per: household
    text: {en: "125 days of paid work, shared among the household's adults (as reported)", hi: परिवार के वयस्कों को कुल मिलाकर 125 दिन का काम और मज़दूरी (खबरों के मुताबिक)}
availability:
  - status: closed
    until: 2026-06-30
    note: {en: It is due to start on 1 July 2026. Until then ask for work under MGNREGA., hi: यह 1 जुलाई 2026 से शुरू होनी है। तब तक मनरेगा में काम माँगें।}
    cite: reported start
  - status: unknown
    since: 2026-07-01
    note:
      en: The start was planned for 1 July 2026, but it is unconfirmed. Ask your gram panchayat which scheme is running.
      hi: शुरुआत 1 जुलाई 2026 से होनी थी, पर इसकी पुष्टि नहीं हुई है। ग्राम पंचायत से पूछें कि कौन-सी योजना चल रही है।
    cite: reported start

steps:
  - en: Ask at the gram panchayat, which gives out MGNREGA job cards, whether this scheme has started and how to get work.
    hi: मनरेगा का जॉब कार्ड बनाने वाली ग्राम पंचायत में पूछें कि यह योजना शुरू हुई या नहीं, और काम कैसे मिलेगा।
  - en: If you have a job card, keep it and check that its e-KYC is done. If you have none, ask how to register.
    hi: जॉब कार्ड है तो उसे सँभालकर रखें और देख लें कि उसकी ई-केवाईसी हो चुकी है। नहीं है तो पूछें कि नाम कैसे लिखवाएँ।
offices: [gram_panchayat]

typical: {age: 18, residence: rural}
cases:
  - {name: a report alone qualifies nobody, as_of: 2026-07-01, expect: to_confirm, confirm_points: 1, availability: unknown}
  - {name: not running before the reported date, as_of: 2026-06-30, expect: to_confirm, availability: closed}
  - {name: a report alone does not reject someone of 17, given: {age: 17}, expect: to_confirm, confirm_points: 2}
  - {name: nor someone in a town, given: {residence: urban}, expect: to_confirm, confirm_points: 2}
  - {name: no missing answer could settle it, without: [residence], expect: to_confirm}
