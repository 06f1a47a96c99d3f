id: construction-board-card
name: {en: Construction workers' board card (labour card), hi: निर्माण श्रमिक बोर्ड का कार्ड (लेबर कार्ड)}
aliases: [labour card, BOCW card, shramik card, mazdoor card]
summary:
  en: Joining your state's board lets you claim its schemes for construction workers. Some need years of membership, so join early.
  hi: राज्य के बोर्ड से जुड़ने पर निर्माण मज़दूरों की योजनाओं में आवेदन कर सकते हैं। कुछ में कई साल की सदस्यता चाहिए, इसलिए जल्दी जुड़ें।
category: work
authority: {en: State construction workers' welfare boards, hi: राज्यों के निर्माण श्रमिक कल्याण बोर्ड}
gateway: {grants: {fact: documents, has: construction_board_card}, clock: construction_board_months}

sources:
  toolkit:
    url: "https://www.myscheme.gov.in/schemes/nsatsy"
    copied: 2025-06
    supporting: one board's scheme, cited only to show that those who register are construction workers
reported:
  joining:
    url: "https://www.upbocw.in/English/StaticPages/Reg_Scheme.aspx"
    text:
      en: Uttar Pradesh's board takes workers aged 18 to 60 who can show 90 days of work in a year. Other states may differ.
      hi: उत्तर प्रदेश का बोर्ड 18 से 60 साल के उन मज़दूरों को जोड़ता है जो साल में 90 दिन का काम दिखा सकें। दूसरे राज्यों में नियम अलग हो सकते हैं।

when:
  all:
    - {fact: occupations, has: construction_worker, cite: "toolkit eligibility/2 b23ee4d9e15c-11"}
    - reported: joining
      when: {fact: age, at_least: 18, at_most: 60}
      confirm:
        en: The age for joining is reported to be 18 to 60. Ask your state's board whether you can join at your age.
        hi: जुड़ने की उम्र 18 से 60 साल बताई गई है। अपने राज्य के बोर्ड से पूछ लें कि आप इस उम्र में जुड़ सकते हैं या नहीं।
    - confirm:
        en: You can show that you did construction work on at least 90 days in a year.
        hi: आप दिखा सकते हैं कि आपने एक साल में कम से कम 90 दिन निर्माण का काम किया है।
      cite: reported joining

benefits:
  - kind: service
    text: {en: A card that the board's schemes ask for, hi: वह कार्ड जो बोर्ड की योजनाओं में माँगा जाता है}
availability:
  - {status: open}

documents:
  needed: [aadhaar, bank_account, photo]
  cite: reported joining
steps:
  - en: Collect proof of 90 days of construction work in a year.
    hi: एक साल में 90 दिन निर्माण का काम करने का सबूत जुटाएँ।
  - en: Register on your state board's portal or at a service centre. There is a small fee.
    hi: अपने राज्य के बोर्ड के पोर्टल या सेवा केंद्र पर पंजीकरण कराएँ। थोड़ी फ़ीस लगती है।
  - en: Keep the card safe and note the day you joined.
    hi: कार्ड सँभालकर रखें और जुड़ने की तारीख लिख लें।
offices: [construction_board]

typical: {occupations: [construction_worker], age: 30}
cases:
  - {name: a construction worker still has to show the days worked, expect: to_confirm, confirm_points: 1}
  - {name: a farmer who also builds, given: {occupations: [farmer, construction_worker]}, expect: to_confirm}
  - {name: does other work, given: {occupations: [farmer]}, expect: not_eligible}
  - {name: at 17 the reported age is a point to ask about, given: {age: 17}, expect: to_confirm, confirm_points: 2}
  - {name: eighteen is within the reported ages, given: {age: 18}, expect: to_confirm, confirm_points: 1}
  - {name: so is sixty, given: {age: 60}, expect: to_confirm, confirm_points: 1}
  - {name: at 61 a report alone does not reject, given: {age: 61}, expect: to_confirm, confirm_points: 2}
  - {name: work not yet asked, without: [occupations], expect: needs_info, missing: [occupations]}
