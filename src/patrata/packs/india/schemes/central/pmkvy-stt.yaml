id: pmkvy-stt
name:
  en: "Pradhan Mantri Kaushal Vikas Yojana: Short Term Training"
  hi: "प्रधानमंत्री कौशल विकास योजना: छोटी अवधि की ट्रेनिंग"
aliases: [PMKVY, Kaushal Vikas, skill training, कौशल विकास योजना]
summary:
  en: A short course in a job skill, with a certificate and help in finding work. It is aimed at people who left their studies or have no job.
  hi: किसी काम के हुनर का छोटा कोर्स, सर्टिफ़िकेट और नौकरी खोजने में मदद। यह खास तौर पर पढ़ाई छोड़ चुके या बेरोज़गार लोगों के लिए है।
category: work
authority: {en: Ministry of Skill Development and Entrepreneurship, hi: कौशल विकास और उद्यमशीलता मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pmkvy-stt", copied: 2025-06}

when:
  all:
    - {fact: is_citizen, is: true, cite: "portal eligibility/1 758bcaff695d-11"}
    - {fact: age, at_least: 15, at_most: 45, cite: "portal eligibility/2 593ed943f835-6"}
    - fact: has_bank_account
      is: true
      cite: "portal eligibility/3 3b5853f8cdf3-10"
      remedy:
        text: {en: "Open a bank account first, and link it to Aadhaar.", hi: पहले बैंक खाता खुलवाएँ और उसे आधार से जुड़वाएँ।}
        office: bank
    - confirm: {en: You meet the entry rules of the course that you choose., hi: "आप जो कोर्स चुनें, उसमें दाखिले की शर्तें पूरी करते हैं।"}
      cite: "portal eligibility/4 efe01f59e3cb-14"
# People in work can retrain too, so being jobless only ranks.
prefer:
  - {fact: is_job_seeker, is: true, cite: "portal details/1 3c26a9015a76-24"}

benefits:
  - kind: service
    text:
      en: Training, a certificate and help in finding a job, with some support for travel and lodging
      hi: ट्रेनिंग, सर्टिफ़िकेट और नौकरी खोजने में मदद, साथ में आने-जाने और रहने के खर्च में कुछ सहारा
availability:
  - {status: open, since: 2015-07-15, cite: "portal open_date/1 b8278625536e-3"}

documents:
  needed: [aadhaar, bank_account, aadhaar_seeding]
  cite: "portal eligibility/3 3b5853f8cdf3-10"
steps:
  - en: Find the nearest training centre. Ask which courses it runs, and whether yours has a fee.
    hi: पास का ट्रेनिंग सेंटर खोजें। पूछें कि वहाँ कौन-से कोर्स हैं और आपके कोर्स की फ़ीस लगती है या नहीं।
  - en: Enrol with your Aadhaar. You must attend 70% of the classes to sit the test.
    hi: आधार से नाम लिखवाएँ। परीक्षा देने के लिए 70% हाज़िरी ज़रूरी है।
offices: [training_centre]
links:
  - {url: "https://www.pmkvyofficial.org/trainingcenter", label: {en: Find a training centre, hi: ट्रेनिंग सेंटर खोजें}}

typical: {is_citizen: true, age: 21, documents: [bank_account], is_job_seeker: true}
cases:
  - {name: a young job seeker, expect: to_confirm, confirm_points: 1, preferences_met: 1}
  - {name: someone in work can retrain, given: {is_job_seeker: false}, expect: to_confirm, preferences_met: 0}
  - {name: just old enough, given: {age: 15}, expect: to_confirm}
  - {name: a year too young, given: {age: 14}, expect: not_eligible}
  - {name: at the upper limit, given: {age: 45}, expect: to_confirm}
  - {name: a year too old, given: {age: 46}, expect: not_eligible}
  - {name: has no account yet, given: {documents: []}, expect: not_eligible}
  - {name: not a citizen, given: {is_citizen: false}, expect: not_eligible}
