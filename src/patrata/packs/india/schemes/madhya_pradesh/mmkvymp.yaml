id: mmkvymp
name: {en: Mukhyamantri Kanya Vivah Yojana (Madhya Pradesh), hi: मुख्यमंत्री कन्या विवाह योजना (मध्य प्रदेश)}
aliases: [Kanya Vivah MP, Samuhik Vivah MP, सामूहिक विवाह]
summary:
  en: A cheque for a bride from a poor family who marries at a government mass wedding in Madhya Pradesh.
  hi: मध्य प्रदेश में सरकारी सामूहिक विवाह में शादी करने वाली गरीब परिवार की दुल्हन को चेक मिलता है।
category: women
authority: {en: "Social Justice and Empowerment of Persons with Disabilities Department, Madhya Pradesh", hi: "सामाजिक न्याय एवं दिव्यांगजन सशक्तिकरण विभाग, मध्य प्रदेश"}
state: madhya_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mmkvymp", copied: 2025-06}

# The bride or a relative may be the one screened, so the couple's ages are confirmed.
when:
  all:
    - {fact: state, is: madhya_pradesh, cite: "portal eligibility/1 c7506a716202-12"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: The bride's parents are natives of Madhya Pradesh. The groom may be from elsewhere, but ask first, as the rules on his parents conflict.
            hi: दुल्हन के माता-पिता मध्य प्रदेश के मूल निवासी हैं। दूल्हा बाहर का हो सकता है, पर पहले पूछ लें, क्योंकि उसके माता-पिता के बारे में नियम साफ़ नहीं हैं।
      cite: ["portal eligibility/1 c7506a716202-12", "portal eligibility/9 e2726c9830e0-22", "portal eligibility/10 8b71f58f3b05-24"]
    - {fact: wedding_in_family, is: true, cite: "portal eligibility/2 aaf68d8d313b-25"}
    - any:
        - {fact: is_bpl, is: true}
        - confirm:
            en: The bride's family is poor. No income limit is set, so ask what proof is needed.
            hi: दुल्हन का परिवार गरीब है। आमदनी की कोई सीमा तय नहीं है, इसलिए पूछ लें कि क्या सबूत चाहिए।
      cite: ["portal eligibility/2 aaf68d8d313b-25", "portal eligibility/5 7b907911f94f-11"]
    - confirm:
        en: The bride is at least 18 and the groom at least 21. She has never married, or is widowed or legally divorced.
        hi: दुल्हन कम से कम 18 और दूल्हा कम से कम 21 साल का है। दुल्हन अविवाहित, विधवा या कानूनी तौर पर तलाकशुदा है।
      cite: ["portal eligibility/2 aaf68d8d313b-25", "portal eligibility/3 673f70f7d7f3-19", "portal eligibility/8 6d9078810337-15", "portal eligibility/11 6c0032f318a5-10"]
    - confirm:
        en: The couple are not yet married, and will marry at this scheme's mass wedding. If the groom's family is from another state, ask whether that is allowed.
        hi: जोड़े की शादी अभी नहीं हुई है, और इसी योजना के सामूहिक विवाह में होगी। दूल्हे का परिवार दूसरे राज्य का हो तो पूछ लें कि यह चलेगा या नहीं।
      cite: ["portal eligibility/6 444461fcc662-16", "portal eligibility/7 8663e4cbae64-13", "portal eligibility/9 e2726c9830e0-22", "portal eligibility/10 8b71f58f3b05-24", "portal eligibility/12 12176b2ae861-40"]
set_aside:
  - {cite: "portal eligibility/4 077c30ea3cfb-16", reason: names every category}
  - {cite: "portal eligibility/13 998e2e29d38c-20", reason: "says when a ceremony is held, and is given as a step"}

benefits:
  - kind: cash
    period: once
    text: {en: A cheque to the bride on the wedding day, hi: शादी के दिन दुल्हन को चेक}
    amounts:
      - {value: 49000, cite: "portal benefits/2 53d6859491cb-35"}
availability:
  - {status: open, since: 2006-04-01, cite: "portal open_date/1 aa0344d00523-3"}

steps:
  - en: Ask your municipal office or the district panchayat for the next date and the free form. A ceremony needs at least 5 couples.
    hi: नगर पालिका या ज़िला पंचायत से अगली तारीख पूछें और मुफ़्त फ़ॉर्म लें। आयोजन के लिए कम से कम 5 जोड़े चाहिए।
  - en: The bride and groom apply there together, 15 days before that date.
    hi: उस तारीख से 15 दिन पहले दूल्हा और दुल्हन वहीं मिलकर आवेदन करें।
  - en: If you are refused, you can appeal to the sub-divisional revenue officer.
    hi: आवेदन नामंज़ूर हो तो अनुविभागीय राजस्व अधिकारी के पास अपील कर सकते हैं।
offices: [municipality]
links:
  - {url: "https://socialjustice.mp.gov.in/schemes/view/SWhoak9tZGNSMnpISG9jbndQckN4UT09", label: {en: About the scheme, hi: योजना की जानकारी}}

typical: {state: madhya_pradesh, is_domiciled: true, wedding_in_family: true, is_bpl: true}
cases:
  - {name: a BPL family planning a wedding, expect: to_confirm, confirm_points: 2, amounts: [49000]}
  - {name: not on the BPL list, given: {is_bpl: false}, expect: to_confirm, confirm_points: 3}
  - {name: a migrant may be marrying a local bride, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 3}
  - {name: no wedding, given: {wedding_in_family: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
