id: pmmsy
name: {en: Pradhan Mantri Matsya Sampada Yojana, hi: प्रधानमंत्री मत्स्य संपदा योजना}
aliases: [PMMSY, fish farming subsidy, machhli palan yojana, मछली पालन योजना]
summary:
  en: Help with the cost of a fish pond, cages, a hatchery or other fish business, for those who catch, raise or sell fish.
  hi: मछली पकड़ने, पालने या बेचने वालों को तालाब, पिंजरे, हैचरी या मछली के दूसरे कारोबार के खर्च में मदद।
category: farming
narrow: 2
authority: {en: Department of Fisheries, hi: मत्स्यपालन विभाग}
applicants: [person, business]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pmmsy", copied: 2025-06}

when:
  all:
    - any:
        - {fact: occupations, has: fisher, cite: "portal eligibility/1 4d2a0026a750-1"}
        - all:
            - any:
                - {fact: occupations, has: [farmer, street_vendor, business_owner]}
                - {fact: wants_business_support, is: true}
            - confirm:
                en: You raise, handle or sell fish, or plan to start a fish business.
                hi: आप मछली पालते, बेचते या उससे जुड़ा काम करते हैं, या मछली का कारोबार शुरू करना चाहते हैं।
          cite: ["portal eligibility/2 6e3ba516e7ac-2", "portal eligibility/3 6b8a64e536c5-5", "portal eligibility/8 6a65f3a49059-4", "portal eligibility/10 1573d9420a5d-6"]
set_aside:
  - {cite: "portal eligibility/4 a7c432f52e59-3", reason: "a route for groups and public bodies, not for a person"}
  - {cite: "portal eligibility/5 3a004412f5a8-12", reason: "a route for groups and public bodies, not for a person"}
  - {cite: "portal eligibility/6 0f3790e9dced-2", reason: "a route for groups and public bodies, not for a person"}
  - {cite: "portal eligibility/7 6ffe45da8785-2", reason: "a route for groups and public bodies, not for a person"}
  - {cite: "portal eligibility/9 c7086a770d0d-7", reason: "a route for groups and public bodies, not for a person"}
  - {cite: "portal eligibility/11 6a6bc26f9ba2-6", reason: "a route for groups and public bodies, not for a person"}
  - {cite: "portal eligibility/12 0690a3c43bc1-5", reason: "a route for groups and public bodies, not for a person"}
  - {cite: "portal eligibility/13 ae4ae79de1a9-5", reason: "a route for groups and public bodies, not for a person"}

benefits:
  - kind: in_kind
    text:
      en: A subsidy for an approved project, such as a pond, cages or cold storage
      hi: मंज़ूर हुए प्रोजेक्ट पर सब्सिडी, जैसे तालाब, पिंजरे या कोल्ड स्टोरेज
availability:
  - {status: open, since: 2020-10-09, cite: "portal open_date/1 3eabbd37bf7d-3"}
  - status: unknown
    since: 2025-04-01
    note:
      en: It was planned to run up to 2024-25. Ask whether applications are still being taken.
      hi: यह योजना 2024-25 तक के लिए थी। पूछ लें कि आवेदन अब भी लिए जा रहे हैं या नहीं।
    cite: "portal details/3 ad89b944759d-24"

documents:
  needed: [project_report]
  cite: "portal application/3 e7605aeee379-52"
steps:
  - en: Ask the district fisheries officer which projects are being funded and how to write the proposal.
    hi: ज़िला मत्स्य अधिकारी से पूछें कि किन कामों के लिए पैसा मिल रहा है और प्रस्ताव कैसे बनाना है।
  - en: Hand in your project report in your home district, or in the district where the work will be.
    hi: प्रोजेक्ट रिपोर्ट अपने ज़िले में या उस ज़िले में जमा करें जहाँ काम होगा।
offices: [fisheries_office]
links:
  - {url: "https://pmmsy.dof.gov.in/new-download", label: {en: Guidelines, hi: दिशा-निर्देश}}

typical: {occupations: [fisher], wants_business_support: false}
cases:
  - {name: a fisher in the last planned year, as_of: 2025-03-31, expect: eligible, availability: open}
  - {name: after the planned years, as_of: 2025-04-01, expect: eligible, availability: unknown}
  - {name: a farmer may raise fish, given: {occupations: [farmer]}, expect: to_confirm}
  - {name: a vendor may sell fish, given: {occupations: [street_vendor]}, expect: to_confirm}
  - {name: a shop may sell fish, given: {occupations: [business_owner]}, expect: to_confirm}
  - {name: wants to start a business, given: {occupations: [], wants_business_support: true}, expect: to_confirm}
  - {name: has other work and no such plan, given: {occupations: [teacher]}, expect: not_eligible}
