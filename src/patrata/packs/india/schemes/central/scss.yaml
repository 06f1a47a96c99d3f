id: scss
name: {en: Senior Citizens Savings Scheme, hi: वरिष्ठ नागरिक बचत योजना}
aliases: [SCSS, Senior Citizens Saving Scheme, senior citizen deposit]
summary:
  en: Older people living in India can deposit their savings for 5 years with government backing, and draw interest every 3 months.
  hi: भारत में रहने वाले बुज़ुर्ग अपनी बचत सरकारी गारंटी के साथ 5 साल के लिए जमा करके हर 3 महीने में ब्याज पा सकते हैं।
category: savings
authority: {en: Ministry of Finance, hi: वित्त मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/scss", copied: 2025-06}

when:
  any:
    - all:
        - {fact: age, above: 60, on_limit: confirm}
        - {fact: is_citizen, is: true}
      cite: "portal eligibility/1 36b5a8d4aac7-8"
    - all:
        - {fact: age, at_least: 55, at_most: 60, cite: "portal eligibility/2 311184fdcc49-19"}
        - confirm:
            en: You have retired from a job, early (VRS) or at its retirement age, and got your retirement money within the past month.
            hi: आप नौकरी से वीआरएस लेकर या उम्र पूरी होने पर रिटायर हुए हैं, और रिटायरमेंट का पैसा पिछले एक महीने के भीतर मिला है।
          cite: ["portal eligibility/2 311184fdcc49-19", "portal eligibility/4 2ee7bedfd4db-12"]
    - all:
        - {fact: occupations, has: ex_serviceman}
        - {fact: age, above: 50, on_limit: confirm, cite: "portal eligibility/3 7bf13c384aef-3"}
        - {fact: age, below: 60}
        - confirm:
            en: You got your retirement money from the defence services within the past month.
            hi: आपको रक्षा सेवा से रिटायरमेंट का पैसा पिछले एक महीने के भीतर मिला है।
          cite: "portal eligibility/4 2ee7bedfd4db-12"
      cite: "portal eligibility/3 e99df12071b4-12"
set_aside:
  - {cite: "portal exclusions/1 26ea08650057-19", reason: "about joint-family entities and people living abroad, and only people living in India are screened"}

benefits:
  - kind: savings
    text:
      en: Interest on a deposit of ₹1,000 or more, at a rate that the government sets
      hi: ₹1,000 या ज़्यादा की जमा पर सरकार की तय दर से ब्याज
availability:
  - {status: open, since: 2004-08-02, cite: "portal open_date/1 2c5eaacf3441-3"}

steps:
  - en: Ask at a post office or bank for today's interest rate and the most that you can deposit.
    hi: डाकघर या बैंक में पूछें कि अभी ब्याज दर क्या है और ज़्यादा से ज़्यादा कितना जमा कर सकते हैं।
  - en: Fill in the form there, name a nominee, and add signed copies of the papers that they ask for.
    hi: वहीं फ़ॉर्म भरें, नॉमिनी का नाम दें और माँगे गए कागज़ों की कॉपी दस्तखत करके लगाएँ।
  - en: Deposit only what you can spare for 5 years. Some of it is cut if you close the account early.
    hi: उतना ही जमा करें जितना 5 साल छोड़ सकें। खाता पहले बंद करने पर कुछ पैसा कटता है।
offices: [post_office, bank]
links:
  - {url: "https://www.indiapost.gov.in/VAS/DOP_PDFFiles/form/Accountopening.pdf", label: {en: Post office form, hi: डाकघर का फ़ॉर्म}}

typical: {age: 61, is_citizen: true, occupations: []}
cases:
  - {name: a citizen of 61, expect: eligible, amounts: [null]}
  - {name: exactly 60 is read both ways, given: {age: 60}, expect: to_confirm}
  - {name: not a citizen, given: {is_citizen: false}, expect: not_eligible}
  - {name: at 55 a new retiree may join, given: {age: 55}, expect: to_confirm}
  - {name: a civilian of 54, given: {age: 54}, expect: not_eligible}
  - {name: a former soldier of 51, given: {age: 51, occupations: [ex_serviceman]}, expect: to_confirm, confirm_points: 1}
  - {name: a former soldier of exactly 50, given: {age: 50, occupations: [ex_serviceman]}, expect: to_confirm, confirm_points: 2}
  - {name: a former soldier of 49, given: {age: 49, occupations: [ex_serviceman]}, expect: not_eligible}
  - {name: the defence route ends before 60 and then citizenship decides, given: {age: 61, occupations: [ex_serviceman], is_citizen: false}, expect: not_eligible}
  - {name: past service not yet asked at 52, given: {age: 52}, without: [occupations], expect: needs_info, missing: [occupations]}
