id: ts-kerala
name: {en: Thalolam, hi: तालोलम, ml: താലോലം}
aliases: [Thalolam child treatment]
summary:
  en: Free treatment at listed hospitals for a poor family's child under 18 who has a serious illness other than cancer.
  hi: गरीब परिवार के 18 साल से छोटे बच्चे को कैंसर के अलावा दूसरी गंभीर बीमारी में सूची वाले अस्पतालों में मुफ़्त इलाज।
  ml: ദരിദ്രകുടുംബത്തിലെ 18 വയസ്സിൽ താഴെയുള്ള കുട്ടിക്ക്, കാൻസർ ഒഴികെയുള്ള ഗുരുതര രോഗങ്ങൾക്ക് പട്ടികയിലുള്ള ആശുപത്രികളിൽ സൗജന്യ ചികിത്സ.
category: health
authority: {en: Kerala Social Security Mission, hi: केरल सामाजिक सुरक्षा मिशन, ml: കേരള സാമൂഹ്യ സുരക്ഷാ മിഷൻ}
narrow: 2
state: kerala

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ts-kerala", copied: 2025-06}

when:
  all:
    - {fact: state, is: kerala, cite: "portal eligibility/1 4045139eeba0-19"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
            ml: "സ്ഥിരമായ വീട് മറ്റൊരു സംസ്ഥാനത്താണെങ്കിലും ഓഫീസ് നിങ്ങളെ ഇവിടത്തെ താമസക്കാരായി കണക്കാക്കുന്നു."
      cite: "portal eligibility/1 4045139eeba0-19"
    - {fact: illness_in_family, is: true, cite: "portal eligibility/4 6103e552ba0a-20"}
    - any:
        - {fact: age, below: 18}
        - all:
            - any: [{fact: has_children, is: true}, {fact: birth_in_family, is: true}]
            - confirm: {en: The patient is a child under 18., hi: मरीज़ 18 साल से छोटा बच्चा है।, ml: രോഗി 18 വയസ്സിൽ താഴെയുള്ള കുട്ടിയാണ്.}
      cite: "portal eligibility/2 521530869eeb-9"
    - any:
        - {fact: is_bpl, is: true}
        - confirm:
            en: The hospital's counsellor finds that your family cannot afford the treatment. The rules mention BPL families.
            hi: अस्पताल के काउंसलर मानते हैं कि आपका परिवार इलाज का खर्च नहीं उठा सकता। नियमों में बीपीएल परिवारों का ज़िक्र है।
            ml: ചികിത്സാച്ചെലവ് താങ്ങാൻ കുടുംബത്തിന് കഴിയില്ലെന്ന് ആശുപത്രിയിലെ കൗൺസലർ വിലയിരുത്തുന്നു. വ്യവസ്ഥകളിൽ ബിപിഎൽ കുടുംബങ്ങളെയാണ് പറയുന്നത്.
      cite: ["portal eligibility/3 62e6ce457327-21", "portal application/6 5c9ec56b907c-42"]
    - confirm:
        en: The child has a covered illness, such as kidney or heart disease, cerebral palsy, haemophilia, thalassaemia, sickle cell anaemia, a bone or developmental disorder, or an injury that needs surgery.
        hi: बच्चे को योजना में शामिल बीमारी है, जैसे गुर्दे या दिल की बीमारी, सेरेब्रल पाल्सी, हीमोफ़ीलिया, थैलेसीमिया, सिकल सेल एनीमिया, हड्डी या विकास की गड़बड़ी, या ऑपरेशन लायक चोट।
        ml: വൃക്കരോഗം, ഹൃദ്രോഗം, സെറിബ്രൽ പാൾസി, ഹീമോഫീലിയ, തലാസീമിയ, അരിവാൾ രോഗം, അസ്ഥിയുടെയോ വളർച്ചയുടെയോ തകരാറ്, ശസ്ത്രക്രിയ വേണ്ട പരിക്ക് തുടങ്ങി പദ്ധതിയിൽപ്പെട്ട രോഗം കുട്ടിക്കുണ്ട്.
      cite: ["portal eligibility/4 6103e552ba0a-20", "portal benefits/2 dd48ab612b8e-50"]

benefits:
  - kind: service
    period: once
    up_to: true
    text: {en: Free treatment. The hospital can approve more., hi: मुफ़्त इलाज। अस्पताल इससे ज़्यादा भी मंज़ूर कर सकता है।, ml: സൗജന്യ ചികിത്സ. ആശുപത്രിക്ക് കൂടുതൽ തുക അനുവദിക്കാം.}
    amounts:
      - {value: 50000, cite: "portal benefits/1 502ea820a6e8-15"}
availability:
  - {status: open, since: 2010-01-01, cite: "portal open_date/1 efb77c874f44-3"}

steps:
  - en: There is no form. Meet the scheme's counsellor at a listed hospital, such as the government medical college in Thiruvananthapuram, Alappuzha, Kottayam, Thrissur or Kozhikode.
    hi: कोई फ़ॉर्म नहीं है। सूची वाले अस्पताल में योजना के काउंसलर से मिलें, जैसे तिरुवनंतपुरम, अलप्पुझा, कोट्टयम, त्रिशूर या कोझिकोड के सरकारी मेडिकल कॉलेज में।
    ml: പ്രത്യേക അപേക്ഷ വേണ്ട. തിരുവനന്തപുരം, ആലപ്പുഴ, കോട്ടയം, തൃശൂർ, കോഴിക്കോട് സർക്കാർ മെഡിക്കൽ കോളേജുകൾ പോലെ പട്ടികയിലുള്ള ആശുപത്രിയിൽ പദ്ധതിയുടെ കൗൺസലറെ കാണുക.
offices: [listed_hospital, tehsil_social_welfare]

typical: {state: kerala, is_domiciled: true, illness_in_family: true, age: 17, is_bpl: true}
cases:
  - {name: a patient of 17 in a BPL family, expect: to_confirm, confirm_points: 1, amounts: [50000]}
  - {name: an adult asking for a child, given: {age: 18, has_children: true, birth_in_family: false}, expect: to_confirm, confirm_points: 2}
  - {name: an adult asking for a baby, given: {age: 30, has_children: false, birth_in_family: true}, expect: to_confirm, confirm_points: 2}
  - {name: an adult with no child, given: {age: 18, has_children: false, birth_in_family: false}, expect: not_eligible}
  - {name: not on the BPL list, given: {is_bpl: false}, expect: to_confirm, confirm_points: 2}
  - {name: no illness, given: {illness_in_family: false}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 2}
  - {name: lives in another state, given: {state: karnataka}, expect: not_eligible}
