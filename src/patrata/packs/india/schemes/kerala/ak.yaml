id: ak
name: {en: Aswasakiranam, hi: आश्वासकिरणम, ml: ആശ്വാസകിരണം}
aliases: [Ashwasakiranam, Kerala caregiver allowance]
summary:
  en: Monthly cash for someone in a BPL family who looks after a bedridden or severely disabled relative at home. It is on top of the patient's pension.
  hi: बीपीएल परिवार में बिस्तर पर पड़े या गंभीर रूप से दिव्यांग रिश्तेदार की घर पर देखभाल करने वाले को हर महीने नकद। यह मरीज़ की पेंशन से अलग है।
  ml: ബിപിഎൽ കുടുംബത്തിൽ കിടപ്പിലായതോ കടുത്ത ഭിന്നശേഷിയുള്ളതോ ആയ ബന്ധുവിനെ വീട്ടിൽ പരിചരിക്കുന്നയാൾക്ക് മാസംതോറും ധനസഹായം. ഇത് രോഗിയുടെ പെൻഷന് പുറമേയാണ്.
category: health
also_under: [disability]
authority: {en: "Social Justice Department, Kerala", hi: "सामाजिक न्याय विभाग, केरल", ml: "സാമൂഹ്യനീതി വകുപ്പ്, കേരളം"}
applicants: [person, household]
narrow: 2
state: kerala

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ak", copied: 2025-06}

when:
  all:
    - {fact: state, is: kerala, cite: "portal state/1 3c64baac7a22-1"}
    - any:
        - {fact: is_bpl, is: true}
        - all:
            - {fact: ration_card, is: [antyodaya, priority]}
            - confirm:
                en: The office accepts your ration card as proof of BPL. The rules also mention the BPL list.
                hi: दफ़्तर आपके राशन कार्ड को बीपीएल का सबूत मानता है। नियमों में बीपीएल सूची का भी ज़िक्र है।
                ml: നിങ്ങളുടെ റേഷൻ കാർഡ് ബിപിഎൽ തെളിവായി ഓഫീസ് സ്വീകരിക്കുന്നു. വ്യവസ്ഥകളിൽ ബിപിഎൽ പട്ടികയും പറയുന്നുണ്ട്.
      cite: "portal eligibility/4 73178485c3bd-20"
    - confirm:
        en: Someone in the family cares at home for a relative who cannot manage daily life alone. The relative is bedridden, or has a mental disability or illness, total blindness or brittle bone disease.
        hi: परिवार में कोई ऐसे रिश्तेदार की घर पर देखभाल करता है जो रोज़ के काम खुद नहीं कर सकता। वह बिस्तर पर है, या उसे मानसिक दिव्यांगता या बीमारी, पूरी नेत्रहीनता या हड्डियाँ टूटने की बीमारी है।
        ml: ദൈനംദിന കാര്യങ്ങൾ തനിയെ ചെയ്യാനാകാത്ത ബന്ധുവിനെ കുടുംബത്തിലൊരാൾ വീട്ടിൽ പരിചരിക്കുന്നു. ആ ബന്ധു കിടപ്പിലാണ്, അല്ലെങ്കിൽ മാനസിക വെല്ലുവിളി, മാനസികരോഗം, പൂർണ അന്ധത, എല്ല് പൊടിയുന്ന രോഗം എന്നിവയിലൊന്നുണ്ട്.
      cite: ["portal eligibility/2 085821640528-16", "portal eligibility/3 db58034ea6a9-20", "portal details/9 904d30fcc0cd-10", "portal details/10 a19aab332a67-9", "portal details/11 05f235812179-11", "portal details/12 8ae77a6ad421-3"]
prefer:
  - {fact: illness_in_family, is: true, cite: "portal eligibility/2 085821640528-16"}
set_aside:
  - {cite: "portal eligibility/1 533cbfe95669-1", reason: a heading}

benefits:
  - kind: cash
    period: month
    text: {en: Paid to the carer, hi: देखभाल करने वाले को, ml: പരിചരിക്കുന്നയാൾക്ക്}
    amounts:
      - {value: 600, cite: "portal benefits/2 d5b8ada26c46-24"}
availability:
  - {status: open, since: 2010-08-02, cite: "portal open_date/1 c70839a5f537-3"}

steps:
  - en: Get the form at an anganwadi or ICDS office, and ask which papers to attach.
    hi: आंगनवाड़ी या आईसीडीएस दफ़्तर से फ़ॉर्म लें, और पूछें कि कौन-से कागज़ लगाने हैं।
    ml: അങ്കണവാടിയിൽ നിന്നോ ഐസിഡിഎസ് ഓഫീസിൽ നിന്നോ ഫോം വാങ്ങുക. വേണ്ട രേഖകൾ ചോദിച്ചറിയുക.
  - en: Fill it in and hand it back there.
    hi: फ़ॉर्म भरकर वहीं जमा करें।
    ml: ഫോം പൂരിപ്പിച്ച് അവിടെത്തന്നെ നൽകുക.
offices: [anganwadi, child_development_office]
links:
  - {url: "https://socialsecuritymission.gov.in/appln_info.php", label: {en: The application form, hi: आवेदन फ़ॉर्म, ml: അപേക്ഷാ ഫോം}}

typical: {state: kerala, is_bpl: true, ration_card: priority, illness_in_family: true}
cases:
  - {name: a BPL family with a patient, expect: to_confirm, confirm_points: 1, preferences_met: 1, amounts: [600]}
  - {name: a disability need not be an illness, given: {illness_in_family: false}, expect: to_confirm, preferences_met: 0}
  - {name: only a priority card, given: {is_bpl: false}, expect: to_confirm, confirm_points: 2}
  - {name: only an Antyodaya card, given: {is_bpl: false, ration_card: antyodaya}, expect: to_confirm, confirm_points: 2}
  - {name: not poor by list or card, given: {is_bpl: false, ration_card: other}, expect: not_eligible}
  - {name: lives in another state, given: {state: karnataka}, expect: not_eligible}
