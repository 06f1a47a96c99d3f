when:
  all:
    - {fact: state, is: assam}
    - {fact: has_disability, is: true}
    - {fact: disability_percent, at_least: 40}
    - {fact: has_bank_account, is: true}
    - {confirm: "The district health authority issued your disability certificate, and your own account is in a nationalised bank."}
typical: {state: assam, has_disability: true, disability_percent: 60, has_bank_account: true}
amount: 1000
