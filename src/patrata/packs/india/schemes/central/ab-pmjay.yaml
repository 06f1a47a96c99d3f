id: ab-pmjay
name: {en: Ayushman Bharat - Pradhan Mantri Jan Arogya Yojana (PM-JAY), hi: आयुष्मान भारत - प्रधानमंत्री जन आरोग्य योजना (पीएम-जय)}
aliases: [Ayushman card, Ayushman Bharat, PMJAY, golden card, आयुष्मान कार्ड]
summary:
  en: Free hospital treatment for families on the scheme's list. It is reported to take everyone aged 70 or more too.
  hi: योजना की सूची वाले परिवारों का अस्पताल में मुफ़्त इलाज। खबरों के अनुसार 70 साल या ज़्यादा उम्र के सभी लोग भी इसमें आते हैं।
category: health
authority: {en: Ministry of Health and Family Welfare, hi: स्वास्थ्य एवं परिवार कल्याण मंत्रालय}
applicants: [person, household]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ab-pmjay", copied: 2025-06}
reported:
  seniors:
    url: "https://www.business-standard.com/india-news/govt-gives-nod-to-ayushman-health-insurance-to-all-citizens-aged-70-above-124091101317_1.html"
    date: 2024-09-11
    text:
      en: "People aged 70 or more get a card of their own at any income, good for ₹5 lakh a year per family."
      hi: "70 साल या ज़्यादा उम्र वालों का अलग कार्ड बनता है, आमदनी चाहे जितनी हो। इससे एक परिवार को साल में ₹5 लाख तक का इलाज मिलता है।"
  papers:
    url: "https://youthlegal.in/ayushman-card-now-available-online-for-eligible-individuals-under-this-scheme"
    text: {en: "The usual documents, and the website for searching the list.", hi: "आम तौर पर लगने वाले दस्तावेज़, और सूची में नाम खोजने की वेबसाइट।"}
  helpline:
    url: "https://www.news18.com/business/what-to-do-if-hospital-denies-treatment-to-ayushman-bharat-scheme-cardholder-8548443.html"
    date: 2023-08-24
    text: {en: The helpline is 14555., hi: हेल्पलाइन नंबर 14555 है।}

when:
  any:
    - reported: seniors
      when: {fact: age, at_least: 70}
      confirm:
        en: Reports say that everyone aged 70 or more is covered, at any income. Ask for the separate card for this age.
        hi: खबरों के अनुसार 70 साल या ज़्यादा उम्र के सभी लोग शामिल हैं, आमदनी चाहे जितनी हो। इस उम्र वाला अलग कार्ड माँगें।
    # The list comes from a 2011 survey, so today's home, work and belongings say little about who is on it.
    - all:
        - any:
            - {fact: personal_income, at_most: 10000, per: month}
            # The page rules out every higher income. Short of a taxable one, the list is left to decide.
            - all:
                - {fact: pays_income_tax, is: false}
                - confirm:
                    en: The official page leaves out people who earn over ₹10,000 a month. If you earned less at the time of the 2011 survey, ask whether you are still covered.
                    hi: सरकारी पेज के अनुसार ₹10,000 महीना से ज़्यादा कमाने वाले बाहर हैं। अगर 2011 के सर्वे के समय आपकी कमाई कम थी, तो पूछ लें कि आप अब भी शामिल हैं या नहीं।
          cite: "portal exclusions/6 831a02bb5ee1-8"
        - {fact: occupations, lacks: government_employee, cite: "portal exclusions/4 d40f63b6df1c-5"}
        - any:
            - {fact: household_government_job, is: false}
            - confirm:
                en: Government employees are left out. Ask whether the government job in your household affects your cover.
                hi: सरकारी कर्मचारी इस योजना से बाहर हैं। पूछ लें कि परिवार की सरकारी नौकरी से आपके इलाज पर असर पड़ेगा या नहीं।
          cite: "portal exclusions/4 d40f63b6df1c-5"
        - any:
            - {fact: land_hectares, below: 5, unit: acre}
            - confirm:
                en: The official page leaves out people with 5 acres of farmland or more. If you had less at the time of the 2011 survey, ask whether you are still covered.
                hi: सरकारी पेज के अनुसार 5 एकड़ या ज़्यादा खेती की ज़मीन वाले बाहर हैं। अगर 2011 के सर्वे के समय आपकी ज़मीन कम थी, तो पूछ लें कि आप अब भी शामिल हैं या नहीं।
          cite: "portal exclusions/9 bca47dfaebee-9"
        - confirm:
            en: Your family's name is on the PM-JAY list. It comes mainly from a 2011 survey, so a low income alone is not enough.
            hi: आपके परिवार का नाम पीएम-जय की सूची में है। यह सूची ज़्यादातर 2011 के सर्वे से बनी है, इसलिए सिर्फ़ कम आमदनी काफ़ी नहीं है।
          cite: ["portal details/10 2f95ee554b57-26", "portal eligibility/1 451571876487-100", "portal eligibility/9 c28fe5a3e2f2-90", "portal exclusions/1 d822c59bbe8b-74"]
