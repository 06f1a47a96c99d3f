id: nhdpccwms
name: {en: Weaver MUDRA Scheme, hi: बुनकर मुद्रा योजना}
aliases: [Bunkar Mudra, handloom loan, weaver loan, हथकरघा लोन]
summary:
  en: A bank loan for handloom weavers, in which the government pays towards the share that you would have to put in yourself.
  hi: हथकरघा बुनकरों के लिए बैंक कर्ज़। जो हिस्सा आपको अपनी जेब से लगाना होता, उसमें सरकार मदद करती है।
category: business
authority: {en: Ministry of Textiles, hi: वस्त्र मंत्रालय}
applicants: [person, business]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/nhdpccwms", copied: 2025-06}

when:
  all:
    - {fact: occupations, has: weaver, cite: ["portal eligibility/2 e53f336a07ec-6", "portal eligibility/3 7f1f0d5de9d3-2"]}
    - confirm: {en: "Your weaving is on a handloom, not a power loom.", hi: "आपकी बुनाई हथकरघे पर होती है, पावरलूम पर नहीं।"}
      cite: "portal eligibility/2 e53f336a07ec-6"
    - confirm:
        en: If you had a MUDRA loan before, you paid it off at least a year ago.
        hi: पहले मुद्रा कर्ज़ लिया था तो उसे चुकाए कम से कम एक साल हो चुका है।
      cite: "portal eligibility/10 6a1f050a9772-31"
set_aside:
  - {cite: "portal eligibility/1 54747c36f619-12", reason: "a heading"}
  - {cite: "portal eligibility/4 a2593193542a-3", reason: "a route for groups and handloom bodies, not for a person"}
  - {cite: "portal eligibility/5 584e255ea515-3", reason: "a route for groups and handloom bodies, not for a person"}
  - {cite: "portal eligibility/6 c1f24e2ab7b6-9", reason: "a route for groups and handloom bodies, not for a person"}
  - {cite: "portal eligibility/7 3e90e0299c64-10", reason: "a route for groups and handloom bodies, not for a person"}
  - {cite: "portal eligibility/8 f913404bfef8-26", reason: "a route for groups and handloom bodies, not for a person"}
  - {cite: "portal eligibility/9 3b65bf02c4df-39", reason: "bars a second claim through a group, not a weaver's own claim"}
  - {cite: "portal eligibility/11 1145c12e92a9-23", reason: "says who gets which help, and is given with the benefit"}

benefits:
  - kind: loan
    up_to: true
    text:
      en: Margin money of 20% of your loan. A weaver who borrows alone gets no interest subsidy on a new loan.
      hi: आपके कर्ज़ की 20% मार्जिन मनी। अकेले कर्ज़ लेने वाले बुनकर को नए कर्ज़ पर ब्याज की छूट नहीं मिलती।
    amounts:
      - {value: 25000, cite: "portal benefits/2 705a60ef928b-21"}

steps:
  - en: Ask for the Weaver MUDRA form at a commercial, rural or cooperative bank.
    hi: किसी बैंक, ग्रामीण बैंक या सहकारी बैंक से बुनकर मुद्रा का फ़ॉर्म माँगें।
  - en: Hand it in with the papers that the bank asks for. The approval letter is due within a month.
    hi: बैंक जो कागज़ माँगे उनके साथ फ़ॉर्म जमा करें। मंज़ूरी की चिट्ठी एक महीने में मिलनी चाहिए।
offices: [bank]
links:
  - {url: "https://handlooms.nic.in/weaver_mudra%20_scheme.php", label: {en: About the scheme, hi: योजना की जानकारी}}

typical: {occupations: [weaver]}
cases:
  - {name: a weaver confirms the loom and past loans, expect: to_confirm, confirm_points: 2, amounts: [25000]}
  - {name: works in another craft, given: {occupations: [artisan]}, expect: not_eligible}
