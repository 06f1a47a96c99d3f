id: sgngs
name: {en: Sanjay Gandhi Niradhar Grant Scheme, hi: संजय गांधी निराधार अनुदान योजना}
aliases: [Sanjay Gandhi Niradhar Yojana, niradhar pension, Maharashtra disability pension, निराधार योजना]
summary:
  en: Monthly money for poor people in Maharashtra with no support, such as widows, orphans and people with a disability or a serious illness.
  hi: महाराष्ट्र के गरीब और बेसहारा लोगों को हर महीने पैसा, जैसे विधवा, अनाथ, दिव्यांग और गंभीर बीमारी वाले लोग।
category: pension
narrow: 2
also_under: [disability, women]
authority: {en: "Social Justice and Special Assistance Department, Maharashtra", hi: "सामाजिक न्याय एवं विशेष सहायता विभाग, महाराष्ट्र"}
state: maharashtra
one_of: [social_pension]
# Ladki Bahin bars ₹1,500 a month from another scheme. This page gives less, but the page of ignwpsm has this scheme
# topping a widow up to ₹1,500, so the two are not counted together.
excludes: [mmlby]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/sgngs", copied: 2026-07}

when:
  all:
    - {fact: state, is: maharashtra, cite: "portal eligibility/2 38b40029ef51-13"}
    - {fact: is_domiciled, is: true, cite: ["portal eligibility/2 38b40029ef51-13", "portal details/4 fc5312fbfe90-18"]}
    - {fact: is_citizen, is: true, cite: "portal eligibility/1 da19f41771c3-8"}
    - any:
        - {fact: is_bpl, is: true}
        - {fact: family_income, at_most: 21000}
      cite: "portal eligibility/3 1834b1ce2878-32"
    - any:
        - {fact: has_disability, is: true, cite: "portal eligibility/7 3bb74d65d6d8-7"}
        - {fact: gender, is: transgender, cite: "portal eligibility/12 0a6b4744298d-1"}
        - all:
            - {fact: gender, is: female}
            - {fact: marital_status, is: never_married}
            - {fact: age, above: 35, on_limit: confirm}
          cite: "portal eligibility/14 46f887333e4f-7"
        - all:
            - {fact: age, below: 65}
            - confirm:
                en: You are destitute (niradhar), or an orphan child.
                hi: आप निराधार हैं, या अनाथ बच्चे हैं।
          cite: ["portal eligibility/5 3370ccb1581e-9", "portal eligibility/6 d6f84a37ccec-2"]
        # The page gives the age limit for the destitute only, so these groups stay open at any age.
        - confirm:
            en: You are a destitute widow, or in one of the other groups named in the steps. From 65, ask whether the Shravanbal pension applies instead.
            hi: आप निराधार विधवा हैं, या आवेदन के तरीके में बताए किसी और समूह में आते हैं। 65 की उम्र से पूछ लें कि इसकी जगह श्रावणबाल पेंशन तो लागू नहीं होती।
          cite: ["portal eligibility/8 aeabec27e881-17", "portal eligibility/9 4a7956eb9de6-9", "portal eligibility/10 a6c56d1b2f99-10", "portal eligibility/11 f4560413eabf-9", "portal eligibility/13 e4fec3ded0a5-1", "portal eligibility/15 1170c7ecb771-8", "portal eligibility/16 fbdc58ba0688-6"]
set_aside:
  - {cite: "portal eligibility/4 ebd1063701ce-8", reason: introduces the list}

benefits:
  - kind: cash
    period: month
    text:
      en: Pension for one person, or ₹900 for a family in which more qualify. These rates may be old, so ask for the current one.
      hi: एक व्यक्ति की पेंशन। परिवार में ज़्यादा लोग पात्र हों तो कुल ₹900। ये दरें पुरानी हो सकती हैं, इसलिए अभी की दर पूछ लें।
    amounts:
      - {value: 600, cite: "portal benefits/1 696a3ff270da-16"}

