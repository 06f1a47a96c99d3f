id: ma
name: {en: Mukhyamantri Amrutum Yojana, hi: मुख्यमंत्री अमृतम योजना}
aliases: [MA card, MA Vatsalya, Mukhyamantri Amrutam, PMJAY-MA, मा कार्ड]
summary:
  en: Hospital cover for surgery and serious illness, for Gujarat's poor and middle-income families.
  hi: गुजरात के गरीब और मध्यम आमदनी वाले परिवारों को ऑपरेशन और गंभीर बीमारी के इलाज का कवर।
category: health
authority: {en: "Health and Family Welfare Department, Gujarat", hi: "स्वास्थ्य एवं परिवार कल्याण विभाग, गुजरात"}
state: gujarat
applicants: [person, household]

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/ma", copied: 2025-06}

when:
  all:
    - {fact: state, is: gujarat, cite: "portal details/3 54f5294b9018-26"}
    - any:
        - {fact: is_bpl, is: true, cite: "portal eligibility/1 2e7d95d827ee-19"}
        - {fact: family_income, at_most: 400000, cite: "portal eligibility/4 89c194f89a19-11"}
        - all:
            - {fact: family_income, at_most: 600000}
            - confirm:
                en: The cover is for a senior citizen.
                hi: कवर किसी वरिष्ठ नागरिक के लिए चाहिए।
          cite: "portal eligibility/8 baee44b8ae7c-14"
        - confirm:
            en: Your family has an ASHA worker, an accredited reporter or a fixed-pay state employee of class 3 or 4.
            hi: परिवार में कोई आशा कार्यकर्ता, मान्य पत्रकार या फ़िक्स वेतन वाला वर्ग 3 या 4 का राज्य कर्मचारी है।
          cite: ["portal eligibility/5 78c6b09957a3-11", "portal eligibility/6 d6e79e93ac10-7", "portal eligibility/7 4bd416c558b6-15"]
set_aside:
  - {cite: "portal eligibility/2 b3c5b8fb3b8b-12", reason: "says how to enrol, and is given as a step"}
  - {cite: "portal eligibility/3 318ebc472d99-21", reason: introduces the list}

benefits:
  - kind: insurance
    period: year
    per: household
    up_to: true
    text: {en: Treatment at listed hospitals, hi: सूची वाले अस्पतालों में इलाज}
    amounts:
      - {value: 500000, cite: "portal benefits/2 562f3a58403d-14"}
availability:
  - {status: open, since: 2012-09-04, cite: "portal open_date/1 4489551bdb88-3"}

documents:
  needed: [income_certificate, identity_proof, address_proof]
  cite: ["portal application/6 063b03d1b327-7", "portal application/7 bfd1c7b7dbba-10", "portal application/8 79ce51fb015b-9"]
steps:
  - en: Enrol at a civil hospital, a taluka centre, an e-Gram centre or a CSC. Everyone in the family must come.
    hi: सिविल अस्पताल, तालुका केंद्र, ई-ग्राम केंद्र या सीएससी पर नाम लिखवाएँ। परिवार के सभी लोगों का आना ज़रूरी है।
  - en: For treatment, go to a listed hospital and ask whether your illness is covered.
    hi: इलाज के लिए सूची वाले अस्पताल जाएँ और पूछें कि आपकी बीमारी इसमें आती है या नहीं।
offices: [hospital, csc]
links:
  - {url: "https://nhm.gujarat.gov.in/mukhya-mantri-amrutam.htm", label: {en: About the scheme, hi: योजना की जानकारी}}

typical: {state: gujarat, is_bpl: false, family_income: 400000}
cases:
  - {name: a family on the income limit, expect: eligible, amounts: [500000]}
  - {name: a rupee over it needs another route, given: {family_income: 400001}, expect: to_confirm, confirm_points: 2}
  - {name: on the limit for senior citizens, given: {family_income: 600000}, expect: to_confirm, confirm_points: 2}
  - {name: over both limits only a named job helps, given: {family_income: 600001}, expect: to_confirm, confirm_points: 1}
  - {name: the BPL list needs no income test, given: {is_bpl: true}, without: [family_income], expect: eligible}
  - {name: lives in another state, given: {state: goa}, expect: not_eligible}
