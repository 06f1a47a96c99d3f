id: mj-fapm
name: {en: Matru Jyothi, hi: मातृ ज्योति, ml: മാതൃജ്യോതി}
aliases: [Mathru Jyothi, Mathrujyothi]
summary:
  en: Cash for a disabled mother in a low-income family, until her child turns two.
  hi: कम आमदनी वाले परिवार की दिव्यांग माँ को बच्चे के दो साल का होने तक नकद मदद।
  ml: വരുമാനം കുറഞ്ഞ കുടുംബത്തിലെ ഭിന്നശേഷിക്കാരിയായ അമ്മയ്ക്ക്, കുഞ്ഞിന് രണ്ട് വയസ്സാകുന്നതുവരെ ധനസഹായം.
category: disability
also_under: [women]
authority: {en: "Social Justice Department, Kerala", hi: "सामाजिक न्याय विभाग, केरल", ml: "സാമൂഹ്യനീതി വകുപ്പ്, കേരളം"}
state: kerala

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/mj-fapm", copied: 2025-06}

when:
  all:
    - {fact: state, is: kerala, cite: "portal eligibility/4 c9468a463151-11"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/4 c9468a463151-11"}
    - {fact: gender, is_not: male, cite: "portal eligibility/5 e88cff66adb0-8"}
    - {fact: disability_percent, at_least: 50, cite: "portal eligibility/3 148da7789788-139", found_only: the lowest figure in a table whose cells run together}
    - {fact: birth_in_family, is: true, cite: "portal eligibility/6 32778efe04ba-20"}
    - {fact: family_income, at_most: 100000, cite: "portal eligibility/7 ac72863807c1-11"}
    - confirm:
        en: You are the mother of a child under two.
        hi: आप दो साल से छोटे बच्चे की माँ हैं।
        ml: രണ്ട് വയസ്സിൽ താഴെയുള്ള കുഞ്ഞിന്റെ അമ്മയാണ് നിങ്ങൾ.
      cite: ["portal eligibility/5 e88cff66adb0-8", "portal eligibility/6 32778efe04ba-20"]
    - confirm:
        en: Your percentage reaches the level set for your kind of disability, which runs from 50% to 100%. For example, it is 80% for blindness or movement, 70% for hearing or low vision, and 60% for intellectual disability.
        hi: आपका प्रतिशत आपकी तरह की दिव्यांगता के लिए तय स्तर तक है, जो 50% से 100% तक होता है। जैसे नेत्रहीनता या चलने-फिरने में 80%, सुनने या कम दिखने में 70%, और बौद्धिक दिव्यांगता में 60%।
        ml: നിങ്ങളുടെ തരം ഭിന്നശേഷിക്ക് നിശ്ചയിച്ച ശതമാനം (50% മുതൽ 100% വരെ) നിങ്ങൾക്കുണ്ട്. ഉദാഹരണത്തിന് അന്ധതയ്ക്കും ചലനപരിമിതിക്കും 80%, കേൾവിക്കുറവിനും കാഴ്ചക്കുറവിനും 70%, ബൗദ്ധിക വെല്ലുവിളിക്ക് 60%.
      cite: ["portal eligibility/1 c1a48191b834-14", "portal eligibility/3 148da7789788-139"]
set_aside:
  - {cite: "portal eligibility/2 a27154809ada-1", reason: part of a table heading}

benefits:
  - kind: cash
    period: once
    text:
      en: Help until the child turns two. The page does not say how often it is paid, so it is counted once here.
      hi: बच्चे के दो साल का होने तक मदद। नियमों में नहीं लिखा कि यह कितनी बार मिलती है, इसलिए यहाँ एक बार गिनी गई है।
      ml: കുഞ്ഞിന് രണ്ട് വയസ്സാകുന്നതുവരെയുള്ള സഹായം. എത്ര തവണ കിട്ടുമെന്ന് പേജിൽ പറയാത്തതിനാൽ ഇവിടെ ഒരു തവണയായി കണക്കാക്കുന്നു.
    amounts:
      - {value: 2000, cite: "portal benefits/1 2c59a4ee9231-21"}

documents:
  needed: [aadhaar, mobile_number, photo, disability_certificate, medical_certificate, bank_account]
  sometimes: [income_certificate, ration_card]
  cite: ["portal documents/1 50b78619f779-6", "portal documents/2 2f428b07b7cc-2", "portal documents/4 f44979ab6962-3", "portal documents/5 73b989940aed-5", "portal documents/6 5abb87c604a5-5", "portal documents/7 7784ac0200a1-15", "portal documents/8 1a90ee85982a-3", "portal documents/9 11c828f3fe3d-4"]
steps:
  - en: Register on the Suneethi portal with your mobile number and email, and apply there. Or hand in the form at an anganwadi.
    hi: मोबाइल नंबर और ईमेल से सुनीति पोर्टल पर पंजीकरण करके आवेदन करें। या फ़ॉर्म आंगनवाड़ी में जमा करें।
    ml: മൊബൈൽ നമ്പറും ഇമെയിലും നൽകി സുനീതി പോർട്ടലിൽ രജിസ്റ്റർ ചെയ്ത് അപേക്ഷിക്കുക. അല്ലെങ്കിൽ ഫോം അങ്കണവാടിയിൽ നൽകുക.
  - en: Add the hospital's discharge certificate, and an income certificate or your BPL ration card.
    hi: अस्पताल से छुट्टी का प्रमाण पत्र, और आय प्रमाण पत्र या बीपीएल राशन कार्ड लगाएँ।
    ml: ആശുപത്രിയിലെ ഡിസ്ചാർജ് സർട്ടിഫിക്കറ്റും, വരുമാന സർട്ടിഫിക്കറ്റോ ബിപിഎൽ റേഷൻ കാർഡോ കൂടെ വയ്ക്കുക.
offices: [anganwadi]
links:
  - {url: "https://suneethi.sjd.kerala.gov.in", label: {en: Apply on Suneethi, hi: सुनीति पर आवेदन करें, ml: സുനീതിയിൽ അപേക്ഷിക്കുക}}

typical: {state: kerala, is_domiciled: true, gender: female, has_disability: true, disability_percent: 50, birth_in_family: true, family_income: 100000}
cases:
  - {name: a mother on both limits, expect: to_confirm, confirm_points: 2, amounts: [2000]}
  - {name: a higher percentage, given: {disability_percent: 80}, expect: to_confirm}
  - {name: under the lowest percentage, given: {disability_percent: 49}, expect: not_eligible}
  - {name: over the income limit, given: {family_income: 100001}, expect: not_eligible}
  - {name: no baby, given: {birth_in_family: false}, expect: not_eligible}
  - {name: a father, given: {gender: male}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: karnataka}, expect: not_eligible}
