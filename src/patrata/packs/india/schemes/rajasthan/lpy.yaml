id: lpy
name: {en: Lado Protsahan Yojana, hi: लाडो प्रोत्साहन योजना}
aliases: [Laado Protsahan Yojana, Lado Yojana, Rajshri Yojana, राजश्री योजना]
summary:
  en: Rajasthan pays in stages for a daughter born in hospital, from birth until she graduates. It takes over the Rajshri scheme.
  hi: अस्पताल में जन्मी बेटी के लिए राजस्थान सरकार जन्म से ग्रेजुएशन तक किस्तों में पैसा देती है। राजश्री योजना इसी में मिला दी गई है।
category: women
narrow: 1
authority: {en: "Women and Child Development Department, Rajasthan", hi: "महिला एवं बाल विकास विभाग, राजस्थान"}
state: rajasthan

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/lpy", copied: 2025-06}

# The mother, the father or the girl may be the one screened.
when:
  all:
    - {fact: state, is: rajasthan, cite: "portal eligibility/1 baf20a09c76c-12"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm: {en: The girl's mother is a native of Rajasthan., hi: बेटी की माँ राजस्थान की मूल निवासी है।}
      cite: "portal eligibility/1 baf20a09c76c-12"
    - any:
        - {fact: birth_in_family, is: true, cite: "portal eligibility/2 44b0a5c95338-24"}
        - all:
            - {fact: has_children, is: true}
            - confirm:
                en: Your daughter was born after the scheme began in August 2024, or already had payments under Rajshri.
                hi: आपकी बेटी का जन्म अगस्त 2024 में योजना शुरू होने के बाद हुआ है, या उसे राजश्री की किस्तें मिल चुकी हैं।
          cite: ["portal details/1 005ec26ec011-21", "portal benefits/12 cd0484d981ca-20", "portal benefits/13 8b6f477b11b2-30"]
    - confirm:
        en: The child is a girl, born in a government hospital or a private one approved for Janani Suraksha Yojana.
        hi: बेटी का जन्म सरकारी अस्पताल में, या जननी सुरक्षा योजना से जुड़े निजी अस्पताल में हुआ है।
      cite: "portal eligibility/2 44b0a5c95338-24"
set_aside:
  - {cite: "portal eligibility/3 26a8ab68ba93-12", reason: "says when a later instalment is paid, and is given as a step"}
  - {cite: "portal eligibility/4 b72b37c8915c-16", reason: "says when later instalments are paid, and is given as a step"}
  - {cite: "portal eligibility/5 77040b83eded-23", reason: "says when the last instalment is paid, and is given as a step"}

benefits:
  - kind: cash
    period: once
    up_to: true
    text: {en: "The total of 7 payments. The first is ₹2,500 at birth, and the last is ₹1,00,000.", hi: "7 किस्तों की कुल रकम। पहली ₹2,500 जन्म पर, और आखिरी ₹1,00,000 की है।"}
    amounts:
      - {value: 150000, cite: "portal benefits/2 6e753769de4a-10"}
availability:
  - {status: open, since: 2024-08-01, cite: "portal open_date/1 4e1db6f46bc1-3"}

documents:
  needed: [bank_account]
  cite: "portal benefits/8 cb8edd144bf7-37"
steps:
  - en: Take your papers to the nearest health department office. The pregnancy check-ups and the birth are recorded there for the first payment.
    hi: अपने कागज़ लेकर पास के स्वास्थ्य विभाग के दफ़्तर जाएँ। पहली किस्त के लिए गर्भावस्था की जाँचें और जन्म वहीं दर्ज होते हैं।
  - en: Get all her first year's vaccines for the second payment.
    hi: दूसरी किस्त के लिए बेटी को पहले साल के सारे टीके लगवाएँ।
  - en: Keep her in a recognised school. Payments for classes 1, 6, 10 and 12 need no new form.
    hi: उसे मान्यता प्राप्त स्कूल में पढ़ाएँ। कक्षा 1, 6, 10 और 12 की किस्तों के लिए नया फ़ॉर्म नहीं भरना पड़ता।
  - en: The last payment goes to her own account once she has graduated and is 21.
    hi: ग्रेजुएशन पूरा करने और 21 साल की होने पर आखिरी किस्त उसके अपने खाते में आती है।
offices: [hospital]
links:
  - {url: "https://ojspm.rajasthan.gov.in/Public/lpy.pdf", label: {en: The rules, hi: योजना के नियम}}

typical: {state: rajasthan, is_domiciled: true, birth_in_family: true, has_children: true}
cases:
  - {name: a family with a new baby, expect: to_confirm, confirm_points: 1, amounts: [150000]}
  - {name: expecting a first child, given: {has_children: false}, expect: to_confirm, confirm_points: 1}
  - {name: an older daughter may be in Rajshri, given: {birth_in_family: false}, expect: to_confirm, confirm_points: 2}
  - {name: no child or pregnancy, given: {birth_in_family: false, has_children: false}, expect: not_eligible}
  - {name: a migrant's wife may be a native, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 2}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
