id: pmegp
name: {en: Prime Minister's Employment Generation Programme (PMEGP), hi: प्रधानमंत्री रोज़गार सृजन कार्यक्रम (पीएमईजीपी)}
aliases: [PMEGP, KVIC loan, khadi gramodyog loan, subsidy loan]
summary:
  en: A bank loan to set up a small workshop or service business. After 3 years a government subsidy pays off part of it.
  hi: छोटा उद्योग या सेवा का काम लगाने के लिए बैंक से कर्ज़। 3 साल बाद इसका एक हिस्सा सरकारी सब्सिडी से चुक जाता है।
category: business
authority: {en: "Ministry of Micro, Small and Medium Enterprises", hi: "सूक्ष्म, लघु और मध्यम उद्यम मंत्रालय"}
applicants: [person, business]

sources:
  guidelines:
    url: "https://www.kviconline.gov.in/pmegpeportal/dashboard/notification/PMEGP_Guidelines_Certified_2022_3.pdf"
    title: PMEGP guidelines, 2022
    copied: 2022-05-13
    covers:
      - ["guidelines p5/11 085e134625f8-10", "guidelines p7/3 ee5a8c79a5d6-23"]
      - ["guidelines p28/4 5816b570238a-23", "guidelines p29/3 7cc7a6b301dc-28"]
  portal:
    url: "https://www.myscheme.gov.in/schemes/pmegp"
    copied: 2025-06
    supporting: it mixes the 2018 and 2022 rules and misprints a ceiling, so the 2022 guidelines decide

when:
  all:
    - {fact: age, above: 18, on_limit: confirm, cite: "guidelines p5/12 49a9c08085f5-7"}
    - any:
        - {fact: wants_business_support, is: true, cite: "guidelines p5/15 f14286f127ee-16"}
        - {fact: occupations, has: business_owner, cite: "guidelines p6/18 395bc33623fc-16"}
    - any:
        - confirm:
            en: The business is new and has had no government subsidy. Neither you nor your husband or wife has had PMEGP help before.
            hi: कारोबार नया है और उसे कोई सरकारी सब्सिडी नहीं मिली है। आपको या आपके पति या पत्नी को पहले पीएमईजीपी से मदद नहीं मिली है।
          cite: ["guidelines p5/15 f14286f127ee-16", "guidelines p6/1 860f297f8179-39", "guidelines p6/17 e819ccbdb2b7-19", "guidelines p6/18 395bc33623fc-16"]
        - confirm:
            en: You want to expand a profitable business whose PMEGP, REGP or Mudra loan you repaid on time, and any PMEGP subsidy has been settled.
            hi: आप मुनाफ़े में चल रहा ऐसा कारोबार बढ़ाना चाहते हैं जिसका पीएमईजीपी, आरईजीपी या मुद्रा कर्ज़ समय पर चुका दिया है, और पीएमईजीपी सब्सिडी मिली थी तो उसका हिसाब पूरा हो चुका है।
          cite: "guidelines p7/1 5256565ac513-58"
    - any:
        - {fact: education, at_least: class_8}
        - confirm:
            en: Without a class 8 pass, your new project must cost no more than ₹10 lakh for making goods, or ₹5 lakh for a service or trade.
            hi: 8वीं पास न होने पर आपके नए प्रोजेक्ट की लागत सामान बनाने के काम में ₹10 लाख तक, और सेवा या व्यापार में ₹5 लाख तक होनी चाहिए।
      cite: "guidelines p5/14 48908f43b0d6-35"
    - confirm:
        en: Part of the money goes on lasting things such as machines or a shed, and none on buying land.
        hi: पैसे का कुछ हिस्सा मशीन या शेड जैसी टिकाऊ चीज़ों पर लगेगा, और ज़मीन खरीदने पर कुछ नहीं।
      cite: ["guidelines p6/3 3fe77db10db6-12", "guidelines p6/4 ee231cb15343-12"]
    - confirm:
        en: >-
          Your line of work is allowed. Crops, meat, tobacco, liquor, thin plastic bags and locally banned work are not, and in
          most places neither is a shop that only resells. Dairy, poultry, fish, bees, eateries and passenger transport are.
        hi: >-
          आपका काम योजना में मान्य है। खेती, मांस, तंबाकू, शराब, पतली पॉलीथीन और इलाके में मना किए गए काम मान्य नहीं हैं, और ज़्यादातर
          जगह सिर्फ़ माल खरीदकर बेचने वाली दुकान भी नहीं। डेयरी, मुर्गी, मछली, मधुमक्खी पालन, ढाबा और सवारी गाड़ी मान्य हैं।
      cite: ["guidelines p6/6 0996a43d07c0-42", "guidelines p6/7 3bc7fb8115fa-79", "guidelines p6/14 a8d7f9759141-22", "guidelines p28/4 ca1314aea9b2-269", "guidelines p29/1 9e3479dc738f-59"]
set_aside:
  - {cite: ["guidelines p5/11 085e134625f8-10", "guidelines p6/2 6b4860586673-7", "guidelines p6/16 edb465624291-1"], reason: headings}
  - {cite: "guidelines p5/13 4e5a53c290e0-14", reason: says that income is no bar}
  - {cite: ["guidelines p6/5 f2106e663336-56", "guidelines p6/11 7ecd031f9a8d-12", "guidelines p6/12 0f6c2fb0b6ff-18"], reason: "limits on what a project's cost may include, not on who may apply"}
  - {cite: ["guidelines p6/13 b4936730f1d9-26", "guidelines p6/15 e58fbea37c30-52"], reason: "quotas for the programme, not tests of an applicant"}

benefits:
  - kind: loan
    up_to: true
    text:
      en: >-
        A new project that makes goods can cost this much (₹20 lakh for a service or trade). You put in 5% or 10%, the bank
        lends the rest, and the subsidy is 15% to 35% of the cost.
      hi: >-
        सामान बनाने का नया प्रोजेक्ट इतनी लागत तक का हो सकता है (सेवा या व्यापार का ₹20 लाख तक)। 5% या 10% आप लगाते हैं, बाकी
        कर्ज़ बैंक देता है, और सब्सिडी लागत की 15% से 35% होती है।
    amounts:
      - {value: 5000000, cite: "guidelines p4/6 7e98d1c9ac2a-20"}
availability:
  - {status: open, since: 2008-08-15, cite: "portal open_date/1 e9c3f21dce06-3"}
  - status: unknown
    since: 2026-04-01
    note:
      en: It was approved up to 2025-26, and no order extending it was found. Ask whether applications are being taken.
      hi: इसकी मंज़ूरी 2025-26 तक थी, और आगे बढ़ाने का कोई आदेश नहीं मिला। पूछ लें कि आवेदन लिए जा रहे हैं या नहीं।
    cite: "guidelines p3/3 1837fcad9dd4-34"

documents:
  needed: [aadhaar, project_report, photo]
  sometimes: [caste_certificate, special_category_certificate, rural_area_certificate, school_certificate, training_certificate]
  cite: ["guidelines p10/9 a4681531e005-31", "guidelines p11/1 f92a5ad1e1ca-89"]
steps:
  - en: Write a project report that says what you will make or do, what it will cost and what it will earn.
    hi: प्रोजेक्ट रिपोर्ट बनाएँ, जिसमें लिखा हो कि क्या काम करेंगे, कितनी लागत आएगी और कितनी कमाई होगी।
  - en: Apply on the PMEGP portal, or hand in a paper form at the District Industries Centre or a khadi office and take a receipt.
    hi: पीएमईजीपी पोर्टल पर आवेदन करें, या ज़िला उद्योग केंद्र या खादी कार्यालय में फ़ॉर्म जमा करके रसीद लें।
  - en: The office scores your plan, and a bank then decides on the loan. Ask what training you must take before it is paid out.
    hi: दफ़्तर आपकी योजना को अंक देता है, फिर बैंक कर्ज़ का फ़ैसला करता है। पूछ लें कि पैसा मिलने से पहले कौन-सी ट्रेनिंग लेनी होगी।
offices: [district_industries_centre, khadi_office]
links:
  - {url: "https://www.kviconline.gov.in/pmegpeportal/pmegphome/index.jsp", label: {en: PMEGP portal, hi: पीएमईजीपी पोर्टल}}

typical: {age: 19, education: class_8, wants_business_support: true, occupations: []}
cases:
  - {name: nineteen with a class 8 pass, as_of: 2026-03-31, expect: to_confirm, confirm_points: 4, availability: open, amounts: [5000000]}
  - {name: after the approved period, as_of: 2026-04-01, expect: to_confirm, availability: unknown}
  - {name: exactly 18 is read both ways, given: {age: 18}, expect: to_confirm, confirm_points: 5}
  - {name: a minor, given: {age: 17}, expect: not_eligible}
  - {name: less schooling only limits the project's size, given: {education: class_5}, expect: to_confirm, confirm_points: 5}
  - {name: a high income is no bar, given: {family_income: 2500000}, expect: to_confirm}
  - {name: an owner may get a second loan, given: {wants_business_support: false, occupations: [business_owner]}, expect: to_confirm}
  - {name: has no business and plans none, given: {wants_business_support: false}, expect: not_eligible}
  - {name: age not yet asked, without: [age], expect: needs_info, missing: [age]}
