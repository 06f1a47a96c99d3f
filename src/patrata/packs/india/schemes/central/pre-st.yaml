id: pre-st
name:
  en: Pre-Matric Scholarship for ST Students
  hi: अनुसूचित जनजाति के विद्यार्थियों के लिए प्री-मैट्रिक छात्रवृत्ति
aliases: [ST pre matric scholarship, tribal scholarship class 9 and 10, adivasi chhatravritti]
summary:
  en: Money for Scheduled Tribe pupils from low-income families in the two years before matric.
  hi: मैट्रिक से पहले के दो साल में कम आमदनी वाले परिवारों के अनुसूचित जनजाति के बच्चों को मदद।
authority: {en: Ministry of Tribal Affairs, hi: जनजातीय कार्य मंत्रालय}
category: education

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pre-st", copied: 2025-06}

when:
  all:
    - {fact: is_student, is: true, cite: "portal eligibility/1 cb6d1b49b9d5-15"}
    - {fact: course, is: class_9_to_10, cite: "portal eligibility/1 cb6d1b49b9d5-15"}
    - {fact: social_category, is: st, cite: "portal eligibility/2 959be97100a5-7"}
    - any:
        - {fact: family_income, at_most: 250000}
        - confirm:
            en: "Leaving out others at home, your parents' or guardian's income is within the limit."
            hi: "घर के बाकी लोगों को छोड़ दें, तो आपके माता-पिता या अभिभावक की आमदनी सीमा के अंदर है।"
      cite: "portal eligibility/3 3f6a2cd386d0-21"
    # The description gives a lower limit than the eligibility text.
    - any:
        - {fact: family_income, at_most: 200000, cite: "portal details/2 6add141a59ce-16"}
        - confirm:
            en: The official page gives both ₹2 lakh and ₹2.5 lakh as the income limit. Ask your school which applies.
            hi: सरकारी पेज पर आमदनी की सीमा ₹2 लाख और ₹2.5 लाख दोनों लिखी है। स्कूल से पूछें कि कौन-सी लागू है।
          cite: ["portal details/2 6add141a59ce-16", "portal eligibility/3 3f6a2cd386d0-21"]
    - confirm:
        en: You study full time at a government or recognised school, and are not repeating this class.
        hi: आप सरकारी या मान्यता प्राप्त स्कूल में नियमित पढ़ते हैं, और यह कक्षा दोबारा नहीं पढ़ रहे हैं।
      cite: ["portal details/1 01fd1daac81c-43", "portal details/6 5ffc19ce5a64-14"]
    - confirm:
        en: You hold no other government scholarship.
        hi: आपको कोई और सरकारी छात्रवृत्ति नहीं मिल रही है।
      cite: "portal eligibility/4 acfe7f5e9976-13"

benefits:
  - kind: cash
    period: month
    up_to: true
    text:
      en: Paid for 10 months of the year. The top rate is for hostellers; day scholars get ₹225. Pupils with a disability at unaided private schools get extra.
      hi: साल में 10 महीने मिलती है। सबसे ऊँची दर हॉस्टल वालों की है; घर से पढ़ने वालों को ₹225। बिना सरकारी मदद वाले प्राइवेट स्कूलों के दिव्यांग बच्चों को अलग भत्ता मिलता है।
    amounts:
      - {value: 525, cite: "portal benefits/1 c93cce447228-17"}
  - kind: cash
    period: year
    text:
      en: Book grant. Hostellers get ₹1,000.
      hi: किताबों का पैसा। हॉस्टल वालों को ₹1,000।
    amounts:
      - {value: 750, cite: "portal benefits/2 b48448382530-18"}
availability:
  - {status: open, since: 2012-01-01, cite: "portal open_date/1 6a43f0f39eeb-3"}

steps:
  - en: Get the form from your home state government's website and fill it in.
    hi: अपने मूल राज्य की सरकारी वेबसाइट से फ़ॉर्म लेकर भरें।
  - en: Give it to your head teacher, who sends it on to the block or district.
    hi: फ़ॉर्म प्रधानाध्यापक को दें। वे इसे ब्लॉक या ज़िले में भेजेंगे।
offices: [school]

typical: {social_category: st, is_student: true, course: class_9_to_10, family_income: 200000}
cases:
  - {name: a class 9 pupil at the lower limit, expect: to_confirm, confirm_points: 2, amounts: [525, 750]}
  - {name: between the two limits, given: {family_income: 200001}, expect: to_confirm, confirm_points: 3}
  - {name: at the higher limit, given: {family_income: 250000}, expect: to_confirm, confirm_points: 3}
  - {name: over both limits, given: {family_income: 250001}, expect: to_confirm, confirm_points: 4}
  - {name: still in class 8, given: {course: class_6_to_8}, expect: not_eligible}
  - {name: from another category, given: {social_category: sc}, expect: not_eligible}
  - {name: no longer studying, given: {is_student: false}, expect: not_eligible}
