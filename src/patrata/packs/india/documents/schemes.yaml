documents:
  admission_proof:
    name: {en: Proof of admission or a letter from the school or college, hi: दाखिले का सबूत या स्कूल-कॉलेज का पत्र}
  fee_receipt:
    name: {en: Fee receipt, hi: फ़ीस की रसीद}
  medical_certificate:
    name: {en: Doctor's certificate or hospital papers, hi: डॉक्टर का प्रमाण पत्र या अस्पताल के कागज़}
  mother_child_card:
    name: {en: Mother and child health card, hi: जच्चा-बच्चा कार्ड}
  bills:
    name: {en: Bills or a price quotation, hi: बिल या कीमत का कोटेशन}
  police_report:
    name: {en: Police report (FIR) or post-mortem report, hi: पुलिस रिपोर्ट (एफ़आईआर) या पोस्टमार्टम रिपोर्ट}
  heir_certificate:
    name: {en: Proof of being the heir or nominee, hi: वारिस या नॉमिनी होने का सबूत}
  marital_status_proof:
    name: {en: "Proof of being single, divorced or not remarried", hi: "अविवाहित, तलाकशुदा होने या दोबारा शादी न करने का सबूत"}
  wedding_invitation:
    name: {en: Wedding invitation, hi: शादी का कार्ड}
  family_id:
    name: {en: Your state's family ID, hi: आपके राज्य की परिवार आईडी}
  work_proof:
    name: {en: Proof of your work, hi: आपके काम का सबूत}
  employment_exchange_card:
    name: {en: Employment exchange registration, hi: रोज़गार कार्यालय का पंजीकरण}
  electricity_bill:
    name: {en: Electricity bill, hi: बिजली का बिल}
  service_record:
    name: {en: Armed forces discharge book, hi: सेना की डिस्चार्ज बुक}
  e_shram_card:
    name: {en: e-Shram card, hi: ई-श्रम कार्ड}
    aliases: [eshram]
    share: 0.25
  aadhaar_seeding:
    name: {en: Bank account linked to Aadhaar for payments, hi: भुगतान के लिए आधार से जुड़ा बैंक खाता}
    how:
      en: Give a signed consent form at your own bank branch. Ask the bank to update NPCI's mapper too, because linking alone is not enough.
      hi: अपनी बैंक शाखा में दस्तखत किया हुआ सहमति फ़ॉर्म दें। बैंक से एनपीसीआई मैपर भी अपडेट करने को कहें, क्योंकि सिर्फ़ आधार जोड़ना काफ़ी नहीं है।
    needs: [aadhaar, bank_account]
    source: {url: "https://www.npci.org.in/what-we-do/nach/faqs/customers"}
