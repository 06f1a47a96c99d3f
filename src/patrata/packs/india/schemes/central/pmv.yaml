id: pmv
name: {en: PM Vishwakarma, hi: पीएम विश्वकर्मा}
aliases: [Vishwakarma Yojana, PM Vishwakarma toolkit, artisan loan, विश्वकर्मा योजना]
summary:
  en: Tools, paid training and low-interest loans for people who work for themselves in a traditional craft.
  hi: पारंपरिक हुनर का अपना काम करने वालों के लिए औज़ार, भत्ते के साथ ट्रेनिंग और कम ब्याज पर कर्ज़।
category: business
authority: {en: "Ministry of Micro, Small and Medium Enterprises", hi: "सूक्ष्म, लघु और मध्यम उद्यम मंत्रालय"}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pmv", copied: 2025-06}

when:
  all:
    - {fact: age, at_least: 18, cite: "portal eligibility/4 1f6804ef8694-18"}
    # The page does not name the 18 trades, and a craft worker may describe the work in any of these ways.
    - {fact: occupations, has: [artisan, weaver, artist, construction_worker, street_vendor, business_owner], cite: "portal eligibility/1 2584c62a375e-13"}
    - confirm:
        en: You now work for yourself, with your hands and tools, in one of the 18 traditional trades on the scheme's list.
        hi: आप अभी योजना की सूची के 18 पारंपरिक कामों में से कोई एक, हाथ और औज़ारों से, अपने रोज़गार के तौर पर करते हैं।
      cite: ["portal eligibility/1 2584c62a375e-13", "portal eligibility/2 c561c445b9de-14", "portal eligibility/3 90fca4403a13-18", "portal eligibility/5 28ca110b809f-14"]
    - confirm:
        en: For 5 years you have taken no business loan under a government scheme, such as Mudra, PM SVANidhi or PMEGP.
        hi: आपने पिछले 5 साल में मुद्रा, पीएम स्वनिधि या पीएमईजीपी जैसी किसी सरकारी योजना से कारोबार का कर्ज़ नहीं लिया है।
      cite: "portal eligibility/6 845842da1aa7-35"
    - confirm:
        en: Nobody else in your family has joined PM Vishwakarma.
        hi: आपके परिवार का कोई और सदस्य पीएम विश्वकर्मा से नहीं जुड़ा है।
      cite: "portal eligibility/7 fa5cc2eeba39-16"
    - {fact: occupations, lacks: government_employee, cite: "portal exclusions/1 952797be22f9-13"}
    # The page does not define a family, which may be narrower than a household.
    - any:
        - {fact: household_government_job, is: false}
        - confirm:
            en: The scheme does not count the government employee in your household as part of your own family.
            hi: आपके घर में जो सरकारी नौकरी करता है, उसे यह योजना आपके अपने परिवार में नहीं गिनती।
      cite: "portal exclusions/1 952797be22f9-13"

benefits:
  - kind: in_kind
    text: {en: A grant for tools, hi: औज़ारों के लिए सहायता}
    amounts:
      - {value: 15000, cite: "portal benefits/7 b7c4ad681a4e-5"}
  - kind: service
    text: {en: "Training, with ₹500 for each day of it", hi: "ट्रेनिंग, जिसके हर दिन के ₹500 मिलते हैं"}
  - kind: loan
    up_to: true
    text:
      en: A first loan at 5% interest with nothing to pledge. A second can be ₹2,00,000.
      hi: बिना कुछ गिरवी रखे 5% ब्याज पर पहला कर्ज़। दूसरा कर्ज़ ₹2,00,000 का हो सकता है।
    amounts:
      - {value: 100000, cite: "portal benefits/9 973b43fa2b9f-21"}
availability:
  - {status: open, since: 2023-09-17, cite: "portal open_date/1 0682fae368c6-3"}
  - status: unknown
    since: 2028-04-01
    note: {en: Its first term ran to 2027-28. Ask whether it continues., hi: इसकी पहली अवधि 2027-28 तक थी। पूछ लें कि यह आगे चल रही है या नहीं।}
    cite: "portal details/2 00b28f1b1c6d-13"

documents:
  needed: [aadhaar, mobile_number]
  cite: "portal application/11 c2a81e0e2ea3-14"
steps:
  - en: Go to a Common Service Centre with your Aadhaar and the phone linked to it. Ask whether your trade is on the list.
    hi: आधार और उससे जुड़ा फ़ोन लेकर जन सेवा केंद्र जाएँ। पूछें कि आपका काम सूची में है या नहीं।
  - en: Have your biometrics checked and the form filled in there, and keep the application number.
    hi: वहीं बायोमेट्रिक जाँच कराएँ, फ़ॉर्म भरवाएँ और आवेदन नंबर सँभालकर रखें।
  - en: Your panchayat or municipality checks the form, and then two committees do. If they agree, you get a Vishwakarma card.
    hi: फ़ॉर्म की जाँच पहले पंचायत या नगर निकाय, फिर दो समितियाँ करती हैं। मंज़ूरी मिलने पर विश्वकर्मा कार्ड मिलता है।
offices: [csc]
links:
  - {url: "https://pmvishwakarma.gov.in/", label: {en: PM Vishwakarma portal, hi: पीएम विश्वकर्मा पोर्टल}}

typical: {age: 18, occupations: [artisan], household_government_job: false}
cases:
  - {name: an artisan of 18, as_of: 2028-03-31, expect: to_confirm, confirm_points: 3, availability: open, amounts: [15000, null, 100000]}
  - {name: after its first term, as_of: 2028-04-01, expect: to_confirm, availability: unknown}
  - {name: a year too young, given: {age: 17}, expect: not_eligible}
  - {name: a builder may practise a listed trade, given: {occupations: [construction_worker]}, expect: to_confirm}
  - {name: a farmer with no craft, given: {occupations: [farmer]}, expect: not_eligible}
  - {name: has a government job too, given: {occupations: [artisan, government_employee], household_government_job: true}, expect: not_eligible}
  - {name: a relative at home has a government job, given: {household_government_job: true}, expect: to_confirm, confirm_points: 4}
  - {name: work not yet asked, without: [occupations], expect: needs_info, missing: [occupations]}
