id: ysrpk
name: {en: NTR Bharosa Pension (formerly YSR Pension Kanuka), hi: एनटीआर भरोसा पेंशन (पहले वाईएसआर पेंशन कानुका)}
aliases: [NTR Bharosa, YSR Pension Kanuka, Andhra Pradesh old age pension, Andhra Pradesh widow pension]
summary:
  en: A monthly pension in poor families for older people, widows, single women, disabled and transgender people, some trades and some long illnesses. The rules here date from before its reported renaming in 2024.
  hi: गरीब परिवारों के बुज़ुर्गों, विधवाओं, एकल महिलाओं, दिव्यांगों, ट्रांसजेंडर लोगों, कुछ पेशों और कुछ लंबी बीमारियों वालों को मासिक पेंशन। खबरों के मुताबिक 2024 में इसका नाम बदला; यहाँ दिए नियम उससे पहले के हैं।
category: pension
also_under: [disability, women]
authority: {en: "Panchayat Raj and Rural Development Department, Andhra Pradesh", hi: "पंचायत राज एवं ग्रामीण विकास विभाग, आंध्र प्रदेश"}
one_of: [social_pension]
state: andhra_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ysrpk", copied: 2025-06}
reported:
  rise:
    url: "https://www.businesstoday.in/personal-finance/news/story/ntr-bharosa-pension-andhra-pradesh-announces-higher-pension-for-senior-citizens-know-details-435116-2024-06-28"
    date: 2024-06-28
    text: {en: "Announced in June 2024: the scheme is renamed NTR Bharosa, and older people get ₹4,000 a month.", hi: "जून 2024 की घोषणा: योजना का नाम अब एनटीआर भरोसा है, और बुज़ुर्गों को ₹4,000 महीना मिलेगा।"}

