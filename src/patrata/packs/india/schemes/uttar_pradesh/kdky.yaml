id: kdky
name: {en: Krishak Durghatna Kalyan Yojana, hi: कृषक दुर्घटना कल्याण योजना}
aliases: [UP farmer accident scheme, kisan durghatna bima, Mukhyamantri Krishak Durghatna Kalyan Yojana]
summary:
  en: Uttar Pradesh pays when a farmer dies or is disabled in an accident. Sharecroppers and tenants count too.
  hi: हादसे में किसान की मृत्यु या दिव्यांगता होने पर उत्तर प्रदेश सरकार पैसा देती है। बटाई या पट्टे पर खेती करने वाले भी इसमें आते हैं।
category: insurance
narrow: 2
also_under: [farming]
authority: {en: "Agriculture Department, Uttar Pradesh", hi: "कृषि विभाग, उत्तर प्रदेश"}
state: uttar_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/kdky", copied: 2025-06}

# An heir may claim, so the victim's age and work are not tested on the person.
when:
  all:
    - {fact: state, is: uttar_pradesh, cite: "portal benefits/1 44ef9318624a-27"}
    - any:
        - all:
            - any:
                - {fact: death_in_family, is: true}
                - {fact: breadwinner_died, is: true}
            - confirm:
                en: For a death, you are the parent, wife, child, daughter-in-law or grandchild of the person who died.
                hi: मृत्यु होने पर, आप मृतक के माता-पिता, पत्नी, संतान, बहू या पोता-पोती हैं।
          cite: "portal eligibility/3 1b5398aac35f-32"
        - all:
            - any:
                - {fact: has_disability, is: true}
                - {fact: illness_in_family, is: true}
            - confirm:
                en: For an injury, it left a disability. The page asks for 60%, but also has a rate for over 25%, so ask about a lower figure.
                hi: चोट लगने पर, उससे दिव्यांगता हुई है। पेज पर 60% की शर्त है, पर 25% से ऊपर की रकम भी दी है, इसलिए कम होने पर पूछ लें।
          cite: ["portal eligibility/5 10469f3b8d39-23", "portal benefits/6 f56600fb49ee-23"]
    - confirm:
        en: The victim was aged 18 to 70, and owned farmland or lived by farming family, rented or shared land.
        hi: पीड़ित की उम्र 18 से 70 साल थी, और वे खेत के मालिक थे या परिवार की, पट्टे की या बटाई की ज़मीन पर खेती से गुज़ारा करते थे।
      cite: ["portal eligibility/2 5c1f14f21acd-13", "portal eligibility/4 2914027aeabd-23", "portal details/1 07df2af0a7ed-52", "portal details/2 e2696a49b0fb-35"]
    - confirm:
        en: It was an accident after 14 September 2019, such as a crash, lightning, fire or an animal bite. If over 45 days have passed, ask whether you can still claim.
        hi: यह 14 सितंबर 2019 के बाद का हादसा था, जैसे सड़क दुर्घटना, बिजली गिरना, आग या जानवर का काटना। 45 दिन से ज़्यादा हो गए हैं, तो पूछ लें कि दावा अब भी हो सकता है या नहीं।
      cite: ["portal eligibility/1 e137b2d27320-23", "portal benefits/9 5537af881106-14", "portal application/14 c7def88ed508-35"]

benefits:
  - kind: cash
    period: once
    per: household
    up_to: true
    text: {en: The most is for a death or the worst injuries. A lesser disability gets less., hi: सबसे ज़्यादा रकम मृत्यु या बहुत गंभीर चोट पर है। कम दिव्यांगता पर कम मिलता है।}
    amounts:
      - {value: 500000, cite: "portal benefits/5 b4701dfe9b9a-23"}
availability:
  - {status: open, since: 2019-09-14, cite: "portal open_date/1 b64829b1d68b-3"}

steps:
  - en: Within 45 days of the accident, give the form with its details to the district collector's office.
    hi: हादसे के 45 दिन के अंदर उसके ब्योरे के साथ फ़ॉर्म ज़िलाधिकारी के दफ़्तर में दें।
  - en: Or sign up on e-District and find the form among the Agriculture Department's services.
    hi: या ई-डिस्ट्रिक्ट पर पंजीकरण करें और कृषि विभाग की सेवाओं में फ़ॉर्म खोजें।
  - en: The tehsil checks the claim before it is paid.
    hi: पैसा मिलने से पहले तहसील दावे की जाँच करती है।
offices: [collector_office, tehsil_office]
links:
  - {url: "https://edistrict.up.gov.in/edistrictup/", label: {en: Apply on e-District, hi: ई-डिस्ट्रिक्ट पर आवेदन करें}}

typical: {state: uttar_pradesh, death_in_family: true, breadwinner_died: false, has_disability: false, illness_in_family: false}
cases:
  - {name: a death in the family, expect: to_confirm, confirm_points: 3, amounts: [500000]}
  - {name: an old parent who does not farm may claim, given: {age: 75, occupations: []}, expect: to_confirm}
  - {name: the main earner has died, given: {death_in_family: false, breadwinner_died: true}, expect: to_confirm}
  - {name: a disabled farmer, given: {death_in_family: false, has_disability: true}, expect: to_confirm, confirm_points: 3}
  - {name: a relative is injured, given: {death_in_family: false, illness_in_family: true}, expect: to_confirm}
  - {name: no death or injury, given: {death_in_family: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: jharkhand}, expect: not_eligible}
