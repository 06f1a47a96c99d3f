id: pudhumai-penn-scheme
name: {en: Pudhumai Penn Scheme, hi: पुदुमै पेन योजना}
aliases: [Moovalur Ramamirtham Ammaiyar Higher Education Assurance Scheme, Penkalvi]
summary:
  en: Monthly money for girls from Tamil Nadu's government schools who go on to a degree, diploma or ITI course.
  hi: तमिलनाडु के सरकारी स्कूलों से पढ़कर डिग्री, डिप्लोमा या आईटीआई करने वाली लड़कियों को हर महीने पैसा।
category: education
also_under: [women]
authority: {en: "Social Welfare and Women Empowerment Department, Tamil Nadu", hi: "समाज कल्याण एवं महिला सशक्तिकरण विभाग, तमिलनाडु"}
state: tamil_nadu

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pudhumai-penn-scheme", copied: 2025-06}

when:
  all:
    - {fact: state, is: tamil_nadu, cite: "portal eligibility/1 e445ae47539a-11"}
    - {fact: is_student, is: true, cite: "portal eligibility/2 c1ae0f2315e4-6"}
    - any:
        - {fact: gender, is: female}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules mention only women. Ask whether you can apply as a transgender person.
                hi: नियमों में सिर्फ़ महिलाओं का ज़िक्र है। पूछ लें कि ट्रांसजेंडर होने पर आप आवेदन कर सकते हैं या नहीं।
      cite: "portal eligibility/3 3dc6c599ab1d-13"
    - {fact: course, is: [diploma, degree], cite: ["portal benefits/1 845381968545-36", "portal eligibility/7 80b32b19244c-14"]}
    - confirm:
        en: You did classes 6 to 12 at government schools in Tamil Nadu.
        hi: आपने कक्षा 6 से 12 तक की पढ़ाई तमिलनाडु के सरकारी स्कूलों में की है।
      cite: "portal eligibility/4 bf168dd84e92-25"
    - confirm:
        en: This is your first course after school, and both the course and the college are recognised.
        hi: स्कूल के बाद यह आपका पहला कोर्स है, और कोर्स व कॉलेज दोनों मान्यता प्राप्त हैं।
      cite: ["portal eligibility/6 c8aa2329f231-13", "portal eligibility/7 80b32b19244c-14"]
set_aside:
  - {cite: "portal eligibility/5 62be4759fb72-22", reason: there is no limit on girls in one family}
  - {cite: "portal eligibility/8 ba97f3779ead-17", reason: other scholarships are no bar}
  - {cite: "portal eligibility/9 d6ad3d8e75f8-40", reason: the department's own duties}
  - {cite: "portal eligibility/10 52cefe9e70d1-32", reason: names the banks that open accounts}

benefits:
  - kind: cash
    period: month
    text: {en: "Paid until the course ends, on top of other scholarships", hi: "कोर्स पूरा होने तक, दूसरी छात्रवृत्तियों के अलावा"}
    amounts:
      - {value: 1000, cite: "portal benefits/1 845381968545-36"}
availability:
  - {status: open, since: 2022-03-18, cite: "portal open_date/1 044e5b92f620-3"}

steps:
  - en: Register on the Penkalvi portal, fill in the form and upload your papers.
    hi: पेनकल्वी पोर्टल पर पंजीकरण करें, फ़ॉर्म भरें और कागज़ अपलोड करें।
  - en: The money goes to your own bank account. Ask your college for help to open a zero-balance one.
    hi: पैसा आपके अपने बैंक खाते में आता है। ज़ीरो बैलेंस खाता खुलवाने में कॉलेज से मदद माँगें।
offices: [school]
links:
  - {url: "https://penkalvi.tn.gov.in/index.php", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {state: tamil_nadu, gender: female, is_student: true, course: degree}
cases:
  - {name: a degree student, expect: to_confirm, confirm_points: 2, amounts: [1000]}
  - {name: a diploma student, given: {course: diploma}, expect: to_confirm}
  - {name: still at school, given: {course: class_11_to_12}, expect: not_eligible}
  - {name: a postgraduate, given: {course: postgraduate}, expect: not_eligible}
  - {name: not studying, given: {is_student: false}, expect: not_eligible}
  - {name: a boy, given: {gender: male}, expect: not_eligible}
  - {name: a transgender student is told to ask, given: {gender: transgender}, expect: to_confirm, confirm_points: 3}
  - {name: lives in another state, given: {state: kerala}, expect: not_eligible}
