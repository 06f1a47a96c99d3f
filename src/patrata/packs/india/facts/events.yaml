# What many schemes turn on and no one member's answers settle. The wording is wide on purpose: a "no" here
# hides schemes.
facts:
  has_children:
    type: yes_no
    scope: household
    screen: family
    share: 0.6
    yes: {en: There is a child or a student in the family, hi: परिवार में कोई बच्चा या विद्यार्थी है}
    no: {en: No child or student in the family, hi: परिवार में कोई बच्चा या विद्यार्थी नहीं है}

  birth_in_family:
    type: yes_no
    scope: household
    screen: family
    any_member: {fact: is_pregnant_or_new_mother, is: true}
    share: 0.1
    yes: {en: "A pregnancy, or a baby born in the past two years", hi: "कोई गर्भवती है, या पिछले दो साल में बच्चा हुआ है"}
    no: {en: "No pregnancy, and no baby in the past two years", hi: "कोई गर्भवती नहीं है, और पिछले दो साल में बच्चा नहीं हुआ"}

  wedding_in_family:
    type: yes_no
    scope: household
    screen: family
    share: 0.1
    yes: {en: "A wedding, recent or planned", hi: "हाल में शादी हुई है, या होने वाली है"}
    no: {en: "No wedding, recent or planned", hi: "हाल में शादी नहीं हुई, न होने वाली है"}

  illness_in_family:
    type: yes_no
    scope: household
    screen: family
    share: 0.1
    yes: {en: "An illness, accident or injury that needs treatment", hi: "कोई बीमारी, दुर्घटना या चोट, जिसका इलाज चाहिए"}
    no: {en: "No illness, accident or injury that needs treatment", hi: "इलाज लायक कोई बीमारी, दुर्घटना या चोट नहीं"}

  death_in_family:
    type: yes_no
    scope: household
    screen: family
    share: 0.08
    yes: {en: A death in the family in the past few years, hi: पिछले कुछ सालों में परिवार में किसी की मृत्यु हुई है}
    no: {en: No death in the family in the past few years, hi: पिछले कुछ सालों में परिवार में किसी की मृत्यु नहीं हुई}

  family_construction_worker:
    type: yes_no
    scope: household
    screen: family
    any_member: {fact: occupations, has: construction_worker}
    share: 0.1
    yes: {en: Someone in the family is or was a construction worker, hi: परिवार में कोई निर्माण मज़दूर है या था}
    no: {en: Nobody in the family has been a construction worker, hi: परिवार में कोई निर्माण मज़दूर नहीं रहा}

  family_board_member:
    type: yes_no
    scope: household
    screen: family
    share: 0.04
    yes:
      en: Someone in the family is or was in a labour welfare board or fund, other than for construction
      hi: परिवार में कोई निर्माण के अलावा किसी और श्रमिक कल्याण बोर्ड या कोष का सदस्य है या था
    no:
      en: Nobody in the family has been in a labour welfare board or fund, other than for construction
      hi: परिवार में कोई निर्माण के अलावा किसी और श्रमिक कल्याण बोर्ड या कोष का सदस्य नहीं रहा

  family_armed_forces:
    type: yes_no
    scope: household
    screen: family
    any_member: {fact: occupations, has: ex_serviceman}
    share: 0.02
    yes: {en: Someone in the family is or was in the armed forces, hi: परिवार में कोई सेना में है या था}
    no: {en: Nobody in the family has been in the armed forces, hi: परिवार में कोई सेना में नहीं रहा}

  is_adult:
    type: yes_no
    scope: person
    derived: {fact: age, at_least: 18}
    yes: {en: An adult, hi: वयस्क हैं}
    no: {en: Not yet an adult, hi: अभी वयस्क नहीं हैं}

  is_elderly:
    type: yes_no
    scope: person
    derived: {fact: age, at_least: 55}
    yes: {en: An older person, hi: बुज़ुर्ग हैं}
    no: {en: Not an older person, hi: बुज़ुर्ग नहीं हैं}

  is_young:
    type: yes_no
    scope: person
    derived: {fact: age, at_most: 40}
    yes: {en: A younger person, hi: युवा हैं}
    no: {en: Not a younger person, hi: युवा नहीं हैं}

  owns_farmland:
    type: yes_no
    scope: person
    derived: {fact: land_hectares, above: 0}
    yes: {en: Owns farmland, hi: अपनी खेती की ज़मीन है}
    no: {en: Owns no farmland, hi: अपनी खेती की ज़मीन नहीं है}
