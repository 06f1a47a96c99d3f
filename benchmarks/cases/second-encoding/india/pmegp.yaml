when:
  all:
    - {fact: age, above: 18, on_limit: confirm}
    - {fact: wants_business_support, is: true}
    - any:
        - {fact: education, at_least: class_8}
        - {confirm: "The project costs at most Rs 10 lakh in manufacturing or Rs 5 lakh in business or services, or is an upgrade"}
    - any:
        - {confirm: "It is a new unit with capital expenditure and no other government subsidy, and neither you nor your spouse has had PMEGP help"}
        - {confirm: "It upgrades a profitable PMEGP, REGP or MUDRA unit whose first loan was repaid on time and whose subsidy has been adjusted"}
    - {confirm: The activity is not on the negative list}
typical: {age: 30, wants_business_support: true, education: class_10}
amount: null
