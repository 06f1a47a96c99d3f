id: smtwoc
name: {en: Motorised Three-Wheeler for Disabled People (Andhra Pradesh), hi: दिव्यांगों के लिए मोटर वाली तिपहिया (आंध्र प्रदेश)}
aliases: [APDASCAC three wheeler, motorized tricycle]
summary:
  en: An adapted three-wheeler for a student or worker with a severe disability of movement.
  hi: चलने-फिरने की गंभीर दिव्यांगता वाले छात्र या कामकाजी व्यक्ति को उसकी ज़रूरत के हिसाब से बनी तिपहिया गाड़ी।
category: disability
authority: {en: Andhra Pradesh Differently Abled and Senior Citizens Assistance Corporation, hi: आंध्र प्रदेश दिव्यांग एवं वरिष्ठ नागरिक सहायता निगम}
state: andhra_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/smtwoc", copied: 2026-01}

when:
  all:
    - {fact: state, is: andhra_pradesh, cite: "portal state/1 9bf12add2513-2"}
    - {fact: age, at_least: 18, at_most: 45, cite: "portal eligibility/1 102c6ba379b3-11"}
    - {fact: disability_percent, at_least: 70, cite: "portal eligibility/2 0c0018efa5a6-11"}
    - {fact: family_income, at_most: 300000, cite: "portal eligibility/3 3eec41db366a-11"}
    # The page lists study and work one after the other. They are read as alternatives.
    - any:
        - {fact: course, is: [degree, postgraduate, research], cite: "portal eligibility/4 3840c93610fc-13"}
        - all:
            - {fact: education, at_least: class_10}
            - confirm:
                en: You have worked for at least a year, for pay or for yourself. Farming counts.
                hi: आप कम से कम एक साल से नौकरी, मज़दूरी या अपना काम कर रहे हैं। खेती भी गिनी जाती है।
          cite: "portal eligibility/5 eea1e9ca55de-33"
    - confirm:
        en: Your disability is orthopaedic, and you have never had this vehicle. Ask whether regular study or work is enough, as the page lists both.
        hi: आपकी दिव्यांगता अस्थि संबंधी है, और यह गाड़ी आपको पहले नहीं मिली। पूछ लें कि नियमित पढ़ाई या काम में से एक काफ़ी है या नहीं, क्योंकि नियमों में दोनों लिखे हैं।
      cite: ["portal details/1 684ca9f4a75c-37", "portal eligibility/4 3840c93610fc-13", "portal eligibility/5 eea1e9ca55de-33", "portal eligibility/7 844dd33acb71-11"]
set_aside:
  - {cite: "portal eligibility/6 5dac5e2fc7b6-32", reason: "a duty after selection, given as a step"}

benefits:
  - kind: in_kind
    text: {en: A motorised three-wheeler adapted for you, hi: आपके हिसाब से बनी मोटर वाली तिपहिया}

steps:
  - en: Watch for the newspaper notice. Only then can you apply, under APDASCAC Schemes on the corporation's website.
    hi: अखबार में सूचना पर नज़र रखें। उसके बाद ही निगम की वेबसाइट पर APDASCAC Schemes में आवेदन हो सकता है।
  - en: If you are chosen, get a licence to drive an adapted vehicle within two months.
    hi: चुने जाने पर दो महीने के अंदर ऐसी गाड़ी चलाने का लाइसेंस बनवाएँ।
links:
  - {url: "https://apdascac.ap.gov.in", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {state: andhra_pradesh, age: 18, has_disability: true, disability_percent: 70, family_income: 300000, course: degree, education: class_12}
cases:
  - {name: a degree student on every limit, expect: to_confirm, confirm_points: 1}
  - {name: aged 17, given: {age: 17}, expect: not_eligible}
  - {name: aged 45, given: {age: 45}, expect: to_confirm}
  - {name: aged 46, given: {age: 46}, expect: not_eligible}
  - {name: disability of 69%, given: {disability_percent: 69}, expect: not_eligible}
  - {name: over the income limit, given: {family_income: 300001}, expect: not_eligible}
  - {name: passed class 10 and may be working, given: {course: none, education: class_10}, expect: to_confirm, confirm_points: 2}
  - {name: left after class 8, given: {course: none, education: class_8}, expect: not_eligible}
  - {name: lives in another state, given: {state: telangana}, expect: not_eligible}
