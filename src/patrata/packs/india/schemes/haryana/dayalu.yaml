id: dayalu
name: {en: Deen Dayal Upadhyaya Antyodaya Parivar Suraksha Yojana (DAYALU), hi: दीन दयाल उपाध्याय अंत्योदय परिवार सुरक्षा योजना (दयालु)}
aliases: [DAYALU, Dayalu Yojana, दयालु योजना]
summary:
  en: Haryana pays a low-income family when a member dies, or is permanently disabled in an accident. Claim within 3 months.
  hi: कम आमदनी वाले परिवार में किसी की मृत्यु होने या हादसे में स्थायी दिव्यांगता होने पर हरियाणा सरकार पैसा देती है। 3 महीने के अंदर दावा करें।
category: insurance
narrow: 1
authority: {en: "Planning Department, Haryana", hi: "योजना विभाग, हरियाणा"}
applicants: [person, household]
state: haryana

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/dayalu", copied: 2025-06}
conflicts:
  - follow:
      text: {en: A natural death is covered too., hi: प्राकृतिक मृत्यु पर भी पैसा मिलता है।}
      cite: "portal eligibility/11 2fa7a4bcc709-5"
    other:
      text: {en: One line can be read as covering only accidents., hi: एक पंक्ति से लगता है कि सिर्फ़ हादसे पर पैसा मिलता है।}
      cite: "portal details/5 9e29c8f0f36a-12"
    why: {en: The page names natural death in three places., hi: पेज पर तीन जगह प्राकृतिक मृत्यु का ज़िक्र है।}

when:
  all:
    - {fact: state, is: haryana, cite: "portal eligibility/1 fbd868d909a1-8"}
    - {fact: family_income, below: 180000, cite: "portal eligibility/5 6f7a0593401f-25"}
    - any:
        - {fact: death_in_family, is: true, cite: ["portal eligibility/4 141f95dec98b-14", "portal eligibility/11 2fa7a4bcc709-5"]}
        - all:
            - {fact: disability_percent, at_least: 70, cite: "portal eligibility/13 b3ce88622dad-20"}
            - confirm:
                en: Your disability is permanent, came from an accident, and has a medical certificate.
                hi: आपकी दिव्यांगता स्थायी है, हादसे से हुई है, और उसका मेडिकल प्रमाण पत्र है।
              cite: ["portal eligibility/3 cfb82fc0ed28-8", "portal eligibility/12 65712a414a51-6", "portal eligibility/13 b3ce88622dad-20"]
    - confirm:
        en: The person who died or was disabled was over 6 and no older than 60, and it happened in the past 3 months.
        hi: जिसकी मृत्यु या दिव्यांगता हुई उसकी उम्र 6 से ज़्यादा और 60 साल तक थी, और यह पिछले 3 महीने में हुआ है।
      cite: ["portal eligibility/7 f948f9776676-14", "portal eligibility/8 03320dbd7f83-9", "portal eligibility/9 aaae960fbaaa-16", "portal benefits/10 5c5c452a5f4a-13"]
    - confirm:
        en: That person has a Parivar Pehchan Patra (family ID), with a verified family income under ₹1,80,000.
        hi: उस व्यक्ति का परिवार पहचान पत्र है, और उसमें परिवार की सत्यापित आमदनी ₹1,80,000 से कम है।
      cite: ["portal eligibility/5 6f7a0593401f-25", "portal eligibility/6 2c9da435ddc2-12"]
set_aside:
  - {cite: "portal eligibility/2 7e104645ff01-5", reason: a heading}
  - {cite: "portal eligibility/10 4629acb089d0-9", reason: a heading}
  - {cite: "portal eligibility/14 2707516fd39a-3", reason: a heading}
  - {cite: "portal eligibility/15 7d77fe71f08f-72", reason: "says which body pays first, given as a step"}
  - {cite: "portal eligibility/16 d3ce468ba3ec-10", reason: a heading}
  - {cite: "portal eligibility/17 dda23d306ce9-18", reason: says which relative is paid}
  - {cite: "portal eligibility/18 933d6fb4b64d-12", reason: says which relative is paid}
  - {cite: "portal eligibility/19 d009f83bda31-10", reason: says which relative is paid}
  - {cite: "portal eligibility/20 f37ac8aa46cd-24", reason: says which relative is paid}
  - {cite: "portal eligibility/21 3565cfcab485-19", reason: covers a family with nobody left to apply}
  - {cite: "portal eligibility/22 3c458a9274fc-37", reason: says when a family of minors is paid}
  - {cite: "portal eligibility/23 0869db3a033f-80", reason: says how the sum is shared with a minor girl}

benefits:
  - kind: cash
    period: once
    per: household
    up_to: true
    text:
      en: It goes by the person's age. ₹1 lakh up to 12, ₹2 lakh up to 18, ₹3 lakh up to 25, ₹5 lakh up to 45, and ₹3 lakh up to 60. Any PMJJBY or PMSBY payout is adjusted against it.
      hi: रकम उस व्यक्ति की उम्र से तय होती है। 12 तक ₹1 लाख, 18 तक ₹2 लाख, 25 तक ₹3 लाख, 45 तक ₹5 लाख, और 60 तक ₹3 लाख। पीएमजेजेबीवाई या पीएमएसबीवाई से मिला पैसा इसमें समायोजित होता है।
    amounts:
      - {value: 500000, cite: "portal benefits/3 5aa94afb04a1-95"}
availability:
  - {status: open, since: 2023-04-01, cite: "portal eligibility/8 03320dbd7f83-9"}

documents:
  needed: [family_id, mobile_number, bank_account]
  sometimes: [death_certificate, disability_certificate]
  cite: ["portal application/4 9292af1f5384-17", "portal application/5 a5630ee10fb8-10", "portal application/7 c9b69d00cc0a-26", "portal benefits/5 353035aa01ac-28"]
steps:
  - en: On the DAYALU portal, enter your family ID, choose the member and add the death or disability certificate.
    hi: दयालु पोर्टल पर परिवार पहचान पत्र का नंबर डालें, सदस्य चुनें और मृत्यु या दिव्यांगता का प्रमाण पत्र लगाएँ।
  - en: For a worker registered with the labour or construction welfare board, the board pays. DAYALU steps in if it refuses.
    hi: श्रम या निर्माण कल्याण बोर्ड में दर्ज मज़दूर का पैसा बोर्ड देता है। बोर्ड मना कर दे तो दयालु से मिलता है।
links:
  - {url: "https://dapsy.finhry.gov.in/", label: {en: The DAYALU portal, hi: दयालु पोर्टल}}

typical: {state: haryana, family_income: 179999, death_in_family: true, disability_percent: 0}
cases:
  - {name: a death just under the income limit, expect: to_confirm, confirm_points: 2, amounts: [500000]}
  - {name: on the income limit, given: {family_income: 180000}, expect: not_eligible}
  - {name: a disability of 70 percent, given: {death_in_family: false, disability_percent: 70}, expect: to_confirm, confirm_points: 3}
  - {name: 69 percent, given: {death_in_family: false, disability_percent: 69}, expect: not_eligible}
  - {name: lives in another state, given: {state: punjab}, expect: not_eligible}
