id: dysrhis
name: {en: Dr. YSR Aarogyasri, hi: डॉ. वाईएसआर आरोग्यश्री}
aliases: [Aarogyasri, Arogyasri, Andhra Pradesh health card]
summary:
  en: Cashless treatment at listed hospitals for families with a rice card or a modest income. Illnesses you already have count too, but some treatments are left out.
  hi: राइस कार्ड या कम आमदनी वाले परिवारों को सूची वाले अस्पतालों में बिना पैसे दिए इलाज। पुरानी बीमारियाँ भी शामिल हैं, पर कुछ इलाज इससे बाहर हैं।
category: health
authority: {en: "Health, Medical and Family Welfare Department, Andhra Pradesh", hi: "स्वास्थ्य, चिकित्सा एवं परिवार कल्याण विभाग, आंध्र प्रदेश"}
applicants: [person, household]
state: andhra_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/dysrhis", copied: 2025-06}

when:
  all:
    - {fact: state, is: andhra_pradesh, cite: "portal state/1 9bf12add2513-2"}
    # No fact names the rice card, so each route ends in a point to confirm.
    - any:
        - confirm:
            en: Your family has a rice card (white ration card), or qualifies for the state's pension card or Vidya and Vasathi Deevena card.
            hi: आपके परिवार के पास राइस कार्ड (सफ़ेद राशन कार्ड) है, या परिवार राज्य के पेंशन कार्ड या विद्या और वसति दीवेना कार्ड का पात्र है।
          cite: ["portal eligibility/1 e9e996ce3646-6", "portal eligibility/2 a088bb456f6f-19", "portal application/3 1f9261fdf1e6-25"]
        - all:
            - {fact: family_income, at_most: 500000, cite: ["portal eligibility/9 91ae02e15f49-16", "portal eligibility/10 7253ed72b8f4-24"]}
            - confirm:
                en: Without a rice card, your family must have no permanent government employee or government pensioner, and at most one car. It must hold under 12 acres of wet land, under 35 acres in all, and under 3,000 square feet of town property.
                hi: राइस कार्ड न हो, तो परिवार में कोई पक्का सरकारी कर्मचारी या सरकारी पेंशनभोगी न हो, और एक से ज़्यादा कार न हो। सिंचित ज़मीन 12 एकड़ से कम, कुल ज़मीन 35 एकड़ से कम और शहर की संपत्ति 3,000 वर्ग फ़ुट से कम हो।
              cite: ["portal eligibility/5 dd74bcc5e808-7", "portal eligibility/6 7ea573aeb02b-7", "portal eligibility/7 2e3586ff9dc8-7", "portal eligibility/12 a53e67b8266b-21", "portal eligibility/13 be256d5d800c-21", "portal eligibility/15 c5c8aed58f67-16", "portal eligibility/17 e54d5f8b984b-9"]
prefer:
  - {fact: family_income, at_most: 500000, cite: "portal eligibility/9 91ae02e15f49-16"}
set_aside:
  - {cite: "portal eligibility/3 bb7d7425c57d-8", reason: introduces the list}
  - {cite: "portal eligibility/4 789ad69c33ce-2", reason: a heading}
  - {cite: "portal eligibility/8 e22db8045933-5", reason: a heading}
  - {cite: "portal eligibility/11 c49de3d265fb-1", reason: a heading}
  - {cite: "portal eligibility/14 d318868e82d7-4", reason: a heading}
  - {cite: "portal eligibility/16 201443a35885-2", reason: a heading}
  - {cite: "portal eligibility/18 6b22fba1f484-12", reason: a link to the source}
  - {cite: "portal exclusions/1 4e58ef4d8791-10", reason: introduces the list}
  - {cite: "portal exclusions/2 cd8fa88295bc-3", reason: &uncovered "a treatment that is not covered, given as a step"}
  - {cite: "portal exclusions/3 571ea48acd9b-5", reason: *uncovered}
  - {cite: "portal exclusions/4 3fd6921aa090-6", reason: *uncovered}
  - {cite: "portal exclusions/5 a7a23d32156c-1", reason: *uncovered}
  - {cite: "portal exclusions/6 018f547ded34-1", reason: *uncovered}
  - {cite: "portal exclusions/7 3a5c49519dd2-5", reason: *uncovered}
  - {cite: "portal exclusions/8 d6fb1bf2d393-4", reason: *uncovered}
  - {cite: "portal exclusions/9 a0f0934bfa07-1", reason: *uncovered}
  - {cite: "portal exclusions/10 563fbc71373d-2", reason: *uncovered}
  - {cite: "portal exclusions/11 2b2dde3ad0e1-1", reason: *uncovered}
  - {cite: "portal exclusions/12 8e91610afd9f-2", reason: *uncovered}
  - {cite: "portal exclusions/13 661cfe3190d2-1", reason: *uncovered}
  - {cite: "portal exclusions/14 3630688f5fa3-1", reason: *uncovered}

benefits:
  - kind: insurance
    period: year
    up_to: true
    text: {en: "Hospital treatment for the whole family, with tests, medicines and meals", hi: "पूरे परिवार का अस्पताल में इलाज, जाँच, दवा और खाने के साथ"}
    amounts:
      - {value: 500000, cite: "portal benefits/4 fd30e6e91081-20"}
availability:
  - {status: open, since: 2007-01-01, cite: "portal open_date/1 50c2557af883-3"}

steps:
  - en: With a white ration card you are already covered. Other families apply on the scheme's website.
    hi: सफ़ेद राशन कार्ड है, तो आप पहले से शामिल हैं। बाकी परिवार योजना की वेबसाइट पर आवेदन करें।
  - en: Take your card and medical reports to the Arogya Mithra at a government hospital or health centre. In an emergency, go straight to a listed hospital.
    hi: कार्ड और इलाज के कागज़ लेकर सरकारी अस्पताल या स्वास्थ्य केंद्र में आरोग्य मित्र से मिलें। इमरजेंसी में सीधे सूची वाले अस्पताल जाएँ।
  - en: Ask whether your treatment is covered. The page leaves out knee replacement, heart and liver transplants, heart-assist devices, bone marrow and gamma-knife treatment, jaundice, gastroenteritis, and infections such as TB, HIV, malaria, leprosy and filaria.
    hi: पूछ लें कि आपका इलाज शामिल है या नहीं। घुटना बदलना, दिल और लिवर का प्रत्यारोपण, दिल के सहायक उपकरण, बोन मैरो और गामा-नाइफ़ का इलाज, पीलिया, उल्टी-दस्त, और टीबी, एचआईवी, मलेरिया, कुष्ठ, फ़ाइलेरिया जैसे संक्रमण बाहर बताए गए हैं।
offices: [hospital, listed_hospital]
links:
  - {url: "https://app.ysraarogyasri.ap.gov.in/ASRI/", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {state: andhra_pradesh, family_income: 500000}
cases:
  - {name: a family on the income limit, expect: to_confirm, preferences_met: 1, amounts: [500000]}
  - {name: over the limit only a card helps, given: {family_income: 500001}, expect: to_confirm, confirm_points: 1, preferences_met: 0}
  - {name: lives in another state, given: {state: telangana}, expect: not_eligible}
