id: pm-uspycsiss
name:
  en: PM-USP Central Sector Interest Subsidy on Education Loans
  hi: शिक्षा ऋण पर पीएम-यूएसपी सेंट्रल सेक्टर ब्याज सब्सिडी
aliases: [CSIS, education loan interest subsidy, education loan subsidy]
summary:
  en: The government pays the interest on a lower-income student's loan for a professional or technical degree, until a year after the course.
  hi: कम आमदनी वाले विद्यार्थी के प्रोफ़ेशनल या तकनीकी डिग्री के कर्ज़ का ब्याज कोर्स के एक साल बाद तक सरकार भरती है।
authority: {en: Ministry of Education, hi: शिक्षा मंत्रालय}
category: education

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pm-uspycsiss", copied: 2025-06}

when:
  all:
    - {fact: family_income, at_most: 450000, cite: "portal eligibility/2 9627bb19b66f-29"}
    - {fact: is_student, is: true, cite: "portal eligibility/3 e6d068ca810f-29"}
    - {fact: course, is: [degree, postgraduate], cite: ["portal eligibility/5 8c23e91ad075-11", "portal eligibility/6 184df03778fa-11"]}
    - confirm:
        en: You have or will take a bank loan under the IBA Model Education Loan Scheme. Your bank can tell you.
        hi: आपने आईबीए मॉडल शिक्षा ऋण योजना में बैंक से कर्ज़ लिया है या लेंगे। यह बैंक बता देगा।
      cite: "portal eligibility/1 4da3c5d91b97-10"
    - confirm:
        en: Your course is professional or technical, and in India. It has NAAC or NBA accreditation, or is at a national or centrally funded institute. Where those do not apply, its regulator has approved it.
        hi: आपका कोर्स प्रोफ़ेशनल या तकनीकी है और भारत में है। उसे नैक या एनबीए की मान्यता है, या वह राष्ट्रीय या केंद्र के पैसे से चलने वाले संस्थान में है। जहाँ ये लागू नहीं, वहाँ उसकी नियामक संस्था की मंज़ूरी है।
      cite: ["portal eligibility/3 e6d068ca810f-29", "portal eligibility/4 45ab2d5664a1-23", "portal details/3 8332e24f6007-37"]
    - confirm:
        en: You have not had this subsidy for an earlier degree, and get no government scholarship or fee refund.
        hi: आपने पिछली किसी डिग्री के लिए यह सब्सिडी नहीं ली, और आपको कोई सरकारी छात्रवृत्ति या फ़ीस वापसी नहीं मिलती।
      cite: ["portal eligibility/5 8c23e91ad075-11", "portal eligibility/7 c7cc76d8f46f-22"]
set_aside:
  - {cite: ["portal eligibility/8 b466808d90c5-29", "portal eligibility/9 59c32b0c5f85-33"], reason: "rules for keeping the subsidy, and given as a step"}

benefits:
  - kind: loan
    period: once
    up_to: true
    text:
      en: The part of your loan whose interest is paid for you, during the course and one year more. You still repay the loan. Loans up to ₹7.5 lakh need no security or guarantor.
      hi: इतने तक के कर्ज़ का ब्याज कोर्स के दौरान और एक साल बाद तक सरकार भरती है। कर्ज़ आपको ही चुकाना है। ₹7.5 लाख तक के कर्ज़ पर गिरवी या गारंटर नहीं चाहिए।
    amounts:
      - {value: 1000000, cite: "portal benefits/1 531be5f2764c-39"}
availability:
  - {status: open, since: 2009-01-01, cite: "portal open_date/1 f1f9ade408ba-3"}

steps:
  - en: Apply for the loan on the JanSamarth portal. If you have one already, go to the branch that gave it.
    hi: जनसमर्थ पोर्टल पर कर्ज़ के लिए आवेदन करें। कर्ज़ पहले से है तो उसी बैंक शाखा में जाएँ।
  - en: The bank must claim the subsidy for you each year. Check that it reaches your loan account.
    hi: हर साल सब्सिडी का दावा बैंक को करना होता है। देखते रहें कि वह आपके कर्ज़ खाते में आ रही है।
  - en: Finish the course. You lose the subsidy if you are expelled or leave, unless you leave for a proven medical reason.
    hi: कोर्स पूरा करें। निकाले जाने या पढ़ाई छोड़ने पर सब्सिडी नहीं मिलती, जब तक छोड़ने की वजह प्रमाणित बीमारी न हो।
offices: [bank]
links:
  - {url: "https://www.jansamarth.in/", label: {en: JanSamarth portal, hi: जनसमर्थ पोर्टल}}

typical: {is_student: true, course: degree, family_income: 450000}
cases:
  - {name: a degree student at the income limit, expect: to_confirm, confirm_points: 3, amounts: [1000000]}
  - {name: a postgraduate, given: {course: postgraduate}, expect: to_confirm}
  - {name: a rupee over the limit, given: {family_income: 450001}, expect: not_eligible}
  - {name: a diploma is not covered, given: {course: diploma}, expect: not_eligible}
  - {name: no longer studying, given: {is_student: false}, expect: not_eligible}
