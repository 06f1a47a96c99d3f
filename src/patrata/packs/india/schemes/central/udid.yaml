id: udid
name: {en: Disability certificate and UDID card, hi: दिव्यांगता प्रमाण पत्र और यूडीआईडी कार्ड}
aliases: [UDID, Swavlamban card, divyang card, viklang certificate, handicap certificate, विकलांग प्रमाण पत्र]
summary:
  en: A free certificate and card that record your disability after a hospital examination. Disability schemes ask for it.
  hi: अस्पताल में जाँच के बाद मिलने वाला मुफ़्त प्रमाण पत्र और कार्ड, जिसमें आपकी दिव्यांगता दर्ज होती है। दिव्यांगों की योजनाओं में यह माँगा जाता है।
category: disability
authority: {en: Department of Empowerment of Persons with Disabilities, hi: दिव्यांगजन सशक्तिकरण विभाग}
gateway: {grants: {fact: documents, has: disability_certificate}}

sources:
  aladss:
    url: "https://www.myscheme.gov.in/schemes/aladss"
    copied: 2025-06
    supporting: one state's scheme, cited only to show that the certificate or card is the proof held by a person with a disability
reported:
  terms:
    url: "https://righttoinformation.wiki/_export/xhtml/documents/disability-certificate"
    text:
      en: A hospital assesses the disability, and the certificate and card are free. The benchmark level is 40%.
      hi: दिव्यांगता की जाँच अस्पताल करता है, और प्रमाण पत्र और कार्ड मुफ़्त हैं। मानक स्तर 40% है।
  papers:
    url: "https://www.rightsofemployees.com/udid-card-india-online-application-assessment-benefits-guide/?amp=1"
    text: {en: The documents that are usually asked for., hi: वे दस्तावेज़ जो आम तौर पर माँगे जाते हैं।}

when:
  all:
    - {fact: has_disability, is: true, cite: ["aladss eligibility/2 17a3fa463445-6", "aladss eligibility/4 9a8064878ab8-11"]}
    - confirm:
        en: You can go to a hospital for an examination. The doctors there decide whether to certify the disability, and at what percentage.
        hi: आप जाँच के लिए अस्पताल जा सकते हैं। प्रमाण पत्र बनेगा या नहीं और कितने प्रतिशत का, यह वहाँ के डॉक्टर तय करते हैं।
      cite: reported terms
prefer:
  - {fact: has_disability, is: true, cite: reported terms}

benefits:
  - kind: service
    text: {en: "A certificate and card for claiming benefits. Many schemes need 40% or more.", hi: "लाभ लेने के लिए प्रमाण पत्र और कार्ड। कई योजनाओं में 40% या ज़्यादा दिव्यांगता चाहिए।"}

documents:
  needed: [aadhaar, photo, address_proof]
  sometimes: [medical_certificate]
  cite: reported papers
steps:
  - en: Apply on the UDID website with your Aadhaar, a photo and proof of address. It is free.
    hi: आधार, फ़ोटो और पते के सबूत के साथ यूडीआईडी की वेबसाइट पर आवेदन करें। यह मुफ़्त है।
  - en: Go for the examination by the district's medical authority, and take any medical papers that you have.
    hi: ज़िले के चिकित्सा अधिकारी के पास जाँच के लिए जाएँ, और इलाज के जो कागज़ हों साथ ले जाएँ।
offices: [hospital]
links:
  - {url: "https://swavlambancard.gov.in", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {has_disability: true}
cases:
  - {name: a disability still has to be assessed, expect: to_confirm, confirm_points: 1, preferences_met: 1}
  - {name: being under the benchmark does not bar applying, given: {disability_percent: 20}, expect: to_confirm, confirm_points: 1}
  - {name: has no disability, given: {has_disability: false}, expect: not_eligible}
  - {name: disability not yet asked about, without: [has_disability], expect: needs_info}