when:
  all:
    - {fact: state, is: andhra_pradesh, cite: "portal state/1 9bf12add2513-2"}
    - any:
        - {fact: age, at_least: 60, cite: "portal eligibility/15 c1abff670493-9"}
        - all: [{fact: social_category, is: st}, {fact: age, at_least: 50}]
          cite: "portal eligibility/14 77d17a4429e4-7"
        - all: [{fact: gender, is: female}, {fact: marital_status, is: widowed}, {fact: age, at_least: 18}]
          cite: "portal eligibility/16 894321d4d60e-5"
        - {fact: disability_percent, at_least: 40, cite: "portal eligibility/17 6c892aaa0411-8"}
        - all: [{fact: occupations, has: [weaver, fisher]}, {fact: age, at_least: 50}]
          cite: ["portal eligibility/18 025844188fcd-5", "portal eligibility/25 d8b208b5c6c5-5"]
        - all: [{fact: gender, is: transgender}, {fact: age, at_least: 18}]
          cite: "portal eligibility/24 5e6bc958d877-5"
        - all:
            - {fact: gender, is: female}
            - {fact: marital_status, is: [never_married, divorced, separated]}
            - any:
                - all: [{fact: residence, is: rural}, {fact: age, at_least: 30}]
                  cite: "portal eligibility/26 1e86526b3589-7"
                - {fact: age, at_least: 35, cite: "portal eligibility/27 6c84fd341d95-7"}
            - confirm:
                en: The office counts you as a single woman. The published rules do not say who counts.
                hi: दफ़्तर आपको एकल महिला मानता है। छपे हुए नियमों में इसका मतलब नहीं बताया गया है।
          cite: ["portal eligibility/26 1e86526b3589-7", "portal eligibility/27 6c84fd341d95-7"]
        - all:
            - {fact: age, at_least: 40, cite: "portal eligibility/29 473104c32f0c-6"}
            - confirm:
                en: You are a traditional cobbler. Or you are 50 or older and a Dappu artist, or a toddy tapper in a co-operative society or the Tree For Tappers scheme.
                hi: आप पारंपरिक मोची हैं। या आपकी उम्र 50 या ज़्यादा है और आप डप्पू कलाकार हैं, या सहकारी समिति या ट्री फ़ॉर टैपर्स योजना से जुड़े ताड़ी निकालने वाले हैं।
              cite: ["portal eligibility/19 9bbcb2036085-23", "portal eligibility/20 7d8e0f73b2f9-2", "portal eligibility/28 923b6c162e9e-6", "portal eligibility/29 473104c32f0c-6"]
        - all:
            - any: [{fact: illness_in_family, is: true}, {fact: has_disability, is: true}]
            - confirm:
                en: "You have one of these: monthly dialysis; advanced kidney disease that meets the test limits; 6 months of unbroken HIV treatment (ART); thalassaemia major; sickle cell disease; severe haemophilia; grade 4 elephantiasis on both sides; or paralysis, muscular dystrophy or an accident that keeps you in bed or a wheelchair."
                hi: "आपको इनमें से कुछ है: हर महीने डायलिसिस; जाँच की तय सीमा वाली गुर्दे की गंभीर बीमारी; 6 महीने से लगातार एचआईवी का इलाज (एआरटी); थैलेसीमिया मेजर; सिकल सेल रोग; गंभीर हीमोफ़ीलिया; दोनों तरफ़ ग्रेड 4 हाथीपाँव; या लकवा, मस्कुलर डिस्ट्रॉफ़ी या दुर्घटना, जिससे आप बिस्तर या व्हीलचेयर पर हैं।"
          cite: ["portal eligibility/21 cbfba7597d89-13", "portal eligibility/22 6124e8d80b69-6", "portal eligibility/23 4eb13cb023ad-9", "portal eligibility/30 aa6954b4e1bf-27", "portal eligibility/31 2d646f841f67-30", "portal eligibility/32 da4e152b1343-22", "portal eligibility/33 0bba06d3376c-20", "portal eligibility/34 15cc67515aea-10", "portal eligibility/35 ed83a13271cb-5"]
    - any:
        - {fact: family_income, below: 10000, per: month}
        - all: [{fact: residence, is: urban}, {fact: family_income, below: 12000, per: month}]
      cite: "portal eligibility/2 f9e3dedc57d4-22"
    - {fact: land_hectares, below: 10, unit: acre, cite: "portal eligibility/3 51001e8355cd-30"}
    - any:
        - {fact: owns_four_wheeler, is: false}
        - confirm: {en: "Your family's four-wheeler is a taxi, tractor or auto.", hi: "आपके परिवार की चार पहिया गाड़ी टैक्सी, ट्रैक्टर या ऑटो है।"}
      cite: "portal eligibility/4 4829a514a406-13"
    - {fact: household_government_job, is: false, cite: "portal eligibility/5 50a3b2cdf22f-10"}
    - {fact: household_service_pension, is: false, cite: "portal eligibility/5 50a3b2cdf22f-10"}
    - {fact: household_pays_income_tax, is: false, cite: "portal eligibility/8 514b6121e3d9-9"}
    - confirm:
        en: Your whole family has under 3 acres of wet land and under 10 acres in all, and uses under 300 units of electricity a month. In a town, it owns under 750 square feet of built space.
        hi: पूरे परिवार के पास 3 एकड़ से कम सिंचित और कुल 10 एकड़ से कम ज़मीन है, और महीने में 300 यूनिट से कम बिजली लगती है। शहर में परिवार का अपना निर्माण 750 वर्ग फ़ुट से कम है।
      cite: ["portal eligibility/3 51001e8355cd-30", "portal eligibility/6 9cc0997ec5e5-17", "portal eligibility/7 002912f683d7-15"]
    - confirm:
        en: Nobody else in the family gets this pension. A second one is allowed for disability of 80% or more, dialysis, severe intellectual disability, HIV treatment and some Health Department pensions.
        hi: परिवार में किसी और को यह पेंशन नहीं मिलती। 80% या ज़्यादा दिव्यांगता, डायलिसिस, गंभीर बौद्धिक दिव्यांगता, एचआईवी के इलाज और स्वास्थ्य विभाग की कुछ पेंशनों में दूसरी पेंशन मिल सकती है।
      cite: ["portal eligibility/9 9f570b4fce8c-13", "portal eligibility/10 50b896966776-13", "portal eligibility/11 eb9a3682a122-8", "portal eligibility/12 8dec305685e5-25"]
