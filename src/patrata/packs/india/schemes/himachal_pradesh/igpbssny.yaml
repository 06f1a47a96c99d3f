id: igpbssny
name: {en: Indira Gandhi Pyari Behna Sukh-Samman Nidhi Yojana, hi: इंदिरा गांधी प्यारी बहना सुख-सम्मान निधि योजना}
aliases: [Pyari Behna, Sukh Samman Nidhi, प्यारी बहना]
summary:
  en: Monthly money for Himachal's women aged 18 to 59, if nobody in the family has government pay or a pension, or pays income tax.
  hi: हिमाचल की 18 से 59 साल की महिलाओं को हर महीने पैसा, अगर परिवार में किसी को सरकारी वेतन या पेंशन नहीं मिलती और कोई आयकर नहीं देता।
category: women
authority: {en: "Social Justice and Empowerment Department, Himachal Pradesh", hi: "सामाजिक न्याय एवं अधिकारिता विभाग, हिमाचल प्रदेश"}
state: himachal_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/igpbssny", copied: 2025-06}

when:
  all:
    - {fact: state, is: himachal_pradesh, cite: "portal eligibility/2 2ad8c333c2db-10"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/2 2ad8c333c2db-10"}
    - {fact: gender, is: female, cite: "portal eligibility/1 afc0ab00f7bc-10"}
    - {fact: age, at_least: 18, at_most: 59, cite: "portal eligibility/1 afc0ab00f7bc-10"}
    - {fact: receives_social_pension, is: false, cite: "portal eligibility/5 82b20ce8562d-62"}
    - {fact: receives_service_pension, is: false, cite: "portal eligibility/4 ff928cec6bd0-13"}
    - {fact: pays_income_tax, is: false, cite: "portal eligibility/5 82b20ce8562d-62"}
    - {fact: occupations, lacks: government_employee, cite: "portal eligibility/4 ff928cec6bd0-13"}
    # The source's family is the couple, their sons and their unmarried daughters.
    - any:
        - all:
            - {fact: household_government_job, is: false}
            - {fact: household_service_pension, is: false}
            - {fact: household_pays_income_tax, is: false}
        - confirm:
            en: Whoever has the government job or pension, or pays income tax, is outside your family as counted here (husband, wife, sons and unmarried daughters).
            hi: सरकारी नौकरी या पेंशन वाला, या आयकर देने वाला व्यक्ति इस योजना में गिने जाने वाले आपके परिवार (पति, पत्नी, बेटे और अविवाहित बेटियाँ) से बाहर है।
      cite: ["portal eligibility/3 f61ece218a97-12", "portal eligibility/4 ff928cec6bd0-13", "portal eligibility/5 82b20ce8562d-62"]
    - confirm:
        en: Nobody in your family gets a social pension, is registered for GST, is a serving or former soldier or a soldier's widow, or has pay or a pension from a public body. Contract, daily-wage, anganwadi, ASHA, mid-day meal and multi-task work all count.
        hi: आपके परिवार में कोई सामाजिक पेंशन नहीं लेता, जीएसटी में दर्ज नहीं है, सैनिक, पूर्व सैनिक या सैनिक की विधवा नहीं है, और किसी सरकारी संस्था से वेतन या पेंशन नहीं लेता। ठेके, दिहाड़ी, आंगनवाड़ी, आशा, मिड-डे मील और मल्टी-टास्क का काम भी इसमें गिना जाता है।
      cite: ["portal eligibility/4 ff928cec6bd0-13", "portal eligibility/5 82b20ce8562d-62"]
set_aside:
  - {cite: "portal eligibility/6 bb2276166d77-8", reason: "does not say whether nuns are included or barred, so a step tells them to ask"}

benefits:
  - kind: cash
    period: month
    text: {en: Money for you, hi: आपके लिए पैसा}
    amounts:
      - {value: 1500, cite: "portal benefits/1 120508be37b7-7"}

steps:
  - en: Get the form from the tehsil or district welfare officer.
    hi: तहसील या ज़िला कल्याण अधिकारी से फ़ॉर्म लें।
  - en: Hand it in at the tehsil welfare office with copies of your papers, and take a receipt.
    hi: कागज़ों की कॉपी के साथ इसे तहसील कल्याण कार्यालय में जमा करें और रसीद लें।
  - en: A Buddhist nun who lives in a monastery should ask which rule applies to her.
    hi: मठ में रहने वाली बौद्ध भिक्षुणी (चोमो) पूछ लें कि उन पर कौन-सा नियम लागू है।
offices: [tehsil_social_welfare]

typical:
  state: himachal_pradesh
  is_domiciled: true
  gender: female
  age: 18
  occupations: [farmer]
  receives_social_pension: false
  receives_service_pension: false
  pays_income_tax: false
  household_government_job: false
  household_service_pension: false
  household_pays_income_tax: false
cases:
  - {name: a woman of 18, expect: to_confirm, confirm_points: 1, amounts: [1500]}
  - {name: seventeen, given: {age: 17}, expect: not_eligible}
  - {name: fifty-nine, given: {age: 59}, expect: to_confirm}
  - {name: sixty, given: {age: 60}, expect: not_eligible}
  - {name: a man, given: {gender: male}, expect: not_eligible}
  - {name: on a social pension, given: {receives_social_pension: true}, expect: not_eligible}
  - {name: on a service pension, given: {receives_service_pension: true, household_service_pension: true}, expect: not_eligible}
  - {name: pays income tax, given: {pays_income_tax: true, household_pays_income_tax: true}, expect: not_eligible}
  - {name: has a government job, given: {occupations: [government_employee], household_government_job: true}, expect: not_eligible}
  - {name: a relative has a government job, given: {household_government_job: true}, expect: to_confirm, confirm_points: 2}
  - {name: a relative has a service pension, given: {household_service_pension: true}, expect: to_confirm, confirm_points: 2}
  - {name: a relative pays income tax, given: {household_pays_income_tax: true}, expect: to_confirm, confirm_points: 2}
  - {name: lives in another state, given: {state: punjab}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
