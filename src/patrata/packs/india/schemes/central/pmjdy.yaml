id: pmjdy
name: {en: Pradhan Mantri Jan Dhan Yojana, hi: प्रधानमंत्री जन धन योजना}
aliases: [PMJDY, Jan Dhan account, zero balance account, जन धन खाता]
summary:
  en: A bank account that stays open with no money in it. It comes with a free RuPay card and accident cover.
  hi: ऐसा बैंक खाता जो बिना पैसे के भी चालू रहता है। साथ में मुफ़्त रुपे कार्ड और दुर्घटना बीमा मिलता है।
category: savings
authority: {en: Ministry of Finance, hi: वित्त मंत्रालय}
gateway: {grants: {fact: documents, has: bank_account}}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pmjdy", copied: 2025-06}
reported:
  papers:
    url: "https://www.republicworld.com/technology-news/apps/how-to-open-jan-dhan-yojana-account-eligibility-application-process.html"
    date: 2020-03-27
    text:
      en: Aadhaar, a voter ID or a job card will do. With none of them you can open a "small account".
      hi: आधार, वोटर कार्ड या जॉब कार्ड में से कोई भी चलेगा। कोई न हो तो "छोटा खाता" खुल सकता है।

when:
  all:
    - {fact: is_citizen, is: true, cite: "portal eligibility/1 dd7db4be20ae-7"}
    # The page says nothing about younger children.
    - any:
        - {fact: age, above: 10}
        - confirm:
            en: The bank agrees to open a Jan Dhan account for a child of 10 or younger, with a guardian.
            hi: बैंक 10 साल या उससे छोटे बच्चे का जन धन खाता अभिभावक के साथ खोलने को तैयार है।
      cite: "portal eligibility/2 f6fb77a8fcae-19"

benefits:
  - kind: service
    text: {en: An account with no minimum balance, hi: बिना न्यूनतम बैलेंस वाला खाता}
  - kind: insurance
    text: {en: Accident cover with the RuPay card of a new account, hi: नए खाते के रुपे कार्ड के साथ दुर्घटना बीमा}
    amounts:
      - {value: 200000, cite: "portal benefits/11 57a89ceffebb-29"}
  - kind: loan
    up_to: true
    text: {en: "Overdraft, which you must pay back", hi: "ओवरड्राफ़्ट, जो बाद में लौटाना होता है"}
    amounts:
      - {value: 10000, cite: "portal benefits/13 4050074c3edd-10"}
availability:
  - {status: open, since: 2014-08-28, cite: "portal open_date/1 e3d0cbe702ee-3"}

documents:
  needed: [identity_proof]
  sometimes: [mobile_number]
  cite: [reported papers, "portal application/11 432b44dd2b17-26"]
steps:
  - en: Print the account opening form from the Jan Dhan website, in Hindi or English, and fill it in.
    hi: जन धन की वेबसाइट से खाता खोलने का फ़ॉर्म हिंदी या अंग्रेज़ी में छपवाकर भरें।
  - en: Take it to a bank branch with your ID and mobile number. A child needs a guardian's help to run the account.
    hi: फ़ॉर्म, पहचान पत्र और मोबाइल नंबर लेकर बैंक शाखा जाएँ। बच्चे का खाता अभिभावक की मदद से चलता है।
  - en: If you have no ID, ask for a small account (chhota khata). Apply for an ID within 12 months to keep it going.
    hi: पहचान पत्र न हो तो छोटा खाता खोलने को कहें। उसे चालू रखने के लिए 12 महीने के भीतर पहचान पत्र का आवेदन कर दें।
offices: [bank]
links:
  - {url: "https://www.pmjdy.gov.in/", label: {en: Get the form, hi: फ़ॉर्म लें}}

typical: {age: 30, is_citizen: true}
cases:
  - {name: an adult citizen, as_of: 2026-01-01, expect: eligible, availability: open, amounts: [null, 200000, 10000]}
  - {name: a child of 11, given: {age: 11}, expect: eligible}
  - {name: the page does not address a child of 10, given: {age: 10}, expect: to_confirm}
  - {name: not a citizen, given: {is_citizen: false}, expect: not_eligible}
  - {name: citizenship not yet asked, without: [is_citizen], expect: needs_info, missing: [is_citizen]}
