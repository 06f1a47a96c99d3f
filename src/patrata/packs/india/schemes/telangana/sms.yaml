id: sms
name: {en: Shaadi Mubarak, hi: शादी मुबारक}
aliases: [Shadi Mubarak]
summary:
  en: A single payment for the wedding of a minority bride whose parents have a low income. A disabled bride gets more.
  hi: कम आमदनी वाले माता-पिता की अल्पसंख्यक बेटी की शादी पर एक बार की मदद। दिव्यांग दुल्हन को ज़्यादा मिलता है।
category: women
authority: {en: "Minorities Welfare Department, Telangana", hi: "अल्पसंख्यक कल्याण विभाग, तेलंगाना"}
# One programme with Kalyana Lakshmi, divided by community, so the two are not added up.
one_of: [telangana_wedding]
state: telangana

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/sms", copied: 2025-06}

when:
  all:
    - {fact: state, is: telangana, cite: "portal eligibility/2 1c8373696935-10"}
    - {fact: wedding_in_family, is: true, cite: "portal eligibility/4 3051f937a79b-15"}
    - {fact: is_minority, is: true, cite: "portal eligibility/1 c42e391bb80f-9"}
    - any:
        - {fact: family_income, at_most: 200000}
        - confirm:
            en: "The bride's parents, leaving out other earners, make no more than ₹2,00,000 a year."
            hi: "बाकी कमाने वालों को छोड़कर, दुल्हन के माता-पिता की सालाना आमदनी ₹2,00,000 से ज़्यादा नहीं है।"
      cite: "portal eligibility/5 0fe59d4cf824-13"
    - confirm:
        en: The bride is from your family and lives in Telangana. She is 18 or older on the wedding day, unmarried until then, and has never had this help.
        hi: दुल्हन आपके परिवार की है और तेलंगाना में रहती है। शादी के दिन वह 18 साल या ज़्यादा की है, तब तक अविवाहित है, और उसे यह मदद पहले नहीं मिली।
      cite: ["portal eligibility/1 c42e391bb80f-9", "portal eligibility/2 1c8373696935-10", "portal eligibility/3 c440e6854414-15", "portal benefits/3 a2ab698f6153-20"]

benefits:
  - kind: cash
    period: once
    text: {en: "Paid to the bride's mother. For a disabled bride it is ₹1,25,145.", hi: "दुल्हन की माँ के खाते में। दिव्यांग दुल्हन के लिए ₹1,25,145 मिलते हैं।"}
    amounts:
      - {value: 100116, cite: "portal benefits/1 df212cd03167-38"}
availability:
  - {status: open, since: 2014-10-02, cite: "portal open_date/1 f6b0e4fc95d8-3"}

documents:
  needed: [bank_account]
  cite: "portal details/3 6cf55b7dc25f-23"
steps:
  - en: On the Telangana ePASS website, find Shaadi Mubarak, choose Registration and send the form.
    hi: तेलंगाना ePASS वेबसाइट पर शादी मुबारक खोजें, Registration चुनें और फ़ॉर्म भेजें।
  - en: Use Print/Status there to follow it, and Edit/Uploads to correct it or add papers.
    hi: वहीं Print/Status से स्थिति देखें, और Edit/Uploads से सुधार करें या कागज़ जोड़ें।
links:
  - {url: "https://telanganaepass.cgg.gov.in/KalyanaLakshmiLinks.do", label: {en: Apply on ePASS, hi: ePASS पर आवेदन करें}}

typical: {state: telangana, wedding_in_family: true, is_minority: true, family_income: 200000}
cases:
  - {name: a minority family on the income limit, expect: to_confirm, confirm_points: 1, amounts: [100116]}
  - {name: the parents alone may earn less, given: {family_income: 200001}, expect: to_confirm, confirm_points: 2}
  - {name: not from a minority, given: {is_minority: false}, expect: not_eligible}
  - {name: no wedding, given: {wedding_in_family: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: andhra_pradesh}, expect: not_eligible}
