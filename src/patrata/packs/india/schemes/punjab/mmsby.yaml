id: mmsby
name: {en: Mukh Mantri Sehat Bima Yojana, hi: मुख्यमंत्री सेहत बीमा योजना}
aliases: [MMSBY, Sarbat Sehat Bima, Punjab Ayushman card]
summary:
  en: Cashless hospital treatment in Punjab for families with a smart ration card, and for farmers, small traders, construction workers and journalists.
  hi: पंजाब में स्मार्ट राशन कार्ड वाले परिवारों, किसानों, छोटे व्यापारियों, निर्माण मज़दूरों और पत्रकारों को अस्पताल में बिना पैसे दिए इलाज।
category: health
authority: {en: "Health and Family Welfare Department, Punjab", hi: "स्वास्थ्य एवं परिवार कल्याण विभाग, पंजाब"}
applicants: [person, household]
state: punjab
family: ab-pmjay

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mmsby", copied: 2025-06}

when:
  all:
    - {fact: state, is: punjab, cite: "portal eligibility/1 040f6de5ccaf-3"}
    - confirm:
        en: Your family has a smart ration card or is on the SECC 2011 list. Or it has a small, marginal or J-form farmer, a small trader registered for tax, a worker in Punjab's construction board, or an accredited or yellow-card journalist.
        hi: आपके परिवार के पास स्मार्ट राशन कार्ड है या नाम एसईसीसी 2011 की सूची में है। या परिवार में कोई छोटा, सीमांत या जे-फ़ॉर्म वाला किसान, कर विभाग में दर्ज छोटा व्यापारी, पंजाब निर्माण बोर्ड का मज़दूर, या मान्यता या पीले कार्ड वाला पत्रकार है।
      cite: ["portal eligibility/3 45bb19f85598-4", "portal eligibility/4 b8e613405d59-5", "portal eligibility/5 425cc70db83a-4", "portal eligibility/6 a0fe418c0a23-7", "portal eligibility/7 e2336541aba2-3", "portal eligibility/8 1c08d3639ede-16"]
prefer:
  - {fact: ration_card, is: [antyodaya, priority], cite: "portal eligibility/4 b8e613405d59-5"}
set_aside:
  - {cite: "portal eligibility/2 52def6a500cb-7", reason: a heading}

benefits:
  - kind: insurance
    period: year
    per: household
    up_to: true
    text: {en: "Cover for hospital stays for listed illnesses. It is Punjab's form of Ayushman Bharat.", hi: "सूची वाली बीमारियों में अस्पताल में भर्ती का कवर। यह आयुष्मान भारत का पंजाब वाला रूप है।"}
    amounts:
      - {value: 500000, cite: "portal benefits/1 6c7975617b00-30"}
availability:
  - {status: open, since: 2019-08-20, cite: "portal open_date/1 a15785f32d1f-3"}

steps:
  - en: Make your e-card in the Ayushman app or on the beneficiary website, or have it made at a listed hospital.
    hi: आयुष्मान ऐप या लाभार्थी वेबसाइट पर अपना ई-कार्ड बनाएँ, या सूची वाले अस्पताल में बनवाएँ।
  - en: For treatment, go to a government hospital or a listed private one.
    hi: इलाज के लिए सरकारी या सूची वाले निजी अस्पताल जाएँ।
offices: [listed_hospital]
links:
  - {url: "https://beneficiary.nha.gov.in/", label: {en: Make your card, hi: अपना कार्ड बनाएँ}}
  - {url: "https://sha.punjab.gov.in/shapunjab/index.php", label: {en: Find a hospital, hi: अस्पताल खोजें}}

typical: {state: punjab, ration_card: priority}
cases:
  - {name: a family with a priority card, expect: to_confirm, confirm_points: 1, amounts: [500000], preferences_met: 1}
  - {name: an Antyodaya card, given: {ration_card: antyodaya}, expect: to_confirm, preferences_met: 1}
  - {name: no card leaves the other routes, given: {ration_card: none}, expect: to_confirm, preferences_met: 0}
  - {name: lives in another state, given: {state: haryana}, expect: not_eligible}
