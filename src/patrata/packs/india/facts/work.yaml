facts:
  occupations:
    type: set
    scope: person
    label: {en: Work, hi: काम}
    question: {en: Which of these kinds of work do you do?, hi: आप इनमें से कौन-कौन सा काम करते हैं?}
    aliases: [occupation, काम]
    options:
      farmer: {en: Farmer, hi: किसान, aliases: [kisan, cultivator, farming, खेती], share: 0.3}
      farm_labourer: {en: Farm labourer, hi: खेत मज़दूर, aliases: [farm laborer, agricultural labourer], share: 0.15}
      livestock_keeper: {en: Livestock keeper, hi: पशुपालक, aliases: [dairy farmer], share: 0.1}
      fisher: {en: Fisher, hi: मछुआरा, aliases: [fisherman, fisherwoman], share: 0.01}
      plantation_worker: {en: Plantation worker, hi: बागान मज़दूर, share: 0.005}
      construction_worker: {en: Construction worker, hi: निर्माण मज़दूर, aliases: [building worker], share: 0.08}
      factory_worker: {en: Factory worker, hi: कारखाना मज़दूर, share: 0.04}
      domestic_worker: {en: Domestic worker, hi: घरेलू कामगार, aliases: [maid], share: 0.02}
      sanitation_worker: {en: Sanitation worker, hi: सफ़ाई कर्मचारी, aliases: [sweeper], share: 0.01}
      street_vendor: {en: Street vendor, hi: रेहड़ी-पटरी विक्रेता, aliases: [hawker], share: 0.02}
      artisan: {en: Artisan or craft worker, hi: कारीगर, aliases: [craftsperson, craftsman], share: 0.04}
      weaver: {en: Weaver, hi: बुनकर, share: 0.01}
      artist: {en: Artist, hi: कलाकार, share: 0.005}
      sportsperson: {en: Sportsperson, hi: खिलाड़ी, aliases: [athlete], share: 0.005}
      teacher: {en: Teacher, hi: शिक्षक, share: 0.015}
      journalist: {en: Journalist, hi: पत्रकार, share: 0.002}
      business_owner: {en: Own business or shop, hi: अपना कारोबार या दुकान, aliases: [shopkeeper, business], share: 0.1}
      government_employee: {en: Government employee, hi: सरकारी कर्मचारी, aliases: [govt employee, government job], share: 0.03}
      private_employee: {en: Private job, hi: प्राइवेट नौकरी, share: 0.12}
      ex_serviceman: {en: Ex-serviceman, hi: पूर्व सैनिक, aliases: [veteran], share: 0.005}

  land_hectares:
    type: number
    scope: person
    unit: hectare
    whole: false
    max: 100000
    also_in: acre
    label: {en: Farmland owned, hi: अपनी खेती की ज़मीन}
    question: {en: How much farmland do you own?, hi: आपके नाम पर खेती की कितनी ज़मीन है?}
    help:
      en: Count land in your name, alone or shared. If it is in your husband's or wife's name, check for them too.
      hi: अपने नाम की ज़मीन गिनें, अकेले की हो या साझे की। अगर ज़मीन पति या पत्नी के नाम है, तो उनके लिए भी जाँच करें।
    aliases: [land]
    expected_if: {fact: occupations, has: farmer}
    spread: [[0, 0.62], [1, 0.87], [2, 0.94], [4, 0.98], [20, 1]]

  wants_business_support:
    type: yes_no
    scope: person
    screen: about_you
    share: 0.2
    yes: {en: Want to start or grow a small business, hi: छोटा कारोबार शुरू करना या बढ़ाना चाहते हैं}
    no: {en: No plan to start or grow a business, hi: कारोबार शुरू करने या बढ़ाने का इरादा नहीं है}

  is_job_seeker:
    type: yes_no
    scope: person
    screen: about_you
    share: 0.1
    aliases: [unemployed]
    yes: {en: Out of work and looking for a job, hi: बेरोज़गार हैं और काम खोज रहे हैं}
    no: {en: Not looking for a job, hi: काम नहीं खोज रहे}

  construction_board_months:
    type: number
    scope: person
    unit: month
    max: 1200
    grows: true
    after: [documents]
    label: {en: Time registered with the construction workers' board, hi: निर्माण श्रमिक बोर्ड में पंजीकरण की अवधि}
    question:
      en: How long have you been registered with the construction workers' welfare board?
      hi: निर्माण श्रमिक कल्याण बोर्ड में आपका पंजीकरण हुए कितना समय हो गया?
    spread: [[0, 0.96], [36, 0.98], [240, 1]]

constraints:
  - if: {fact: documents, lacks: construction_board_card}
    then: {fact: construction_board_months, is: 0}
