documents:
  aadhaar:
    name: {en: Aadhaar card, hi: आधार कार्ड}
    aliases: [aadhar, आधार]
    share: 0.95
    how:
      en: UIDAI issues it. Go in person to an Aadhaar enrolment centre. If you have no proofs, ask there about a certificate from the tehsildar or enrolling through the head of your family.
      hi: इसे यूआईडीएआई जारी करता है। आधार नामांकन केंद्र पर खुद जाएँ। कोई सबूत न हो तो वहीं पूछें कि तहसीलदार के प्रमाण पत्र से या परिवार के मुखिया के ज़रिए कैसे बनेगा।
    needs: [identity_proof, address_proof]
    source: {url: "https://en.vikaspedia.in/e-governance/online-citizen-services/government-to-citizen-services-g2c/all-about-aadhaar/how-and-where-to-enroll"}
  bank_account:
    name: {en: Bank or post office account (passbook), hi: बैंक या डाकघर का खाता (पासबुक)}
    aliases: [passbook, bank passbook, bank]
    share: 0.85
    how:
      en: Open one at a bank branch or with a Bank Mitra. A Jan Dhan account needs no balance. Aadhaar, a voter ID or a job card will do; with no ID, ask for a "small account".
      hi: बैंक शाखा में या बैंक मित्र के पास खुलवाएँ। जन धन खाते में पैसा रखना ज़रूरी नहीं है। आधार, मतदाता पहचान पत्र या जॉब कार्ड चलेगा; कोई पहचान पत्र न हो तो "छोटा खाता" माँगें।
    needs: [identity_proof]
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
    how:
      en: The Income Tax Department issues an e-PAN to adults on its e-filing portal. Your mobile number must be linked to your Aadhaar.
      hi: आयकर विभाग अपने ई-फ़ाइलिंग पोर्टल पर वयस्कों को ई-पैन देता है। मोबाइल नंबर आधार से जुड़ा होना चाहिए।
    needs: [aadhaar, mobile_number]
    source: {url: "https://www.livemint.com/money/personal-finance/pan-card-5-cases-where-you-cannot-use-aadhaar-card-to-apply-for-instant-e-pan-11590925168287.html", date: 2020-06-04}
  voter_id:
    name: {en: Voter ID card, hi: मतदाता पहचान पत्र}
    how:
      en: The Electoral Registration Officer issues it. Get Form 6 from your Booth Level Officer or the voters' portal.
      hi: इसे निर्वाचक रजिस्ट्रीकरण अधिकारी जारी करते हैं। फ़ॉर्म 6 अपने बीएलओ से या मतदाता पोर्टल से लें।
    needs: [age_proof, address_proof, photo]
    source: {url: "https://www.deccanherald.com/elections/india/lok-sabha-elections-2024-what-documents-are-needed-to-get-a-voter-id-2955861", date: 2024-03-28}
  ration_card:
    name: {en: Ration card, hi: राशन कार्ड}
    how:
      en: The supply office issues it. Apply there or on your state's portal, with every member's Aadhaar. The list differs by state.
      hi: इसे आपूर्ति कार्यालय जारी करता है। हर सदस्य का आधार लेकर वहाँ या अपने राज्य के पोर्टल पर आवेदन करें। कागज़ हर राज्य में अलग हो सकते हैं।
    needs: [aadhaar, photo, income_certificate, bank_account]
    source: {url: "https://chanda.nic.in/en/supply-department"}
  bpl_card:
    name: {en: BPL card or proof of being on the BPL list, hi: बीपीएल कार्ड या बीपीएल सूची में नाम का सबूत}
  land_record:
    name: {en: Land record, hi: ज़मीन के कागज़}
  job_card:
    name: {en: Rural job card, hi: ग्रामीण रोज़गार का जॉब कार्ड}
    how:
      en: The gram panchayat issues it. Ask there, by word of mouth or on plain paper.
      hi: इसे ग्राम पंचायत जारी करती है। वहाँ बोलकर या सादे कागज़ पर लिखकर माँगें।
    needs: [aadhaar]
    source: {url: "https://www.myscheme.gov.in/schemes/mgnrega", date: 2025-06}
  income_certificate:
    name: {en: Income certificate, hi: आय प्रमाण पत्र}
    how:
      en: The revenue department issues it, at the tehsil office or through your state's portal. Take a pay slip or an affidavit of income.
      hi: इसे राजस्व विभाग तहसील कार्यालय में या राज्य के पोर्टल से जारी करता है। वेतन पर्ची या आमदनी का शपथ पत्र ले जाएँ।
    needs: [identity_proof, address_proof, photo]
    source: &certificates {url: "https://tipsclear.com/how-to-apply-for-caste-income-and-domicile-certificate-in-your-district"}
  caste_certificate:
    name: {en: Caste certificate, hi: जाति प्रमाण पत्र}
    how:
      en: The revenue department issues it, at the tehsil office or through your state's portal. Take the certificate of a relative on your father's side, or there will be a local enquiry.
      hi: इसे राजस्व विभाग तहसील कार्यालय में या राज्य के पोर्टल से जारी करता है। पिता की ओर के किसी रिश्तेदार का प्रमाण पत्र ले जाएँ, नहीं तो स्थानीय जाँच होगी।
    needs: [identity_proof, address_proof, photo]
    source: *certificates
  domicile_certificate:
    name: {en: Domicile certificate, hi: मूल निवास प्रमाण पत्र}
    how:
      en: In Uttar Pradesh the sub-divisional magistrate issues it, through the e-District portal, against a ration card or electricity bill. Other states may differ.
      hi: उत्तर प्रदेश में इसे एसडीएम ई-डिस्ट्रिक्ट पोर्टल से, राशन कार्ड या बिजली का बिल देखकर जारी करते हैं। दूसरे राज्यों में तरीका अलग हो सकता है।
    needs: [address_proof, voter_id]
    source: {url: "https://scribd.com/document/678657870/Domicile-Certificate"}
  disability_certificate:
    name: {en: Disability certificate or UDID card, hi: दिव्यांगता प्रमाण पत्र या यूडीआईडी कार्ड}
    aliases: [udid]
    how:
      en: Apply on the UDID portal. The district medical authority examines you and issues it.
      hi: यूडीआईडी पोर्टल पर आवेदन करें। ज़िले के चिकित्सा अधिकारी जाँच के बाद इसे जारी करते हैं।
    source: {url: "https://www.rightsofemployees.com/udid-card-india-online-application-assessment-benefits-guide/?amp=1"}
    needs: [aadhaar, photo, address_proof]
  birth_certificate:
    name: {en: Birth certificate, hi: जन्म प्रमाण पत्र}
    how: &registrar
      en: The local registrar of births and deaths issues it, free within 21 days. Take the hospital paper or local proof, and the Aadhaar of the parents or of the person who died. After 30 days it needs the district registrar's permission, and after a year a magistrate's order.
      hi: इसे स्थानीय जन्म-मृत्यु रजिस्ट्रार जारी करते हैं। 21 दिन के भीतर यह मुफ़्त है। अस्पताल का कागज़ या स्थानीय सबूत, और माता-पिता या मृतक का आधार ले जाएँ। 30 दिन बाद ज़िला रजिस्ट्रार की अनुमति और एक साल बाद मजिस्ट्रेट का आदेश लगता है।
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
      en: Register with your state's construction workers' board, on its portal or at a service centre. Take proof of 90 days of work in a year.
      hi: अपने राज्य के निर्माण श्रमिक बोर्ड में, उसके पोर्टल या सेवा केंद्र पर पंजीकरण कराएँ। एक साल में 90 दिन के काम का सबूत ले जाएँ।
    source: {url: "https://www.upbocw.in/English/StaticPages/Reg_Scheme.aspx"}
    needs: [aadhaar, bank_account, photo]
  farmer_id:
    name: {en: Farmer ID, hi: फ़ार्मर आईडी}
  jan_aadhaar:
    name: {en: Jan Aadhaar or Bhamashah family ID, hi: जन आधार या भामाशाह परिवार आईडी}