prefer:
  - any:
      - {fact: social_category, is: [sc, obc]}
      - {fact: occupations, has: [artisan, weaver, artist, livestock_keeper, farm_labourer]}
      - {fact: has_disability, is: true}
    cite: ["portal eligibility/37 d6fe0e882013-2", "portal eligibility/38 cb2a2a5bab4d-8", "portal eligibility/39 0af3342def3c-14", "portal eligibility/40 73a3ea43cc05-9", "portal eligibility/43 f4881ee47eaa-3"]
set_aside:
  - {cite: "portal eligibility/1 b2f6b6036a34-7", reason: a heading}
  - {cite: "portal eligibility/13 3e5a384fca9a-3", reason: a heading}
  - {cite: "portal eligibility/36 4c8f0b810ae8-3", reason: a heading}
  - {cite: "portal eligibility/41 903200969b2e-6", reason: "a priority group, not a condition"}
  - {cite: "portal eligibility/42 61d082305328-4", reason: "a priority group, not a condition"}
  - {cite: "portal eligibility/44 f70b83f4b72f-3", reason: "a priority group, not a condition"}

benefits:
  - kind: cash
    period: month
    text:
      en: "Pension. Only the old-age rate has a newer report, so ask for today's rate in other groups. On dialysis the listed rate is ₹10,000."
      hi: "पेंशन। नई खबर सिर्फ़ बुज़ुर्गों की दर की है, इसलिए बाकी वर्गों की आज की दर पूछ लें। डायलिसिस पर दर ₹10,000 लिखी है।"
    amounts:
      - {value: 3000, when: {fact: disability_percent, at_least: 40}, cite: ["portal benefits/2 bb9bb1a34e7f-9", "portal eligibility/17 6c892aaa0411-8"]}
      # No rate is published for the transgender pension.
      - value: 2250
        when: {fact: gender, is_not: transgender}
        cite: "portal benefits/1 46789243cbc0-22"
      - value: 4000
        when: {any: [{fact: age, at_least: 60}, {all: [{fact: social_category, is: st}, {fact: age, at_least: 50}]}]}
        cite: reported rise

steps:
  - en: Ask at your village or ward secretariat to be put forward for the pension. Someone will check your details in person.
    hi: गाँव या वार्ड सचिवालय में पेंशन के लिए अपना नाम देने को कहें। कोई आकर आपकी जानकारी जाँचेगा।
  - en: Look for your name on the lists put up there. If the reason for leaving you out is wrong, file a grievance.
    hi: वहाँ लगने वाली सूची में अपना नाम देखें। नाम न आने की वजह गलत लिखी हो, तो शिकायत दर्ज करें।
  - en: The pension is paid through Aadhaar, with a biometric check.
    hi: पेंशन आधार के ज़रिए, बायोमेट्रिक पहचान के बाद मिलती है।
offices: [gram_panchayat, ward_office]

typical:
  state: andhra_pradesh
  age: 60
  gender: male
  marital_status: married
  social_category: general
  has_disability: false
  occupations: []
  illness_in_family: false
  residence: rural
  family_income: 119999
  land_hectares: 0
  owns_four_wheeler: false
  household_government_job: false
  household_service_pension: false
  household_pays_income_tax: false
