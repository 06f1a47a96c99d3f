documents:
  swachh_bharat_number:
    name: {en: Swachh Bharat Mission number, hi: स्वच्छ भारत मिशन का नंबर}
  no_pucca_house_affidavit:
    name: {en: Affidavit that your family has no pucca house, hi: परिवार के पास पक्का घर न होने का शपथ पत्र}
  income_affidavit:
    name: {en: Your own statement or affidavit of income, hi: आमदनी का अपना घोषणा पत्र या शपथ पत्र}
  income_group_certificate:
    name: {en: "Certificate of income group (EWS, LIG or MIG)", hi: "आय वर्ग (ईडब्ल्यूएस, एलआईजी या एमआईजी) का प्रमाण पत्र"}
  salary_and_tax_papers:
    name: {en: Pay slips and income tax returns, hi: वेतन की पर्चियाँ और आयकर रिटर्न}
  property_valuation:
    name: {en: Certificate of the property's value, hi: संपत्ति की कीमत का प्रमाण पत्र}
  nationality_proof:
    name: {en: Proof of nationality, hi: नागरिकता का सबूत}
  minority_proof:
    name: {en: Proof of being from a minority community, hi: अल्पसंख्यक समुदाय से होने का सबूत}
  marriage_proof:
    name: {en: Marriage certificate, hi: विवाह प्रमाण पत्र}
  signed_undertaking:
    name: {en: "The scheme's declaration form, signed by you", hi: "योजना का घोषणा पत्र, आपके दस्तखत के साथ"}
