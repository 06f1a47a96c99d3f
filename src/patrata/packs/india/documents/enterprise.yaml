documents:
  school_certificate:
    name: {en: Marksheet or school certificate, hi: अंकपत्र या पढ़ाई का प्रमाण पत्र}
  training_certificate:
    name: {en: Business or skill training certificate, hi: कारोबार या हुनर की ट्रेनिंग का प्रमाण पत्र}
  project_report:
    name: {en: Project report (business plan), hi: प्रोजेक्ट रिपोर्ट (कारोबार की योजना)}
  rural_area_certificate:
    name: {en: Certificate that the business is in a rural area, hi: कारोबार ग्रामीण इलाके में होने का प्रमाण पत्र}
  special_category_certificate:
    name: {en: "Proof of a special category, such as ex-serviceman", hi: "विशेष श्रेणी, जैसे पूर्व सैनिक, का प्रमाण पत्र"}
  business_proof:
    name: {en: Proof of the business's name and address, hi: कारोबार के नाम और पते का सबूत}
  vending_certificate:
    name: {en: "Street vendor's card, certificate or recommendation letter", hi: "रेहड़ी-पटरी विक्रेता का कार्ड, प्रमाण पत्र या सिफ़ारिश पत्र"}
  tenancy_agreement:
    name: {en: Agreement to rent or sharecrop the land, hi: ज़मीन किराये या बटाई पर लेने का करार}
  crop_details:
    name: {en: A list of your crops and the area under each, hi: आपकी फसलों और उनके रकबे की सूची}
  loan_security:
    name: {en: Papers for what you pledge against a large loan, hi: बड़े कर्ज़ के लिए गिरवी रखी जाने वाली संपत्ति के कागज़}
