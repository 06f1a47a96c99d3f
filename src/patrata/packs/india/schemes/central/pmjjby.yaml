id: pmjjby
name: {en: Pradhan Mantri Jeevan Jyoti Bima Yojana, hi: प्रधानमंत्री जीवन ज्योति बीमा योजना}
aliases: [PMJJBY, Jeevan Jyoti, life insurance, jeevan bima]
summary:
  en: Life insurance through your bank or post office account. You pay ₹436 a year.
  hi: बैंक या डाकघर के खाते से मिलने वाला जीवन बीमा। इसके लिए साल में ₹436 देने होते हैं।
category: insurance
authority: {en: Ministry of Finance, hi: वित्त मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pmjjby", copied: 2025-06}

when:
  all:
    - {fact: age, at_least: 18, at_most: 50, cite: "portal eligibility/1 8c0735c2783f-12"}
    - fact: has_bank_account
      is: true
      cite: "portal eligibility/2 b8e79ecbaab8-10"
      remedy:
        text:
          en: Open a savings account first. A Jan Dhan account needs no balance.
          hi: पहले बचत खाता खुलवाएँ। जन धन खाते में पैसा रखना ज़रूरी नहीं है।
        office: bank

benefits:
  - kind: insurance
    text: {en: "Paid if you die, whatever the cause", hi: "किसी भी वजह से मृत्यु होने पर मिलने वाली रकम"}
    amounts:
      - {value: 200000, cite: "portal benefits/1 2715b160d2dd-23"}
availability:
  - {status: open, since: 2015-05-09, cite: "portal open_date/1 b3a8c05cac75-3"}

steps:
  - en: Fill in the consent form and hand it in where you have your account. You can also join through net banking.
    hi: सहमति फ़ॉर्म भरकर वहाँ जमा करें जहाँ आपका खाता है। नेट बैंकिंग से भी जुड़ सकते हैं।
  - en: Keep the slip that you get back, since it is your proof of insurance. For the first 30 days only accidents are covered.
    hi: जो पर्ची मिले उसे सँभालकर रखें, वही बीमे का सबूत है। पहले 30 दिन सिर्फ़ दुर्घटना से हुई मृत्यु पर पैसा मिलता है।
  - en: Leave ₹436 in the account every year. It is taken out automatically to renew the cover.
    hi: हर साल खाते में ₹436 रखें। बीमा आगे बढ़ाने के लिए यह रकम अपने आप कटती है।
offices: [bank, post_office]
links:
  - {url: "https://www.jansuraksha.gov.in/Files/PMJJBY/English/ApplicationForm.pdf", label: {en: Consent form, hi: सहमति फ़ॉर्म}}

typical: {age: 18, documents: [bank_account]}
cases:
  - {name: eighteen with an account, expect: eligible, amounts: [200000]}
  - {name: a year too young, given: {age: 17}, expect: not_eligible}
  - {name: fifty can still join, given: {age: 50}, expect: eligible}
  - {name: a year too old, given: {age: 51}, expect: not_eligible}
  - {name: has no account yet, given: {documents: []}, expect: not_eligible}
  - {name: age not yet asked, without: [age], expect: needs_info, missing: [age]}
