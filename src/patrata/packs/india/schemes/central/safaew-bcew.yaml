id: safaew-bcew
name:
  en: Education Assistance for Children of Beedi, Mine and Cine Workers
  hi: बीड़ी, खदान और सिने मज़दूरों के बच्चों को पढ़ाई के लिए मदद
aliases: [beedi scholarship, bidi worker scholarship, mine workers' children scholarship, cine worker scholarship]
summary:
  en: Yearly money from primary school to college for the children of beedi workers, film workers and workers in certain mines.
  hi: बीड़ी, फ़िल्म और कुछ खदानों के मज़दूरों के बच्चों को प्राइमरी से कॉलेज तक सालाना मदद।
authority: {en: Ministry of Labour and Employment, hi: श्रम और रोज़गार मंत्रालय}
category: education
narrow: 2

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/safaew-bcew", copied: 2025-06}

when:
  all:
    # The student applies, and is paid in their own account.
    - {fact: is_student, is: true, cite: "portal eligibility/1 023ee28aeef3-32"}
    - confirm:
        en: Your mother or father has worked for at least 6 months, and still works, in beedi making, films, or an iron, manganese, chrome, limestone, dolomite or mica mine. Contract and home work count.
        hi: आपकी माँ या पिता कम से कम 6 महीने से बीड़ी, फ़िल्म, या लोहा, मैंगनीज़, क्रोम, चूना पत्थर, डोलोमाइट या अभ्रक की खदान में काम कर रहे हैं। ठेके का और घर से किया काम भी गिना जाता है।
      cite: ["portal eligibility/9 d23d7454a5c6-29", "portal eligibility/10 ae672bac473f-9", "portal exclusions/6 0f54584acf33-15", "portal details/1 436c4c4688d2-56"]
    # The limit turns on the parent's trade. An income within the lowest one passes them all.
    - any:
        - {fact: family_income, at_most: 8000, per: month, cite: "portal eligibility/6 efe8cff52621-46"}
        - confirm:
            en: You are within the limit for your parent's work. It is ₹10,000 a month for a beedi family or a mine supervisor, and ₹8,000 a month or ₹1,00,000 as a lump sum for film work. Other mine workers have none.
            hi: आमदनी माता-पिता के काम की सीमा में है। बीड़ी परिवार या खदान सुपरवाइज़र के लिए ₹10,000 महीना, फ़िल्म के काम में ₹8,000 महीना या एकमुश्त ₹1,00,000। बाकी खदान मज़दूरों के लिए सीमा नहीं है।
          cite: ["portal eligibility/2 4e629d705e1e-16", "portal eligibility/3 8007e0e925ba-6", "portal eligibility/4 43d54d55e2ba-32", "portal eligibility/5 11bc39d53880-29", "portal eligibility/6 efe8cff52621-46"]
    - confirm:
        en: You study regularly at a government or recognised school or college, and passed the last exam at the first try or were moved up.
        hi: आप सरकारी या मान्यता प्राप्त स्कूल या कॉलेज में नियमित पढ़ते हैं, और पिछली परीक्षा पहली बार में पास की या अगली कक्षा में भेजे गए।
      cite: ["portal eligibility/1 023ee28aeef3-32", "portal eligibility/7 f46b7d3c41b9-13", "portal eligibility/8 1b1b26ae8f88-10", "portal eligibility/11 22aa55e6ea6b-9", "portal exclusions/10 6d93aa16db50-9"]
    - confirm:
        en: You hold no other scholarship or stipend, and are not redoing a level in another subject or taking a second professional line.
        hi: आपको कोई और छात्रवृत्ति या वज़ीफ़ा नहीं मिलता, और आप वही स्तर दूसरे विषय में या दूसरा प्रोफ़ेशनल कोर्स नहीं पढ़ रहे हैं।
      cite: ["portal eligibility/12 4263b27a1c8b-17", "portal exclusions/8 2efd90b9d40e-45", "portal exclusions/9 418f6031b65a-30", "portal exclusions/11 4263b27a1c8b-17"]
    - fact: has_bank_account
      is: true
      cite: ["portal eligibility/13 a124de37af35-8", "portal eligibility/14 c56bbaf30717-14", "portal eligibility/15 a5a786be766e-16"]
      remedy:
        text:
          en: Open a separate account for each child. In a joint account the child's name must come first.
          hi: हर बच्चे का अलग खाता खुलवाएँ। साझे खाते में बच्चे का नाम पहले होना चाहिए।
        office: bank
set_aside:
  - {cite: ["portal exclusions/1 99bb9dda4d2c-12", "portal exclusions/7 a763eac19ab1-16"], reason: headings}
  - {cite: ["portal exclusions/2 116b7f39185c-13", "portal exclusions/3 7f68f1c88b48-18", "portal exclusions/4 031dc7ca588d-32", "portal exclusions/5 98ef11405890-32", "portal exclusions/12 792c9b7c02c4-40"], reason: grounds for cancelling a scholarship once it is given}

benefits:
  - kind: cash
    period: year
    text:
      en: Scholarship. Class 5 gets ₹1,500, and professional courses get ₹25,000.
      hi: छात्रवृत्ति। कक्षा 5 में ₹1,500 और प्रोफ़ेशनल कोर्स में ₹25,000 मिलते हैं।
    amounts:
      - {value: 1000, when: {fact: course, is: class_1_to_5}, cite: "portal benefits/2 6005b4ca49df-13"}
      - {value: 1500, when: {fact: course, is: class_6_to_8}, cite: "portal benefits/3 b349b86ef29f-7"}
      - {value: 2000, when: {fact: course, is: class_9_to_10}, cite: "portal benefits/4 fae753f95286-6"}
      - {value: 3000, when: {fact: course, is: class_11_to_12}, cite: "portal benefits/5 7b7a98689206-6"}
      - {value: 6000, when: {fact: course, is: diploma}, cite: "portal benefits/6 e4f0fe962605-5"}
      - {value: 6000, when: {fact: course, is: degree}, cite: "portal benefits/9 43a062bcc380-2"}
documents: {needed: [bank_account], cite: "portal eligibility/13 a124de37af35-8"}

steps:
  - en: Register on the National Scholarship Portal with your mobile number.
    hi: अपने मोबाइल नंबर से राष्ट्रीय छात्रवृत्ति पोर्टल पर पंजीकरण करें।
  - en: Log in, fill in the form for this scholarship, upload your papers and send it.
    hi: लॉग इन करें, इस छात्रवृत्ति का फ़ॉर्म भरें, कागज़ अपलोड करें और भेज दें।
links:
  - {url: "http://www.scholarships.gov.in/", label: {en: National Scholarship Portal, hi: राष्ट्रीय छात्रवृत्ति पोर्टल}}

typical: {is_student: true, course: class_6_to_8, family_income: 96000, documents: [bank_account]}
cases:
  - {name: a class 7 pupil within the lowest limit, expect: to_confirm, confirm_points: 3, amounts: [1500]}
  - {name: above it the parent's trade decides, given: {family_income: 96001}, expect: to_confirm, confirm_points: 4}
  - {name: at primary school, given: {course: class_1_to_5}, expect: to_confirm, amounts: [1000]}
  - {name: in class 9, given: {course: class_9_to_10}, expect: to_confirm, amounts: [2000]}
  - {name: in class 11, given: {course: class_11_to_12}, expect: to_confirm, amounts: [3000]}
  - {name: at an ITI, given: {course: diploma}, expect: to_confirm, amounts: [6000]}
  - {name: in a degree, given: {course: degree}, expect: to_confirm, amounts: [6000]}
  - {name: no rate is named for research, given: {course: research}, expect: to_confirm, amounts: [null]}
  - {name: no bank account yet, given: {documents: []}, expect: not_eligible}
  - {name: no longer studying, given: {is_student: false}, expect: not_eligible}
