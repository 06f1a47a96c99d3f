documents:
  fisher_board_passbook:
    name: {en: Fishermen's Board (Matsyaboard) passbook, hi: मछुआरा बोर्ड (मत्स्यबोर्ड) की पासबुक}
    aliases: [matsyaboard passbook]
    share: 0.01
    how:
      en: Most claims need a copy of the member's passbook, attested by the Fisheries Officer.
      hi: ज़्यादातर दावों में सदस्य की पासबुक की कॉपी लगती है, जिसे फ़िशरीज़ ऑफ़िसर ने सत्यापित किया हो।
    source: &guideline
      url: "https://fisheries.kerala.gov.in/sites/default/files/inline-files/Scheme%20approved%202025%20KFWFB_0.pdf"
      date: "2025"
      transcribed: true
  fisher_board_dues_certificate:
    name: {en: Certificate that nothing is owed to the Fishermen's Board, hi: मछुआरा बोर्ड का कोई बकाया न होने का प्रमाण पत्र}
  post_mortem_and_inquest:
    name: {en: Post-mortem certificate and inquest report, hi: पोस्टमार्टम प्रमाण पत्र और पंचनामा}
  hospital_stay_card:
    name: {en: Hospital inpatient or discharge card, hi: अस्पताल में भर्ती या छुट्टी का कार्ड}
  no_other_pension_proof:
    name: {en: Proof that you get no other pension, hi: कोई दूसरी पेंशन न मिलने का सबूत}
  fisher_widow_certificate:
    name: {en: Certificate that you have not remarried and have no steady job, hi: दोबारा शादी न करने और पक्की नौकरी न होने का प्रमाण पत्र}
    how:
      en: Ask the secretary of your panchayat, municipality or corporation, or your ward councillor.
      hi: अपनी पंचायत, नगर पालिका या नगर निगम के सचिव से, या वार्ड पार्षद से माँगें।
    source: *guideline
  family_membership_certificate:
    name: {en: Family membership certificate, hi: परिवार की सदस्यता का प्रमाण पत्र}
