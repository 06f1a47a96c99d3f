id: ostf
name: {en: Odisha State Treatment Fund, hi: ओडिशा राज्य उपचार कोष}
aliases: [OSTF, Odisha treatment fund, इलाज के लिए सरकारी मदद ओडिशा]
summary:
  en: Odisha pays the hospital for a poor patient's treatment of a life-threatening illness. Apply during treatment, since bills already paid are not refunded.
  hi: ओडिशा सरकार गरीब मरीज़ की जानलेवा बीमारी के इलाज का पैसा अस्पताल को देती है। इलाज के दौरान ही आवेदन करें, क्योंकि हो चुका खर्च वापस नहीं मिलता।
category: health
authority:
  en: Health and Family Welfare Department, Odisha
  hi: स्वास्थ्य एवं परिवार कल्याण विभाग, ओडिशा
state: odisha

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ostf", copied: 2025-06}

# A relative may be the one screened, so the bars on a job and on ESI are put to the patient.
when:
  all:
    - {fact: state, is: odisha, cite: "portal state/1 4dda3634ac82-1"}
    - {fact: illness_in_family, is: true, cite: "portal details/1 034e40d7bfdf-44"}
    - any:
        - {fact: is_bpl, is: true, cite: ["portal eligibility/1 90cadeb9fc04-27", "portal eligibility/2 70c201021623-20"]}
        - {fact: ration_card, is: antyodaya, cite: "portal eligibility/2 70c201021623-20"}
        - {fact: family_income, at_most: 40000, cite: "portal eligibility/1 90cadeb9fc04-27"}
        - all:
            - {fact: residence, is: urban}
            - {fact: family_income, at_most: 60000}
          cite: "portal eligibility/1 90cadeb9fc04-27"
        - confirm:
            en: The patient has an RSBY card, is an unidentified accident victim, or is sent by a registered care home, orphanage or mental health home.
            hi: मरीज़ के पास आरएसबीवाई कार्ड है, या वह हादसे का अज्ञात घायल है, या उसे पंजीकृत आश्रय गृह, अनाथालय या मानसिक रोग संस्थान ने भेजा है।
          cite: ["portal eligibility/3 e56d9e0eb1a3-13", "portal eligibility/4 fdcc60d6b1fd-38"]
    - confirm:
        en: The illness is on the fund's list of life-threatening diseases, and no other scheme treats it free.
        hi: बीमारी कोष की जानलेवा रोगों की सूची में है, और किसी दूसरी योजना में उसका मुफ़्त इलाज नहीं होता।
      cite: ["portal details/5 0c906507bd33-23", "portal exclusions/5 3589030990a1-23"]
    - confirm:
        en: The patient is now admitted to a government or listed hospital. Day-care chemotherapy, and 6 months of care after a kidney transplant, count at government hospitals.
        hi: मरीज़ अभी सरकारी या सूची वाले अस्पताल में भर्ती है। सरकारी अस्पताल में बिना भर्ती कीमोथेरेपी और किडनी बदलने के बाद 6 महीने की देखभाल भी गिनी जाती है।
      cite: ["portal eligibility/5 1d4f26640957-20", "portal eligibility/6 56ea54b61df3-48", "portal exclusions/3 2446caf85574-14"]
    - confirm:
        en: The patient has no government or public sector job, and no ESI, CGHS or like cover for this cost.
        hi: मरीज़ सरकार या सरकारी कंपनी में नौकरी नहीं करता, और यह खर्च ईएसआई, सीजीएचएस या ऐसी किसी सुविधा से नहीं मिल सकता।
      cite: ["portal exclusions/1 e7e14075c897-10", "portal exclusions/6 884490a04e48-30"]
    - confirm:
        en: The fund has not helped the patient this financial year, or ever for this illness. Treatment in stages, as for cancer or kidney failure, is allowed.
        hi: कोष ने मरीज़ को इस वित्त वर्ष में, या इसी बीमारी के लिए पहले कभी मदद नहीं दी है। कैंसर या किडनी फ़ेल होने जैसा कई चरणों का इलाज चलेगा।
      cite: ["portal exclusions/7 c4ac285409fc-10", "portal exclusions/8 9181315e2ff8-13", "portal exclusions/9 a8a76cbd5bdd-24"]
set_aside:
  - {cite: "portal exclusions/2 2592b59b32b2-13", reason: "says that bills are not refunded, which the summary states"}
  - {cite: "portal exclusions/4 c3b1f61bf103-14", reason: "repeats that bills are not refunded"}

benefits:
  - kind: service
    period: once
    up_to: true
    text:
      en: Treatment costs, paid to the hospital. A district hospital can approve only smaller sums.
      hi: इलाज का खर्च, जो सीधे अस्पताल को जाता है। ज़िला अस्पताल इससे कम रकम ही मंज़ूर कर सकता है।
    amounts:
      - {value: 300000, cite: "portal benefits/3 5da8b4a36ad8-18"}

steps:
  - en: While treatment is going on, give the form to the fund's nodal officer at the government hospital.
    hi: इलाज के दौरान सरकारी अस्पताल में कोष के नोडल अधिकारी को फ़ॉर्म दें।
  - en: Attach a BPL card, an Antyodaya card or the tahasildar's income certificate.
    hi: बीपीएल कार्ड, अंत्योदय कार्ड या तहसीलदार का आय प्रमाण पत्र लगाएँ।
  - en: For a listed private hospital, first get a referral from a government medical college or the district's chief medical officer. An emergency needs none.
    hi: सूची वाले निजी अस्पताल के लिए पहले सरकारी मेडिकल कॉलेज या ज़िले के मुख्य चिकित्सा अधिकारी से रेफ़र कराएँ। इमरजेंसी में इसकी ज़रूरत नहीं है।
offices: [hospital, listed_hospital]
links:
  - {url: "https://health.odisha.gov.in/healthostf/list-empanelled-private-hospitals", label: {en: Listed private hospitals, hi: सूची वाले निजी अस्पताल}}
  - {url: "https://health.odisha.gov.in/sites/default/files/2020-03/OSTF_Revised_Guidelines.pdf", label: {en: The rules and the list of diseases, hi: नियम और बीमारियों की सूची}}

typical: {state: odisha, illness_in_family: true, is_bpl: false, ration_card: priority, residence: rural, family_income: 40000}
cases:
  - {name: a village family on the income limit, expect: to_confirm, confirm_points: 4, amounts: [300000]}
  - {name: a rupee over needs another route, given: {family_income: 40001}, expect: to_confirm, confirm_points: 5}
  - {name: a town family on its limit, given: {residence: urban, family_income: 60000}, expect: to_confirm, confirm_points: 4}
  - {name: a town family a rupee over, given: {residence: urban, family_income: 60001}, expect: to_confirm, confirm_points: 5}
  - {name: the BPL list lifts the limit, given: {is_bpl: true, family_income: 90000}, expect: to_confirm, confirm_points: 4}
  - {name: so does an Antyodaya card, given: {ration_card: antyodaya, family_income: 90000}, expect: to_confirm, confirm_points: 4}
  - {name: nobody is ill, given: {illness_in_family: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: assam}, expect: not_eligible}
