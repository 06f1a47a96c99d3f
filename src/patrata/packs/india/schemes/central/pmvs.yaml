id: pmvs
name:
  en: PM-Vidyalaxmi Education Loan
  hi: पीएम-विद्यालक्ष्मी शिक्षा ऋण
aliases: [PM Vidyalaxmi, Vidya Lakshmi, education loan, student loan]
summary:
  en: An education loan with no security or guarantor for students who get into a listed college on merit. Lower-income families also get help with the interest.
  hi: सूची वाले संस्थान में मेरिट से दाखिला पाने वालों को बिना गिरवी और गारंटर के पढ़ाई का कर्ज़। कम आमदनी वाले परिवारों को ब्याज में भी मदद।
authority: {en: Ministry of Education, hi: शिक्षा मंत्रालय}
category: education

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pmvs", copied: 2026-01}

when:
  all:
    - {fact: is_citizen, is: true, cite: "portal eligibility/2 f4ed5fa9f7a9-7"}
    # Someone who has been admitted may not be studying yet, so only the course is tested.
    - {fact: course, is: [diploma, degree, postgraduate, research], cite: "portal eligibility/3 66df36a88157-20"}
    - confirm:
        en: You have a place at a college in India that is on the scheme's list of top-ranked and central government institutions.
        hi: आपको भारत के ऐसे संस्थान में दाखिला मिला है जो योजना की ऊँची रैंक वाले और केंद्र सरकार के संस्थानों की सूची में है।
      cite: ["portal eligibility/3 66df36a88157-20", "portal eligibility/11 33a00bf3fe58-5", "portal eligibility/12 47cf80e9bcc6-24", "portal eligibility/13 024840cc3b63-23", "portal eligibility/14 5edf4efa5401-11", "portal eligibility/15 b8a8e2360466-20"]
    - confirm:
        en: You got in on merit, not by a management or similar quota.
        hi: आपका दाखिला मेरिट से हुआ है, मैनेजमेंट या ऐसे किसी कोटे से नहीं।
      cite: ["portal eligibility/3 66df36a88157-20", "portal eligibility/4 ce0501e3c807-14"]
    - confirm:
        en: You get no other government scholarship, fee refund or interest help, and have not had this scheme's help before. If you do or have, ask the bank whether the loan alone is open to you.
        hi: आपको कोई और सरकारी छात्रवृत्ति, फ़ीस वापसी या ब्याज सहायता नहीं मिलती, और इस योजना की मदद पहले नहीं ली है। ली हो तो बैंक से पूछें कि सिर्फ़ कर्ज़ मिल सकता है या नहीं।
      cite: ["portal eligibility/6 91dab47bf073-19", "portal eligibility/9 21d8bff078de-21"]
set_aside:
  - {cite: ["portal eligibility/1 4d7f9f3f2100-2", "portal eligibility/10 d687c9628a3d-6"], reason: headings}
  - {cite: "portal eligibility/5 a8c0f650b044-20", reason: "limits only the interest help, not the loan, and is given with that benefit"}
  - {cite: ["portal eligibility/7 8e5d678c2369-19", "portal eligibility/8 660b51aea7fb-17"], reason: rules for keeping the help during the course}

benefits:
  - kind: loan
    text:
      en: A loan for fees, hostel, a laptop and living costs, with no upper limit. You repay over up to 15 years, starting a year after the course.
      hi: फ़ीस, हॉस्टल, लैपटॉप और रहने के खर्च के लिए कर्ज़, जिसकी कोई ऊपरी सीमा नहीं। कोर्स के एक साल बाद से 15 साल तक में चुकाना होता है।
  - kind: loan
    text:
      en: If family income is ₹8,00,000 a year or less, 3% off the interest on up to ₹10,00,000 until a year after the course. You must stay on the course and do well enough.
      hi: परिवार की सालाना आमदनी ₹8,00,000 तक हो तो कोर्स के एक साल बाद तक ₹10,00,000 तक के कर्ज़ पर ब्याज में 3% की छूट। कोर्स जारी रखना और ठीक नतीजे लाना ज़रूरी है।
availability:
  - {status: open, since: 2024-11-06, cite: "portal open_date/1 252178453737-3"}
documents: {needed: [aadhaar, pan_card, address_proof, school_certificate, admission_proof, income_certificate], cite: ["portal documents/1 473931883e2f-2", "portal documents/2 447d18855143-2", "portal documents/3 20a1a836f8f7-2", "portal documents/4 72a497845359-5", "portal documents/6 dfb05ba1d044-10", "portal documents/7 81087467147a-10"]}

steps:
  - en: Check that your college is on the list. Keep your entrance result and the fee structure ready.
    hi: देख लें कि आपका संस्थान सूची में है। प्रवेश परीक्षा का नतीजा और फ़ीस का ब्योरा तैयार रखें।
  - en: Register with Aadhaar on the PM-Vidyalaxmi website, fill in the loan form and pick a bank branch.
    hi: पीएम-विद्यालक्ष्मी वेबसाइट पर आधार से पंजीकरण करें, कर्ज़ का फ़ॉर्म भरें और बैंक शाखा चुनें।
  - en: Once the loan is paid out, log in again to claim the interest help.
    hi: कर्ज़ मिल जाने पर फिर लॉग इन करके ब्याज की छूट माँगें।
offices: [bank]
links:
  - {url: "https://pmvidyalaxmi.co.in/img/UserManual-Student.pdf?csrt=17538697394644098652", label: {en: How to apply, hi: आवेदन कैसे करें}}
  - {url: "https://dashboard.aishe.gov.in/", label: {en: The list of colleges, hi: संस्थानों की सूची}}

typical: {is_citizen: true, is_student: true, course: degree}
cases:
  - {name: a degree student, expect: to_confirm, confirm_points: 3}
  - {name: a high income does not bar the loan, given: {family_income: 2000000}, expect: to_confirm, confirm_points: 3}
  - {name: still at school, given: {course: class_11_to_12}, expect: not_eligible}
  - {name: not an Indian citizen, given: {is_citizen: false}, expect: not_eligible}
