# Addresses, phones and e-mails are as published, misprints included.
offices:
  kerala_fisheries_officer:
    name: {en: "The Fishermen's Board's Fisheries Officer for your village", hi: "आपके गाँव के लिए मछुआरा बोर्ड के फ़िशरीज़ ऑफ़िसर"}
    url: "https://fisheries.kerala.gov.in/en/kfwfb"
    note:
      en: "We have no list of the Board's own offices. Ask the district fisheries office where yours is."
      hi: "हमारे पास बोर्ड के अपने कार्यालयों की सूची नहीं है। ज़िला मत्स्य कार्यालय से पूछें कि आपका कार्यालय कहाँ है।"
  kerala_fisheries_district:
    name: {en: "District office of the Kerala Fisheries Department", hi: "केरल मत्स्य विभाग का ज़िला कार्यालय"}
    note:
      en: "These are the department's offices, not the Board's. No street addresses are published. The Wayanad phone and the Palakkad e-mail look misprinted."
      hi: "ये विभाग के कार्यालय हैं, बोर्ड के नहीं। इनके पते प्रकाशित नहीं हैं। वायनाड का फ़ोन और पालक्काड का ई-मेल गलत छपे लगते हैं।"
    branches:
      - state: kerala
        district: {en: Thiruvananthapuram, hi: तिरुवनंतपुरम}
        name: "Deputy Director, Thiruvananthapuram"
        phone: "0471-2450773"
        email: "ddftvm@gmail.com"
        source: &fisheries {url: "https://fisheries.kerala.gov.in/en/node/628", date: 2026-09}
      - state: kerala
        district: {en: Kollam, hi: कोल्लम}
        name: "Deputy Director, Kollam"
        phone: "0474-2792850"
        email: "ddfkollam@gmail.com"
        source: *fisheries
      - state: kerala
        district: {en: Alappuzha, hi: आलप्पुझा}
        name: "Deputy Director, Alappuzha"
        phone: "0477-2251103"
        email: "ddfisheriesalpy@yahoo.com"
        source: *fisheries
      - state: kerala
        district: {en: Pathanamthitta, hi: पत्तनमतिट्टा}
        name: "Assistant Director, Pathanamthitta"
        phone: "0468-2223134"
        email: "fisheriespathanamthitta@yahoo.com"
        source: *fisheries
      - state: kerala
        district: {en: Kottayam, hi: कोट्टयम}
        name: "Deputy Director, Kottayam"
        phone: "0481-2566823"
        email: "fisheriesktym@gmail.com"
        source: *fisheries
      - state: kerala
        district: {en: Idukki, hi: इडुक्की}
        name: "Assistant Director, Idukki"
        phone: "04862-233226"
        email: "adidkfisheries@gmail.com"
        source: *fisheries
      - state: kerala
        district: {en: Ernakulam, hi: एर्नाकुलम}
        name: "Deputy Director, Ernakulam"
        phone: "0484-2394476"
        email: "ddfisheriesekm@gmail.com"
        source: *fisheries
      - state: kerala
        district: {en: Thrissur, hi: त्रिशूर}
        name: "Deputy Director, Thrissur"
        phone: "0487-2441132"
        email: "ddftsr@gmail.com"
        source: *fisheries
      - state: kerala
        district: {en: Palakkad, hi: पालक्काड}
        name: "Deputy Director, Palakkad"
        phone: "0491-2815245"
        email: "ddfpkd@gmai.com"
        source: *fisheries
      - state: kerala
        district: {en: Malappuram, hi: मलप्पुरम}
        name: "Deputy Director, Ponnani, Malappuram"
        phone: "0494-2666428"
        email: "ddfisheriespni@gmail.com"
        source: *fisheries
      - state: kerala
        district: {en: Kozhikode, hi: कोझिकोड}
        name: "Deputy Director, Kozhikode"
        phone: "0495-2383780"
        email: "ddfcalicut@gmail.com"
        source: *fisheries
      - state: kerala
        district: {en: Wayanad, hi: वायनाड}
        name: "Assistant Director, Wayanad"
        phone: "0493- 60293214"
        email: "adfwyd@gmail.com"
        source: *fisheries
      - state: kerala
        district: {en: Kannur, hi: कन्नूर}
        name: "Deputy Director, Kannur"
        phone: "0497-2731081"
        email: "ddfisherieskannur@gmail.com"
        source: *fisheries
      - state: kerala
        district: {en: Kasaragod, hi: कासरगोड}
        name: "Deputy Director, Kasaragod"
        phone: "0467-2202537"
        email: "ddfishksd@gmail.com"
        source: *fisheries
  kerala_matsyafed:
    name: {en: "Matsyafed district office", hi: "मत्स्यफ़ेड का ज़िला कार्यालय"}
    note:
      en: "The list has no office for Pathanamthitta, Idukki, Palakkad or Wayanad."
      hi: "सूची में पत्तनमतिट्टा, इडुक्की, पालक्काड और वायनाड का कोई कार्यालय नहीं है।"
    branches:
      - state: kerala
        district: {en: Thiruvananthapuram, hi: तिरुवनंतपुरम}
        address: "Muttathara, near Matsyafed Net Factory, Thiruvananthapuram"
        phone: "9526041126"
        source: &matsyafed {title: Matsyafed contact list, date: 2026-09-23, transcribed: true}
      - state: kerala
        district: {en: Kollam, hi: कोल्लम}
        address: "Anila House, Sakthikulangara, Kollam"
        phone: "0474-2772971"
        source: *matsyafed
      - state: kerala
        district: {en: Alappuzha, hi: आलप्पुझा}
        address: "Convent Square East Side, Alappuzha 688001"
        phone: "0477-2241597"
        source: *matsyafed
      - state: kerala
        district: {en: Kottayam, hi: कोट्टयम}
        address: "Vaikom, Kottayam 686141"
        phone: "04829-216180"
        source: *matsyafed
      - state: kerala
        district: {en: Ernakulam, hi: एर्नाकुलम}
        address: "Thoppumpady, Kochi, Ernakulam 682005"
        phone: "0484-2222511"
        source: *matsyafed
      - state: kerala
        district: {en: Thrissur, hi: त्रिशूर}
        address: "Mini Civil Station, Triprayar, P.O. Valapad, Thrissur"
        phone: "0487-2396106"
        source: *matsyafed
      - state: kerala
        district: {en: Malappuram, hi: मलप्पुरम}
        address: "K.G. Padi, Tirur-1, Malappuram"
        phone: "0494-2423503"
        source: *matsyafed
      - state: kerala
        district: {en: Kozhikode, hi: कोझिकोड}
        address: "West Hill, Kozhikode"
        phone: "0495-2380344"
        source: *matsyafed
      - state: kerala
        district: {en: Kannur, hi: कन्नूर}
        address: "Mopla Bay, Kannur"
        phone: "0497-2731257"
        source: *matsyafed
      - state: kerala
        district: {en: Kasaragod, hi: कासरगोड}
        address: "Kasaba Beach, Kasaragod 671121"
        phone: "04994-230176"
        source: *matsyafed
  kerala_plantation_board:
    name: {en: "Office of the Small Plantation Workers' Welfare Fund Board", hi: "लघु बागान श्रमिक कल्याण कोष बोर्ड का कार्यालय"}
    url: "https://plantationworker.kerala.gov.in/index.php/benefits/forms"
    note:
      en: "Each office serves a set area. Check that yours is in it before you travel."
      hi: "हर कार्यालय का इलाका तय है। जाने से पहले देख लें कि आपका इलाका उसमें आता है।"
    branches:
      - state: kerala
        district: {en: Kottayam, hi: कोट्टयम}
        area: {en: "Head office, over the offices from Nedumangad to Mananthavady", hi: "मुख्य कार्यालय, नेडुमंगाड से मानंतवाडी तक के कार्यालयों के ऊपर"}
        name: "Chief Executive Officer"
        address: "Azad Lane, Kottayam - 686 001"
        phone: "0481-2566672"
        source: &plantation {title: Small Plantation Workers' Welfare Fund Board office list, date: 2026-09-23, transcribed: true}
      - state: kerala
        district: {en: Thiruvananthapuram, hi: तिरुवनंतपुरम}
        also_for: [{en: Kollam, hi: कोल्लम}]
        area: {en: "Thiruvananthapuram district, and Kollam, Karunagapally and Kottarakkara taluks", hi: "तिरुवनंतपुरम ज़िला, और कोल्लम, करुनागपल्ली और कोट्टारक्करा तालुक"}
        name: "District Executive Officer, Nedumangad"
        address: "Revenue Tower, Nedumangad PO, Thiruvananthapuram - 695 541"
        phone: "0472-2802032"
        source: *plantation
      - state: kerala
        district: {en: Pathanamthitta, hi: पत्तनमतिट्टा}
        also_for: [{en: Alappuzha, hi: आलप्पुझा}, {en: Kottayam, hi: कोट्टयम}]
        area: {en: "Pathanamthitta, Alappuzha and Kottayam districts", hi: "पत्तनमतिट्टा, आलप्पुझा और कोट्टयम ज़िले"}
        name: "District Executive Officer, Pathanamthitta"
        address: "College Road, Excel Complex, Pathanamthitta PO - 689 645"
        phone: "0468-2223069"
        source: *plantation
      - state: kerala
        district: {en: Kollam, hi: कोल्लम}
        area: {en: "Pathanapuram and Kunnathur taluks", hi: "पत्तनापुरम और कुन्नत्तूर तालुक"}
        name: "District Executive Officer, Pathanapuram"
        address: "Mini Civil Station, Pallimukku, Pathanapuram - 689 695"
        phone: "0475-2352551"
        source: *plantation
      - state: kerala
        district: {en: Idukki, hi: इडुक्की}
        area: {en: "Peerumade taluk", hi: "पीरुमेड तालुक"}
        name: "District Executive Officer, Peerumade"
        address: "Peerumade PO, Idukki - 685 531"
        phone: "04869-233878"
        source: *plantation
      - state: kerala
        district: {en: Idukki, hi: इडुक्की}
        area: {en: "Vandanmedu taluk", hi: "वंडनमेडु तालुक"}
        name: "District Executive Officer, Vandanmedu"
        address: "Old Taluk Office Complex, Udumbanchola, Nedumkandam PO - 685 553"
        phone: "04868-288386"
        source: *plantation
      - state: kerala
        district: {en: Idukki, hi: इडुक्की}
        area: {en: "Devikulam taluk", hi: "देविकुलम तालुक"}
        name: "District Executive Officer, Munnar"
        address: "Devikulam PO, Idukki - 685 612"
        phone: "04865-232565"
        source: *plantation
      - state: kerala
        district: {en: Ernakulam, hi: एर्नाकुलम}
        also_for: [{en: Idukki, hi: इडुक्की}, {en: Thrissur, hi: त्रिशूर}]
        area: {en: "Ernakulam and Thrissur districts, and Thodupuzha taluk", hi: "एर्नाकुलम और त्रिशूर ज़िले, और तोडुपुझा तालुक"}
        name: "District Executive Officer, Aluva"
        address: "Cart Stand Building, Market Road, opp. Fire Station, Aluva PO, Ernakulam - 683 101"
        phone: "0484-2620284"
        source: *plantation
      - state: kerala
        district: {en: Palakkad, hi: पालक्काड}
        area: {en: "Palakkad district", hi: "पालक्काड ज़िला"}
        name: "District Executive Officer, Nemmara"
        address: "Guruvayoorappan Building, Guru Complex, Ayiloor Road, Nemmara PO, Palakkad - 678 508"
        phone: "04923-244070"
        source: *plantation
      - state: kerala
        district: {en: Malappuram, hi: मलप्पुरम}
        also_for: [{en: Kozhikode, hi: कोझिकोड}]
        area: {en: "Malappuram and Kozhikode districts", hi: "मलप्पुरम और कोझिकोड ज़िले"}
        name: "District Executive Officer, Manjeri"
        address: "Karuvambram PO, Melakkam, Manjeri, Malappuram - 676 123"
        phone: "04832-760204"
        source: *plantation
      - state: kerala
        district: {en: Wayanad, hi: वायनाड}
        area: {en: "Vythiri and Sulthan Bathery taluks", hi: "वैत्तिरी और सुल्तान बत्तेरी तालुक"}
        name: "District Executive Officer, Kalpetta"
        address: "Asoothrana Bhavan, 4th Floor, Kalpetta - 673 122"
        phone: "04936-204646"
        source: *plantation
      - state: kerala
        district: {en: Wayanad, hi: वायनाड}
        also_for: [{en: Kannur, hi: कन्नूर}, {en: Kasaragod, hi: कासरगोड}]
        area: {en: "Mananthavady taluk, and Kannur and Kasaragod districts", hi: "मानंतवाडी तालुक, और कन्नूर और कासरगोड ज़िले"}
        name: "District Executive Officer, Mananthavady"
        address: "Mini Civil Station, Mananthavady PO, Wayanad - 670 645"
        phone: "04935-241072"
        source: *plantation
  kerala_labour_commissionerate:
    name: {en: "Labour Commissionerate, Kerala", hi: "श्रम आयुक्त कार्यालय, केरल"}
    note:
      en: "This is the state head office. Its call centre is 1800 42555 214."
      hi: "यह राज्य का मुख्य कार्यालय है। इसका कॉल सेंटर 1800 42555 214 है।"
    branches:
      - state: kerala
        district: {en: Thiruvananthapuram, hi: तिरुवनंतपुरम}
        address: "Thozhil Bhavan (Labour Complex), Thiruvananthapuram, Kerala"
        phone: "0471 278 3900"
        source: &labour {url: "https://lc.kerala.gov.in/en/major-functions", date: 2026-09}
  kerala_rubber_board:
    name: {en: "Regional office of the Rubber Board", hi: "रबर बोर्ड का क्षेत्रीय कार्यालय"}
  kerala_akshaya_district:
    name: {en: "Akshaya district project office", hi: "अक्षय का ज़िला परियोजना कार्यालय"}
    note:
      en: "These are project offices, not service counters. Phone to ask where there is an Akshaya centre. No source says that these schemes are applied for through Akshaya."
      hi: "ये परियोजना कार्यालय हैं, सेवा काउंटर नहीं। फ़ोन करके पूछें कि अक्षय केंद्र कहाँ है। किसी स्रोत में नहीं लिखा कि इन योजनाओं का आवेदन अक्षय से होता है।"
    branches:
      - state: kerala
        district: {en: Thiruvananthapuram, hi: तिरुवनंतपुरम}
        address: "Akshaya District Project Office, Room No. A-208, 2nd floor, A-Block, Civil Station Kudappanakunnu, Thiruvananthapuram -695043"
        phone: "0471-2334070"
        source: &akshaya {url: "https://akshaya.kerala.gov.in/contact"}
      - state: kerala
        district: {en: Kollam, hi: कोल्लम}
        address: "Akshaya District Project Office, 1 st Floor, Corporation Building, Andamukkam, Kollam 691 001"
        phone: "0474- 2767605"
        source: *akshaya
      - state: kerala
        district: {en: Pathanamthitta, hi: पत्तनमतिट्टा}
        address: "Akshaya District Project Office, Pathanamthitta Collectorate, Friends Janasevana kendram Building., Pathanamthitta 689 645"
        phone: "0468-2322706"
        source: *akshaya
      - state: kerala
        district: {en: Alappuzha, hi: आलप्पुझा}
        address: "Akshaya District Project Office, 49/A, Kurisadi Jn., Pathirapally P.O., Alappuzha"
        phone: "0477-2248130, 0477-2258135"
        source: *akshaya
      - state: kerala
        district: {en: Kottayam, hi: कोट्टयम}
        address: "Akshaya District Project Office, Ozhathil Building, Near Railway Station Goods Shed, Kottayam 686001"
        phone: "0481 2574477"
        source: *akshaya
      - state: kerala
        district: {en: Idukki, hi: इडुक्की}
        address: "Akshaya District Project Office, Civil Station, IDUKKI, Painavu P.O. - 685603"
        phone: "04862 232 215 , 232 209"
        source: *akshaya
      - state: kerala
        district: {en: Ernakulam, hi: एर्नाकुलम}
        address: "Akshaya District Project Office, 5th Floor , District Planning Secretariate Building, Civil Station, Kakkanad, Ernakulam 682030"
        phone: "0484- 2422693"
        source: *akshaya
      - state: kerala
        district: {en: Thrissur, hi: त्रिशूर}
        address: "Akshaya District Project Office, Global Plaza Building, First Floor, Vanchikkulam Road, Behind Railway Station, Poothole, Thrissur 680 004"
        phone: "0487- 2386809"
        source: *akshaya
      - state: kerala
        district: {en: Malappuram, hi: मलप्पुरम}
        address: "Akshaya District Project Office, Jilla Panchayath Bhavan, Civil Station, Malappuram, 676505"
        phone: "0483-2739027 / 2739028"
        source: *akshaya
      - state: kerala
        district: {en: Palakkad, hi: पालक्काड}
        address: "Akshaya District Project Office, FRIENDS Janasevana Kendram Bldg., Civil Station, Palakkad - 678001"
        phone: "0491 2544188 / 2547820, 9495636111"
        source: *akshaya
      - state: kerala
        district: {en: Wayanad, hi: वायनाड}
        address: "Akshaya District Project Office, Civil Station, Ground Floor, Wayanad-673121"
        phone: "04936 206267 / 9495640111"
        source: *akshaya
      - state: kerala
        district: {en: Kozhikode, hi: कोझिकोड}
        address: "Akshaya District Project Office, 2nd Floor, B Block, Civil Station, Eranjipalam, Kozhikode-673020"
        phone: "0495 2304775 / 9495638111"
        source: *akshaya
      - state: kerala
        district: {en: Kannur, hi: कन्नूर}
        address: "Akshaya District Project Office, RUBCO HOUSE, 5TH FLOOR, SOUTH BAZAR, Kannur- 670002"
        phone: "0497 2712987"
        source: *akshaya
      - state: kerala
        district: {en: Kasaragod, hi: कासरगोड}
        address: "Akshaya District, Civil Station, Vidyanagar, Kasaragod 671123"
        phone: "04994-227170"
        source: *akshaya
      - state: kerala
        district: {en: Thiruvananthapuram, hi: तिरुवनंतपुरम}
        name: "Akshaya State Project Office"
        address: "Saankethika, IInd Floor, Vrindavan Gardens, Pattom.P.O, Thiruvananthapuram, Kerala 695004"
        phone: "0471 2525443"
        email: "aspo.akshaya@kerala.gov.in"
        source: *akshaya
