id: cmaay
name: {en: Chief Minister Arogya Arunachal Yojana, hi: मुख्यमंत्री आरोग्य अरुणाचल योजना}
aliases: [CMAAY, Arogya Arunachal, Arunachal health card]
summary:
  en: Cashless hospital care for Arunachal's tribal families, state government staff and some other residents.
  hi: अरुणाचल के जनजातीय परिवारों, राज्य कर्मचारियों और कुछ दूसरे निवासियों के लिए अस्पताल में कैशलेस इलाज।
category: health
authority: {en: "Health and Family Welfare Department, Arunachal Pradesh", hi: "स्वास्थ्य एवं परिवार कल्याण विभाग, अरुणाचल प्रदेश"}
state: arunachal_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/cmaay", copied: 2025-06}

when:
  all:
    - {fact: state, is: arunachal_pradesh, cite: "portal eligibility/1 2b66751ae4ca-19"}
    # The list reads as separate routes, since members of the state's tribes are "directly eligible".
    - any:
        - all:
            - {fact: social_category, is: st}
            - confirm:
                en: Your tribe is one of Arunachal Pradesh's Scheduled Tribes (APST).
                hi: आपकी जनजाति अरुणाचल प्रदेश की अनुसूचित जनजातियों (APST) में है।
          cite: ["portal eligibility/1 2b66751ae4ca-19", "portal eligibility/4 78e7e831419f-15"]
        - all:
            - {fact: household_government_job, is: true}
            - confirm:
                en: You work for the state government, or depend on someone who does.
                hi: आप राज्य सरकार के कर्मचारी हैं, या ऐसे कर्मचारी पर आश्रित हैं।
          cite: "portal eligibility/5 0e69b62a7dcf-22"
        - confirm:
            en: You are a lawful resident of Changlang, Lohit or Namsai district. Ask whether your community is covered, as the rules mention backward communities.
            hi: आप चांगलांग, लोहित या नामसाई ज़िले के वैध निवासी हैं। नियमों में पिछड़े समुदायों की बात है, इसलिए पूछ लें कि आपका समुदाय शामिल है या नहीं।
          cite: ["portal eligibility/2 256f0c12fa1b-16", "portal eligibility/3 177b7e4ad10e-12"]
set_aside:
  - {cite: "portal exclusions/1 668a7e8382be-6", reason: limits the treatment covered and not who can join}
  - {cite: "portal exclusions/2 d19649cd99bd-6", reason: limits the treatment covered and not who can join}
  - {cite: "portal exclusions/3 58bf60bb843c-36", reason: limits the treatment covered and not who can join}
  - {cite: "portal exclusions/4 a7e7491b610c-3", reason: limits the treatment covered and not who can join}
  - {cite: "portal exclusions/5 228dd7a08856-3", reason: limits the treatment covered and not who can join}
  - {cite: "portal exclusions/6 0dc7b4763594-5", reason: limits the treatment covered and not who can join}
  - {cite: "portal exclusions/7 61b43ea1f604-1", reason: limits the treatment covered and not who can join}
  - {cite: "portal exclusions/8 5304378d0078-1", reason: limits the treatment covered and not who can join}
  - {cite: "portal exclusions/9 2c0664862f23-3", reason: limits the treatment covered and not who can join}

benefits:
  - kind: insurance
    period: year
    per: household
    up_to: true
    text:
      en: Hospital stays, including for illnesses you already have. Some care is left out, such as outpatient visits, stays only for tests, most dental work, fertility care, vaccines, and illness from drink or drugs.
      hi: अस्पताल में भर्ती का इलाज, पुरानी बीमारियों का भी। कुछ इलाज शामिल नहीं हैं, जैसे ओपीडी, सिर्फ़ जाँच के लिए भर्ती, दाँतों का ज़्यादातर इलाज, बाँझपन का इलाज, टीके और नशे से हुई बीमारी।
    amounts:
      - {value: 500000, cite: "portal benefits/1 132cd8116b92-10"}

steps:
  - en: On the CMAAY site, go to Enrollment and choose Apply Online.
    hi: CMAAY की साइट पर Enrollment में जाकर Apply Online चुनें।
  - en: Fill in the form and upload your papers.
    hi: फ़ॉर्म भरें और कागज़ अपलोड करें।
  - en: Download your e-card once you are enrolled.
    hi: नाम जुड़ जाने पर अपना ई-कार्ड डाउनलोड करें।
links:
  - {url: "https://cmaay.com/", label: {en: Enrol online, hi: ऑनलाइन नाम जुड़वाएँ}}
  - {url: "https://cmaay.com/CMAAYeligibility.aspx", label: {en: Who can join, hi: कौन जुड़ सकता है}}

typical: {state: arunachal_pradesh, social_category: st, household_government_job: false}
cases:
  - {name: a tribal family, expect: to_confirm, amounts: [500000]}
  - {name: a state employee's family, given: {social_category: general, household_government_job: true}, expect: to_confirm}
  - {name: others depend on their district, given: {social_category: general}, expect: to_confirm, confirm_points: 1}
  - {name: lives in another state, given: {state: assam}, expect: not_eligible}
