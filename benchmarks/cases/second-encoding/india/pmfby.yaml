when:
  all:
    - {fact: occupations, has: [farmer]}
    - {confirm: "You grow a notified crop in a notified area and have an insurable interest in it."}
    - {confirm: "You have a valid land ownership certificate or land tenure agreement."}
    - {confirm: "You apply and pay the premium within the time set for the season."}
    - {confirm: "You have had no compensation from elsewhere for the same crop loss."}
typical: {occupations: [farmer]}
amount: null
