id: day-nrlm
name:
  en: "Deendayal Antyodaya Yojana: National Rural Livelihoods Mission"
  hi: "दीनदयाल अंत्योदय योजना: राष्ट्रीय ग्रामीण आजीविका मिशन"
aliases: [NRLM, DAY-NRLM, Aajeevika, self-help group loan, SHG loan, आजीविका, स्वयं सहायता समूह]
summary:
  en: Poor village households join self-help groups, mostly of women. The group saves together and gets training, funds and cheaper bank loans.
  hi: गाँव के गरीब परिवार स्वयं सहायता समूह से जुड़ते हैं, जो ज़्यादातर महिलाओं के होते हैं। समूह मिलकर बचत करता है और उसे ट्रेनिंग, फ़ंड और सस्ता बैंक कर्ज़ मिलता है।
category: business
authority: {en: Ministry of Rural Development, hi: ग्रामीण विकास मंत्रालय}
applicants: [person, household]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/day-nrlm", copied: 2025-06}

when:
  all:
    - {fact: residence, is: rural, cite: "portal benefits/2 08c4cbdccd89-20"}
    - any:
        - {fact: is_bpl, is: true}
        - confirm:
            en: The mission's village survey counts your household as poor.
            hi: मिशन के गाँव वाले सर्वे में आपका परिवार गरीब गिना गया है।
      cite: ["portal benefits/2 08c4cbdccd89-20", "portal benefits/6 dcee7cb0d302-16"]
    - confirm:
        en: For a bank loan, your group has been active for 6 months, or for 3 months since it restarted.
        hi: बैंक कर्ज़ के लिए आपका समूह 6 महीने से चल रहा है, या दोबारा शुरू होने के बाद 3 महीने से।
      cite: ["portal eligibility/1 755b5e28023d-33", "portal eligibility/5 f3eab76cfb62-26"]
    - confirm:
        en: For a bank loan, your group meets, saves, lends, repays and keeps its books regularly, and has passed its grading.
        hi: बैंक कर्ज़ के लिए आपका समूह बैठक, बचत, आपसी लेन-देन, कर्ज़ की वापसी और हिसाब नियम से करता है, और ग्रेडिंग में पास हुआ है।
      cite: ["portal eligibility/2 2585ee6dac86-23", "portal eligibility/3 854137241bb1-8"]
prefer:
  - {fact: gender, is: female, cite: "portal benefits/2 08c4cbdccd89-20"}
set_aside:
  - {cite: "portal eligibility/4 f7772b7051b0-24", reason: "says who does the grading"}

benefits:
  - kind: loan
    text:
      en: Loans through your group, with help that brings the bank's interest down to 7%
      hi: समूह के ज़रिए कर्ज़, और ऐसी मदद जिससे बैंक का ब्याज 7% रह जाता है
  - kind: service
    text: {en: Training to run the group and earn a living, hi: समूह चलाने और कमाई करने की ट्रेनिंग}
availability:
  - {status: open, since: 2011-06-01, cite: "portal open_date/1 7443a95b6042-3"}

steps:
  - en: Ask in your village about joining or forming a self-help group. One member of a household joins, usually a woman.
    hi: गाँव में स्वयं सहायता समूह से जुड़ने या नया समूह बनाने के बारे में पूछें। परिवार से एक सदस्य जुड़ता है, आम तौर पर महिला।
  - en: Meet and save regularly. Once the group is graded, it can ask a bank for a loan.
    hi: नियम से बैठक और बचत करें। ग्रेडिंग के बाद समूह बैंक से कर्ज़ माँग सकता है।
offices: [gram_panchayat, bank]
links:
  - {url: "https://aajeevika.gov.in/", label: {en: The mission's website, hi: मिशन की वेबसाइट}}

typical: {residence: rural, is_bpl: true, gender: female}
cases:
  - {name: a poor village woman, expect: to_confirm, confirm_points: 2, preferences_met: 1}
  - {name: a man is not barred, given: {gender: male}, expect: to_confirm, preferences_met: 0}
  - {name: off the BPL list the survey decides, given: {is_bpl: false}, expect: to_confirm, confirm_points: 3}
  - {name: lives in a town, given: {residence: urban}, expect: not_eligible}
