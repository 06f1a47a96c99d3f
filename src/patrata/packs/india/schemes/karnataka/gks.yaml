id: gks
name: {en: Ganga Kalyana Scheme (Minorities), hi: गंगा कल्याण योजना (अल्पसंख्यक)}
aliases: [Ganga Kalyan, Karnataka free borewell]
summary:
  en: A subsidised borewell, pump and power connection for small farmers from Karnataka's religious minorities.
  hi: कर्नाटक के धार्मिक अल्पसंख्यक छोटे किसानों को सब्सिडी पर बोरवेल, पंप और बिजली कनेक्शन।
category: farming
authority: {en: Karnataka Minorities Development Corporation, hi: कर्नाटक अल्पसंख्यक विकास निगम}
state: karnataka

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/gks", copied: 2025-06}

when:
  all:
    - {fact: state, is: karnataka, cite: "portal eligibility/2 b09dbcd3df58-10"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/2 b09dbcd3df58-10"}
    - {fact: is_minority, is: true, cite: "portal eligibility/3 690692310672-9"}
    - {fact: age, at_least: 18, at_most: 55, cite: "portal eligibility/1 4bd2360c8d67-13"}
    - {fact: family_income, at_most: 96000, cite: "portal eligibility/4 03737a507879-12"}
    - {fact: residence, is: rural, cite: "portal benefits/1 58d327216d7e-9"}
    - {fact: occupations, has: farmer, cite: "portal eligibility/7 8028de09069a-6"}
    - {fact: land_hectares, at_most: 5, unit: acre, cite: "portal eligibility/5 3c8a79ca0aba-21"}
    - {fact: land_hectares, at_least: 1, unit: acre, cite: "portal eligibility/6 7767061fcb91-28"}
    - any:
        - {fact: land_hectares, at_least: 1.5, unit: acre, cite: "portal eligibility/5 3c8a79ca0aba-21", found_only: written as 1 acre 50 cents}
        - confirm:
            en: With under 1.5 acres, your land must be in a district with the lower limit, such as Kodagu, Dakshina Kannada, Udupi, Uttara Kannada, Chikkamagaluru, Shimoga or Hassan.
            hi: ज़मीन 1.5 एकड़ से कम है, तो वह कम सीमा वाले ज़िले में हो, जैसे कोडगु, दक्षिण कन्नड़, उडुपी, उत्तर कन्नड़, चिक्कमगलूरु, शिमोगा या हासन।
          cite: "portal eligibility/6 7767061fcb91-28"
    - confirm:
        en: Your land is dry land, with no irrigation.
        hi: आपकी ज़मीन सूखी है, यानी उस पर सिंचाई नहीं है।
      cite: "portal eligibility/5 3c8a79ca0aba-21"

benefits:
  - kind: in_kind
    period: once
    up_to: true
    text:
      en: "A borewell with pump and power, worth ₹2.25 lakh in most districts and more in Bangalore Rural, Kolar, Chikkaballapur, Ramanagara and Tumkur"
      hi: "पंप और बिजली समेत बोरवेल, ज़्यादातर ज़िलों में ₹2.25 लाख का, और बैंगलोर ग्रामीण, कोलार, चिक्कबल्लापुर, रामनगर व तुमकुर में इससे ज़्यादा का"
    amounts:
      - {value: 375000, cite: "portal benefits/3 4ba9c6d85158-29"}

steps:
  - en: Apply on the corporation's website, and print the form.
    hi: निगम की वेबसाइट पर आवेदन करें और फ़ॉर्म छाप लें।
  - en: Give it with your papers to your district's selection panel. Officials then check it.
    hi: इसे कागज़ों के साथ अपने ज़िले की चयन समिति को दें। फिर अधिकारी इसकी जाँच करते हैं।
offices: [collector_office]
links:
  - {url: "https://kmdconline.karnataka.gov.in/Portal/home", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {state: karnataka, is_domiciled: true, is_minority: true, age: 55, family_income: 96000, residence: rural, occupations: [farmer], land_hectares: 1}
cases:
  - {name: on the age and income limits, expect: to_confirm, confirm_points: 1, amounts: [375000]}
  - {name: aged 56, given: {age: 56}, expect: not_eligible}
  - {name: aged 18, given: {age: 18}, expect: to_confirm}
  - {name: aged 17, given: {age: 17}, expect: not_eligible}
  - {name: over the income limit, given: {family_income: 96001}, expect: not_eligible}
  - {name: five acres, given: {land_hectares: 2.0234282112}, expect: to_confirm}
  - {name: just over five acres, given: {land_hectares: 2.024}, expect: not_eligible}
  - {name: an acre and a half, given: {land_hectares: 0.60702846336}, expect: to_confirm, confirm_points: 1}
  - {name: just under an acre and a half, given: {land_hectares: 0.607}, expect: to_confirm, confirm_points: 2}
  - {name: one acre, given: {land_hectares: 0.40468564224}, expect: to_confirm, confirm_points: 2}
  - {name: just under an acre, given: {land_hectares: 0.404}, expect: not_eligible}
  - {name: not from a minority, given: {is_minority: false}, expect: not_eligible}
  - {name: lives in a town, given: {residence: urban}, expect: not_eligible}
  - {name: does not farm, given: {occupations: []}, expect: not_eligible}
  - {name: permanent home is elsewhere, given: {is_domiciled: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: kerala}, expect: not_eligible}
