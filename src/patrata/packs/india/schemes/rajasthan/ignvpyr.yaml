id: ignvpyr
name: {en: Indira Gandhi National Old Age Pension (Rajasthan), hi: इंदिरा गांधी राष्ट्रीय वृद्धावस्था पेंशन योजना (राजस्थान)}
aliases: [Indira Gandhi National Vridhavastha Pension Yojana, IGNOAPS Rajasthan, Rajasthan BPL old age pension]
summary:
  en: The national old-age pension as Rajasthan pays it, for people on the BPL list from age 60.
  hi: राजस्थान में मिलने वाली राष्ट्रीय वृद्धावस्था पेंशन, बीपीएल सूची वालों के लिए 60 साल की उम्र से।
category: pension
authority: {en: "Social Justice and Empowerment Department, Rajasthan", hi: "सामाजिक न्याय एवं अधिकारिता विभाग, राजस्थान"}
state: rajasthan
family: nsap-ignoaps
one_of: [social_pension]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ignvpyr", copied: 2025-06}
reported:
  papers:
    url: "https://tipsclear.com/social-security-schemes-for-senior-citizens-widows-persons-with-disabilities"
    text: {en: The documents that offices usually ask for., hi: वे दस्तावेज़ जो दफ़्तरों में आम तौर पर माँगे जाते हैं।}

when:
  all:
    - {fact: state, is: rajasthan, cite: "portal eligibility/1 7147f2ba09f2-8"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 7147f2ba09f2-8"}
    - {fact: age, at_least: 60, cite: "portal eligibility/2 009e4c72ff0e-13"}
    - {fact: is_bpl, is: true, cite: "portal eligibility/3 9d23825f73aa-22"}

benefits:
  - kind: cash
    period: month
    text: {en: Pension, hi: पेंशन}
    amounts:
      - {value: 1000, cite: "portal benefits/1 3dee3c61bf9d-6"}
availability:
  - {status: open, since: 2007-11-19, cite: "portal open_date/1 ce3fbbb1d0ec-3"}

documents:
  needed: [aadhaar, bpl_card, age_proof, bank_account, photo]
  sometimes: [jan_aadhaar]
  cite: [reported papers, "portal application/8 65a65871bafd-16"]
steps:
  - en: Check that your household's name is on the BPL list.
    hi: देख लें कि आपके परिवार का नाम बीपीएल सूची में है।
  - en: Make a citizen login on Rajasthan's SSO portal with Jan Aadhaar or a Google account.
    hi: जन आधार या गूगल खाते से राजस्थान के एसएसओ पोर्टल पर नागरिक लॉगिन बनाएँ।
  - en: Open IFMS-RAJSSP there, choose this pension and send your details. The form costs nothing.
    hi: वहाँ IFMS-RAJSSP खोलें, यह पेंशन चुनें और अपनी जानकारी भेजें। फ़ॉर्म मुफ़्त है।
links:
  - {url: "https://sso.rajasthan.gov.in/register", label: {en: Make an SSO login, hi: एसएसओ लॉगिन बनाएँ}}
  - {url: "https://sso.rajasthan.gov.in/signin", label: {en: Sign in and apply, hi: लॉग इन करके आवेदन करें}}

typical: {state: rajasthan, is_domiciled: true, age: 60, is_bpl: true}
cases:
  - {name: sixty and on the BPL list, expect: eligible, amounts: [1000]}
  - {name: a year too young, given: {age: 59}, expect: not_eligible}
  - {name: one age applies to every gender, given: {gender: transgender}, expect: eligible}
  - {name: poor but not on the list, given: {is_bpl: false, family_income: 20000}, expect: not_eligible}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
  - {name: does not know about the list, given: {is_bpl: null}, expect: needs_info, missing: [is_bpl]}
