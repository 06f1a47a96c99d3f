id: rkvyshfshc
name: {en: Soil Health Card, hi: मृदा स्वास्थ्य कार्ड}
aliases: [SHC, soil test, mitti jaanch, मिट्टी की जाँच, सॉइल हेल्थ कार्ड]
summary:
  en: Your field's soil is tested, and a card tells you which crops suit it and how much fertiliser to use.
  hi: आपके खेत की मिट्टी जाँची जाती है। कार्ड बताता है कि कौन-सी फ़सल ठीक रहेगी और कितनी खाद डालनी है।
category: farming
authority: {en: Ministry of Agriculture and Farmers Welfare, hi: कृषि एवं किसान कल्याण मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/rkvyshfshc", copied: 2026-07}

when:
  all:
    - {fact: occupations, has: farmer, cite: "portal eligibility/1 9bd9d3cd31b9-6"}
    - confirm:
        en: Your village or district is in the state's soil testing plan for this year.
        hi: आपका गाँव या ज़िला राज्य की इस साल की मिट्टी जाँच योजना में शामिल है।
      cite: "portal application/3 fa142b42abdd-32"
set_aside:
  - {cite: "portal eligibility/2 605f1f4f8fd0-7", reason: "true of anyone who lives in a state or union territory"}

benefits:
  # The rupee figures on the page are what a card costs the scheme, not a payment to the farmer.
  - kind: service
    text: {en: "A free or low-cost soil test, with advice on fertiliser", hi: मुफ़्त या कम खर्च में मिट्टी की जाँच और खाद की सलाह}
availability:
  - {status: open, since: 2015-01-01, cite: "portal open_date/1 01c2b9067d76-3"}

steps:
  - en: Ask the block or district agriculture officer for a soil test.
    hi: ब्लॉक या ज़िले के कृषि अधिकारी से मिट्टी की जाँच के लिए कहें।
  - en: Someone comes to your field, notes its details and takes a sample. Your card is made after the test.
    hi: एक कर्मचारी खेत पर आकर जानकारी और मिट्टी का नमूना लेता है। जाँच के बाद आपका कार्ड बनता है।
offices: [agriculture_office]
links:
  - {url: "https://www.soilhealth.dac.gov.in/home", label: {en: The scheme's website, hi: योजना की वेबसाइट}}

typical: {occupations: [farmer]}
cases:
  - {name: a farmer's village must be in the plan, expect: to_confirm, confirm_points: 1}
  - {name: does not farm, given: {occupations: [weaver]}, expect: not_eligible}
