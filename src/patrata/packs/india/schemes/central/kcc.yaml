id: kcc
name: {en: Kisan Credit Card, hi: किसान क्रेडिट कार्ड}
aliases: [KCC, crop loan, kisan loan, केसीसी]
summary:
  en: Bank credit for farm costs, open to tenants and sharecroppers too. A crop loan repaid on time can cost as little as 4% a year.
  hi: खेती के खर्च के लिए बैंक से कर्ज़, किराये या बटाई पर खेती करने वालों को भी। समय पर चुकाने पर फसल कर्ज़ का ब्याज घटकर सालाना 4% रह सकता है।
category: farming
authority: {en: Ministry of Agriculture and Farmers Welfare, hi: कृषि एवं किसान कल्याण मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/kcc", copied: 2025-06}
reported:
  security:
    url: "https://upstox.com/news/personal-finance/latest-updates/kisan-credit-card-will-collateral-free-loan-limit-be-increased-to-5-lakh-govt-replies/article-178844"
    date: 2025-07-29
    text:
      en: Since January 2025, loans up to ₹2 lakh need no security. Low interest on up to ₹5 lakh was announced, but its start is unconfirmed.
      hi: जनवरी 2025 से ₹2 लाख तक के कर्ज़ पर कुछ गिरवी नहीं रखना पड़ता। ₹5 लाख तक कम ब्याज की घोषणा हुई थी, पर उसके लागू होने की पुष्टि नहीं है।

when:
  any:
    - {fact: occupations, has: farmer, cite: ["portal eligibility/2 d14f1f62a321-8", "portal eligibility/3 3a3769fc0160-6"]}
    # The page lends for work allied to farming, but lists only those who grow crops.
    - all:
        - {fact: occupations, has: [livestock_keeper, fisher]}
        - confirm:
            en: The bank gives this card for keeping animals or fishing, even if you grow no crops.
            hi: फसल न उगाने पर भी बैंक आपको पशुपालन या मछली के काम के लिए यह कार्ड देता है।
      cite: ["portal details/12 1965419ccbd4-12", "portal details/13 093dbe0009a4-8"]
set_aside:
  - {cite: "portal eligibility/4 1a1788c19f86-17", reason: "about groups of farmers, and only people are screened"}

benefits:
  - kind: loan
    up_to: true
    text:
      en: What can be lent with nothing pledged. The bank sets your own limit from your crops and area.
      hi: बिना कुछ गिरवी रखे मिल सकने वाला कर्ज़। आपकी सीमा बैंक फसल और रकबे के हिसाब से तय करता है।
    amounts:
      - {value: 160000, cite: "portal documents/7 0950a55a8ae3-14"}
      - {value: 200000, since: 2025-01-01, cite: reported security}
availability:
  - {status: open, since: 1998-08-01, cite: "portal open_date/1 26d9463a2847-3"}

documents:
  needed: [photo, identity_proof, address_proof, land_record, crop_details]
  sometimes: [loan_security]
  cite: "portal documents/1 dbc74132729f-61"
steps:
  - en: Write down which crops you grow and on how much land, and get your land record certified by the revenue office.
    hi: लिख लें कि कौन-सी फसल कितनी ज़मीन पर उगाते हैं, और ज़मीन के कागज़ राजस्व कार्यालय से प्रमाणित करा लें।
  - en: Apply at a bank branch or on its website. If you rent or sharecrop, ask what proof it accepts.
    hi: बैंक की शाखा में या उसकी वेबसाइट पर आवेदन करें। किराये या बटाई पर खेती करते हैं तो पूछें कि कौन-सा सबूत चलेगा।
  - en: The bank decides your limit. Ask when to repay, because the lowest interest is only for those who pay on time.
    hi: कर्ज़ की सीमा बैंक तय करेगा। चुकाने की तारीख पूछ लें, क्योंकि सबसे कम ब्याज समय पर चुकाने वालों के लिए ही है।
offices: [bank]

typical: {occupations: [farmer]}
cases:
  - {name: a farmer after the limit rose, as_of: 2025-01-01, expect: eligible, amounts: [200000]}
  - {name: the limit before the rise, as_of: 2024-12-31, expect: eligible, amounts: [160000]}
  - {name: a tenant with no land, given: {land_hectares: 0}, expect: eligible}
  - {name: only keeps animals, given: {occupations: [livestock_keeper]}, expect: to_confirm}
  - {name: only fishes, given: {occupations: [fisher]}, expect: to_confirm}
  - {name: works for wages on another's farm, given: {occupations: [farm_labourer]}, expect: not_eligible}
  - {name: work not yet asked, without: [occupations], expect: needs_info, missing: [occupations]}
