id: eebdsrs
name:
  en: "National Livestock Mission: Sheep and Goat Breeding Farms"
  hi: "राष्ट्रीय पशुधन मिशन: भेड़-बकरी प्रजनन फ़ार्म"
aliases: [NLM, goat farming subsidy, bakri palan yojana, बकरी पालन योजना, भेड़ पालन]
summary:
  en: A subsidy for setting up a large sheep or goat breeding farm. The rest of the cost is a bank loan or your own money.
  hi: भेड़ या बकरी का बड़ा प्रजनन फ़ार्म खोलने के लिए सब्सिडी। बाकी खर्च बैंक के कर्ज़ या अपने पैसे से होता है।
category: farming
narrow: 2
authority: {en: Department of Animal Husbandry and Dairying, hi: पशुपालन और डेयरी विभाग}
applicants: [person, business]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/eebdsrs", copied: 2025-06}

when:
  all:
    - any:
        - {fact: occupations, has: [livestock_keeper, farmer]}
        - {fact: wants_business_support, is: true}
      cite: ["portal eligibility/1 195c703b019c-1", "portal details/8 a1ad38ff6545-23"]
    - confirm:
        en: You plan a breeding farm with at least 500 female and 25 male sheep or goats. Ask whether a smaller one is accepted.
        hi: आप कम से कम 500 मादा और 25 नर भेड़ या बकरियों का फ़ार्म खोलना चाहते हैं। पूछ लें कि इससे छोटा फ़ार्म चलेगा या नहीं।
      cite: "portal details/12 541488532aaf-20"
    - confirm:
        en: A bank will lend the rest of the cost, or you can pay it yourself and give a bank guarantee.
        hi: बाकी लागत का कर्ज़ बैंक देगा, या आप उसे खुद लगाकर बैंक गारंटी दे सकते हैं।
      cite: ["portal benefits/6 68811f078edc-11", "portal benefits/14 84349794e669-9", "portal benefits/15 760870b07578-8"]
set_aside:
  - {cite: "portal eligibility/2 a71a97232984-4", reason: "a route for groups and companies, not for a person"}
  - {cite: "portal eligibility/3 9276a552cac6-3", reason: "a route for groups and companies, not for a person"}
  - {cite: "portal eligibility/4 03a21c05e15c-4", reason: "a route for groups and companies, not for a person"}
  - {cite: "portal eligibility/5 d130f6a89d29-4", reason: "a route for groups and companies, not for a person"}
  - {cite: "portal eligibility/6 da525bd5dc06-3", reason: "a route for groups and companies, not for a person"}

benefits:
  - kind: loan
    up_to: true
    text:
      en: A subsidy on the cost of setting up, paid in 2 parts. It does not cover land, rent, a personal vehicle or running costs.
      hi: फ़ार्म बनाने की लागत पर सब्सिडी, 2 किस्तों में। ज़मीन, किराया, निजी गाड़ी और रोज़ का खर्च इसमें शामिल नहीं है।
    amounts:
      - {value: 5000000, cite: "portal benefits/2 3770373b874c-13"}

steps:
  - en: On the mission's portal, sign in as an entrepreneur with your mobile number.
    hi: मिशन के पोर्टल पर मोबाइल नंबर से उद्यमी के रूप में लॉग इन करें।
  - en: Fill in the form and upload the papers that the portal lists.
    hi: फ़ॉर्म भरें और पोर्टल पर बताए गए कागज़ अपलोड करें।
  - en: The state, the bank and the central government each have to approve. Follow your application on the portal.
    hi: राज्य, बैंक और केंद्र सरकार, तीनों की मंज़ूरी लगती है। आवेदन की स्थिति पोर्टल पर देखते रहें।
offices: [animal_husbandry_office, bank]
links:
  - {url: "https://www.nlm.udyamimitra.in/Home/PreApplication", label: {en: Start an application, hi: आवेदन शुरू करें}}
  - {url: "https://www.nlm.udyamimitra.in/FAQ", label: {en: Common questions, hi: आम सवाल}}

typical: {occupations: [livestock_keeper], wants_business_support: false}
cases:
  - {name: a goat keeper must confirm the size and the money, expect: to_confirm, confirm_points: 2, amounts: [5000000]}
  - {name: a farmer, given: {occupations: [farmer]}, expect: to_confirm}
  - {name: new to livestock and wants a business, given: {occupations: [], wants_business_support: true}, expect: to_confirm}
  - {name: has other work and no such plan, given: {occupations: [teacher]}, expect: not_eligible}
