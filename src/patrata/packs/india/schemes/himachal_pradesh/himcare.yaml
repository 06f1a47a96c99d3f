id: himcare
name: {en: HIMCARE, hi: हिमकेयर}
aliases: [Mukhya Mantri Himachal Health Care Scheme, Himcare card]
summary:
  en: Cashless hospital treatment for Himachal's families who are outside Ayushman Bharat. The card is free for some, and up to ₹1,000 a year for others.
  hi: आयुष्मान भारत से बाहर रह गए हिमाचल के परिवारों को अस्पताल में बिना पैसे दिए इलाज। कार्ड कुछ के लिए मुफ़्त है, बाकी के लिए साल के ₹1,000 तक लगते हैं।
category: health
authority: {en: "Health and Family Welfare Department, Himachal Pradesh", hi: "स्वास्थ्य एवं परिवार कल्याण विभाग, हिमाचल प्रदेश"}
applicants: [person, household]
excludes: [ab-pmjay]
state: himachal_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/himcare", copied: 2025-06}

when:
  all:
    - {fact: state, is: himachal_pradesh, cite: "portal eligibility/1 fdca778f354a-10"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/1 fdca778f354a-10"}
    - confirm:
        en: Your family is not covered by Ayushman Bharat.
        hi: आपका परिवार आयुष्मान भारत में शामिल नहीं है।
      cite: ["portal eligibility/2 326cac024d05-21", "portal exclusions/3 516d8c89b6f5-35", "portal exclusions/4 5e8782d6f22a-9"]
    - {fact: receives_service_pension, is: false, cite: ["portal exclusions/1 585a5b5513e8-22", "portal exclusions/2 1a0c1c34a56f-8"]}
    - any:
        - all:
            - {fact: household_government_job, is: false}
            - {fact: household_service_pension, is: false}
        - confirm:
            en: You are not a regular government employee or pensioner, or dependent on one. Contract, part-time, daily-wage and outsourced staff can join.
            hi: आप पक्के सरकारी कर्मचारी या पेंशनभोगी नहीं हैं, और न उन पर आश्रित हैं। ठेके, अंशकालिक, दिहाड़ी और आउटसोर्स कर्मचारी जुड़ सकते हैं।
      cite: ["portal exclusions/1 585a5b5513e8-22", "portal exclusions/2 1a0c1c34a56f-8", "portal details/15 c7182d27560c-16", "portal details/16 70fe9bedeb74-16", "portal details/17 76547b77a029-15", "portal details/18 e574809b311a-2"]
    - any:
        - {fact: is_bpl, is: true}
        - confirm:
            en: Ask whether your group can enrol. The official page both admits families above the poverty line and limits the scheme to listed groups, such as street vendors, MGNREGA workers and people over 70.
            hi: पूछ लें कि आपका वर्ग जुड़ सकता है या नहीं। सरकारी पेज गरीबी रेखा से ऊपर के परिवारों को भी पात्र बताता है, और योजना को रेहड़ी वालों, मनरेगा मज़दूरों और 70 से ऊपर के लोगों जैसे तय वर्गों तक सीमित भी बताता है।
      cite: ["portal eligibility/4 95f068d9f3bc-28", "portal exclusions/5 4b666a512acf-54"]
set_aside:
  - {cite: "portal eligibility/3 5658bf02e9be-6", reason: "the card is what applying gives, and is a step"}

benefits:
  - kind: insurance
    period: year
    per: household
    up_to: true
    text: {en: Hospital cover for a family of up to five, hi: पाँच लोगों तक के परिवार के लिए अस्पताल में इलाज का कवर}
    amounts:
      - {value: 500000, cite: "portal benefits/2 11af24d42005-25"}
availability:
  - {status: open, since: 2019-01-01, cite: "portal open_date/1 03cd952ce780-3"}

documents:
  needed: [ration_card]
  cite: "portal application/14 6d1f16f44715-15"
steps:
  - en: Apply on the scheme's website, or at a Lok Mitra Kendra, which may charge ₹50.
    hi: योजना की वेबसाइट पर आवेदन करें, या लोक मित्र केंद्र से, जहाँ ₹50 लग सकते हैं।
  - en: Pay any premium within 30 days. BPL families, registered vendors and those with 50 days of MGNREGA work pay nothing. Others pay ₹365 or ₹1,000 a year.
    hi: प्रीमियम बनता हो तो 30 दिन में भरें। बीपीएल परिवारों, पंजीकृत रेहड़ी वालों और मनरेगा में 50 दिन काम करने वालों को कुछ नहीं देना। बाकी को साल के ₹365 या ₹1,000 देने होते हैं।
  - en: Show your HIMCARE e-card at a listed hospital.
    hi: सूची वाले अस्पताल में अपना हिमकेयर ई-कार्ड दिखाएँ।
offices: [csc, listed_hospital]
links:
  - {url: "https://www.hpsbys.in/content/mmmn", label: {en: The scheme's website, hi: योजना की वेबसाइट}}

typical: {state: himachal_pradesh, is_domiciled: true, is_bpl: true, receives_service_pension: false, household_government_job: false, household_service_pension: false}
cases:
  - {name: a BPL family, expect: to_confirm, confirm_points: 1, amounts: [500000]}
  - {name: above the poverty line, given: {is_bpl: false}, expect: to_confirm, confirm_points: 2}
  - {name: a government job in the household, given: {household_government_job: true}, expect: to_confirm, confirm_points: 2}
  - {name: a pensioner in the household, given: {household_service_pension: true}, expect: to_confirm, confirm_points: 2}
  - {name: a government pensioner, given: {receives_service_pension: true, household_service_pension: true}, expect: not_eligible}
  - {name: lives in another state, given: {state: punjab}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
