offices:
  school:
    name: {en: Your school or college, hi: आपका स्कूल या कॉलेज}
  hospital:
    name: {en: A government hospital or health centre, hi: सरकारी अस्पताल या स्वास्थ्य केंद्र}
  listed_hospital:
    name: {en: A hospital that is on the scheme's list, hi: योजना की सूची वाला अस्पताल}
  tehsil_office:
    name: {en: The tehsil or taluk office, hi: तहसील या तालुका कार्यालय}
  collector_office:
    name: {en: The district collector's office, hi: ज़िला कलेक्टर का कार्यालय}
  child_development_office:
    name: {en: The women and child development office, hi: महिला एवं बाल विकास कार्यालय}
  agriculture_office:
    name: {en: The agriculture office, hi: कृषि कार्यालय}
  animal_husbandry_office:
    name: {en: The animal husbandry office, hi: पशुपालन कार्यालय}
  fisheries_office:
    name: {en: The fisheries office, hi: मत्स्य विभाग का कार्यालय}
  labour_office:
    name: {en: The labour office, hi: श्रम कार्यालय}
  employment_office:
    name: {en: The employment office, hi: रोज़गार कार्यालय}
  training_centre:
    name: {en: A skill training centre, hi: कौशल प्रशिक्षण केंद्र}
  supply_office:
    name: {en: The food and supply office, hi: खाद्य एवं आपूर्ति कार्यालय}
  sainik_board:
    name: {en: The district Sainik board, hi: ज़िला सैनिक बोर्ड}
  finance_corporation:
    name: {en: The state corporation or agency that gives this loan, hi: यह कर्ज़ देने वाला राज्य का निगम या एजेंसी}
  service_centre:
    name: {en: Your state's citizen service centre, hi: आपके राज्य का नागरिक सेवा केंद्र}
