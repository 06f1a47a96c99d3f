id: mamata
name: {en: Mamata Scheme, hi: ममता योजना}
aliases: [Mamata Yojana, Mamta Yojana, Odisha maternity benefit]
summary:
  en: Odisha pays mothers for their first two births, partly late in pregnancy and partly after the baby's vaccines.
  hi: ओडिशा में पहले दो बच्चों के जन्म पर माँ को पैसा मिलता है। कुछ गर्भ के आखिरी महीनों में और बाकी बच्चे के टीके लगने के बाद।
category: women
also_under: [health]
authority:
  en: Women and Child Development Department, Odisha
  hi: महिला एवं बाल विकास विभाग, ओडिशा
state: odisha

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mamata", copied: 2025-06}

when:
  all:
    - {fact: state, is: odisha, cite: "portal eligibility/1 5d9ccc566820-8"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 5d9ccc566820-8"
    - {fact: is_pregnant_or_new_mother, is: true, cite: ["portal eligibility/2 c8b7e6181537-8", "portal eligibility/3 6616ce7c02e7-32"]}
    - {fact: age, at_least: 19, cite: "portal eligibility/3 6616ce7c02e7-32"}
    - {fact: earlier_children, is: [none, one], cite: "portal eligibility/3 6616ce7c02e7-32"}
    - {fact: occupations, lacks: government_employee, cite: "portal eligibility/3 6616ce7c02e7-32"}
    - any:
        - {fact: household_government_job, is: false}
        - confirm:
            en: Your husband does not work for the government or a public sector company.
            hi: आपके पति सरकार या किसी सरकारी कंपनी में नौकरी नहीं करते।
      cite: "portal eligibility/3 6616ce7c02e7-32"

benefits:
  - kind: cash
    period: once
    text:
      en: ₹3,000 late in pregnancy and ₹2,000 when the baby is 10 months old, if the check-ups and vaccines are done
      hi: जाँच और टीके पूरे होने पर गर्भ के आखिरी महीनों में ₹3,000 और बच्चे के 10 महीने का होने पर ₹2,000
    amounts:
      - {value: 5000, cite: "portal benefits/21 654498a57983-13"}
availability:
  - {status: open, since: 2011-01-03, cite: "portal open_date/1 fc3033ae9ee0-3"}

documents:
  needed: [mother_child_card]
  cite: "portal benefits/7 49c7bc394972-10"
steps:
  - en: Register the pregnancy at your anganwadi and fill in the form. You can also use the Mamata app or portal.
    hi: अपनी आंगनवाड़ी में गर्भ दर्ज कराएँ और फ़ॉर्म भरें। ममता ऐप या पोर्टल से भी आवेदन हो सकता है।
  - en: For the first payment, have 2 check-ups, a tetanus shot and an advice session, and collect your iron and calcium tablets.
    hi: पहली किस्त के लिए 2 जाँच कराएँ, टिटनेस का टीका लगवाएँ, एक सलाह बैठक में जाएँ और आयरन व कैल्शियम की गोलियाँ लें।
  - en: For the second, register the birth, get the baby's vaccines and vitamin A, and go to 6 weighing and advice sessions.
    hi: दूसरी किस्त के लिए जन्म दर्ज कराएँ, बच्चे को टीके और विटामिन ए दिलाएँ, और वज़न व सलाह की 6 बैठकों में जाएँ।
  - en: You must also declare that the baby had only breast milk for 6 months, and other food as well after that.
    hi: यह भी बताना होगा कि बच्चे को 6 महीने सिर्फ़ माँ का दूध मिला और उसके बाद ऊपरी खाना भी।
offices: [anganwadi]
links:
  - {url: "https://emamata.odisha.gov.in/login", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {state: odisha, is_domiciled: true, is_pregnant_or_new_mother: true, age: 19, earlier_children: none, occupations: [], household_government_job: false}
cases:
  - {name: a first pregnancy at 19, expect: eligible, amounts: [5000]}
  - {name: pregnant at 18, given: {age: 18}, expect: not_eligible}
  - {name: a second child, given: {earlier_children: one}, expect: eligible}
  - {name: a third child, given: {earlier_children: two_or_more}, expect: not_eligible}
  - {name: not pregnant or a new mother, given: {is_pregnant_or_new_mother: false}, expect: not_eligible}
  - {name: has a government job, given: {occupations: [government_employee], household_government_job: true}, expect: not_eligible}
  - {name: the government employee may not be her husband, given: {household_government_job: true}, expect: to_confirm, confirm_points: 1}
  - {name: lives in another state, given: {state: assam}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 1}
