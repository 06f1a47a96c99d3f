id: sbm-u
name: {en: Swachh Bharat Mission (Urban) household toilet, hi: स्वच्छ भारत मिशन (शहरी) घरेलू शौचालय}
aliases: [SBM Urban 2.0, shahari shauchalay yojana, toilet scheme, IHHL, शहरी शौचालय]
summary:
  en: Money towards a toilet for a town household that has none, or has an unsafe one.
  hi: शहर के जिस परिवार में शौचालय नहीं है या अस्वच्छ शौचालय है, उसे बनवाने के लिए पैसा।
category: housing
narrow: 1
authority: {en: Ministry of Housing and Urban Affairs, hi: आवासन और शहरी कार्य मंत्रालय}
applicants: [person, household]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/sbm-u", copied: 2025-06}

when:
  all:
    - {fact: residence, is: urban, cite: ["portal eligibility/1 c028ffc1bb27-26", "portal details/1 d152c7a2a4f5-14"]}
    - confirm:
        en: Your home has no toilet of its own, or has one with a single pit or that empties into a drain or pond.
        hi: आपके घर में अपना शौचालय नहीं है, या एक गड्ढे वाला है, या उसकी गंदगी सीधे नाली या तालाब में जाती है।
      cite: "portal eligibility/1 c028ffc1bb27-26"

benefits:
  - kind: cash
    period: once
    per: household
    text: {en: The least that is paid for building a toilet, hi: शौचालय बनवाने के लिए मिलने वाली कम से कम रकम}
    amounts:
      - value: 12000
        when: {fact: state, is: [uttarakhand, himachal_pradesh, arunachal_pradesh, manipur, meghalaya, mizoram, nagaland, sikkim, tripura, assam]}
        cite: "portal benefits/3 2451ad5c6e48-15"
      - value: 5333
        when:
          fact: state
          is: [andaman_and_nicobar_islands, chandigarh, dadra_and_nagar_haveli_and_daman_and_diu, delhi, jammu_and_kashmir, ladakh, lakshadweep, puducherry]
        cite: "portal benefits/4 d7333b07f1fa-10"
      - {value: 6667, cite: "portal benefits/2 1d90d2f64f57-26"}
availability:
  - {status: open, since: 2021-10-01, cite: "portal open_date/1 cd74a4f77073-3"}

documents:
  needed: [aadhaar, bank_account, photo, aadhaar_seeding]
  cite: ["portal documents/2 2cc578e21bce-5", "portal documents/3 5ce4aabae5df-2", "portal documents/4 5e59ad7cc6ff-4", "portal documents/5 7482d5802c3c-1"]
steps:
  - en: Make a login on the mission's IHHL website.
    hi: मिशन की IHHL वेबसाइट पर लॉगिन बनाएँ।
  - en: Fill in your ward, address and bank details, add a photo, and keep the slip with the application number.
    hi: अपना वार्ड, पता और बैंक की जानकारी भरें, फ़ोटो लगाएँ, और आवेदन नंबर वाली पर्ची सँभालकर रखें।
offices: [municipality]
links:
  - {url: "http://swachhbharaturban.gov.in/ihhl/InvestorRegistration.aspx", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {residence: urban, state: bihar}
cases:
  - {name: a town in Bihar, expect: to_confirm, confirm_points: 1, amounts: [6667]}
  - {name: the hills and north-east get more, given: {state: assam}, expect: to_confirm, amounts: [12000]}
  - {name: a union territory gets less, given: {state: delhi}, expect: to_confirm, amounts: [5333]}
  - {name: lives in a village, given: {residence: rural}, expect: not_eligible}