documents:
  needed: [aadhaar, photo, domicile_certificate, bank_account, age_proof]
  sometimes: [income_certificate, bpl_card, medical_certificate, disability_certificate, marriage_proof, death_certificate]
  cite: ["portal documents/1 7d173f68cb88-8", "portal documents/2 af45ac9d9fc6-9", "portal documents/3 d911133beba9-12", "portal documents/5 3c6f3f83f2ac-58"]
steps:
  - en: "Other groups can claim too: people with sickle cell disease or too ill to earn (TB, cancer, AIDS, leprosy), destitute widows, women divorcing or divorced with no alimony, prisoners' wives, devadasis, and women who were abused or freed from sex work."
    hi: "ये लोग भी आवेदन कर सकते हैं: सिकल सेल के मरीज़, बीमारी (टीबी, कैंसर, एड्स, कुष्ठ) से कमा न पाने वाले, निराधार विधवाएँ, तलाक ले रही या बिना गुज़ारा भत्ते की तलाकशुदा महिलाएँ, कैदियों की पत्नियाँ, देवदासी, और अत्याचार झेल चुकी या देह व्यापार से छूटी महिलाएँ।"
  - en: Get the form from the Talathi, the tehsil or the collector's office, or apply on Aaple Sarkar.
    hi: तलाठी, तहसील या कलेक्टर के दफ़्तर से फ़ॉर्म लें, या आपले सरकार पर आवेदन करें।
  - en: Hand it in with proof of your group, such as a civil surgeon's or transgender certificate. Keep the receipt.
    hi: अपने समूह के सबूत के साथ जमा करें, जैसे सिविल सर्जन का या ट्रांसजेंडर प्रमाण पत्र। रसीद सँभालकर रखें।
  - en: If you get Ladki Bahin money, ask first. It is not paid to a woman who gets ₹1,500 a month from another scheme.
    hi: लाडकी बहीण का पैसा मिलता है तो पहले पूछ लें। दूसरी योजना से ₹1,500 महीना पाने वाली महिला को वह नहीं मिलता।
offices: [tehsil_office, collector_office]
links:
  - {url: "https://aaplesarkar.mahaonline.gov.in/", label: {en: Apply on Aaple Sarkar, hi: आपले सरकार पर आवेदन करें}}

typical:
  {state: maharashtra, is_domiciled: true, is_citizen: true, age: 40, gender: female, marital_status: married, has_disability: true, is_bpl: false, family_income: 21000}
cases:
  - {name: has a disability and is on the income limit, expect: eligible, amounts: [600]}
  - {name: a rupee over the income limit, given: {family_income: 21001}, expect: not_eligible}
  - {name: the BPL list lifts the income limit, given: {family_income: 60000, is_bpl: true}, expect: eligible}
  - {name: a transgender person, given: {has_disability: false, gender: transgender}, expect: eligible}
  - {name: an unmarried woman of 36, given: {has_disability: false, marital_status: never_married, age: 36}, expect: eligible}
  - {name: an unmarried woman of 35 must ask, given: {has_disability: false, marital_status: never_married, age: 35}, expect: to_confirm, confirm_points: 3}
  - {name: an unmarried woman of 34 needs another route, given: {has_disability: false, marital_status: never_married, age: 34}, expect: to_confirm, confirm_points: 2}
  - {name: an unmarried man must be destitute, given: {has_disability: false, marital_status: never_married, gender: male}, expect: to_confirm}
  - {name: a widow of 64 must be destitute, given: {has_disability: false, marital_status: widowed, age: 64}, expect: to_confirm, confirm_points: 2}
  - {name: a widow of 65 must ask which pension applies, given: {has_disability: false, marital_status: widowed, age: 65}, expect: to_confirm, confirm_points: 1}
  - {name: permanent home is elsewhere, given: {is_domiciled: false}, expect: not_eligible}
  - {name: not a citizen, given: {is_citizen: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
