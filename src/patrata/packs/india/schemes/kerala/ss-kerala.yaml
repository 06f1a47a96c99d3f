id: ss-kerala
name: {en: Snehapoorvam, hi: स्नेहपूर्वम, ml: സ്നേഹപൂർവം}
aliases: [Snehapoorvam scholarship]
summary:
  en: Monthly help, up to degree level, for a child in a poor family who has lost one or both parents. Answer as the child.
  hi: गरीब परिवार के उस बच्चे को डिग्री तक हर महीने मदद, जिसके माता, पिता या दोनों नहीं रहे। जवाब बच्चे की ओर से दें।
  ml: അച്ഛനോ അമ്മയോ ഇരുവരുമോ മരിച്ച, ദരിദ്രകുടുംബത്തിലെ കുട്ടിക്ക് ബിരുദതലം വരെ പ്രതിമാസ സഹായം. കുട്ടിയുടെ വിവരങ്ങളാണ് നൽകേണ്ടത്.
category: education
also_under: [women]
authority: {en: Kerala Social Security Mission, hi: केरल सामाजिक सुरक्षा मिशन, ml: കേരള സാമൂഹ്യ സുരക്ഷാ മിഷൻ}
state: kerala

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ss-kerala", copied: 2025-06}

when:
  all:
    - {fact: state, is: kerala, cite: "portal eligibility/1 e741fb9f1f55-9"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
            ml: "സ്ഥിരമായ വീട് മറ്റൊരു സംസ്ഥാനത്താണെങ്കിലും ഓഫീസ് നിങ്ങളെ ഇവിടത്തെ താമസക്കാരായി കണക്കാക്കുന്നു."
      cite: "portal eligibility/1 e741fb9f1f55-9"
    - {fact: is_orphan, is: true, cite: "portal eligibility/2 19286593b613-11"}
    - any:
        - {fact: is_bpl, is: true, cite: "portal eligibility/3 13aa75e3e2a9-10"}
        - {fact: family_income, below: 20000, cite: "portal eligibility/5 d2148351e400-31"}
        - all: [{fact: residence, is: urban}, {fact: family_income, below: 22375}]
          cite: "portal eligibility/5 d2148351e400-31"
        - all:
            - {fact: ration_card, is: [antyodaya, priority]}
            - confirm:
                en: The office accepts your ration card as proof of BPL.
                hi: दफ़्तर आपके राशन कार्ड को बीपीएल का सबूत मानता है।
                ml: നിങ്ങളുടെ റേഷൻ കാർഡ് ബിപിഎൽ തെളിവായി ഓഫീസ് സ്വീകരിക്കുന്നു.
          cite: ["portal eligibility/3 13aa75e3e2a9-10", "portal documents/5 3362730ff564-6"]
    - any:
        - {fact: age, below: 5, cite: "portal eligibility/6 cd6c8a4e55f3-12"}
        - all:
            - any:
                - {fact: course, is: [class_1_to_5, class_6_to_8, class_9_to_10, class_11_to_12, degree]}
                - all:
                    - any: [{fact: course, is: diploma}, {fact: age, is: 5}]
                    - confirm:
                        en: The rules do not mention diploma students, or children aged 5 who are not yet in school. Ask whether you count.
                        hi: नियमों में डिप्लोमा के छात्रों या स्कूल न जाने वाले 5 साल के बच्चों का ज़िक्र नहीं है। पूछ लें कि आप शामिल हैं या नहीं।
                        ml: ഡിപ്ലോമ വിദ്യാർഥികളെയും സ്കൂളിൽ ചേരാത്ത 5 വയസ്സുകാരെയും വ്യവസ്ഥകളിൽ പറയുന്നില്ല. അർഹതയുണ്ടോ എന്ന് ചോദിക്കുക.
              cite: ["portal eligibility/4 24e6e73bc74d-16", "portal eligibility/6 cd6c8a4e55f3-12"]
            - confirm:
                en: Your school or college is a government or aided one.
                hi: आपका स्कूल या कॉलेज सरकारी या सरकारी मदद वाला है।
                ml: പഠിക്കുന്നത് സർക്കാർ അല്ലെങ്കിൽ എയ്ഡഡ് സ്കൂളിലോ കോളേജിലോ ആണ്.
              cite: "portal application/2 895214e204cf-38"

benefits:
  - kind: cash
    period: month
    text: {en: Help that rises with the class, hi: कक्षा के साथ बढ़ने वाली मदद, ml: ക്ലാസിനനുസരിച്ച് കൂടുന്ന സഹായം}
    amounts:
      - {value: 300, when: {any: [{fact: age, below: 5}, {fact: course, is: class_1_to_5}]}, cite: ["portal benefits/2 4aaf5ee0e8f7-49", "portal eligibility/6 cd6c8a4e55f3-12"]}
      - {value: 500, when: {fact: course, is: [class_6_to_8, class_9_to_10]}, cite: "portal benefits/2 4aaf5ee0e8f7-49"}
      - {value: 750, when: {fact: course, is: class_11_to_12}, cite: "portal benefits/2 4aaf5ee0e8f7-49"}
      - {value: 1000, when: {fact: course, is: degree}, cite: "portal benefits/2 4aaf5ee0e8f7-49"}

documents:
  needed: [identity_proof, photo, income_certificate, address_proof, death_certificate, bank_account]
  sometimes: [bpl_card, ration_card]
  cite: ["portal documents/1 7a5b2407cf75-6", "portal documents/2 491e59262679-3", "portal documents/3 ececffbeb29c-2", "portal documents/4 a122507a168a-6", "portal documents/5 3362730ff564-6", "portal documents/6 7a7ca9ddf4cc-2", "portal documents/7 906bf6b5e03e-12", "portal documents/8 64d1a822c40c-5"]
steps:
  - en: Each year, give the form and papers to the head of your school or college before 31 October.
    hi: हर साल 31 अक्टूबर से पहले फ़ॉर्म और कागज़ स्कूल या कॉलेज के प्रमुख को दें।
    ml: എല്ലാ വർഷവും ഒക്ടോബർ 31-ന് മുമ്പ് അപേക്ഷയും രേഖകളും സ്കൂളിന്റെയോ കോളേജിന്റെയോ മേധാവിക്ക് നൽകുക.
  - en: For a child under 5, apply through the Child Welfare Committee.
    hi: 5 साल से छोटे बच्चे के लिए बाल कल्याण समिति के ज़रिए आवेदन करें।
    ml: 5 വയസ്സിൽ താഴെയുള്ള കുട്ടിക്ക് ചൈൽഡ് വെൽഫെയർ കമ്മിറ്റി വഴി അപേക്ഷിക്കുക.
offices: [school]
links:
  - {url: "https://socialsecuritymission.gov.in/vmcatalogue/notifications/2d924e1ec888aaff6d71bbaf2f050a76.pdf", label: {en: The application form, hi: आवेदन फ़ॉर्म, ml: അപേക്ഷാ ഫോം}}

typical: {state: kerala, is_domiciled: true, is_orphan: true, is_bpl: true, ration_card: other, residence: rural, family_income: 60000, age: 9, course: class_1_to_5}
cases:
  - {name: a primary pupil in a BPL family, expect: to_confirm, confirm_points: 1, amounts: [300]}
  - {name: a child of 4, given: {age: 4, course: none}, expect: eligible, amounts: [300]}
  - {name: a child of 5 not yet in school, given: {age: 5, course: none}, expect: to_confirm, confirm_points: 2, amounts: [null]}
  - {name: a child of 6 not in school, given: {age: 6, course: none}, expect: not_eligible}
  - {name: class 7, given: {age: 12, course: class_6_to_8}, expect: to_confirm, amounts: [500]}
  - {name: class 10, given: {age: 15, course: class_9_to_10}, expect: to_confirm, amounts: [500]}
  - {name: class 12, given: {age: 17, course: class_11_to_12}, expect: to_confirm, amounts: [750]}
  - {name: a degree, given: {age: 19, course: degree}, expect: to_confirm, amounts: [1000]}
  - {name: a diploma, given: {age: 19, course: diploma}, expect: to_confirm, confirm_points: 2, amounts: [null]}
  - {name: a postgraduate, given: {age: 22, course: postgraduate}, expect: not_eligible}
  - {name: under the village limit, given: {is_bpl: false, family_income: 19999}, expect: to_confirm}
  - {name: on the village limit, given: {is_bpl: false, family_income: 20000}, expect: not_eligible}
  - {name: under the town limit, given: {is_bpl: false, residence: urban, family_income: 22374}, expect: to_confirm}
  - {name: on the town limit, given: {is_bpl: false, residence: urban, family_income: 22375}, expect: not_eligible}
  - {name: only a priority card, given: {is_bpl: false, ration_card: priority}, expect: to_confirm, confirm_points: 2}
  - {name: only an Antyodaya card, given: {is_bpl: false, ration_card: antyodaya}, expect: to_confirm, confirm_points: 2}
  - {name: both parents are living, given: {is_orphan: false}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 2}
  - {name: lives in another state, given: {state: karnataka}, expect: not_eligible}
