id: rmewf-education
name:
  en: Education Grant for Children and Widows of Ex-Servicemen
  hi: पूर्व सैनिकों के बच्चों और विधवाओं के लिए शिक्षा अनुदान
aliases: [RMEWF education grant, KSB education grant, ex-servicemen children education grant]
summary:
  en: Money for the schooling and first degree of the children of lower-rank ex-servicemen, and for a widow's postgraduate degree.
  hi: छोटी रैंक के पूर्व सैनिकों के बच्चों की स्कूल और स्नातक की पढ़ाई, और विधवा की स्नातकोत्तर पढ़ाई के लिए मदद।
authority: {en: "Kendriya Sainik Board, Ministry of Defence", hi: "केंद्रीय सैनिक बोर्ड, रक्षा मंत्रालय"}
category: education

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/rmewf-education", copied: 2025-06}

when:
  all:
    - any:
        - {fact: occupations, has: ex_serviceman}
        - all:
            - {fact: family_armed_forces, is: true}
            - confirm:
                en: The claim is made by an ex-serviceman, his widow or his orphaned child.
                hi: दावा पूर्व सैनिक, उनकी विधवा या उनका अनाथ बच्चा कर रहा है।
      cite: "portal eligibility/2 df1abf037127-8"
    - any:
        - {fact: has_children, is: true}
        - {fact: is_student, is: true}
      cite: ["portal eligibility/4 af94b0a46d3c-18", "portal eligibility/5 b813c6dea4ef-16"]
    - confirm:
        en: The rank was Havildar or lower, or its equal in the Navy or Air Force.
        hi: रैंक हवलदार या उससे नीचे थी, या नौसेना या वायुसेना में उसके बराबर।
      cite: "portal eligibility/3 b01a3d7e8377-8"
    - confirm:
        en: The student passed last year in classes 1 to 12 or a first degree, or is a widow in a 2-year postgraduate degree. Professional and technical courses do not count.
        hi: विद्यार्थी ने पिछले साल कक्षा 1 से 12 या स्नातक की पढ़ाई पास की है, या वह 2 साल की स्नातकोत्तर डिग्री कर रही विधवा हैं। प्रोफ़ेशनल और तकनीकी कोर्स इसमें नहीं आते।
      cite: ["portal eligibility/4 af94b0a46d3c-18", "portal eligibility/5 b813c6dea4ef-16", "portal eligibility/6 b4343316b820-8", "portal exclusions/1 8621b292a091-14", "portal benefits/1 7997a0d2ca7a-37"]
    - confirm:
        en: A child claimed for is one of the first two living children, or the twin of the second.
        hi: जिस बच्चे के लिए दावा है, वह पहले दो जीवित बच्चों में से है, या दूसरे बच्चे का जुड़वाँ है।
      cite: ["portal eligibility/8 0d847dcddbc9-9", "portal eligibility/9 fe571be7ccbb-12", "portal eligibility/10 e430a2b39ced-22", "portal eligibility/11 9042d632db50-36", "portal eligibility/12 370915f7017c-12", "portal eligibility/13 ad15ed3db68d-23", "portal eligibility/14 2ba37bf7ead7-21"]
    - confirm:
        en: You get no education allowance from the state or an employer.
        hi: आपको राज्य या नौकरी देने वाले से कोई शिक्षा भत्ता नहीं मिलता।
      cite: "portal eligibility/7 defc0cd8f2ad-17"
set_aside:
  - {cite: "portal eligibility/1 439e24220278-13", reason: a heading}
  - {cite: "portal eligibility/15 dee9aab89fe5-14", reason: "a document, and listed as one"}

benefits:
  - kind: cash
    period: month
    text:
      en: For each student, paid in one sum for the past school year
      hi: हर विद्यार्थी के लिए, पिछले शिक्षा सत्र का पैसा एक साथ
    amounts:
      - {value: 1000, cite: "portal benefits/1 7997a0d2ca7a-37"}
availability:
  - {status: open, since: 1981-01-01, cite: "portal open_date/1 559d22b54d5e-3"}
documents: {needed: [photo, bank_account], sometimes: [service_record, death_certificate], cite: ["portal application/6 9355ce0c9b4d-3", "portal application/19 7e778054714f-34", "portal eligibility/13 ad15ed3db68d-23", "portal eligibility/15 dee9aab89fe5-14"]}

steps:
  - en: Have copies of your papers attested by the district Sainik welfare officer.
    hi: अपने कागज़ों की कॉपी ज़िला सैनिक कल्याण अधिकारी से सत्यापित कराएँ।
  - en: Register on the Kendriya Sainik Board's website, fill in the form and upload them.
    hi: केंद्रीय सैनिक बोर्ड की वेबसाइट पर पंजीकरण करें, फ़ॉर्म भरें और कागज़ अपलोड करें।
  - en: Go to the district board when it calls you for checking. Apply again each May.
    hi: जाँच के लिए बुलाए जाने पर ज़िला बोर्ड जाएँ। हर साल मई में फिर आवेदन करें।
offices: [sainik_board]
links:
  - {url: "https://ksb.gov.in/", label: {en: Kendriya Sainik Board, hi: केंद्रीय सैनिक बोर्ड}}

typical: {occupations: [ex_serviceman], family_armed_forces: true, has_children: true, is_student: false}
cases:
  - {name: an ex-serviceman with a child at school, expect: to_confirm, confirm_points: 4, amounts: [1000]}
  - {name: a relative is asked who claims, given: {occupations: []}, expect: to_confirm, confirm_points: 5}
  - {name: a widow who studies, given: {occupations: [], has_children: false, is_student: true}, expect: to_confirm}
  - {name: nobody is studying, given: {has_children: false}, expect: not_eligible}
  - {name: nobody has served, given: {occupations: [], family_armed_forces: false}, expect: not_eligible}
