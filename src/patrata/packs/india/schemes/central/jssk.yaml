id: jssk
name: {en: Janani Shishu Suraksha Karyakram, hi: जननी शिशु सुरक्षा कार्यक्रम}
aliases: [JSSK, free delivery, free caesarean, मुफ़्त प्रसव]
summary:
  en: Giving birth in a government hospital costs nothing, even by operation. A sick baby is treated free there too.
  hi: सरकारी अस्पताल में प्रसव का कोई खर्च नहीं लगता, ऑपरेशन से हो तब भी। वहाँ बीमार शिशु का इलाज भी मुफ़्त है।
category: health
also_under: [women]
authority: {en: Ministry of Health and Family Welfare, hi: स्वास्थ्य और परिवार कल्याण मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/jssk", copied: 2025-06}

when:
  all:
    - any:
        - {fact: is_pregnant_or_new_mother, is: true, cite: ["portal eligibility/1 4aadc24d14e0-7", "portal details/4 21160d37b9e6-39"]}
        - all:
            - {fact: birth_in_family, is: true}
            - confirm:
                en: The care is for a pregnant woman or new mother in your family, or for a sick baby up to 1 year old.
                hi: इलाज आपके परिवार की गर्भवती या नई माँ का है, या 1 साल तक के बीमार शिशु का।
          cite: "portal details/4 21160d37b9e6-39"
    - confirm:
        en: The mother or baby will be admitted to a government hospital or health centre.
        hi: माँ या शिशु को सरकारी अस्पताल या स्वास्थ्य केंद्र में भर्ती कराया जाएगा।
      cite: "portal eligibility/2 7bd96a3aa9df-10"

benefits:
  - kind: service
    text: {en: "Free delivery or caesarean, with medicines, tests, blood, meals and the journey there and back", hi: "मुफ़्त प्रसव या ऑपरेशन, साथ में दवा, जाँच, खून, खाना और आना-जाना"}
  - kind: service
    text: {en: "Free treatment and transport for a sick baby up to 1 year old", hi: "1 साल तक के बीमार शिशु का मुफ़्त इलाज और आना-जाना"}
availability:
  - {status: open, since: 2011-06-01, cite: "portal open_date/1 7443a95b6042-3"}

steps:
  - en: Go to a government hospital or health centre. Its staff put you under the scheme.
    hi: सरकारी अस्पताल या स्वास्थ्य केंद्र जाएँ। वहीं के कर्मचारी आपको योजना में जोड़ते हैं।
  - en: Ask for the free ride from home, and for the ride back after a stay of 48 hours.
    hi: घर से आने के लिए, और 48 घंटे भर्ती रहने के बाद लौटने के लिए मुफ़्त गाड़ी माँगें।
offices: [hospital]

typical: {gender: female, is_pregnant_or_new_mother: true, birth_in_family: true}
cases:
  - {name: a pregnant woman, expect: to_confirm, confirm_points: 1}
  - {name: the father of a baby, given: {gender: male, is_pregnant_or_new_mother: false}, expect: to_confirm, confirm_points: 2}
  - {name: no pregnancy or baby in the family, given: {is_pregnant_or_new_mother: false, birth_in_family: false}, expect: not_eligible}
