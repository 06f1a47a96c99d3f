id: nikshay
name: {en: Nikshay Poshan Yojana, hi: निक्षय पोषण योजना}
aliases: [Ni-kshay, TB money, TB nutrition support, TB ka paisa, टीबी पोषण]
summary:
  en: Money every month for food while a person is being treated for TB. There is no income limit.
  hi: टीबी का इलाज चलने तक खाने-पीने के लिए हर महीने पैसा। आमदनी की कोई सीमा नहीं है।
category: health
narrow: 2
also_under: [food]
authority: {en: Ministry of Health and Family Welfare, hi: स्वास्थ्य और परिवार कल्याण मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/nikshay", copied: 2025-06}

when:
  all:
    - {fact: illness_in_family, is: true, cite: "portal eligibility/1 ace343a695c2-31"}
    - confirm:
        en: The patient is being treated for TB, and the health staff have entered the case on the Nikshay portal.
        hi: मरीज़ का टीबी का इलाज चल रहा है, और स्वास्थ्य कर्मचारियों ने उसका नाम निक्षय पोर्टल पर दर्ज किया है।
      cite: ["portal eligibility/1 ace343a695c2-31", "portal eligibility/2 3357b6a772dc-16"]

benefits:
  - kind: cash
    period: month
    text: {en: "For each TB patient, during treatment", hi: "टीबी के हर मरीज़ को, इलाज के दौरान"}
    amounts:
      - {value: 1000, cite: "portal benefits/1 a443dd371cf7-14"}
availability:
  - {status: open, since: 2018-04-01, cite: "portal open_date/1 c65df77e1cc6-3"}

documents:
  needed: [aadhaar, bank_account]
  cite: ["portal application/4 bba66fcd857d-15", "portal application/5 dd743ed505e4-15"]
steps:
  - en: Ask the staff who treat the TB to register the patient on Nikshay, and give them the Aadhaar number and passbook.
    hi: टीबी का इलाज करने वाले कर्मचारियों से मरीज़ का नाम निक्षय पर दर्ज करवाएँ, और उन्हें आधार नंबर और पासबुक दें।
  - en: With no account, open one or agree in writing to use a relative's. Two patients cannot share an account.
    hi: खाता न हो तो खुलवाएँ, या लिखकर सहमति देकर परिवार के किसी सदस्य का खाता दें। दो मरीज़ों का एक ही खाता नहीं चलेगा।
  - en: If an SMS says that the bank details failed, have the staff correct them.
    hi: बैंक की जानकारी गलत होने का एसएमएस आए तो कर्मचारियों से ठीक करवाएँ।
offices: [hospital]
links:
  - {url: "https://www.nikshay.in/", label: {en: Official website, hi: सरकारी वेबसाइट}}

typical: {illness_in_family: true}
cases:
  - {name: the illness has to be TB, expect: to_confirm, confirm_points: 1, amounts: [1000]}
  - {name: no account is no bar, given: {documents: []}, expect: to_confirm}
  - {name: nobody is ill, given: {illness_in_family: false}, expect: not_eligible}
