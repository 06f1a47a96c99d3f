id: cmhisn
name: {en: Chief Minister's Health Insurance Scheme (Nagaland), hi: मुख्यमंत्री स्वास्थ्य बीमा योजना (नागालैंड)}
aliases: [CMHIS, Nagaland health card, Nagaland health insurance]
summary:
  en: Cashless hospital care across India for Nagaland's indigenous and permanent residents. Government staff and pensioners get higher cover.
  hi: नागालैंड के मूल और स्थायी निवासियों के लिए पूरे भारत में अस्पताल का कैशलेस इलाज। सरकारी कर्मचारियों और पेंशनरों को ज़्यादा कवर मिलता है।
category: health
authority: {en: "Health and Family Welfare Department, Nagaland", hi: "स्वास्थ्य एवं परिवार कल्याण विभाग, नागालैंड"}
state: nagaland

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/cmhisn", copied: 2025-06}

when:
  all:
    - {fact: state, is: nagaland, cite: "portal eligibility/2 46b92342405c-16"}
    - any:
        - all:
            - {fact: is_domiciled, is: true, cite: ["portal eligibility/2 46b92342405c-16", "portal eligibility/8 114948fadfba-18"]}
            - confirm:
                en: Ayushman Bharat PM-JAY does not cover you, and you have an Indigenous Inhabitant or Permanent Resident Certificate issued after 2016. With a ration card, ask for your e-card on that.
                hi: आप आयुष्मान भारत पीएम-जय में शामिल नहीं हैं, और आपके पास 2016 के बाद बना मूल निवासी या स्थायी निवासी प्रमाणपत्र है। राशन कार्ड हो, तो उसी पर ई-कार्ड माँगें।
              cite: ["portal eligibility/8 114948fadfba-18", "portal eligibility/9 05479ddabd20-26"]
        - all:
            - any:
                - {fact: household_government_job, is: true}
                - {fact: household_service_pension, is: true}
            - confirm:
                en: You are a Nagaland government employee or pensioner, or depend on one, and can show the PIMS code or pension book.
                hi: आप नागालैंड सरकार के कर्मचारी, पेंशनर या उनके आश्रित हैं, और PIMS कोड या पेंशन बुक दिखा सकते हैं।
          cite: ["portal eligibility/5 e8473d66e10b-12", "portal eligibility/6 89f0f8ff299d-20"]
set_aside:
  - {cite: "portal eligibility/1 533cbfe95669-1", reason: a heading}
  - {cite: "portal eligibility/3 0749f7b1b720-6", reason: introduces the two routes}
  - {cite: "portal eligibility/4 954265ce6593-3", reason: a heading}
  - {cite: "portal eligibility/7 34f7bd396b01-3", reason: a heading}

benefits:
  - kind: insurance
    period: year
    per: household
    up_to: true
    text:
      en: Care as an inpatient at listed hospitals, but not outpatient visits. For families of government staff and pensioners the cover is ₹20,00,000.
      hi: सूची वाले अस्पतालों में भर्ती का इलाज, ओपीडी नहीं। सरकारी कर्मचारियों और पेंशनरों के परिवारों का कवर ₹20,00,000 है।
    amounts:
      - {value: 500000, cite: "portal benefits/7 852308c59ca7-29"}
availability:
  - {status: open, since: 2022-10-14, cite: "portal open_date/1 56ecd5770eef-3"}
documents:
  needed: [aadhaar, mobile_number]
  sometimes: [domicile_certificate, ration_card]
  cite: ["portal eligibility/9 05479ddabd20-26", "portal documents/4 a4d98e113024-4", "portal documents/5 9f72b838a4fc-21", "portal documents/6 3206972a1f4c-33"]

steps:
  - en: If you have a ration card, ask for your e-card with it. You need not register on the CMHIS site.
    hi: राशन कार्ड है, तो उसी से ई-कार्ड बनवाएँ। CMHIS की साइट पर पंजीकरण की ज़रूरत नहीं है।
  - en: Otherwise register on the site and fill in your family's details.
    hi: नहीं तो साइट पर पंजीकरण करें और परिवार की जानकारी भरें।
  - en: Take the form and your papers to a Common Service Centre or a listed hospital. For help, call 14555.
    hi: फ़ॉर्म और कागज़ जन सेवा केंद्र या सूची वाले अस्पताल में ले जाएँ। मदद के लिए 14555 पर फ़ोन करें।
offices: [csc, listed_hospital]
links:
  - {url: "https://cmhis.nagaland.gov.in/register", label: {en: Register online, hi: ऑनलाइन पंजीकरण करें}}

typical: {state: nagaland, is_domiciled: true, household_government_job: false, household_service_pension: false}
cases:
  - {name: a permanent resident, expect: to_confirm, confirm_points: 1, amounts: [500000]}
  - {name: an employee from another state, given: {is_domiciled: false, household_government_job: true}, expect: to_confirm}
  - {name: a pensioner from another state, given: {is_domiciled: false, household_service_pension: true}, expect: to_confirm}
  - {name: lives in another state, given: {state: bihar}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
