id: msvy
name: {en: Mukhyamantri Samuhik Vivah Yojana, hi: मुख्यमंत्री सामूहिक विवाह योजना}
aliases: [UP mass marriage scheme, samuhik vivah, samuhik shadi]
summary:
  en: Uttar Pradesh holds group weddings for families with a low income, of any community. The bride gets money and the couple get gifts.
  hi: उत्तर प्रदेश सरकार हर समुदाय के कम आमदनी वाले परिवारों के लिए सामूहिक शादी कराती है। दुल्हन को पैसा और जोड़े को सामान मिलता है।
category: women
authority: {en: "Social Welfare Department, Uttar Pradesh", hi: "समाज कल्याण विभाग, उत्तर प्रदेश"}
state: uttar_pradesh

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/msvy", copied: 2025-06}

when:
  all:
    - {fact: state, is: uttar_pradesh, cite: "portal eligibility/2 b09dbcd3df58-10"}
    - {fact: is_domiciled, is: true, cite: "portal eligibility/2 b09dbcd3df58-10"}
    - {fact: family_income, at_most: 200000, cite: "portal eligibility/3 af970ec85101-12"}
    - {fact: wedding_in_family, is: true, cite: "portal details/3 761b06539d05-18"}
    - confirm:
        en: The bride is at least 18 and the groom at least 21.
        hi: दुल्हन कम से कम 18 साल की और दूल्हा कम से कम 21 साल का है।
      cite: "portal eligibility/5 e2bd92cb52f7-24"
    - confirm:
        en: The wedding is still to come, and will be at a government group wedding of 10 or more couples.
        hi: शादी अभी होनी है, और 10 या ज़्यादा जोड़ों वाले सरकारी सामूहिक विवाह में होगी।
      cite: ["portal eligibility/6 16c050f86b1e-13", "portal details/9 0be71ce63baf-27"]
set_aside:
  - {cite: "portal eligibility/1 533cbfe95669-1", reason: a heading}
  - {cite: "portal eligibility/4 9cfbf3612814-7", reason: says that no community is barred}

benefits:
  - kind: cash
    period: once
    per: household
    text: {en: Paid into the bride's account, hi: दुल्हन के खाते में पैसा}
    amounts:
      - {value: 35000, cite: "portal benefits/2 2065cbdf467f-42"}
  - kind: in_kind
    period: once
    per: household
    text: {en: "Clothes, jewellery and pots for the couple", hi: "जोड़े के लिए कपड़े, गहने और बर्तन"}
    amounts:
      - {value: 10000, cite: "portal benefits/2 2065cbdf467f-42"}
  - kind: service
    period: once
    per: household
    text: {en: Spent on holding the wedding, hi: शादी के आयोजन पर खर्च}
    amounts:
      - {value: 6000, cite: "portal benefits/3 f1383ae1c078-12"}
availability:
  - {status: open, since: 2017-10-01, cite: "portal open_date/1 3b485b78bc27-3"}

documents:
  needed: [bank_account]
  cite: "portal benefits/2 2065cbdf467f-42"
steps:
  - en: Before the wedding, get the form from shadianudan.upsdc.gov.in and fill it in.
    hi: शादी से पहले shadianudan.upsdc.gov.in से फ़ॉर्म लेकर भरें।
  - en: Hand it in with your papers at the gram panchayat, the municipal office or the district social welfare office.
    hi: इसे कागज़ों के साथ ग्राम पंचायत, नगर पालिका या ज़िला समाज कल्याण कार्यालय में दें।
offices: [gram_panchayat, municipality, tehsil_social_welfare]

typical: {state: uttar_pradesh, is_domiciled: true, family_income: 200000, wedding_in_family: true}
cases:
  - {name: a wedding in a family on the income limit, expect: to_confirm, confirm_points: 2, amounts: [35000, 10000, 6000]}
  - {name: the father of a bride in a poorer family, given: {gender: male, age: 50, family_income: 60000}, expect: to_confirm}
  - {name: a rupee over the limit, given: {family_income: 200001}, expect: not_eligible}
  - {name: no wedding, given: {wedding_in_family: false}, expect: not_eligible}
  - {name: lives in another state, given: {state: jharkhand}, expect: not_eligible}
  - {name: a migrant from another state, given: {is_domiciled: false}, expect: not_eligible}
