troubles:
  payment:
    title: {en: The money did not reach my account, hi: पैसा खाते में नहीं आया}
    causes:
      - {en: The account is not linked to Aadhaar for payments., hi: खाता भुगतान के लिए आधार से जुड़ा नहीं है।}
      - {en: Your name is written differently in different papers., hi: अलग-अलग कागज़ों में आपका नाम अलग लिखा है।}
      - {en: "The account number is wrong, or the account is unused or closed.", hi: "खाता नंबर गलत है, या खाता निष्क्रिय या बंद है।"}
      - {en: Your identity check (KYC) or the office's approval is still waiting., hi: पहचान की जाँच (केवाईसी) या दफ़्तर की मंज़ूरी अभी बाकी है।}
      - {en: The money went to another bank account of yours., hi: पैसा आपके किसी दूसरे बैंक खाते में चला गया है।}
    steps:
      - en: See which bank your Aadhaar points to, and whether the payment was sent, on the pages below.
        hi: नीचे के पेजों पर देखें कि आपका आधार किस बैंक से जुड़ा है और पैसा भेजा गया या नहीं।
      - {en: Have the mistake corrected at your bank branch., hi: अपनी बैंक शाखा में गलती ठीक करवाएँ।}
      - {en: Then ask the scheme's office to send the money again., hi: फिर योजना के दफ़्तर से पैसा दोबारा भेजने को कहें।}
    pages:
      - {url: "https://npci.org.in", label: {en: "NPCI: open Consumer, then BASE", hi: "NPCI: Consumer खोलें, फिर BASE"}}
      - {url: "https://pfms.nic.in", label: {en: "PFMS: open Know Your Payments", hi: "PFMS: Know Your Payments खोलें"}}
    sources:
      - {url: "https://jharkhandyojanaportal.in/dbt-payment-failed-in-jharkhand-reasons-re-credit-process-fix-guide-for-pension-scholarship"}
      - {url: "https://www.prismdocs.online/services/aadhar-card/dbt-link"}
      - {url: "https://righttoinformation.wiki/pfms-payment-status-check-2026?do=diff", date: 2026-05-05}
  refused:
    title: {en: "My application was refused, or nobody answers", hi: "आवेदन रद्द हो गया, या कोई जवाब नहीं मिल रहा"}
    steps:
      - {en: Ask the office for the reason in writing. Keep every receipt., hi: दफ़्तर से कारण लिखित में माँगें। हर रसीद सँभालकर रखें।}
      - {en: "Give the office a complaint letter, or complain free on the CPGRAMS portal.", hi: "दफ़्तर में शिकायत पत्र दें, या CPGRAMS पोर्टल पर मुफ़्त शिकायत करें।"}
      - {en: "If that fails, ask to see your file with an RTI request.", hi: "इससे बात न बने तो आरटीआई अर्ज़ी देकर अपनी फ़ाइल की जानकारी माँगें।"}
    pages:
      - &cpgrams {url: "https://pgportal.gov.in", label: {en: Complain online (CPGRAMS), hi: ऑनलाइन शिकायत करें (CPGRAMS)}}
    sources: &grievances
      - {url: "https://vajiramias.com/current-affairs/centralised-public-grievance-redress-and-monitoring-system-cpgrams/694142e068bd4505baea45d5"}
      - {url: "https://www.nyayaseva.com/rti-guides/grievance-redressal-guide.html"}
  pension:
    title: {en: My pension stopped, hi: पेंशन रुक गई}
    causes:
      - {en: The life certificate was not given in time. In Kerala this is called mustering., hi: जीवन प्रमाण पत्र समय पर नहीं दिया गया। केरल में इसे मस्टरिंग कहते हैं।}
      - {en: The account is not linked to Aadhaar for payments., hi: खाता भुगतान के लिए आधार से जुड़ा नहीं है।}
    steps:
      - {en: "Ask the block office for your payment record, or for the order that stopped it.", hi: "ब्लॉक कार्यालय से अपने भुगतान का रिकॉर्ड या पेंशन रोकने का आदेश माँगें।"}
    helplines: [elder]
    sources:
      - {url: "https://www.onmanorama.com/news/kerala/2024/05/25/kerala-welfare-pension-distribution-from-may29.amp.html", date: 2024-05-25}
      - {url: "https://righttoinformation.wiki/pension/nsap-pension-delay", date: 2026-04-26}
  ration:
    title: {en: My ration stopped, hi: राशन बंद हो गया}
    causes:
      - {en: "The card was not used for 6 months, or was found to be a duplicate.", hi: "कार्ड 6 महीने से इस्तेमाल नहीं हुआ, या डुप्लिकेट पाया गया।"}
      - {en: The identity check (e-KYC) is due. It is needed every 5 years., hi: पहचान की जाँच (ई-केवाईसी) बाकी है। यह हर 5 साल में करानी होती है।}
    steps:
      - {en: Ask to have the card checked and restored within 3 months., hi: 3 महीने के भीतर कार्ड की जाँच करवाकर उसे फिर चालू करने को कहें।}
      - {en: "If you are waiting for a new card, ask to see the waiting list. States must publish it.", hi: "नए कार्ड का इंतज़ार है तो प्रतीक्षा सूची दिखाने को कहें। राज्यों को यह सूची छापनी होती है।"}
    pages:
      - {url: "https://nfsa.gov.in", label: {en: Each state's ration helpline, hi: हर राज्य की राशन हेल्पलाइन}}
    helplines: [ration]
    sources:
      - {url: "https://gazettetracker.com/g/CG-DL-E-23072025-264904", date: 2025-07-22}
  pm_kisan:
    title: {en: My PM-KISAN instalment did not come, hi: पीएम-किसान की किस्त नहीं आई}
    causes:
      - {en: "The e-KYC, the check of your land or the Aadhaar link is not complete.", hi: "ई-केवाईसी, ज़मीन का सत्यापन या आधार लिंक पूरा नहीं हुआ।"}
    steps:
      - {en: "See what is missing on the page below, and complete it.", hi: "नीचे के पेज पर देखें कि क्या बाकी है, और उसे पूरा करें।"}
    pages:
      - {url: "https://pmkisan.gov.in", label: {en: "PM-KISAN: open Know Your Status", hi: "पीएम-किसान: Know Your Status खोलें"}}
    helplines: [pm_kisan]
    sources:
      - {url: "https://inm24.com/pm-kisan-scheme-important-update-16th-installment-of-%e2%82%b92000-yet-to-reach-farmers-immediate-actions-required"}
  ayushman:
    title: {en: Ayushman Bharat treatment was refused, hi: आयुष्मान भारत में इलाज से मना कर दिया}
    causes:
      - {en: "Your family is not on the list, or the hospital will not take the card.", hi: "परिवार का नाम सूची में नहीं है, या अस्पताल कार्ड नहीं मान रहा।"}
    steps:
      - {en: "Look for your family's name. If it is there, phone the helpline or complain online.", hi: "अपने परिवार का नाम खोजें। नाम है तो हेल्पलाइन पर फ़ोन करें या ऑनलाइन शिकायत करें।"}
    pages:
      - {url: "https://beneficiary.nha.gov.in", label: {en: Search the list, hi: सूची में खोजें}}
      - {url: "https://cgrms.pmjay.gov.in", label: {en: Complain about a hospital, hi: अस्पताल की शिकायत करें}}
    helplines: [ayushman]
    sources:
      - {url: "https://youthlegal.in/ayushman-card-now-available-online-for-eligible-individuals-under-this-scheme"}
      - {url: "https://www.uttaranchaltoday.com/featured/ayushman-card-denied-free-treatment-file-a-complaint-immediately-here-155170.html?amp=1"}
  village_house:
    title: {en: My name is not on the village housing list (PMAY-G), hi: ग्रामीण आवास (पीएमएवाई-जी) की सूची में नाम नहीं है}
    causes:
      - {en: The survey may have missed your household., hi: हो सकता है सर्वे में आपका परिवार छूट गया हो।}
    steps:
      - {en: "Check the list on the page below, then ask at the gram panchayat.", hi: "नीचे के पेज पर सूची देखें, फिर ग्राम पंचायत में पूछें।"}
    pages:
      - {url: "https://pmayg.nic.in", label: {en: "PMAY-G: open Awaassoft, then Reports", hi: "पीएमएवाई-जी: Awaassoft खोलें, फिर Reports"}}
    sources:
      - {url: "https://www.haryanaupdate.com/amp/trending/pm-awas-yojana-apply-online-2025/cid16603809.htm", date: "2025"}

helplines:
  elder:
    name: {en: "Elder Line, for older people", hi: "एल्डर लाइन, बुज़ुर्गों के लिए"}
    numbers: ["14567"]
    source: {url: "https://andamanchronicle.net/nhsc-14567-continues-to-serve-as-a-beacon-of-care-compassion-and-prompt-action-for-the-elderly"}
  ration:
    name: {en: "Ration, in many states", hi: "राशन, कई राज्यों में"}
    numbers: ["1967"]
    source: {url: "https://hindimeyojnaa.blogspot.com/2021/02/ration-card-complaint-helpline-numbers.html", date: 2021-02}
  pm_kisan:
    name: {en: PM-KISAN, hi: पीएम-किसान}
    numbers: ["155261", 1800-11-5526]
    source: {url: "https://inm24.com/?p=6926"}
  ayushman:
    name: {en: Ayushman Bharat, hi: आयुष्मान भारत}
    numbers: ["14555"]
    source: {url: "https://www.news18.com/business/what-to-do-if-hospital-denies-treatment-to-ayushman-bharat-scheme-cardholder-8548443.html", date: 2023-08-24}
  e_shram:
    name: {en: e-Shram, hi: ई-श्रम}
    numbers: ["14434"]
    source: {url: "https://zeenews.india.com/personal-finance/govt-unveils-e-shram-portal-here-s-how-to-register-for-e-shram-card-2389051.html", date: 2021-08-27}
  pm_sym:
    name: {en: PM-SYM workers' pension, hi: पीएम श्रम योगी मानधन पेंशन}
    numbers: [1800-267-6888]
    source: {url: "https://www.thehindu.com/news/cities/Mangalore/epfo-opens-help-desk-for-unorganised-sector-workers-to-enrol-for-pmsym/article65640515.ece"}
  lpg:
    name: {en: Cooking gas subsidy, hi: रसोई गैस सब्सिडी}
    numbers: [1800-233-3555]
    source: {url: "https://paytm.com/blog/aadhaar-card/aadhaar-seeding-process-link-aadhaar-to-bank-account-for-benefits"}

letters:
  complaint:
    title: {en: Complaint letter, hi: शिकायत पत्र}
    purpose:
      en: Asks the office to look again, and to give its reason in writing.
      hi: दफ़्तर से दोबारा जाँच करने और कारण लिखित में देने को कहता है।
    steps:
      - {en: "Make two copies. Hand one in, and have the other stamped with the date.", hi: "दो प्रतियाँ बनाएँ। एक जमा करें और दूसरी पर तारीख की मुहर लगवा लें।"}
      - en: You can also complain free on CPGRAMS. A reply is due in 21 days, though some pages say longer. To appeal, rate the reply "Poor". It does not take RTI, court or family matters.
        hi: CPGRAMS पर भी मुफ़्त शिकायत कर सकते हैं। जवाब 21 दिन में आना चाहिए, हालाँकि कुछ पेज ज़्यादा समय बताते हैं। अपील के लिए जवाब को "Poor" रेटिंग दें। वहाँ आरटीआई, अदालत या पारिवारिक मामले नहीं लिए जाते।
    pages: [*cpgrams]
    lines:
      - {en: "To: ____", hi: "सेवा में: ____"}
      - &office {en: "Office and address: ____", hi: "कार्यालय और पता: ____"}
      - {en: "Subject: complaint about a benefit that was refused, delayed or stopped", hi: "विषय: योजना का लाभ न मिलने, देर होने या रुक जाने की शिकायत"}
      - &dear {en: "Sir or Madam,", hi: "महोदय / महोदया,"}
      - &scheme {en: "Name of the scheme: ____", hi: "योजना का नाम: ____"}
      - &number {en: "My application or card number: ____ Date of applying: ____", hi: "मेरे आवेदन या कार्ड का नंबर: ____ आवेदन की तारीख: ____"}
      - {en: "Date of the last payment, if any: ____", hi: "आखिरी भुगतान की तारीख, अगर मिला हो: ____"}
      - {en: "What went wrong: ____", hi: "क्या परेशानी हुई: ____"}
      - &line {en: ____, hi: ____}
      - *line
      - en: Please look into my case, and give me the benefit and any payments that are due. If you cannot, please tell me in writing why, and to whom I can appeal.
        hi: कृपया मेरे मामले की जाँच करें और मुझे योजना का लाभ और बकाया भुगतान दिलाएँ। अगर ऐसा नहीं हो सकता, तो लिखित में कारण बताएँ और यह भी कि अपील किसके पास करनी है।
      - {en: "Copies attached: ____", hi: "साथ लगी प्रतियाँ: ____"}
      - &name {en: "My name: ____ Phone: ____", hi: "मेरा नाम: ____ फ़ोन: ____"}
      - &address {en: "My address: ____", hi: "मेरा पता: ____"}
      - &signed {en: "Date: ____ Signature or thumbprint: ____", hi: "तारीख: ____ हस्ताक्षर या अंगूठा: ____"}
    sources: *grievances
  rti:
    title: {en: Right to Information (RTI) request, hi: सूचना का अधिकार (आरटीआई) अर्ज़ी}
    purpose:
      en: Asks the office to show what happened to your application.
      hi: दफ़्तर से पूछती है कि आपके आवेदन का क्या हुआ।
    steps:
      - en: Give it to the Public Information Officer of the office that runs the scheme. Keep a stamped copy.
        hi: इसे योजना चलाने वाले दफ़्तर के जन सूचना अधिकारी को दें। मुहर लगी प्रति अपने पास रखें।
      - en: The fee is ₹10, but states may differ. It is free if you show a BPL card.
        hi: फ़ीस ₹10 है, पर राज्यों में अलग हो सकती है। बीपीएल कार्ड दिखाने पर फ़ीस नहीं लगती।
      - en: A reply is due in 30 days, or in 48 hours if life or liberty is at stake. You have 30 days for a first appeal, and 90 days for a second.
        hi: जवाब 30 दिन में आना चाहिए, और जान या आज़ादी का सवाल हो तो 48 घंटे में। पहली अपील के लिए 30 दिन और दूसरी के लिए 90 दिन मिलते हैं।
    pages:
      - {url: "https://rtionline.gov.in", label: {en: "Apply online, for central government offices only", hi: "ऑनलाइन अर्ज़ी, सिर्फ़ केंद्र सरकार के दफ़्तरों के लिए"}}
    lines:
      - {en: "To: the Public Information Officer", hi: "सेवा में: जन सूचना अधिकारी"}
      - *office
      - {en: "Subject: request under the Right to Information Act", hi: "विषय: सूचना का अधिकार अधिनियम के तहत अर्ज़ी"}
      - *dear
      - *scheme
      - *number
      - {en: "Please give me this information about my case:", hi: "कृपया मेरे मामले के बारे में यह जानकारी दें:"}
      - {en: "1. Its present status, with a copy of the notes on the file.", hi: "1. इसकी अभी की स्थिति, और फ़ाइल पर लिखी टिप्पणियों की प्रति।"}
      - {en: "2. A copy of any order that refused or stopped my benefit, with the reasons recorded.", hi: "2. मेरा लाभ नामंज़ूर करने या रोकने के आदेश की प्रति, दर्ज कारणों के साथ।"}
      - {en: "3. The date and amount of each payment made in my name.", hi: "3. मेरे नाम से हुए हर भुगतान की तारीख और रकम।"}
      - {en: "4. The name and post of the officer who has my file.", hi: "4. उस अधिकारी का नाम और पद जिसके पास मेरी फ़ाइल है।"}
      - {en: "Fee paid, with receipt number: ____", hi: "जमा की गई फ़ीस और रसीद नंबर: ____"}
      - {en: "Or, for no fee, my BPL card number (copy attached): ____", hi: "या, फ़ीस माफ़ी के लिए, मेरा बीपीएल कार्ड नंबर (प्रति साथ लगी है): ____"}
      - *name
      - *address
      - *signed
    sources:
      - {url: "https://irrigation.kerala.gov.in/rti-general"}
      - {url: "https://www.sentinelassam.com/topheadlines/how-to-file-an-rti-application-2"}
