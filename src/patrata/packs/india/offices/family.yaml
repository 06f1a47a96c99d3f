offices:
  gas_agency:
    name: {en: A cooking gas (LPG) agency, hi: रसोई गैस एजेंसी}
  fair_price_shop:
    name: {en: A ration shop, hi: राशन की दुकान}
  ward_office:
    name: {en: The ward office, hi: वार्ड कार्यालय}
  karnataka_one:
    name: {en: "A Grama One, Bangalore One or Karnataka One centre", hi: "ग्राम वन, बैंगलोर वन या कर्नाटक वन केंद्र"}
