id: pmuy2
name: {en: Pradhan Mantri Ujjwala Yojana 2.0, hi: प्रधानमंत्री उज्ज्वला योजना 2.0}
aliases: [Ujjwala, PMUY, free gas connection, उज्ज्वला गैस]
summary:
  en: A free cooking gas connection, in a woman's name, for a poor household that has none.
  hi: जिस गरीब परिवार में रसोई गैस नहीं है, उसे महिला के नाम पर मुफ़्त कनेक्शन।
category: food
authority: {en: Ministry of Petroleum and Natural Gas, hi: पेट्रोलियम और प्राकृतिक गैस मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pmuy2", copied: 2025-06}
reported:
  terms:
    url: "https://www.etvbharat.com/en/!business/govt-approves-release-of-25-lakh-additional-lpg-connection-under-ujjwala-enn25092205851"
    date: 2025-09-22
    text:
      en: "For 2025-26 the connection is worth ₹2,050, and 9 refills a year cost ₹300 less each. Applicants sign a declaration of poverty."
      hi: "2025-26 में कनेक्शन के लिए ₹2,050 की मदद है, और साल में 9 सिलेंडरों पर ₹300-₹300 की छूट। आवेदक को गरीबी का घोषणा पत्र देना होता है।"
  papers:
    url: "https://pmuy.gov.in/faq.html"
    text: {en: The documents that gas agencies usually ask for., hi: वे दस्तावेज़ जो गैस एजेंसी आम तौर पर माँगती है।}

when:
  all:
    - any:
        - {fact: gender, is: female}
        - all:
            - {fact: gender, is: transgender}
            - confirm:
                en: The rules mention only women. Ask whether you can apply as a transgender person.
                hi: नियमों में सिर्फ़ महिलाओं का ज़िक्र है। पूछ लें कि ट्रांसजेंडर होने पर आप आवेदन कर सकते हैं या नहीं।
      cite: "portal eligibility/1 49e4a4a3be86-9"
    - {fact: age, at_least: 18, cite: "portal eligibility/12 408b4cb64900-8"}
    - {fact: has_lpg_connection, is: false, cite: "portal eligibility/13 2efe7653b741-12"}
    - any:
        - all:
            - {fact: social_category, is: [sc, st], cite: "portal eligibility/2 fa58a2e99d3d-4"}
            # The scheme is for poor households, and applicants are reported to declare it. Others get the point below.
            - {fact: is_bpl, is: true, cite: "portal details/2 e01fdd2bb18d-32"}
        - {fact: ration_card, is: antyodaya, cite: "portal eligibility/6 2c6c8ed4bdc1-4"}
        - confirm:
            en: You can sign the 14-point declaration that your household is poor, or it is on the SECC survey list, has a PM Awas (Gramin) house, or is a most backward class, tea garden, forest or island household.
            hi: आप परिवार के गरीब होने का 14 बिंदुओं वाला घोषणा पत्र दे सकती हैं, या आपका परिवार एसईसीसी सर्वे की सूची में है, उसे पीएम आवास (ग्रामीण) मिला है, या वह अति पिछड़े वर्ग, चाय बागान, जंगल या द्वीप का परिवार है।
          cite: ["portal eligibility/4 41d960f98b32-8", "portal eligibility/7 b1694b123629-26"]
prefer:
  - {fact: is_bpl, is: true, cite: "portal details/2 e01fdd2bb18d-32"}

benefits:
  - kind: in_kind
    period: once
    per: household
    text:
      en: A connection with a 14.2 kg cylinder. The stove and first refill are free too.
      hi: 14.2 किलो के सिलेंडर वाला कनेक्शन। चूल्हा और पहली रिफ़िल भी मुफ़्त।
    amounts:
      - {value: 1600, cite: "portal benefits/1 fb8d0ff68f1a-27"}
      - {value: 2050, since: 2025-04-01, cite: reported terms}
  - kind: in_kind
    period: year
    per: household
    up_to: true
    text: {en: "Cheaper refills (reported for 2025-26: ₹300 off each of 9)", hi: "सस्ती रिफ़िल (खबरों के अनुसार 2025-26 में 9 सिलेंडरों पर ₹300 प्रति सिलेंडर छूट)"}
    amounts:
      - {value: 2700, since: 2025-04-01, until: 2026-03-31, cite: reported terms}
availability:
  - status: open
    note: {en: The terms for 2026-27 are not confirmed., hi: 2026-27 की शर्तों की पुष्टि नहीं हुई है।}
    cite: reported terms

documents:
  needed: [aadhaar, identity_proof, address_proof, photo, bank_account]
  sometimes: [ration_card, bpl_card]
  cite: ["portal application/7 dcd21d18662a-15", reported papers]
steps:
  - en: Get the KYC form from a gas agency, or fill it in on the Ujjwala website.
    hi: गैस एजेंसी से केवाईसी फ़ॉर्म लें, या उज्ज्वला की वेबसाइट पर भरें।
  - en: Add the Aadhaar of every adult at home, and a ration card or other family paper. Migrants can declare their own address and family.
    hi: घर के सभी वयस्कों के आधार और राशन कार्ड या परिवार का कोई और कागज़ लगाएँ। प्रवासी अपना पता और परिवार खुद लिखकर दे सकते हैं।
  - en: Take it all to the agency, and sign the declaration of poverty there.
    hi: सब कुछ लेकर एजेंसी जाएँ और वहाँ गरीबी के घोषणा पत्र पर दस्तखत करें।
offices: [gas_agency]
links:
  - {url: "https://www.pmuy.gov.in", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {gender: female, age: 18, has_lpg_connection: false, social_category: sc, ration_card: priority, is_bpl: true}
cases:
  - {name: a Scheduled Caste woman of 18, as_of: 2025-10-01, expect: eligible, preferences_met: 1, amounts: [2050, 2700]}
  - {name: off the BPL list she must be able to declare poverty, given: {is_bpl: false}, expect: to_confirm, confirm_points: 1, preferences_met: 0}
  - {name: the terms before the rise, as_of: 2025-03-31, expect: eligible, amounts: [1600, null]}
  - {name: the refill subsidy is not known for later years, as_of: 2026-04-01, expect: eligible, amounts: [2050, null]}
  - {name: a girl of 17, given: {age: 17}, expect: not_eligible}
  - {name: a man, given: {gender: male}, expect: not_eligible}
  - {name: the rules do not address a transgender person, given: {gender: transgender}, expect: to_confirm}
  - {name: the household already has gas, given: {has_lpg_connection: true}, expect: not_eligible}
  - {name: an Antyodaya card is enough, given: {social_category: general, ration_card: antyodaya}, expect: eligible}
  - {name: other poor households sign a declaration, given: {social_category: obc, is_bpl: true}, expect: to_confirm, preferences_met: 1}
  - {name: gas not yet asked about, without: [has_lpg_connection], expect: needs_info, missing: [has_lpg_connection]}
