id: dk
name: {en: Dulari Kanya, hi: दुलारी कन्या}
aliases: [Dulari Kanya Yojana, Arunachal girl child scheme]
summary:
  en: Arunachal puts money in a fixed deposit for a girl born in hospital. She can draw it as an adult.
  hi: अरुणाचल में अस्पताल में जन्मी बेटी के नाम सरकार एफ़डी करती है। बालिग होने पर वह इसे निकाल सकती है।
category: women
narrow: 1
authority: {en: "Health and Family Welfare Department, Arunachal Pradesh", hi: "स्वास्थ्य एवं परिवार कल्याण विभाग, अरुणाचल प्रदेश"}
state: arunachal_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/dk", copied: 2025-06}

when:
  all:
    - {fact: state, is: arunachal_pradesh, cite: "portal eligibility/1 c767446dd34b-21"}
    # The page sets no time limit for applying, so an older child is not ruled out.
    - any:
        - {fact: birth_in_family, is: true}
        - all:
            - {fact: has_children, is: true}
            - confirm:
                en: The scheme was announced in August 2016. Ask whether you can still apply for a girl who is no longer a baby.
                hi: योजना की घोषणा अगस्त 2016 में हुई थी। पूछ लें कि बड़ी हो चुकी बेटी के लिए अब भी आवेदन हो सकता है या नहीं।
      cite: ["portal eligibility/1 c767446dd34b-21", "portal details/1 08ffc244a2f0-41"]
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: The girl's father or guardian is from a Scheduled Tribe of Arunachal, is domiciled there, or has a household residential certificate.
            hi: बच्ची के पिता या अभिभावक अरुणाचल की अनुसूचित जनजाति से हैं, वहाँ के मूल निवासी हैं, या उनके पास परिवार का निवास प्रमाणपत्र है।
      cite: "portal eligibility/2 797de6afc551-24"
    - confirm:
        en: The child is a girl, born in Arunachal in a government hospital or a private one that the government recognises.
        hi: बच्ची का जन्म अरुणाचल के सरकारी या सरकार से मान्य निजी अस्पताल में हुआ है।
      cite: "portal eligibility/1 c767446dd34b-21"
    - confirm:
        en: She is one of the family's first 2 living daughters.
        hi: वह परिवार की पहली 2 जीवित बेटियों में से है।
      cite: "portal eligibility/3 2cbf8f6788bb-16"

benefits:
  - kind: savings
    period: once
    text:
      en: A fixed deposit in the girl's name, which she claims at 18 after passing class 10
      hi: बेटी के नाम एफ़डी, जो उसे 18 साल की होने और कक्षा 10 पास करने पर मिलती है
    amounts:
      - {value: 20000, cite: "portal benefits/1 ab57a14db6d9-30"}

steps:
  - en: Give the scheme's form to the hospital's medical officer in charge or superintendent.
    hi: योजना का फ़ॉर्म अस्पताल के प्रभारी चिकित्सा अधिकारी या अधीक्षक को दें।
  - en: When she is 18 and has passed class 10, the girl herself claims the money from the District Medical Officer.
    hi: 18 साल की होने और कक्षा 10 पास करने पर बेटी खुद ज़िला चिकित्सा अधिकारी के पास पैसे का दावा करे।
offices: [hospital]
links:
  - {url: "http://health.arunachal.gov.in/wp-content/uploads/2018/08/Dulari-Kanya.pdf", label: {en: The scheme's rules, hi: योजना के नियम}}

typical: {state: arunachal_pradesh, is_domiciled: true, birth_in_family: true, has_children: true}
cases:
  - {name: a new baby in the family, expect: to_confirm, confirm_points: 2, amounts: [20000]}
  - {name: an older child needs asking about, given: {birth_in_family: false}, expect: to_confirm, confirm_points: 3}
  - {name: no baby or child, given: {birth_in_family: false, has_children: false}, expect: not_eligible}
  - {name: the father may hold the certificate, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 3}
  - {name: lives in another state, given: {state: assam}, expect: not_eligible}
