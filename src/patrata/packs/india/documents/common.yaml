documents:
  aadhaar:
    name: {en: Aadhaar card, hi: आधार कार्ड}
    aliases: [aadhar, आधार]
    share: 0.95
  bank_account:
    name: {en: Bank or post office account (passbook), hi: बैंक या डाकघर का खाता (पासबुक)}
    aliases: [passbook, bank passbook, bank]
    share: 0.85
    how:
      en: Open one at a bank branch or with a Bank Mitra. A Jan Dhan account needs no balance.
      hi: बैंक शाखा में या बैंक मित्र के पास खुलवाएँ। जन धन खाते में पैसा रखना ज़रूरी नहीं है।
    source: {url: "https://www.republicworld.com/technology-news/apps/how-to-open-jan-dhan-yojana-account-eligibility-application-process.html", date: 2020-03-27}
  photo:
    name: {en: Passport-size photographs, hi: पासपोर्ट साइज़ फ़ोटो}
  mobile_number:
    name: {en: A mobile number, hi: मोबाइल नंबर}
  identity_proof:
    name: {en: Proof of identity, hi: पहचान का सबूत}
  address_proof:
    name: {en: Proof of address, hi: पते का सबूत}
  age_proof:
    name: {en: Proof of age, hi: उम्र का सबूत}
  pan_card:
    name: {en: PAN card, hi: पैन कार्ड}
    aliases: [pan]
  voter_id:
    name: {en: Voter ID card, hi: मतदाता पहचान पत्र}
  ration_card:
    name: {en: Ration card, hi: राशन कार्ड}
    how:
      en: Apply at the supply office or on your state's portal.
      hi: आपूर्ति कार्यालय में या अपने राज्य के पोर्टल पर आवेदन करें।
    source: {url: "https://chanda.nic.in/en/supply-department"}
  bpl_card:
    name: {en: BPL card or proof of being on the BPL list, hi: बीपीएल कार्ड या बीपीएल सूची में नाम का सबूत}
  land_record:
    name: {en: Land record, hi: ज़मीन के कागज़}
  job_card:
    name: {en: Rural job card, hi: ग्रामीण रोज़गार का जॉब कार्ड}
  income_certificate:
    name: {en: Income certificate, hi: आय प्रमाण पत्र}
    how: &revenue
      en: The revenue department issues it, at the tehsil office or through your state's portal.
      hi: इसे राजस्व विभाग तहसील कार्यालय में या राज्य के पोर्टल से जारी करता है।
    source: &certificates {url: "https://tipsclear.com/how-to-apply-for-caste-income-and-domicile-certificate-in-your-district"}
  caste_certificate:
    name: {en: Caste certificate, hi: जाति प्रमाण पत्र}
    how: *revenue
    source: *certificates
  domicile_certificate:
    name: {en: Domicile certificate, hi: मूल निवास प्रमाण पत्र}
  disability_certificate:
    name: {en: Disability certificate or UDID card, hi: दिव्यांगता प्रमाण पत्र या यूडीआईडी कार्ड}
    aliases: [udid]
    how:
      en: Apply on the UDID portal. The district medical authority examines you and issues it.
      hi: यूडीआईडी पोर्टल पर आवेदन करें। ज़िले के चिकित्सा अधिकारी जाँच के बाद इसे जारी करते हैं।
    source: {url: "https://www.rightsofemployees.com/udid-card-india-online-application-assessment-benefits-guide/?amp=1"}
  birth_certificate:
    name: {en: Birth certificate, hi: जन्म प्रमाण पत्र}
    how: &registrar
      en: The local registrar of births and deaths issues it, free if you register within 21 days.
      hi: इसे स्थानीय जन्म-मृत्यु रजिस्ट्रार जारी करते हैं। 21 दिन के भीतर पंजीकरण मुफ़्त है।
    source: &registration {url: "https://ipr.nagaland.gov.in/node/17388"}
  death_certificate:
    name: {en: Death certificate, hi: मृत्यु प्रमाण पत्र}
    how: *registrar
    source: *registration
  construction_board_card:
    name: {en: Construction workers' board card (labour card), hi: निर्माण श्रमिक बोर्ड का कार्ड (लेबर कार्ड)}
    aliases: [labour card]
    share: 0.04
    how:
      en: Register with your state's construction workers' board, on its portal or at a service centre.
      hi: अपने राज्य के निर्माण श्रमिक बोर्ड में, उसके पोर्टल या सेवा केंद्र पर पंजीकरण कराएँ।
    source: {url: "https://www.upbocw.in/English/StaticPages/Reg_Scheme.aspx"}
  farmer_id:
    name: {en: Farmer ID, hi: फ़ार्मर आईडी}
  jan_aadhaar:
    name: {en: Jan Aadhaar or Bhamashah family ID, hi: जन आधार या भामाशाह परिवार आईडी}