cases:
  - {name: a man of 60 just under the village limit, expect: to_confirm, confirm_points: 2, amounts: [4000], preferences_met: 0}
  - {name: SC households have priority, given: {social_category: sc}, expect: to_confirm, preferences_met: 1}
  - {name: so do farm labourers, given: {occupations: [farm_labourer]}, expect: to_confirm, preferences_met: 1}
  - {name: so do disabled people, given: {has_disability: true, disability_percent: 20}, expect: to_confirm, preferences_met: 1}
  - {name: at 59 only a listed trade helps, given: {age: 59}, expect: to_confirm, confirm_points: 3, amounts: [2250]}
  - {name: an ST man of 50, given: {age: 50, social_category: st}, expect: to_confirm, confirm_points: 2, amounts: [4000]}
  - {name: an ST man of 49, given: {age: 49, social_category: st}, expect: to_confirm, confirm_points: 3, amounts: [2250]}
  - {name: a weaver of 50, given: {age: 50, occupations: [weaver]}, expect: to_confirm, confirm_points: 2, amounts: [2250]}
  - {name: a fisher of 50, given: {age: 50, occupations: [fisher]}, expect: to_confirm, confirm_points: 2}
  - {name: a fisher of 49, given: {age: 49, occupations: [fisher]}, expect: to_confirm, confirm_points: 3}
  - {name: at 40 he may be a cobbler, given: {age: 40}, expect: to_confirm, confirm_points: 3}
  - {name: a man of 39, given: {age: 39}, expect: not_eligible}
  - {name: an illness may be a listed one, given: {age: 20, illness_in_family: true}, expect: to_confirm, confirm_points: 3}
  - {name: a widow of 18, given: {age: 18, gender: female, marital_status: widowed}, expect: to_confirm, confirm_points: 2, amounts: [2250]}
  - {name: a widow of 17, given: {age: 17, gender: female, marital_status: widowed}, expect: not_eligible}
  - {name: a young widower, given: {age: 36, marital_status: widowed}, expect: not_eligible}
  - {name: a child with 40% disability, given: {age: 8, marital_status: never_married, has_disability: true, disability_percent: 40}, expect: to_confirm, confirm_points: 2, amounts: [3000]}
  - {name: at 39% only a listed illness helps, given: {age: 20, has_disability: true, disability_percent: 39}, expect: to_confirm, confirm_points: 3, amounts: [2250]}
  - {name: a transgender person of 18, given: {age: 18, gender: transgender}, expect: to_confirm, confirm_points: 2, amounts: [null]}
  - {name: a transgender person of 17, given: {age: 17, gender: transgender, marital_status: never_married}, expect: not_eligible}
  - {name: a single village woman of 30, given: {age: 30, gender: female, marital_status: separated}, expect: to_confirm, confirm_points: 3}
  - {name: a single village woman of 29, given: {age: 29, gender: female, marital_status: separated}, expect: not_eligible}
  - {name: a single town woman of 35, given: {age: 35, gender: female, marital_status: divorced, residence: urban}, expect: to_confirm}
  - {name: a single town woman of 34, given: {age: 34, gender: female, marital_status: divorced, residence: urban}, expect: not_eligible}
  - {name: a woman who never married, given: {age: 36, gender: female, marital_status: never_married}, expect: to_confirm}
  - {name: a married woman of 36, given: {age: 36, gender: female}, expect: not_eligible}
  - {name: a single man of 36, given: {age: 36, marital_status: never_married}, expect: not_eligible}
  - {name: on the village income limit, given: {family_income: 120000}, expect: not_eligible}
  - {name: just under the town limit, given: {residence: urban, family_income: 143999}, expect: to_confirm}
  - {name: on the town limit, given: {residence: urban, family_income: 144000}, expect: not_eligible}
  - {name: just under ten acres, given: {land_hectares: 4.046}, expect: to_confirm}
  - {name: exactly ten acres, given: {land_hectares: 4.0468564224}, expect: not_eligible}
  - {name: the car may be a taxi, given: {owns_four_wheeler: true}, expect: to_confirm, confirm_points: 3}
  - {name: a government job in the family, given: {household_government_job: true}, expect: not_eligible}
  - {name: a government pensioner in the family, given: {household_service_pension: true}, expect: not_eligible}
  - {name: a taxpayer in the family, given: {household_pays_income_tax: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: telangana}, expect: not_eligible}