prefer:
  - all:
      - {fact: residence, is: rural}
      - {fact: social_category, is: [sc, st]}
    cite: "portal eligibility/1 451571876487-100"
  - all:
      - {fact: residence, is: urban}
      - {fact: occupations, has: [domestic_worker, street_vendor, construction_worker, sanitation_worker, artisan]}
    cite: "portal eligibility/9 c28fe5a3e2f2-90"

benefits:
  - kind: insurance
    period: year
    per: household
    up_to: true
    text: {en: "Hospital treatment without paying, old illnesses included", hi: "अस्पताल में बिना पैसे दिए इलाज, पुरानी बीमारियों का भी"}
    amounts:
      - {value: 500000, cite: "portal brief/3 6cc653d4d0c0-24"}
availability:
  - {status: open, since: 2018-09-23, cite: "portal open_date/1 44f545f609a0-3"}

documents:
  needed: [aadhaar, ration_card, mobile_number, photo]
  cite: ["portal application/10 661493132d9c-29", reported papers]
steps:
  - en: Look for your name at beneficiary.nha.gov.in, or have a Common Service Centre or a hospital's Arogya Mitra look.
    hi: beneficiary.nha.gov.in पर अपना नाम खोजें, या जन सेवा केंद्र पर या अस्पताल के आरोग्य मित्र से खोजने को कहें।
  - en: If you are listed, or aged 70 or more, show your Aadhaar and ration card there and ask for the Ayushman card.
    hi: सूची में नाम हो, या उम्र 70 साल या ज़्यादा हो, तो वहीं आधार और राशन कार्ड दिखाकर आयुष्मान कार्ड बनवाएँ।
  - en: Show the card when you go into hospital. If you are refused, call 14555.
    hi: अस्पताल में भर्ती होते समय कार्ड दिखाएँ। मना किया जाए तो 14555 पर फ़ोन करें।
offices: [csc]
links:
  - {url: "https://beneficiary.nha.gov.in", label: {en: Search the list, hi: सूची में नाम खोजें}}
  - {url: "https://www.pmjay.gov.in/about/pmjay", label: {en: About the scheme, hi: योजना के बारे में}}

typical:
  age: 40
  residence: rural
  social_category: obc
  occupations: [farm_labourer]
  personal_income: 60000
  land_hectares: 0
  pays_income_tax: false
  household_government_job: false
cases:
  - {name: a labourer must check the list, expect: to_confirm, confirm_points: 1, preferences_met: 0, amounts: [500000]}
  - {name: income has risen since the survey, given: {personal_income: 200000}, expect: to_confirm, confirm_points: 2}
  - {name: just under five acres, given: {land_hectares: 2.023}, expect: to_confirm, confirm_points: 1}
  - {name: from five acres the land is a point to ask about, given: {land_hectares: 2.024}, expect: to_confirm, confirm_points: 2}
  - {name: a government employee, given: {occupations: [government_employee], household_government_job: true}, expect: not_eligible}
  - {name: a well-off taxpayer of 69, given: {age: 69, personal_income: 1500000, pays_income_tax: true}, expect: not_eligible}
  - {name: the same taxpayer at 70, given: {age: 70, personal_income: 1500000, pays_income_tax: true}, expect: to_confirm, confirm_points: 1}
  - {name: a taxpayer exactly on the income limit, given: {personal_income: 120000, pays_income_tax: true}, expect: to_confirm}
  - {name: a taxpayer a rupee over it, given: {personal_income: 120001, pays_income_tax: true}, expect: not_eligible}
  - {name: a relative has a government job, given: {household_government_job: true}, expect: to_confirm, confirm_points: 2}
  - {name: a Scheduled Caste villager is likelier to be listed, given: {social_category: sc}, expect: to_confirm, preferences_met: 1}
  - {name: that ground is not used in towns, given: {residence: urban, social_category: sc}, expect: to_confirm, preferences_met: 0}
  - {name: a town vendor is likelier to be listed, given: {residence: urban, occupations: [street_vendor]}, expect: to_confirm, preferences_met: 1}
  - {name: that ground is not used in villages, given: {occupations: [street_vendor]}, expect: to_confirm, preferences_met: 0}
  - {name: a taxpayer whose age is not known, given: {personal_income: 1500000, pays_income_tax: true}, without: [age], expect: needs_info, missing: [age]}
