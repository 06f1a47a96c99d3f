id: ksy
name: {en: Kanya Sumangala Yojana, hi: कन्या सुमंगला योजना}
aliases: [Mukhyamantri Kanya Sumangala Yojana, MKSY, Sumangala]
summary:
  en: Uttar Pradesh pays a girl in 6 stages, from birth until she starts a degree or diploma.
  hi: उत्तर प्रदेश में बेटी को जन्म से लेकर डिग्री या डिप्लोमा में दाखिले तक 6 किस्तों में पैसा मिलता है।
category: women
authority: {en: "Women and Child Development Department, Uttar Pradesh", hi: "महिला एवं बाल विकास विभाग, उत्तर प्रदेश"}
state: uttar_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ksy", copied: 2025-06}
reported:
  rise:
    url: "https://www.latestly.com/agency-news/india-news-up-grant-under-kanya-sumangala-yojana-increases-from-rs-15000-to-rs-25000-5762749.html"
    date: 2024-02-15
    text: {en: "From April 2024 the total is ₹25,000, up from ₹15,000.", hi: "अप्रैल 2024 से कुल रकम ₹15,000 से बढ़कर ₹25,000 हो गई है।"}

# The facts are the girl's own, not her parent's.
when:
  all:
    - {fact: state, is: uttar_pradesh, cite: "portal eligibility/1 f004919c916b-32"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: Your family can prove that it is settled in Uttar Pradesh. A ration card, Aadhaar, voter ID, or power or phone bill will do.
            hi: आपका परिवार उत्तर प्रदेश में बसे होने का सबूत दे सकता है। राशन कार्ड, आधार, वोटर आईडी, या बिजली या फ़ोन का बिल चलेगा।
      cite: "portal eligibility/1 f004919c916b-32"
    - any:
        - {fact: gender, is: female}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules speak only of women and girls. Ask whether you can apply as a transgender person.
                hi: नियमों में सिर्फ़ महिलाओं और लड़कियों की बात है। पूछ लें कि ट्रांसजेंडर होने पर आप आवेदन कर सकते हैं या नहीं।
      cite: "portal eligibility/3 9d8bb8096d06-17"
    - {fact: family_income, at_most: 300000, cite: "portal eligibility/2 a9e16176ab73-12"}
    - any:
        - fact: age
          below: 18
          found_only: the page speaks of a child and names no age
        - {fact: is_student, is: true}
      cite: "portal benefits/3 05a83881a365-90"
    - confirm:
        en: "You are at a paying stage: birth, the first year's vaccines, joining class 1, 6 or 9, or starting a degree or a diploma of 2 years or more after class 12."
        hi: "आप किसी किस्त वाले पड़ाव पर हैं: जन्म, पहले साल के टीके, कक्षा 1, 6 या 9 में दाखिला, या 12वीं के बाद डिग्री या कम से कम 2 साल के डिप्लोमा में दाखिला।"
      cite: "portal benefits/3 05a83881a365-90"
    - confirm:
        en: Your parents have at most 2 children, or 3 because the second birth was of twins.
        hi: आपके माता-पिता के ज़्यादा से ज़्यादा 2 बच्चे हैं, या दूसरी बार जुड़वाँ होने से 3 हैं।
      cite: "portal eligibility/3 da1c3479681e-86"

benefits:
  - kind: cash
    period: once
    up_to: true
    text: {en: "The total over all 6 stages, paid one stage at a time", hi: "सभी 6 किस्तों की कुल रकम, जो एक-एक पड़ाव पर मिलती है"}
    amounts:
      - {value: 15000, cite: "portal benefits/3 05a83881a365-90", found_only: the page gives six payments and not their sum}
      - {value: 25000, since: 2024-04-01, cite: reported rise}
availability:
  - {status: open, since: 2019-04-01, cite: "portal open_date/1 ab3fbfbc1f01-3"}

documents:
  needed: [aadhaar, mobile_number, address_proof]
  cite: ["portal application/9 29aa22d0ba7a-23", "portal eligibility/1 f004919c916b-32"]
steps:
  - en: Sign up on the scheme's Citizen Service Portal with an Aadhaar number and a mobile number.
    hi: योजना के नागरिक सेवा पोर्टल पर आधार और मोबाइल नंबर से पंजीकरण करें।
  - en: Log in with the ID sent to the phone, fill in the girl's form, add the documents and send it.
    hi: फ़ोन पर आई आईडी से लॉग इन करें, बेटी का फ़ॉर्म भरें, दस्तावेज़ जोड़ें और भेज दें।
links:
  - {url: "https://mksy.up.gov.in/women_welfare/index.php", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {state: uttar_pradesh, is_domiciled: true, gender: female, age: 0, is_student: false, family_income: 300000}
cases:
  - {name: a newborn girl on the income limit, as_of: 2024-04-01, expect: to_confirm, confirm_points: 2, amounts: [25000]}
  - {name: the total before the rise, as_of: 2024-03-31, expect: to_confirm, amounts: [15000]}
  - {name: a rupee over the income limit, given: {family_income: 300001}, expect: not_eligible}
  - {name: a boy, given: {gender: male}, expect: not_eligible}
  - {name: the rules do not address a transgender child, given: {gender: transgender}, expect: to_confirm, confirm_points: 3}
  - {name: out of school at 17, given: {age: 17}, expect: to_confirm}
  - {name: an adult who is not studying, given: {age: 18}, expect: not_eligible}
  - {name: starting college at 20, given: {age: 20, is_student: true}, expect: to_confirm}
  - {name: lives in another state, given: {state: bihar}, expect: not_eligible}
  - {name: a migrant family may hold the proof, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 3}
  - {name: income not yet asked, without: [family_income], expect: needs_info, missing: [family_income]}
