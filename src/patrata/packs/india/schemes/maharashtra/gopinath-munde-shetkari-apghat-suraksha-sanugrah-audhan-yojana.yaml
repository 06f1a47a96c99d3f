id: gopinath-munde-shetkari-apghat-suraksha-sanugrah-audhan-yojana
name: {en: Gopinath Munde Shetkari Apghat Suraksha Sanugrah Anudan Yojana, hi: गोपीनाथ मुंडे शेतकरी अपघात सुरक्षा सानुग्रह अनुदान योजना}
aliases: [Gopinath Munde Yojana, shetkari apghat vima, farmer accident help, शेतकरी अपघात विमा]
summary:
  en: Money when a Maharashtra farmer, or one member of the family, dies or loses a limb or an eye in an accident.
  hi: महाराष्ट्र के किसान या उसके परिवार के एक सदस्य की हादसे में मौत होने, या हाथ, पैर या आँख जाने पर पैसा।
category: insurance
narrow: 2
also_under: [farming]
authority: {en: "Agriculture Department, Maharashtra", hi: "कृषि विभाग, महाराष्ट्र"}
state: maharashtra

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/gopinath-munde-shetkari-apghat-suraksha-sanugrah-audhan-yojana", copied: 2026-07}

when:
  all:
    - {fact: state, is: maharashtra, cite: "portal eligibility/2 88d814c4083f-12"}
    - any:
        - {fact: death_in_family, is: true}
        - {fact: breadwinner_died, is: true}
        - {fact: illness_in_family, is: true}
        - {fact: has_disability, is: true}
      cite: ["portal details/2 07dde7775715-20", "portal details/4 a47f9766404d-41"]
    # An heir may claim, so the age and the land are not tested on the person screened.
    - confirm:
        en: The victim was aged 10 to 75, and was named on a 7/12 land record or was the one other family member covered.
        hi: हादसे के शिकार व्यक्ति की उम्र 10 से 75 साल थी, और उनका नाम 7/12 पर था या वे परिवार के वह एक और सदस्य थे जिसे लाभ मिल सकता है।
      cite: ["portal eligibility/1 e7a1390401a0-10", "portal eligibility/2 88d814c4083f-12", "portal eligibility/3 938119beef8e-14"]
    - confirm:
        en: An accident caused the death or the loss of a limb or eye. It was not natural causes, an earlier condition, infection, mental illness or internal bleeding.
        hi: मौत या हाथ, पैर या आँख का नुकसान हादसे से हुआ। वजह कुदरती मौत, पुरानी तकलीफ़, संक्रमण, मानसिक बीमारी या अंदरूनी खून बहना नहीं थी।
      cite: ["portal exclusions/1 d92dc80ec13b-2", "portal exclusions/2 4de82c97e2d2-7", "portal exclusions/6 56047b424bb4-2", "portal exclusions/7 212714d1d526-4"]
    - confirm:
        en: It did not come from self-harm, alcohol, breaking the law, a motor rally, war, military service or murder by the claimant.
        hi: यह खुद को नुकसान पहुँचाने, शराब, कानून तोड़ने, मोटर रैली, युद्ध, फ़ौज की नौकरी या दावेदार के हाथों हत्या से नहीं हुआ।
      cite: ["portal exclusions/3 f2b166bcab79-8", "portal exclusions/4 4363bc59b1a3-9", "portal exclusions/5 8ae55adf9d2f-5", "portal exclusions/8 ec8239bd59e2-2", "portal exclusions/9 60c1aa980573-4", "portal exclusions/10 0afe2f7e3d98-4", "portal exclusions/11 34beaf723c99-4"]

benefits:
  - kind: insurance
    period: once
    up_to: true
    text: {en: "For a death, or the loss of any two limbs or eyes. One limb or eye gets ₹1 lakh.", hi: "मौत होने, या हाथ, पैर और आँखों में से कोई दो जाने पर। एक जाने पर ₹1 लाख।"}
    amounts:
      - {value: 200000, cite: "portal benefits/2 4ba3d752778e-5"}
availability:
  - {status: open, since: 2023-04-19, cite: "portal open_date/1 bf87211dab68-3"}

documents:
  needed: [land_record, age_proof, police_report]
  sometimes: [death_certificate, disability_certificate]
  cite: "portal documents/1 ef741b79927e-62"
steps:
  - en: Gather the 7/12 extract, village forms 6-C and 6-D, and the police and medical reports.
    hi: 7/12 उतारा, गाँव के फ़ॉर्म 6-सी और 6-डी, और पुलिस व डॉक्टर की रिपोर्ट जुटाएँ।
  - en: Give the claim to the taluka agriculture officer within 30 days. If you are late, ask before you go.
    hi: 30 दिन के अंदर तालुका कृषि अधिकारी को दावा दें। देर हो गई हो तो जाने से पहले पूछ लें।
  - en: The tehsildar's committee decides, and the money comes to your bank account.
    hi: तहसीलदार की समिति फ़ैसला करती है, और पैसा आपके बैंक खाते में आता है।
offices: [agriculture_office]
links:
  - {url: "https://krishi.maharashtra.gov.in/", label: {en: The Agriculture Department, hi: कृषि विभाग}}

typical: {state: maharashtra, death_in_family: true, breadwinner_died: false, illness_in_family: false, has_disability: false}
cases:
  - {name: a death in the family, expect: to_confirm, confirm_points: 3, amounts: [200000]}
  - {name: the main earner died, given: {death_in_family: false, breadwinner_died: true}, expect: to_confirm}
  - {name: an injury in the family, given: {death_in_family: false, illness_in_family: true}, expect: to_confirm}
  - {name: left with a disability, given: {death_in_family: false, has_disability: true}, expect: to_confirm}
  - {name: no death or injury, given: {death_in_family: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
