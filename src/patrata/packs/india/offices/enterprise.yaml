offices:
  district_industries_centre:
    name: {en: The District Industries Centre (DIC), hi: ज़िला उद्योग केंद्र (डीआईसी)}
  khadi_office:
    name: {en: A Khadi and Village Industries office (KVIC or the state board), hi: खादी और ग्रामोद्योग कार्यालय (आयोग या राज्य बोर्ड)}
