id: nsap-ignoaps
name: {en: Indira Gandhi National Old Age Pension Scheme, hi: इंदिरा गांधी राष्ट्रीय वृद्धावस्था पेंशन योजना}
aliases: [IGNOAPS, old age pension, vridha pension]
summary:
  en: A monthly pension for older people whose household is on the BPL list.
  hi: बीपीएल सूची वाले परिवारों के बुज़ुर्गों के लिए हर महीने पेंशन।
category: pension
authority: {en: Ministry of Rural Development, hi: ग्रामीण विकास मंत्रालय}
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/nsap-ignoaps", copied: 2025-06}
reported:
  papers:
    url: "https://tipsclear.com/social-security-schemes-for-senior-citizens-widows-persons-with-disabilities"
    text: {en: The documents that offices usually ask for., hi: वे दस्तावेज़ जो दफ़्तरों में आम तौर पर माँगे जाते हैं।}

when:
  all:
    - {fact: age, at_least: 60, cite: "portal eligibility/3 d40dcc5c5005-10"}
    - {fact: is_bpl, is: true, cite: "portal eligibility/2 635776f1396f-8"}
    - {fact: is_citizen, is: true, cite: "portal eligibility/1 da19f41771c3-8"}

benefits:
  - kind: cash
    period: month
    text: {en: Pension (the central government's share), hi: पेंशन (केंद्र सरकार का हिस्सा)}
    amounts:
      - {value: 200, when: {fact: age, at_most: 79}, cite: "portal benefits/1 6182fe284030-14"}
      - {value: 500, cite: "portal benefits/1 6182fe284030-14"}
availability:
  - {status: open}

documents:
  needed: [aadhaar, bpl_card, age_proof, bank_account, photo]
  cite: reported papers
steps:
  - en: Check that your household's name is on the BPL list.
    hi: देख लें कि आपके परिवार का नाम बीपीएल सूची में है।
  - en: Sign in to the UMANG app or website with your mobile number, and look for NSAP.
    hi: उमंग ऐप या वेबसाइट पर मोबाइल नंबर से लॉग इन करें और NSAP खोजें।
  - en: Give your details and a photograph, say how you want to be paid, and send the form.
    hi: अपनी जानकारी और फ़ोटो दें, पेंशन पाने का तरीका चुनें और फ़ॉर्म भेज दें।
links:
  - {url: "https://web.umang.gov.in/web_new/home", label: {en: Apply on UMANG, hi: उमंग पर आवेदन करें}}

typical: {age: 60, is_bpl: true, is_citizen: true}
cases:
  - {name: sixty and on the BPL list, expect: eligible, amounts: [200]}
  - {name: a year too young, given: {age: 59}, expect: not_eligible}
  - {name: poor but not on the list, given: {is_bpl: false, family_income: 20000}, expect: not_eligible}
  - {name: not a citizen, given: {is_citizen: false}, expect: not_eligible}
  - {name: does not know about the list, given: {is_bpl: null}, expect: needs_info, missing: [is_bpl]}
  - {name: the lower rate runs through 79, given: {age: 79}, expect: eligible, amounts: [200]}
  - {name: the higher rate starts at 80, given: {age: 80}, expect: eligible, amounts: [500]}
