id: ops
name: {en: Old Age Pension (Himachal Pradesh), hi: वृद्धावस्था पेंशन (हिमाचल प्रदेश)}
aliases: [Himachal old age pension, Himachal budhapa pension]
summary:
  en: Himachal's monthly pension from age 60 for people in families with very little income. It rises at 70.
  hi: बहुत कम आमदनी वाले परिवारों के लोगों को 60 की उम्र से हिमाचल की मासिक पेंशन। 70 की उम्र पर यह बढ़ जाती है।
category: pension
authority: {en: "Social Justice and Empowerment Department, Himachal Pradesh", hi: "सामाजिक न्याय एवं अधिकारिता विभाग, हिमाचल प्रदेश"}
one_of: [social_pension]
state: himachal_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ops", copied: 2025-06}

when:
  all:
    - {fact: state, is: himachal_pradesh, cite: "portal eligibility/1 64d3e2801871-10"}
    - {fact: age, at_least: 60, cite: "portal eligibility/2 c04609ee7598-39"}
    # The second route asks only for low income, so the first one's other terms decide nothing.
    - any:
        - {fact: family_income, at_most: 35000}
        - all:
            - {fact: couple_income, at_most: 35000}
            - confirm:
                en: Ask whose income counts as your family's. The limit is ₹35,000 a year, and your whole household is over it.
                hi: पूछ लें कि परिवार की आमदनी में किस-किस की आमदनी गिनी जाती है। सीमा ₹35,000 सालाना है, और आपके पूरे घर की आमदनी इससे ज़्यादा है।
      cite: ["portal eligibility/2 c04609ee7598-39", "portal eligibility/3 42241ae60eed-20"]

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1500, when: {fact: age, at_least: 70}, cite: "portal benefits/2 7b596a1ef3ab-11"}
      - {value: 850, cite: "portal benefits/1 5960ae2adf76-13"}
availability:
  - {status: open, since: 1971-11-01, cite: "portal open_date/1 b083f83902d9-3"}

documents:
  needed: [photo]
  cite: "portal application/3 a62dbab2f40e-26"
steps:
  - en: Fill in the social security pension form, and add a signed photo and copies of your papers.
    hi: सामाजिक सुरक्षा पेंशन का फ़ॉर्म भरें, और दस्तखत की हुई फ़ोटो और कागज़ों की कॉपी लगाएँ।
  - en: Hand it in at the panchayat, or to the tehsil or district welfare officer.
    hi: इसे पंचायत में, या तहसील या ज़िला कल्याण अधिकारी के पास जमा करें।
offices: [gram_panchayat, tehsil_social_welfare]
links:
  - {url: "http://esomsa.hp.gov.in/sites/default/files/scan0001-44250128_0.pdf", label: {en: The paper form, hi: कागज़ी फ़ॉर्म}}

typical: {state: himachal_pradesh, age: 60, family_income: 35000, couple_income: 35000}
cases:
  - {name: sixty and on the income limit, expect: eligible, amounts: [850]}
  - {name: sixty-nine, given: {age: 69}, expect: eligible, amounts: [850]}
  - {name: seventy, given: {age: 70}, expect: eligible, amounts: [1500]}
  - {name: a year too young, given: {age: 59}, expect: not_eligible}
  - {name: others in the household take it over the limit, given: {family_income: 35001}, expect: to_confirm}
  - {name: the couple alone are over it, given: {family_income: 35001, couple_income: 35001}, expect: not_eligible}
  - {name: lives in another state, given: {state: punjab}, expect: not_eligible}
