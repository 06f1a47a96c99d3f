offices:
  csc:
    name: {en: A Common Service Centre (CSC), hi: जन सेवा केंद्र (सीएससी)}
  bank:
    name: {en: A bank branch, hi: बैंक की शाखा}
  post_office:
    name: {en: A post office, hi: डाकघर}
  gram_panchayat:
    name: {en: The gram panchayat office, hi: ग्राम पंचायत कार्यालय}
  block_office:
    name: {en: The block office, hi: ब्लॉक कार्यालय}
  municipality:
    name: {en: The municipal office, hi: नगर पालिका या नगर निगम कार्यालय}
  anganwadi:
    name: {en: The anganwadi centre, hi: आंगनवाड़ी केंद्र}
  emitra:
    name: {en: An e-Mitra kiosk, hi: ई-मित्र केंद्र}
  construction_board:
    name: {en: Your state's construction workers' welfare board, hi: आपके राज्य का निर्माण श्रमिक कल्याण बोर्ड}
