id: nfsa-ration-card
name: {en: Priority ration card (National Food Security Act), hi: प्राथमिकता राशन कार्ड (राष्ट्रीय खाद्य सुरक्षा कानून)}
aliases: [ration card, new ration card, NFSA card, PHH card, khadya suraksha, राशन कार्ड]
summary:
  en: The card that brings free grain every month and opens other schemes. Each state sets its own rules for who gets one.
  hi: इस कार्ड से हर महीने मुफ़्त अनाज मिलता है और दूसरी योजनाओं का रास्ता खुलता है। यह किसे मिलेगा, इसके नियम हर राज्य खुद बनाता है।
category: food
authority: {en: State food and supply departments, hi: राज्यों के खाद्य और आपूर्ति विभाग}
applicants: [person, household]
gateway: {grants: {fact: ration_card, is: priority}}

sources:
  pm-gkay:
    url: "https://www.myscheme.gov.in/schemes/pm-gkay"
    copied: 2025-06
    supporting: the free grain scheme, cited for the two kinds of card and for who chooses priority households
reported:
  terms:
    url: "https://s3e21e4e58ad9ab56e8a4634046da90113.s3waas.gov.in/national-food-security-act-2013/"
    text:
      en: "A priority card brings 5 kg of grain a person each month, free through 2028. As one example, Maharashtra's yearly income limit is ₹44,000 in villages and ₹59,000 in towns."
      hi: "प्राथमिकता कार्ड पर हर व्यक्ति को महीने में 5 किलो अनाज मिलता है, जो 2028 तक मुफ़्त है। मिसाल के लिए, महाराष्ट्र में सालाना आमदनी की सीमा गाँव में ₹44,000 और शहर में ₹59,000 है।"
  papers:
    url: "https://chanda.nic.in/en/supply-department"
    text: {en: The documents that one district in Maharashtra asks for., hi: वे दस्तावेज़ जो महाराष्ट्र के एक ज़िले में माँगे जाते हैं।}

when:
  all:
    # An Antyodaya household is already covered, and must not be sent to apply for the other card.
    - {fact: ration_card, is_not: antyodaya, cite: "pm-gkay eligibility/1 1a60fd82953f-18"}
    - confirm:
        en: Your household meets your own state's rules for a priority card. Ask the supply office what they are.
        hi: आपका परिवार प्राथमिकता कार्ड के लिए अपने राज्य के नियमों पर खरा उतरता है। नियम आपूर्ति कार्यालय से पूछ लें।
      cite: "pm-gkay eligibility/2 17171fbc5fdf-17"
prefer:
  # Maharashtra's higher limit stands in for a low income. It only ranks.
  - {fact: family_income, at_most: 59000, cite: reported terms}
  - {fact: is_bpl, is: true, cite: "pm-gkay brief/1 0403431eb72f-32"}

benefits:
  - kind: service
    per: household
    text: {en: "A card for free grain, reported as 5 kg a person each month", hi: "मुफ़्त अनाज का कार्ड, खबरों के मुताबिक हर व्यक्ति को महीने में 5 किलो"}

documents:
  needed: [aadhaar, photo]
  sometimes: [income_certificate, bank_account]
  cite: reported papers
steps:
  - en: Ask the supply office who can get a priority or Antyodaya card in your state.
    hi: आपूर्ति कार्यालय से पूछें कि आपके राज्य में प्राथमिकता या अंत्योदय कार्ड किसे मिल सकता है।
  - en: Apply there or on your state's portal, with every member's Aadhaar and a photo of the head of the family.
    hi: सभी सदस्यों के आधार और मुखिया की फ़ोटो के साथ वहीं या अपने राज्य के पोर्टल पर आवेदन करें।
  - en: There may be a waiting list. The reported helpline in many states is 1967.
    hi: प्रतीक्षा सूची हो सकती है। कई राज्यों में हेल्पलाइन 1967 बताई गई है।
offices: [supply_office]
links:
  - {url: "https://nfsa.gov.in", label: {en: National food security website, hi: राष्ट्रीय खाद्य सुरक्षा की वेबसाइट}}

typical: {ration_card: none, family_income: 59000, is_bpl: true}
cases:
  - {name: a poor household with no card, expect: to_confirm, confirm_points: 1, preferences_met: 2}
  - {name: one state's limit rejects nobody, given: {family_income: 59001, is_bpl: false}, expect: to_confirm, confirm_points: 1, preferences_met: 0}
  - {name: another kind of card is no bar, given: {ration_card: other}, expect: to_confirm}
  - {name: an Antyodaya household is already covered, given: {ration_card: antyodaya}, expect: not_eligible}
