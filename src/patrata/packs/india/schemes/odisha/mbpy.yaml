id: mbpy
name: {en: Madhu Babu Pension Yojana, hi: मधु बाबू पेंशन योजना}
aliases: [MBPY, Madhubabu pension, Odisha old age pension, Odisha widow pension, Odisha disability pension]
summary:
  en: Odisha's monthly pension for poor people who are old, widowed or disabled. Unmarried BPL women and people with leprosy or AIDS can also claim.
  hi: ओडिशा में गरीब बुज़ुर्गों, विधवाओं और दिव्यांगों को मासिक पेंशन। बीपीएल अविवाहित महिलाएँ और कुष्ठ या एड्स के मरीज़ भी ले सकते हैं।
category: pension
also_under: [disability]
authority:
  en: Social Security and Empowerment of Persons with Disabilities Department, Odisha
  hi: सामाजिक सुरक्षा एवं दिव्यांगजन सशक्तिकरण विभाग, ओडिशा
one_of: [social_pension]
state: odisha

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mbpy", copied: 2025-06}

when:
  all:
    - {fact: state, is: odisha, cite: "portal eligibility/1 eeb059b0982b-12"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 eeb059b0982b-12"}
    # "Permanent resident/domicile since 20 years" cannot hold of a child, yet children may claim.
    - any:
        - {fact: years_in_state, at_least: 20}
        - all:
            - {fact: age, below: 20}
            - confirm:
                en: The office accepts your family's 20 years in Odisha, since you are younger than that.
                hi: आपकी उम्र कम होने से दफ़्तर आपके परिवार के ओडिशा में 20 साल रहने को मान लेता है।
      cite: "portal eligibility/1 eeb059b0982b-12"
    - any:
        - all:
            - {fact: family_income, at_most: 24000, cite: "portal eligibility/11 e566ae3191b8-14"}
            - any:
                - {fact: age, at_least: 60, cite: "portal eligibility/4 c0c72e53ad41-10"}
                - all:
                    - {fact: gender, is: female}
                    - {fact: marital_status, is: widowed}
                  cite: ["portal eligibility/5 08ac3b12febd-5", "portal eligibility/8 797eefe067e6-9"]
                - all:
                    - {fact: has_disability, is: true}
                    - confirm:
                        en: Your disability stops you doing normal work, or leprosy has left a visible deformity. For a child under 5, ask whether the office accepts the age.
                        hi: दिव्यांगता की वजह से आप सामान्य काम नहीं कर पाते, या कुष्ठ से शरीर में दिखने वाली विकृति है। 5 साल से छोटे बच्चे के लिए पूछ लें कि उम्र मान्य है या नहीं।
                  cite: ["portal eligibility/6 5543692bcfaf-11", "portal eligibility/7 300c596b26e7-35", "portal details/3 f1b561073420-36"]
                - all:
                    - {fact: gender, is: female}
                    - {fact: marital_status, is: never_married}
                    - {fact: is_bpl, is: true}
                    - confirm:
                        en: You are old enough to claim as an unmarried woman. The official page gives no age, so ask.
                        hi: अविवाहित महिला की पेंशन के लिए आपकी उम्र पूरी है। सरकारी पेज पर उम्र नहीं लिखी, इसलिए पूछ लें।
                  cite: "portal eligibility/10 735968d8aecf-10"
        - all:
            - {fact: illness_in_family, is: true}
            - confirm:
                en: The state or district AIDS Control Society has you on record as a patient. There is then no income limit.
                hi: राज्य या ज़िला एड्स नियंत्रण सोसाइटी में आप मरीज़ के रूप में दर्ज हैं। तब आमदनी की कोई सीमा नहीं है।
          cite: "portal eligibility/9 f4aac8ffb863-22"
    - {fact: receives_social_pension, is: false, cite: "portal eligibility/12 2617169c3d84-25"}
    - {fact: receives_service_pension, is: false, cite: "portal eligibility/12 2617169c3d84-25"}
    - confirm:
        en: No court has found you guilty of a crime of dishonesty or immoral conduct.
        hi: किसी अदालत ने आपको बेईमानी या अनैतिक काम के अपराध में दोषी नहीं ठहराया है।
      cite: "portal eligibility/2 5181dbd65014-13"
set_aside:
  - {cite: "portal eligibility/3 988c4145d432-9", reason: "introduces the list of groups"}

benefits:
  - kind: cash
    period: month
    text:
      en: Pension. The official page gives no rate for those under 60.
      hi: पेंशन। सरकारी पेज पर 60 साल से कम उम्र वालों की रकम नहीं लिखी है।
    amounts:
      - {value: 700, when: {fact: age, at_least: 80}, cite: "portal benefits/2 605aa7b0b523-19"}
      - {value: 500, when: {fact: age, at_least: 60}, cite: "portal benefits/1 a728a3c8732f-19"}
availability:
  - {status: open, since: 2008-01-01, cite: "portal open_date/1 70c5454a3adf-3"}

documents:
  needed: [income_certificate, bank_account]
  cite: "portal application/6 b949f8353949-8"
steps:
  - en: Get the free form from the gram panchayat, block office or municipality, or apply on the department's website.
    hi: ग्राम पंचायत, ब्लॉक दफ़्तर या नगरपालिका से मुफ़्त फ़ॉर्म लें, या विभाग की वेबसाइट पर आवेदन करें।
  - en: Hand in 3 copies with your papers at the block office or municipality, and take a receipt.
    hi: कागज़ों के साथ 3 प्रतियाँ ब्लॉक दफ़्तर या नगरपालिका में जमा करें और रसीद लें।
  - en: An officer will check your case. Even once it is approved, you may have to wait for a free place.
    hi: एक अधिकारी जाँच करेगा। मंज़ूरी के बाद भी जगह खाली होने तक इंतज़ार करना पड़ सकता है।
offices: [block_office, gram_panchayat, municipality]
links:
  - {url: "https://ssepd.odisha.gov.in/sites/default/files/2024-01/GUIDELINE%20ON%20MADHU%20BABU%20PENSION%20YOJANA%20%28MBPY%29.pdf", label: {en: The rules, hi: नियम}}

typical:
  {state: odisha, is_domiciled: true, years_in_state: 20, age: 60, gender: female, marital_status: married, family_income: 24000, is_bpl: true,
   has_disability: false, illness_in_family: false, receives_social_pension: false, receives_service_pension: false}
cases:
  - {name: a woman of 60 on the income limit, expect: to_confirm, confirm_points: 1, amounts: [500]}
  - {name: the lower rate at 79, given: {age: 79}, expect: to_confirm, confirm_points: 1, amounts: [500]}
  - {name: the higher rate at 80, given: {age: 80}, expect: to_confirm, confirm_points: 1, amounts: [700]}
  - {name: married and 59, given: {age: 59}, expect: not_eligible}
  - {name: a widow of 59, given: {age: 59, marital_status: widowed}, expect: to_confirm, confirm_points: 1, amounts: [null]}
  - {name: a widower of 59, given: {age: 59, gender: male, marital_status: widowed}, expect: not_eligible}
  - {name: a disabled adult, given: {age: 30, has_disability: true}, expect: to_confirm, confirm_points: 2}
  - {name: an unmarried BPL woman, given: {age: 40, marital_status: never_married}, expect: to_confirm, confirm_points: 2}
  - {name: an unmarried woman off the BPL list, given: {age: 40, marital_status: never_married, is_bpl: false}, expect: not_eligible}
  - {name: an unmarried man, given: {age: 40, marital_status: never_married, gender: male}, expect: not_eligible}
  - {name: a rupee over the income limit, given: {family_income: 24001}, expect: not_eligible}
  - {name: an illness may lift the income limit, given: {age: 40, family_income: 90000, illness_in_family: true}, expect: to_confirm, confirm_points: 2}
  - {name: nineteen years in the state, given: {years_in_state: 19}, expect: not_eligible}
  - {name: disabled and too young to have twenty years, given: {age: 19, years_in_state: 19, has_disability: true}, expect: to_confirm, confirm_points: 3}
  - {name: disabled and 20 but a year short, given: {age: 20, years_in_state: 19, has_disability: true}, expect: not_eligible}
  - {name: already has a social pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: has a pension from a government job, given: {receives_service_pension: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: assam}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
