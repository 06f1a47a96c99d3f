id: cmhap
name: {en: Chief Minister's Housing Assistance Programme, hi: मुख्यमंत्री आवास सहायता कार्यक्रम}
aliases: [CMHAP, Meghalaya housing scheme, CGI sheet scheme, roofing sheets]
summary:
  en: Meghalaya gives roofing sheets to the poorest families with no pucca house, and a building subsidy to those who earn a little more.
  hi: मेघालय में बिना पक्के घर वाले सबसे गरीब परिवारों को छत की चादरें, और थोड़ा ज़्यादा कमाने वालों को घर बनाने की सब्सिडी मिलती है।
category: housing
authority: {en: "Housing Department, Meghalaya", hi: "आवास विभाग, मेघालय"}
state: meghalaya

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/cmhap", copied: 2026-01}

when:
  all:
    - {fact: state, is: meghalaya, cite: "portal eligibility/1 f1ac1f517fd5-13"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 f1ac1f517fd5-13"}
    - {fact: family_income, at_most: 200000, cite: "portal eligibility/2 af66a1ce37cc-27"}
    - {fact: age, at_least: 18, cite: "portal eligibility/3 b8db7638f191-10"}
    - {fact: owns_pucca_house, is: false, cite: ["portal eligibility/5 1eaced81c08a-16", "portal exclusions/1 d1b32eb5a03b-7"]}
    - confirm:
        en: Nobody in your home has had this help, and your household has had no government housing loan or aid.
        hi: आपके घर में किसी को यह मदद नहीं मिली है, और परिवार ने घर के लिए कोई सरकारी कर्ज़ या सहायता नहीं ली है।
      cite: ["portal eligibility/4 b84604f45d0f-24", "portal eligibility/8 73a0b126b668-25", "portal exclusions/2 f28349ae1a70-11"]
    - confirm:
        en: If you are building, the land is your own and you will build without a contractor.
        hi: घर बनाना है, तो ज़मीन आपकी अपनी है और आप बिना ठेकेदार के बनाएँगे।
      cite: ["portal eligibility/6 9c8c2bbfd0a2-15", "portal eligibility/9 3a9abe22ae6b-12"]
set_aside:
  - {cite: "portal eligibility/7 943de3d8fd3b-19", reason: "a document, and listed as one"}

benefits:
  - kind: in_kind
    text:
      en: 3 bundles of roofing sheets, free, if income is up to ₹1,00,000 a year
      hi: सालाना आमदनी ₹1,00,000 तक हो, तो छत की चादरों के 3 बंडल मुफ़्त
  - kind: loan
    period: once
    per: household
    up_to: true
    text:
      en: If income is above ₹1,00,000 a year, a loan-linked subsidy to build a house. You meet the rest of the cost.
      hi: सालाना आमदनी ₹1,00,000 से ज़्यादा हो, तो घर बनाने के लिए कर्ज़ से जुड़ी सब्सिडी। बाकी खर्च आपका होगा।
    amounts:
      - {value: 75000, when: {fact: family_income, above: 100000}, cite: ["portal benefits/3 70bdfc95a421-15", "portal eligibility/2 af66a1ce37cc-27"]}
documents:
  needed: [address_proof, income_certificate, land_record]
  sometimes: [voter_id]
  cite: ["portal eligibility/7 943de3d8fd3b-19", "portal application/5 286c5d668527-11"]

steps:
  - en: Get the printed form from the block office in a village, or the District Housing Officer in a town.
    hi: छपा हुआ फ़ॉर्म गाँव में ब्लॉक दफ़्तर से, या शहर में ज़िला आवास अधिकारी से लें।
  - en: Return it there with your voter ID, income certificate and land papers.
    hi: वोटर आईडी, आय प्रमाणपत्र और ज़मीन के कागज़ों के साथ वहीं जमा करें।
  - en: If the committees approve you, collect the sheets or the subsidy order.
    hi: समितियों की मंज़ूरी मिलने पर चादरें या सब्सिडी का आदेश ले लें।
offices: [block_office]
links:
  - {url: "https://meghalaya.gov.in/schemes/content/37229", label: {en: About the scheme, hi: योजना की जानकारी}}

typical: {state: meghalaya, is_domiciled: true, family_income: 200000, age: 18, owns_pucca_house: false}
cases:
  - {name: an adult on the income limit, expect: to_confirm, confirm_points: 2, amounts: [null, 75000]}
  - {name: the subsidy starts just above the poorest band, given: {family_income: 100001}, expect: to_confirm, amounts: [null, 75000]}
  - {name: the poorest band gets sheets only, given: {family_income: 100000}, expect: to_confirm, amounts: [null, null]}
  - {name: a rupee over the limit, given: {family_income: 200001}, expect: not_eligible}
  - {name: under 18, given: {age: 17}, expect: not_eligible}
  - {name: has a pucca house, given: {owns_pucca_house: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: bihar}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
