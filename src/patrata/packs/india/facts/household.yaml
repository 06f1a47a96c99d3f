facts:
  household_pays_income_tax:
    type: yes_no
    scope: household
    screen: household
    any_member: {fact: pays_income_tax, is: true}
    share: 0.08
    yes: {en: Someone in the household pays income tax, hi: परिवार में कोई आयकर देता है}
    no: {en: Nobody in the household pays income tax, hi: परिवार में कोई आयकर नहीं देता}

  household_government_job:
    type: yes_no
    scope: household
    screen: household
    any_member: {fact: occupations, has: government_employee}
    share: 0.07
    yes: {en: Someone in the household has a government job, hi: परिवार में कोई सरकारी नौकरी करता है}
    no: {en: Nobody in the household has a government job, hi: परिवार में कोई सरकारी नौकरी नहीं करता}

  household_service_pension:
    type: yes_no
    scope: household
    screen: household
    any_member: {fact: receives_service_pension, is: true}
    share: 0.05
    yes: {en: Someone in the household has retired from a government job or gets its pension, hi: परिवार में कोई सरकारी नौकरी से रिटायर है या उसकी पेंशन पाता है}
    no: {en: Nobody in the household has retired from a government job or gets its pension, hi: परिवार में न कोई सरकारी नौकरी से रिटायर है न उसकी पेंशन पाता है}

  household_high_office:
    expected_if: {fact: occupations, has: farmer}
    type: yes_no
    scope: household
    screen: household
    share: 0.003
    yes:
      en: Someone in the household is or was an MP, MLA, minister, mayor, district panchayat head or in a similar high post
      hi: परिवार में कोई सांसद, विधायक, मंत्री, मेयर, ज़िला पंचायत अध्यक्ष या ऐसे किसी ऊँचे पद पर है या रहा है
    no:
      en: Nobody in the household has been an MP, MLA, minister, mayor, district panchayat head or in a similar high post
      hi: परिवार में कोई सांसद, विधायक, मंत्री, मेयर, ज़िला पंचायत अध्यक्ष या ऐसे किसी ऊँचे पद पर नहीं रहा

  household_professional:
    expected_if: {fact: occupations, has: farmer}
    type: yes_no
    scope: household
    screen: household
    share: 0.02
    yes:
      en: Someone in the household practises as a registered doctor, engineer, lawyer, accountant or architect
      hi: परिवार में कोई पंजीकृत डॉक्टर, इंजीनियर, वकील, सीए या आर्किटेक्ट के रूप में प्रैक्टिस करता है
    no:
      en: Nobody in the household practises as a registered doctor, engineer, lawyer, accountant or architect
      hi: परिवार में कोई पंजीकृत डॉक्टर, इंजीनियर, वकील, सीए या आर्किटेक्ट के रूप में प्रैक्टिस नहीं करता

  breadwinner_died:
    type: yes_no
    scope: household
    screen: household
    share: 0.03
    yes: {en: The household's main earner has died, hi: परिवार के मुख्य कमाने वाले की मृत्यु हो गई है}
    no: {en: The household has not lost its main earner, hi: परिवार के मुख्य कमाने वाले की मृत्यु नहीं हुई है}

  deceased_age:
    type: number
    scope: household
    unit: year
    max: 125
    after: [breadwinner_died]
    label: {en: Age of the earner who died, hi: मृतक कमाने वाले की उम्र}
    question: {en: How old was the earner who died?, hi: मृत्यु के समय कमाने वाले की उम्र कितनी थी?}
    spread: [[17, 0.01], [59, 0.6], [100, 1]]

  owns_pucca_house:
    type: yes_no
    scope: household
    screen: household
    share: 0.6
    yes: {en: Owns a pucca (brick or concrete) house, hi: अपना पक्का मकान है}
    no: {en: Owns no pucca house, hi: अपना पक्का मकान नहीं है}

  has_lpg_connection:
    type: yes_no
    scope: household
    screen: household
    share: 0.8
    yes: {en: Has a cooking gas (LPG) connection, hi: रसोई गैस (एलपीजी) कनेक्शन है}
    no: {en: Has no cooking gas (LPG) connection, hi: रसोई गैस (एलपीजी) कनेक्शन नहीं है}

  owns_four_wheeler:
    type: yes_no
    scope: household
    screen: household
    share: 0.08
    yes: {en: "Owns a car, jeep or truck", hi: "कार, जीप या ट्रक है"}
    no: {en: "Owns no car, jeep or truck", hi: "कार, जीप या ट्रक नहीं है"}
