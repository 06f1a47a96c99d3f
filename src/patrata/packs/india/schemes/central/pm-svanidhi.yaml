id: pm-svanidhi
name: {en: PM Street Vendor's AtmaNirbhar Nidhi (PM SVANidhi), hi: पीएम स्ट्रीट वेंडर आत्मनिर्भर निधि (पीएम स्वनिधि)}
aliases: [PM SVANidhi, Swanidhi, street vendor loan, rehri patri loan, स्वनिधि]
summary:
  en: Small loans for people who sell on a town's streets, with nothing to pledge and help with the interest.
  hi: शहर में रेहड़ी-पटरी या फेरी लगाने वालों के लिए छोटे कर्ज़। कुछ गिरवी नहीं रखना पड़ता और ब्याज में छूट मिलती है।
category: business
authority: {en: Ministry of Housing and Urban Affairs, hi: आवासन और शहरी कार्य मंत्रालय}

sources:
  portal: {url: "https://www.myscheme.gov.in/schemes/pm-svanidhi", copied: 2025-06}
reported:
  rise:
    url: "https://www.newindianexpress.com/nation/2025/Aug/28/nod-to-overhaul-street-vendor-scheme"
    date: 2025-08-28
    text:
      en: The loans are now ₹15,000, then ₹25,000, then ₹50,000, and the scheme runs to March 2030.
      hi: अब कर्ज़ पहले ₹15,000, फिर ₹25,000, फिर ₹50,000 का है, और योजना मार्च 2030 तक चलेगी।

# The page's four kinds of vendor are alternatives. Where a vendor lives does not matter.
when:
  all:
    - {fact: occupations, has: street_vendor, cite: ["portal eligibility/1 ef57de0b492c-16", "portal definitions/2 75dd7f5501b2-46"]}
    - confirm:
        en: You sell within a town's limits, and you have its vendor card or certificate, your name in its vendor survey, or a recommendation letter from it.
        hi: आप शहर की सीमा में बेचते हैं, और आपके पास नगर निकाय का वेंडर कार्ड या प्रमाण पत्र है, उसके सर्वे में आपका नाम है, या उसका सिफ़ारिश पत्र है।
      cite: ["portal eligibility/1 ef57de0b492c-16", "portal eligibility/2 646eb0ad7168-19", "portal eligibility/3 40d85fbd6c9e-39", "portal eligibility/4 43a137f4a94c-33"]

benefits:
  - kind: loan
    up_to: true
    text: {en: "The first loan. Later ones go up to ₹50,000.", hi: "पहला कर्ज़। आगे के कर्ज़ ₹50,000 तक के होते हैं।"}
    amounts:
      - {value: 10000, cite: "portal benefits/1 02e6f048b4eb-20"}
      - {value: 15000, since: 2025-08-27, cite: reported rise}
availability:
  - {status: open, since: 2020-06-01, until: 2030-03-31, cite: ["portal open_date/1 5d9928588ad5-3", reported rise]}

documents:
  needed: [aadhaar, mobile_number]
  sometimes: [vending_certificate]
  cite: ["portal application/14 da977c18d68c-8", "portal application/16 d761c493c7fd-15", "portal eligibility/1 ef57de0b492c-16"]
steps:
  - en: Ask the municipal office whether you are in its vendor survey, and note your survey number. If not, ask for a recommendation letter.
    hi: नगर पालिका या निगम में पूछें कि वेंडर सर्वे में आपका नाम है या नहीं, और सर्वे नंबर लिख लें। नाम न हो तो सिफ़ारिश पत्र माँगें।
  - en: Check that your Aadhaar carries the mobile number that you use.
    hi: देख लें कि आपका चालू मोबाइल नंबर आधार से जुड़ा है।
  - en: Sign in to the PM SVANidhi portal with that number and send the form. For free help, call 1800111979.
    hi: उसी नंबर से पीएम स्वनिधि पोर्टल पर लॉग इन करके फ़ॉर्म भेजें। मुफ़्त मदद के लिए 1800111979 पर फ़ोन करें।
offices: [municipality]
links:
  - {url: "https://pmsvanidhi.mohua.gov.in/", label: {en: Apply online, hi: ऑनलाइन आवेदन करें}}

typical: {occupations: [street_vendor]}
cases:
  - {name: a vendor after the rise, as_of: 2025-08-27, expect: to_confirm, confirm_points: 1, amounts: [15000]}
  - {name: the loan before the rise, as_of: 2025-08-26, expect: to_confirm, amounts: [10000]}
  - {name: a villager may sell in town, given: {residence: rural}, expect: to_confirm}
  - {name: keeps a shop and does not sell on the street, given: {occupations: [business_owner]}, expect: not_eligible}
  - {name: open on the reported last day, as_of: 2030-03-31, expect: to_confirm, availability: open}
  - {name: closed after it, as_of: 2030-04-01, expect: to_confirm, availability: closed}
  - {name: work not yet asked, without: [occupations], expect: needs_info, missing: [occupations]}
