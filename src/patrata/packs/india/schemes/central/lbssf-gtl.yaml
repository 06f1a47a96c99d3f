id: lbssf-gtl
name: {en: NSKFDC General Term Loan for Safai Karamcharis, hi: सफ़ाई कर्मचारियों के लिए एनएसकेएफ़डीसी मियादी कर्ज़}
aliases: [NSKFDC loan, safai karamchari loan, waste picker loan, सफ़ाई कर्मचारी लोन]
summary:
  en: A low-interest business loan for sanitation workers, waste pickers, manual scavengers and their adult dependants.
  hi: सफ़ाई कर्मचारियों, कचरा बीनने वालों, मैला ढोने वालों और उनके बालिग आश्रितों को कारोबार के लिए कम ब्याज पर कर्ज़।
category: business
narrow: 2
authority: {en: Ministry of Social Justice and Empowerment, hi: सामाजिक न्याय और अधिकारिता मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/lbssf-gtl", copied: 2025-06}

when:
  all:
    - {fact: age, at_least: 18, cite: "portal details/1 76f775bf5e59-26"}
    - any:
        - {fact: occupations, has: sanitation_worker}
        - all:
            - {fact: wants_business_support, is: true}
            - confirm:
                en: You pick waste or are a listed manual scavenger, or depend on a family member who does such work or sanitation work.
                hi: आप कचरा बीनते हैं या मैला ढोने वालों की सूची में हैं, या ऐसा काम या सफ़ाई का काम करने वाले परिजन पर आश्रित हैं।
      cite: ["portal eligibility/2 d0c42e8cd939-10", "portal definitions/8 d5b1cbd11fa0-53"]
set_aside:
  - {cite: "portal eligibility/1 f0c5a2a756e8-20", reason: "a heading"}
  - {cite: "portal eligibility/3 6ab29d351697-8", reason: "a route for societies and firms, not for a person"}
  - {cite: "portal eligibility/4 8c8462a1b037-10", reason: "a route for societies and firms, not for a person"}
  - {cite: "portal eligibility/5 5798abd835cf-59", reason: "a document, and listed as one"}
  - {cite: "portal eligibility/6 ba3abe14d346-57", reason: "waives the certificate, and is given as a step"}
  - {cite: "portal eligibility/7 22275f59a018-42", reason: "says who can sign the certificate"}

benefits:
  - kind: loan
    up_to: true
    text:
      en: A project can cost this much, and up to 90% of it is lent at 6% interest for up to 10 years. If it costs over ₹2 lakh, you put in at least 5%.
      hi: प्रोजेक्ट इतनी लागत तक का हो सकता है, जिसका 90% तक कर्ज़ 6% ब्याज पर 10 साल तक के लिए मिलता है। लागत ₹2 लाख से ज़्यादा हो तो कम से कम 5% आपको लगाना होता है।
    amounts:
      - {value: 1500000, cite: "portal benefits/2 ae4c44653a41-34"}
availability:
  - {status: open, since: 1997-10-01, cite: "portal open_date/1 e7867136e0dc-3"}

documents:
  needed: [work_proof]
  cite: "portal eligibility/5 5798abd835cf-59"
steps:
  - en: Get a certificate of the sanitation work from the sarpanch, a municipal officer or a revenue officer. Anyone on the state's list of manual scavengers needs none.
    hi: सरपंच, नगर पालिका अधिकारी या राजस्व अधिकारी से सफ़ाई के काम का प्रमाण पत्र लें। राज्य की मैला ढोने वालों की सूची में नाम हो तो इसकी ज़रूरत नहीं है।
  - en: Apply online, or at NSKFDC's partner agency or bank in your district. They check your business plan before lending.
    hi: ऑनलाइन, या अपने ज़िले में एनएसकेएफ़डीसी की साझेदार एजेंसी या बैंक में आवेदन करें। कर्ज़ देने से पहले वे कारोबार की योजना जाँचते हैं।
offices: [finance_corporation, bank]
links:
  - {url: "https://nskfdc.nic.in/en/node/add/loan-application", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}
  - {url: "https://nskfdc.nic.in/en/content/home/list-channelizing-agencies", label: {en: Find an agency, hi: एजेंसी खोजें}}

typical: {age: 30, occupations: [sanitation_worker], wants_business_support: false}
cases:
  - {name: a sanitation worker of 18, given: {age: 18}, expect: eligible, amounts: [1500000]}
  - {name: a year too young, given: {age: 17}, expect: not_eligible}
  - {name: may be a worker's dependant, given: {occupations: [], wants_business_support: true}, expect: to_confirm}
  - {name: domestic work does not count, given: {occupations: [domestic_worker]}, expect: not_eligible}
