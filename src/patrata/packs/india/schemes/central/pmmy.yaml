id: pmmy
name: {en: Pradhan Mantri Mudra Yojana, hi: प्रधानमंत्री मुद्रा योजना}
aliases: [PMMY, Mudra loan, Shishu loan, Kishore loan, Tarun loan, मुद्रा लोन]
summary:
  en: A loan to start or grow a small business, such as a shop, workshop or dairy. The lender decides whether to give it.
  hi: दुकान, वर्कशॉप या डेयरी जैसा छोटा कारोबार शुरू करने या बढ़ाने के लिए कर्ज़। देना है या नहीं, यह बैंक तय करता है।
category: business
authority: {en: Ministry of Finance, hi: वित्त मंत्रालय}
applicants: [person, business]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pmmy", copied: 2025-06}

when:
  all:
    - any:
        - {fact: wants_business_support, is: true}
        - {fact: occupations, has: [business_owner, street_vendor, artisan, weaver, livestock_keeper]}
      cite: ["portal details/2 51d8516dfa3c-64", "portal details/3 9901bb31e003-40", "portal application/10 a681077e3f31-14"]
    - {fact: is_loan_defaulter, is: false, cite: "portal eligibility/8 5a926fc5978d-23"}
    - confirm:
        en: The loan is for a business and not for growing crops. Dairy, poultry and beekeeping count as businesses.
        hi: कर्ज़ कारोबार के लिए है, फसल उगाने के लिए नहीं। डेयरी, मुर्गी पालन और मधुमक्खी पालन कारोबार में गिने जाते हैं।
      cite: "portal details/2 51d8516dfa3c-64"
    - confirm:
        en: The lender is content with how you repaid past loans, and with your skills or schooling for this work.
        hi: बैंक आपके पुराने कर्ज़ चुकाने के रिकॉर्ड से, और इस काम के लिए आपके हुनर या पढ़ाई से संतुष्ट है।
      cite: ["portal eligibility/8 5a926fc5978d-23", "portal eligibility/9 386ccb9bbcf1-20", "portal eligibility/10 97bec6b551ee-22"]
set_aside:
  - {cite: "portal eligibility/1 120e1cd89764-16", reason: admits individuals and every form of firm}

benefits:
  - kind: loan
    up_to: true
    text:
      en: A business loan. The limit rises to ₹20 lakh once you have repaid a Tarun loan (₹5 to 10 lakh).
      hi: कारोबार के लिए कर्ज़। तरुण कर्ज़ (₹5 से 10 लाख) चुका देने के बाद सीमा ₹20 लाख हो जाती है।
    amounts:
      - {value: 1000000, cite: "portal benefits/4 8e0c556860e4-12"}
availability:
  - {status: open, since: 2015-04-08, cite: "portal open_date/1 75f452d8589c-3"}

documents:
  needed: [identity_proof, address_proof, photo, business_proof, mobile_number]
  cite: ["portal application/2 a23af753eabe-26", "portal application/11 197796ee5b97-17"]
steps:
  - en: Work out how much you need. The smallest loan, Shishu, goes up to ₹50,000.
    hi: हिसाब लगाएँ कि कितना पैसा चाहिए। सबसे छोटा कर्ज़, शिशु, ₹50,000 तक का होता है।
  - en: Ask a bank for a Mudra loan, or apply on the Udyamimitra portal. Mudra has no agents, so pay none.
    hi: बैंक से मुद्रा लोन माँगें, या उद्यमीमित्र पोर्टल पर आवेदन करें। मुद्रा का कोई एजेंट नहीं होता, इसलिए किसी दलाल को पैसे न दें।
  - en: Keep your application number. Ask about the interest and fees before you sign.
    hi: आवेदन नंबर सँभालकर रखें। दस्तखत करने से पहले ब्याज और फ़ीस पूछ लें।
offices: [bank]
links:
  - {url: "https://udyamimitra.in/", label: {en: Apply on Udyamimitra, hi: उद्यमीमित्र पर आवेदन करें}}

typical: {wants_business_support: true, occupations: [], is_loan_defaulter: false}
cases:
  - {name: wants to start a business, expect: to_confirm, confirm_points: 2, amounts: [1000000]}
  - {name: already runs a shop, given: {wants_business_support: false, occupations: [business_owner]}, expect: to_confirm}
  - {name: keeps dairy animals, given: {wants_business_support: false, occupations: [livestock_keeper]}, expect: to_confirm}
  - {name: only grows crops and plans no business, given: {wants_business_support: false, occupations: [farmer]}, expect: not_eligible}
  - {name: in default on a loan, given: {is_loan_defaulter: true}, expect: not_eligible}
  - {name: little schooling is no bar, given: {education: none}, expect: to_confirm}
  - {name: default not yet asked, without: [is_loan_defaulter], expect: needs_info, missing: [is_loan_defaulter]}
