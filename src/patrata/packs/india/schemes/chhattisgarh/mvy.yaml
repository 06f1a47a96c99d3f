id: mvy
name: {en: Mahtari Vandan Yojana, hi: महतारी वंदन योजना}
aliases: [Mahatari Vandan, Mahtari Vandana, महतारी वंदना]
summary:
  en: Monthly money for women in Chhattisgarh who are married, widowed, divorced or deserted.
  hi: छत्तीसगढ़ की शादीशुदा, विधवा, तलाकशुदा या पति से छोड़ी गई महिलाओं को हर महीने पैसा।
category: women
authority: {en: "Women and Child Development Department, Chhattisgarh", hi: "महिला एवं बाल विकास विभाग, छत्तीसगढ़"}
state: chhattisgarh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mvy", copied: 2025-06}

when:
  all:
    - {fact: state, is: chhattisgarh, cite: "portal eligibility/1 f93af73d2062-8"}
    - any:
        - {fact: is_domiciled, is: true}
        - confirm:
            en: "The office counts you as a resident, though your permanent home is in another state."
            hi: "आपका स्थायी घर दूसरे राज्य में है, फिर भी दफ़्तर आपको यहाँ का निवासी मानता है।"
      cite: "portal eligibility/1 f93af73d2062-8"
    - any:
        - {fact: gender, is: female}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules speak only of women and girls. Ask whether you can apply as a transgender person.
                hi: नियमों में सिर्फ़ महिलाओं और लड़कियों की बात है। पूछ लें कि ट्रांसजेंडर होने पर आप आवेदन कर सकते हैं या नहीं।
      cite: "portal eligibility/2 f97c7971f087-7"
    - {fact: marital_status, is: [married, widowed, divorced, separated], cite: ["portal eligibility/2 f97c7971f087-7", "portal eligibility/4 5cd012ccc557-10"]}
    - {fact: age, at_least: 21, cite: "portal eligibility/3 378259c5601b-19"}
    - any:
        - {fact: age, is_not: 21}
        - confirm: {en: You had turned 21 by 1 January this year., hi: आप इस साल 1 जनवरी तक 21 साल की हो चुकी थीं।}
      cite: "portal eligibility/3 378259c5601b-19"
    - {fact: household_pays_income_tax, is: false, cite: "portal exclusions/1 67caaaf8ea93-14"}
    - any:
        - {fact: household_government_job, is: false}
        - confirm:
            en: Nobody in your family holds a class 1, 2 or 3 government post, even a temporary or contract one.
            hi: आपके परिवार में कोई वर्ग 1, 2 या 3 के सरकारी पद पर नहीं है, अस्थायी या संविदा पर भी नहीं।
      cite: "portal exclusions/2 c20f64959ca6-42"
    - any:
        - {fact: household_high_office, is: false}
        - confirm:
            en: Nobody in your family is or was an MP, an MLA, or the head or deputy head of a government board, corporation or council.
            hi: आपके परिवार में कोई सांसद, विधायक, या सरकारी बोर्ड, निगम या मंडल का अध्यक्ष या उपाध्यक्ष न है, न रहा है।
      cite: ["portal exclusions/3 546ebcbbde2e-26", "portal exclusions/4 6161bccd636e-34"]
    - confirm:
        en: Applications have a last date. Ask at the panchayat or ward whether new ones are being taken.
        hi: आवेदन की आखिरी तारीख होती है। पंचायत या वार्ड में पूछ लें कि अभी नए आवेदन लिए जा रहे हैं या नहीं।
      cite: "portal application/12 4887e742664d-20"

benefits:
  - kind: cash
    period: month
    text: {en: "Paid to your bank account. If you get a social pension, you get only what brings it up to this amount.", hi: "बैंक खाते में। सामाजिक पेंशन मिलती हो तो सिर्फ़ उतना मिलता है जिससे कुल रकम इतनी हो जाए।"}
    amounts:
      - {value: 1000, cite: "portal benefits/1 7eae2e5414fc-9"}

documents:
  needed: [voter_id, bank_account, aadhaar_seeding]
  cite: ["portal details/3 fac28118874a-13", "portal benefits/3 b69daefad8b0-16"]
steps:
  - en: Register on the Mahtari Vandan portal with your voter ID number.
    hi: वोटर आईडी नंबर से महतारी वंदन पोर्टल पर पंजीकरण करें।
  - en: Log in, fill in the form, upload your papers and note the application number.
    hi: लॉग इन करके फ़ॉर्म भरें, कागज़ अपलोड करें और आवेदन नंबर लिख लें।
  - en: After the last date, look for your name on the list at the panchayat or ward office.
    hi: आखिरी तारीख के बाद पंचायत या वार्ड दफ़्तर में लगी सूची में अपना नाम देखें।
offices: [gram_panchayat, ward_office]
links:
  - {url: "https://cgwcd.gov.in/%E0%A4%AE%E0%A4%B9%E0%A4%A4%E0%A4%BE%E0%A4%B0%E0%A5%80-%E0%A4%B5%E0%A4%82%E0%A4%A6%E0%A4%A8-%E0%A4%AF%E0%A5%8B%E0%A4%9C%E0%A4%A8%E0%A4%BE-0", label: {en: About the scheme, hi: योजना की जानकारी}}

typical:
  state: chhattisgarh
  is_domiciled: true
  gender: female
  marital_status: married
  age: 22
  household_pays_income_tax: false
  household_government_job: false
  household_high_office: false
cases:
  - {name: a married woman of 22, expect: to_confirm, confirm_points: 1, amounts: [1000]}
  - {name: at 21 the birthday matters, given: {age: 21}, expect: to_confirm, confirm_points: 2}
  - {name: aged 20, given: {age: 20}, expect: not_eligible}
  - {name: a widow, given: {marital_status: widowed}, expect: to_confirm}
  - {name: divorced, given: {marital_status: divorced}, expect: to_confirm}
  - {name: deserted, given: {marital_status: separated}, expect: to_confirm}
  - {name: never married, given: {marital_status: never_married}, expect: not_eligible}
  - {name: a man, given: {gender: male}, expect: not_eligible}
  - {name: the rules do not address a transgender person, given: {gender: transgender}, expect: to_confirm, confirm_points: 2}
  - {name: a taxpayer at home, given: {household_pays_income_tax: true}, expect: not_eligible}
  - {name: a government job may be class 4, given: {household_government_job: true}, expect: to_confirm, confirm_points: 2}
  - {name: a high post may not be a listed one, given: {household_high_office: true}, expect: to_confirm, confirm_points: 2}
  - {name: lives in another state, given: {state: gujarat}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: to_confirm, confirm_points: 2}
