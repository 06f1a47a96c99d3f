id: ddssy
name: {en: Deen Dayal Swasthya Seva Yojana, hi: दीन दयाल स्वास्थ्य सेवा योजना}
aliases: [DDSSY, DDSSY card, Goa health card, दीनदयाल कार्ड]
summary:
  en: Cashless hospital treatment for families settled in Goa, whatever their income.
  hi: गोवा में बसे परिवारों को अस्पताल में बिना पैसे दिए इलाज, आमदनी चाहे जो हो।
category: health
authority: {en: "Health Services Department, Goa", hi: "स्वास्थ्य सेवा विभाग, गोवा"}
state: goa
applicants: [person, household]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ddssy", copied: 2025-06}

when:
  all:
    - {fact: state, is: goa, cite: "portal eligibility/1 099719ee547c-11"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: Your years in Goa had no break, and you can prove that you live there.
            hi: आप गोवा में लगातार रहे हैं, और वहाँ रहने का सबूत दे सकते हैं।
      cite: ["portal eligibility/1 099719ee547c-11", "portal eligibility/2 1f29cdd802bb-16"]
    - {fact: years_in_state, at_least: 5, cite: "portal eligibility/2 1f29cdd802bb-16"}

benefits:
  - kind: insurance
    period: year
    per: household
    up_to: true
    text: {en: "Cover for a family of 4 or more. A smaller family gets up to ₹2,50,000.", hi: "4 या ज़्यादा लोगों के परिवार का कवर। छोटे परिवार को ₹2,50,000 तक।"}
    amounts:
      - {value: 400000, cite: "portal benefits/2 02ac36f1a082-32"}

steps:
  - en: You need the scheme's card. If you have none, ask the Directorate of Health Services in Campal, Panaji.
    hi: योजना का कार्ड ज़रूरी है। न हो तो कांपाल, पणजी में स्वास्थ्य सेवा निदेशालय से पूछें।
  - en: At a listed hospital, show the card to the DDSSY Sahayak, who asks for approval of your treatment.
    hi: सूची वाले अस्पताल में DDSSY सहायक को कार्ड दिखाएँ। वही इलाज की मंज़ूरी माँगते हैं।
  - en: Renew the card on Goa Online. There is a fee.
    hi: गोवा ऑनलाइन पर कार्ड रिन्यू कराएँ। इसकी फ़ीस लगती है।
offices: [listed_hospital]
links:
  - {url: "https://goaonline.gov.in/Public/Login", label: {en: Renew on Goa Online, hi: गोवा ऑनलाइन पर रिन्यू करें}}

typical: {state: goa, is_domiciled: true, years_in_state: 5}
cases:
  - {name: five years in Goa, expect: eligible, amounts: [400000]}
  - {name: a year short, given: {years_in_state: 4}, expect: not_eligible}
  - {name: a migrant of five years must ask, given: {is_domiciled: false}, expect: to_confirm}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
