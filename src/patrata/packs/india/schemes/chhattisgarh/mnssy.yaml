id: mnssy
name: {en: Mukhyamantri Noni Sashaktikaran Sahayata Yojana, hi: मुख्यमंत्री नोनी सशक्तिकरण सहायता योजना}
aliases: [Noni Sashaktikaran, Noni Yojana, नोनी योजना]
summary:
  en: A one-time payment to the grown-up, unmarried daughters of registered construction workers in Chhattisgarh.
  hi: छत्तीसगढ़ के पंजीकृत निर्माण मज़दूरों की बालिग, अविवाहित बेटियों को एक बार मिलने वाला पैसा।
category: women
authority: {en: "Labour Department, Chhattisgarh", hi: "श्रम विभाग, छत्तीसगढ़"}
state: chhattisgarh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mnssy", copied: 2025-06}

# Either the daughter or a parent may be the one screened.
when:
  all:
    - {fact: state, is: chhattisgarh, cite: "portal state/1 aa75789eca94-1"}
    - {fact: family_construction_worker, is: true, cite: "portal eligibility/1 495f100c0422-26"}
    - confirm:
        en: A parent has been with the construction workers' board for at least 1 year, and did 90 days of such work in the past year.
        hi: माता या पिता निर्माण मज़दूर बोर्ड में कम से कम 1 साल से दर्ज हैं, और पिछले साल भर में 90 दिन यह काम किया है।
      cite: ["portal eligibility/1 495f100c0422-26", "portal eligibility/8 c9961fcddd4c-29"]
    - any:
        - all:
            - {fact: gender, is: female, cite: "portal eligibility/3 ddddd9c30b8b-13"}
            - {fact: age, at_least: 18, at_most: 21, cite: "portal eligibility/4 63ca04287151-19"}
            - {fact: marital_status, is: never_married, cite: "portal eligibility/5 4414e3d696bf-4"}
            - {fact: education, at_least: class_10, cite: "portal eligibility/6 3389efda51e7-10"}
        - confirm:
            en: The claim is for an unmarried daughter aged 18 to 21 who has passed class 10.
            hi: आवेदन 18 से 21 साल की अविवाहित बेटी के लिए है, जो 10वीं पास है।
          cite: ["portal eligibility/4 63ca04287151-19", "portal eligibility/5 4414e3d696bf-4", "portal eligibility/6 3389efda51e7-10"]
    - confirm:
        en: She is one of the first 2 daughters and has her own working bank account. She is not herself registered with the labour department, and has had no marriage grant from the board.
        hi: वह पहली 2 बेटियों में से है और उसका अपना चालू बैंक खाता है। वह खुद श्रम विभाग में दर्ज नहीं है, और उसे बोर्ड से शादी की मदद नहीं मिली है।
      cite: ["portal eligibility/2 074ce916b191-19", "portal eligibility/3 ddddd9c30b8b-13", "portal eligibility/7 22de9fe3365d-13", "portal eligibility/10 18ee5c3e8935-30", "portal benefits/1 cb5745d2185b-9"]
set_aside:
  - {cite: "portal eligibility/9 fe75444d9c71-30", reason: "a document, and listed as one"}

benefits:
  - kind: cash
    period: once
    text: {en: Paid for the daughter, hi: बेटी के लिए मिलने वाली रकम}
    amounts:
      - {value: 20000, cite: "portal benefits/1 cb5745d2185b-9"}
availability:
  - {status: open, since: 2022-01-29, cite: "portal open_date/1 78ed1d821306-3"}

documents:
  needed: [construction_board_card, aadhaar, bank_account, age_proof, school_certificate, signed_undertaking]
  cite: ["portal application/18 91e59fc344df-3", "portal application/19 be457a848d19-4", "portal application/20 8dbb3ecef715-5", "portal application/21 8bb2cbcb931c-2", "portal application/22 fde9727d84d5-4", "portal eligibility/9 fe75444d9c71-30"]
steps:
  - en: On the labour department's website, apply under the construction workers' board with the parent's district and registration number.
    hi: श्रम विभाग की वेबसाइट पर निर्माण मज़दूर बोर्ड में माता या पिता के ज़िले और पंजीकरण नंबर से आवेदन खोलें।
  - en: Pick this scheme, upload the labour card and the daughter's papers, and note the application number.
    hi: यह योजना चुनें, लेबर कार्ड और बेटी के कागज़ अपलोड करें, और आवेदन नंबर लिख लें।
offices: [construction_board]
links:
  - {url: "https://cglabour.nic.in/", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {state: chhattisgarh, family_construction_worker: true, gender: female, age: 18, marital_status: never_married, education: class_10}
cases:
  - {name: a worker's daughter of 18, expect: to_confirm, confirm_points: 2, amounts: [20000]}
  - {name: a daughter of 21 with class 12, given: {age: 21, education: class_12}, expect: to_confirm, confirm_points: 2}
  - {name: at 17 it can only be for someone else, given: {age: 17}, expect: to_confirm, confirm_points: 3}
  - {name: at 22 it can only be for someone else, given: {age: 22}, expect: to_confirm, confirm_points: 3}
  - {name: a man must claim for a daughter, given: {gender: male}, expect: to_confirm, confirm_points: 3}
  - {name: a married woman cannot claim for herself, given: {marital_status: married}, expect: to_confirm, confirm_points: 3}
  - {name: nor can one without class 10, given: {education: class_8}, expect: to_confirm, confirm_points: 3}
  - {name: no construction worker in the family, given: {family_construction_worker: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
