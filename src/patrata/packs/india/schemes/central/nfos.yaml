id: nfos
name:
  en: National Fellowship for OBC Students
  hi: ओबीसी विद्यार्थियों के लिए राष्ट्रीय फ़ेलोशिप
aliases: [NFOBC, OBC PhD fellowship, OBC JRF]
summary:
  en: A monthly fellowship for OBC students in a full-time MPhil or PhD, given on merit in the NET exam.
  hi: नियमित एमफ़िल या पीएचडी करने वाले ओबीसी विद्यार्थियों को नेट परीक्षा की मेरिट पर मासिक फ़ेलोशिप।
authority: {en: University Grants Commission, hi: विश्वविद्यालय अनुदान आयोग}
category: education
narrow: 2

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/nfos", copied: 2025-06}

when:
  all:
    - {fact: social_category, is: obc, cite: "portal eligibility/2 597ec7372875-28"}
    # People can be chosen before they have a research place.
    - any:
        - {fact: course, is: [postgraduate, research]}
        - {fact: education, at_least: postgraduate}
      cite: ["portal eligibility/1 6ce48ca4a0ab-15", "portal eligibility/6 e142ef6fbbb0-23", "portal eligibility/15 d01ca776a62f-27"]
    - confirm:
        en: You meet the rules of the UGC-NET or CSIR-NET exam, and rank high enough in it for one of the limited fellowships.
        hi: आप यूजीसी-नेट या सीएसआईआर-नेट की शर्तें पूरी करते हैं, और उसमें आपकी रैंक सीमित फ़ेलोशिप में आने लायक है।
      cite: ["portal eligibility/1 6ce48ca4a0ab-15", "portal eligibility/13 8f5dc0a98327-29", "portal benefits/2 6eeeb12932c9-14"]
    - confirm:
        en: You are in a regular full-time MPhil or PhD at a UGC-recognised or government-funded institution, or join one within 3 years of the award letter.
        hi: आप यूजीसी से मान्य या सरकारी पैसे से चलने वाले संस्थान में नियमित एमफ़िल या पीएचडी कर रहे हैं, या चयन पत्र के 3 साल के अंदर दाखिला ले लेंगे।
      cite: ["portal eligibility/2 597ec7372875-28", "portal eligibility/3 8cfe6c823c95-21", "portal eligibility/6 e142ef6fbbb0-23", "portal eligibility/17 9756b88ef26d-12", "portal eligibility/18 93a56ba42735-26", "portal eligibility/19 984ac4aa0ce0-31", "portal eligibility/20 a3dcd9049f0e-7", "portal eligibility/21 5e688a83016c-19"]
    - confirm:
        en: You will hold no job, even on study leave, and no other scholarship or fellowship during the research.
        hi: शोध के दौरान आपकी कोई नौकरी नहीं होगी, पढ़ाई की छुट्टी पर भी नहीं, और कोई दूसरी छात्रवृत्ति या फ़ेलोशिप भी नहीं।
      cite: ["portal eligibility/5 afc1f5edbadf-44", "portal eligibility/11 6a917f4e1174-36", "portal exclusions/10 f3dea39480ad-11", "portal exclusions/11 224b7d8ce406-11"]
set_aside:
  - {cite: ["portal eligibility/4 edba448e117f-39", "portal eligibility/7 7b10de1ebb44-34", "portal eligibility/8 043cc2c0304f-11", "portal eligibility/9 d6c284b0d578-17"], reason: say when the fellowship starts and how long it runs}
  - {cite: ["portal eligibility/10 26adc01e4c5d-29", "portal eligibility/14 58e9f87efd5b-12", "portal eligibility/16 33413f2dbf18-13", "portal eligibility/22 35be0611e97a-21"], reason: "quotas, preferences and how the choice is made"}
  - {cite: ["portal eligibility/12 7be38490e2c6-2", "portal exclusions/1 952e69b0b6d8-3", "portal exclusions/2 7d03b02a2bce-10"], reason: headings}
  - {cite: ["portal exclusions/3 3fbfc831145a-24", "portal exclusions/4 29f2cb48b6db-18", "portal exclusions/5 718df1fa3db3-9", "portal exclusions/6 e8d523f75fa3-4", "portal exclusions/7 72d7c83821f7-5", "portal exclusions/8 d0c670eb815d-8", "portal exclusions/9 76ba74264cc2-7"], reason: grounds for cancelling a fellowship once it is given}

benefits:
  - kind: cash
    period: month
    text:
      en: Fellowship for the first 2 years, then ₹35,000, for up to 5 years in all. Rent allowance is added if you are offered no hostel.
      hi: पहले 2 साल की फ़ेलोशिप, फिर ₹35,000, कुल 5 साल तक। हॉस्टल न मिलने पर किराया भत्ता भी।
    amounts:
      - {value: 31000, cite: "portal benefits/22 e9ac0bdddcc9-9"}
  - kind: cash
    period: year
    text:
      en: Research costs. Science, engineering and later years get more, up to ₹25,000.
      hi: शोध का खर्च। विज्ञान, इंजीनियरिंग और बाद के सालों में ₹25,000 तक।
    amounts:
      - {value: 10000, cite: "portal benefits/28 ace91c15769f-8"}
documents:
  needed: [aadhaar, caste_certificate, income_certificate, photo, school_certificate, admission_proof, bank_account]
  sometimes: [disability_certificate]
  cite: ["portal documents/1 7a34cfc16447-2", "portal documents/2 69bf835a0279-2", "portal documents/3 53121b967bdb-10", "portal documents/4 89e0f2fd3aaa-5", "portal documents/5 e61bf876c1ef-5", "portal documents/6 b13ca0ca055b-10", "portal documents/7 1f91f055a1ef-6", "portal documents/8 904d1e269a15-2"]

steps:
  - en: Sit the UGC-NET or CSIR-NET exam for a junior research fellowship.
    hi: जूनियर रिसर्च फ़ेलोशिप के लिए यूजीसी-नेट या सीएसआईआर-नेट परीक्षा दें।
  - en: Watch the UGC's website for the notice, and apply there before the last date.
    hi: यूजीसी की वेबसाइट पर सूचना देखते रहें, और आखिरी तारीख से पहले वहीं आवेदन करें।
links:
  - {url: "https://www.ugc.ac.in/", label: {en: University Grants Commission, hi: विश्वविद्यालय अनुदान आयोग}}

typical: {social_category: obc, is_student: true, course: research, education: postgraduate}
cases:
  - {name: an OBC research student, expect: to_confirm, confirm_points: 3, amounts: [31000, 10000]}
  - {name: has a master's but no research place yet, given: {is_student: false, course: none}, expect: to_confirm}
  - {name: still in a master's course, given: {course: postgraduate, education: graduate}, expect: to_confirm}
  - {name: a graduate who is not studying, given: {is_student: false, course: none, education: graduate}, expect: not_eligible}
  - {name: from another category, given: {social_category: general}, expect: not_eligible}
