id: kerala-fisher-sslc-award
name:
  en: SSLC cash award for fishers' children
  hi: मछुआरों के बच्चों को एसएसएलसी नकद पुरस्कार
  ml: മത്സ്യത്തൊഴിലാളികളുടെ മക്കൾക്ക് എസ്.എസ്.എൽ.സി. ക്യാഷ് അവാർഡ്
summary:
  en: A cash award for a working fisher's child who gets top grades in the class 10 exam.
  hi: काम कर रहे मछुआरे के बच्चे को कक्षा 10 की परीक्षा में सबसे ऊँचे ग्रेड आने पर नकद पुरस्कार।
  ml: "10-ാം ക്ലാസ് പരീക്ഷയിൽ മികച്ച ഗ്രേഡ് നേടുന്ന, സജീവ മത്സ്യത്തൊഴിലാളിയുടെ കുട്ടിക്ക് ക്യാഷ് അവാർഡ്."
category: education
authority:
  en: Kerala Fishermen's Welfare Fund Board
  hi: केरल मछुआरा कल्याण कोष बोर्ड
  ml: കേരള മത്സ്യത്തൊഴിലാളി ക്ഷേമനിധി ബോർഡ്
state: kerala
encoded_by: model
narrow: 2

sources:
  guideline:
    url: "https://fisheries.kerala.gov.in/sites/default/files/inline-files/Scheme%20approved%202025%20KFWFB_0.pdf"
    title: Fishermen's Welfare Fund Board scheme guideline
    kind: order
    dated: "2025"
    transcribed: true
    copied: 2026-09-23
    covers: [["guideline text/80 11e5af147010-13", "guideline text/82 d56a1fbd6d15-16"]]

when:
  all:
    - {fact: state, is: kerala, cite: "guideline text/80 11e5af147010-13"}
    - {fact: kerala_family_membership, has: fisher, cite: ["guideline text/80 11e5af147010-13", "guideline text/81 25d8fa7eab88-25"]}
    - {fact: has_children, is: true, cite: "guideline text/80 11e5af147010-13"}
    - fact: kerala_board_dues
      is_not: lapsed
      remedy:
        text:
          en: "Ask the Fisheries Officer how to pay what is owed or restore the membership, and whether this claim can then be made."
          hi: "फ़िशरीज़ ऑफ़िसर से पूछें कि बकाया कैसे भरें या सदस्यता कैसे बहाल कराएँ, और उसके बाद यह दावा हो सकता है या नहीं।"
          ml: "കുടിശ്ശിക അടയ്ക്കാനോ അംഗത്വം പുനഃസ്ഥാപിക്കാനോ എന്തു ചെയ്യണമെന്നും, അതിനുശേഷം ഈ സഹായത്തിന് അപേക്ഷിക്കാമോ എന്നും ഫിഷറീസ് ഓഫീസറോട് ചോദിക്കുക."
        office: kerala_fisheries_officer
      cite: "guideline text/81 25d8fa7eab88-25"
    - confirm:
        en: "The student got A+ in at least 8 SSLC subjects, and their parent is a member who still lives mainly by fishing."
        hi: "विद्यार्थी को एसएसएलसी के कम से कम 8 विषयों में A+ मिला है, और माता या पिता ऐसे सदस्य हैं जिनका गुज़ारा अब भी मुख्य रूप से मछली पकड़ने से होता है।"
        ml: വിദ്യാർത്ഥിക്ക് എസ്.എസ്.എൽ.സി.ക്ക് 8 വിഷയങ്ങളിലെങ്കിലും A+ ഉണ്ട്; രക്ഷിതാവ് ഇപ്പോഴും മീൻപിടിത്തം പ്രധാന തൊഴിലാക്കിയ അംഗമാണ്.
      cite: ["guideline text/81 25d8fa7eab88-25", "guideline text/82 d56a1fbd6d15-16"]
    - confirm:
        en: We have only part of this scheme's rules. Ask the office what else is required.
        hi: हमारे पास इस योजना के पूरे नियम नहीं हैं। कार्यालय से पूछें कि और क्या शर्तें हैं।
        ml: ഈ പദ്ധതിയുടെ വ്യവസ്ഥകൾ മുഴുവനായി ഞങ്ങളുടെ പക്കലില്ല. മറ്റെന്തൊക്കെ വേണമെന്ന് ഓഫീസിൽ ചോദിക്കുക.
      cite: "guideline text/80 11e5af147010-13"

benefits:
  - kind: cash
    per: household
    text:
      en: A cash award. Ask the office for the amount.
      hi: नकद पुरस्कार। रकम कार्यालय से पूछें।
      ml: ക്യാഷ് അവാർഡ്. തുക ഓഫീസിൽ ചോദിക്കുക.
documents:
  needed: [school_certificate, fisher_board_passbook, photo, aadhaar, bank_account]
  cite:
    - "guideline text/85 f1c2355f2bf3-14"
    - "guideline text/86 fe49842ff629-10"
    - "guideline text/87 673ca8a019d1-7"
    - "guideline text/88 15905cb3e1e9-3"
    - "guideline text/89 f9dea0f38784-5"

steps:
  - en: Have the Fisheries Officer attest copies of the SSLC certificate and the parent's passbook.
    hi: एसएसएलसी प्रमाण पत्र और माता या पिता की पासबुक की कॉपी फ़िशरीज़ ऑफ़िसर से सत्यापित कराएँ।
    ml: എസ്.എസ്.എൽ.സി. സർട്ടിഫിക്കറ്റിന്റെയും രക്ഷിതാവിന്റെ പാസ് ബുക്കിന്റെയും പകർപ്പ് ഫിഷറീസ് ഓഫീസറെക്കൊണ്ട് സാക്ഷ്യപ്പെടുത്തുക.
  - en: "Ask for the last date. The student or a parent must apply by then: late forms are refused."
    hi: "आखिरी तारीख पूछ लें। विद्यार्थी या माता-पिता तब तक आवेदन दें: देर से आए फ़ॉर्म नहीं लिए जाते।"
    ml: അവസാന തീയതി ചോദിച്ചറിയുക. അതിനകം വിദ്യാർത്ഥിയോ രക്ഷിതാവോ അപേക്ഷിക്കണം; വൈകിയാൽ സ്വീകരിക്കില്ല.
offices: [kerala_fisheries_officer, kerala_fisheries_district]

typical: {state: kerala, has_children: true, kerala_family_membership: [fisher], kerala_board_dues: paid}
cases:
  - {name: a member's child, expect: to_confirm, confirm_points: 2}
  - {name: no child or student, given: {has_children: false}, expect: not_eligible}
  - {name: no member in the family, given: {kerala_family_membership: []}, expect: not_eligible}
  - {name: the membership lapsed, given: {kerala_board_dues: lapsed}, expect: not_eligible}
  - {name: lives in another state, given: {state: tamil_nadu}, expect: not_eligible}
