id: nps-tsep
name:
  en: National Pension Scheme for Traders and Self-Employed Persons
  hi: व्यापारियों और स्वरोज़गार वालों के लिए राष्ट्रीय पेंशन योजना
aliases: [NPS Traders, vyapari pension, shopkeeper pension, व्यापारी पेंशन]
summary:
  en: Shopkeepers and small traders pay in a little every month while young, and get a fixed pension in old age.
  hi: दुकानदार और छोटे व्यापारी कम उम्र से हर महीने थोड़ा पैसा जमा करते हैं और बुढ़ापे में तय पेंशन पाते हैं।
category: pension
authority: {en: Ministry of Labour and Employment, hi: श्रम एवं रोज़गार मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/nps-tsep", copied: 2025-06}

when:
  all:
    - {fact: occupations, has: [business_owner, street_vendor], cite: "portal eligibility/1 13157d332a22-16"}
    - {fact: age, at_least: 18, at_most: 40, cite: "portal eligibility/2 e16dfa55fafb-12"}
    - {fact: has_provident_fund, is: false, cite: "portal exclusions/2 63d791bf4653-17"}
    - {fact: has_esi, is: false, cite: "portal exclusions/2 63d791bf4653-17"}
    - {fact: pays_income_tax, is: false, cite: "portal exclusions/3 6e38cce25133-3"}
    - fact: has_bank_account
      is: true
      cite: "portal application/3 9e1d1e7a6fff-38"
      remedy:
        text: {en: Open a savings or Jan Dhan account first., hi: पहले बचत खाता या जन धन खाता खुलवाएँ।}
        office: bank
    - confirm: {en: Your sales are no more than ₹1.5 crore a year., hi: आपकी सालाना बिक्री ₹1.5 करोड़ से ज़्यादा नहीं है।}
      cite: "portal eligibility/3 3e262d05ca1c-11"
    - confirm:
        en: You are not in NPS, Shram Yogi Maandhan, Kisan Maandhan or another pension plan that the central government pays into.
        hi: आप एनपीएस, श्रम योगी मानधन, किसान मानधन या ऐसी किसी पेंशन योजना में नहीं हैं जिसमें केंद्र सरकार पैसा डालती है।
      cite: ["portal exclusions/2 63d791bf4653-17", "portal exclusions/4 a4b7770c6e26-28"]
set_aside:
  - {cite: "portal exclusions/1 e00f5456aed5-5", reason: "a heading"}

benefits:
  - kind: savings
    period: month
    text:
      en: A pension from age 60, for paying in ₹55 to ₹200 a month until then. After your death, your husband or wife gets half.
      hi: 60 की उम्र से पेंशन, जिसके लिए तब तक हर महीने ₹55 से ₹200 जमा करने होते हैं। आपके बाद पति या पत्नी को आधी पेंशन मिलती है।
    amounts:
      - {value: 3000, cite: "portal details/3 e68345ac40cb-44"}
availability:
  - {status: open, since: 2019-01-01, cite: "portal open_date/1 03cd952ce780-3"}

documents:
  needed: [aadhaar, bank_account]
  cite: "portal application/3 9e1d1e7a6fff-38"
steps:
  - en: Take your Aadhaar and passbook to a Common Service Centre. You are asked for your yearly sales, GST number and nominee.
    hi: आधार और पासबुक लेकर जन सेवा केंद्र जाएँ। वहाँ सालाना बिक्री, जीएसटी नंबर और नॉमिनी का नाम पूछा जाता है।
  - en: Pay the first instalment in cash, and sign the form that lets the rest be taken from your account.
    hi: पहली किस्त नकद दें और आगे की किस्तें खाते से कटने के फ़ॉर्म पर दस्तखत करें।
  - en: Keep the Vyapari card, which has your pension account number.
    hi: व्यापारी कार्ड सँभालकर रखें, उस पर आपका पेंशन खाता नंबर होता है।
offices: [csc]
links:
  - {url: "https://labour.gov.in/nps-traders", label: {en: About the scheme, hi: योजना की जानकारी}}

typical:
  {occupations: [business_owner], age: 30, has_provident_fund: false, has_esi: false, pays_income_tax: false, documents: [bank_account]}
cases:
  - {name: a shopkeeper of 18, given: {age: 18}, expect: to_confirm, confirm_points: 2, amounts: [3000]}
  - {name: a year too young, given: {age: 17}, expect: not_eligible}
  - {name: at the upper limit, given: {age: 40}, expect: to_confirm}
  - {name: a year too old, given: {age: 41}, expect: not_eligible}
  - {name: a street vendor is a retailer too, given: {occupations: [street_vendor]}, expect: to_confirm}
  - {name: works for someone else, given: {occupations: [private_employee]}, expect: not_eligible}
  - {name: has a provident fund, given: {has_provident_fund: true}, expect: not_eligible}
  - {name: has ESI cover, given: {has_esi: true}, expect: not_eligible}
  - {name: pays income tax, given: {pays_income_tax: true}, expect: not_eligible}
  - {name: has no account yet, given: {documents: []}, expect: not_eligible}
