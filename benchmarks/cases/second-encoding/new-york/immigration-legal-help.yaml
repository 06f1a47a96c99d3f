when:
  all:
    - {fact: home, is: nyc}
    - any:
        - all: [{fact: household_size, is: one}, {fact: household_income, at_most: 2660, per: month}]
        - all: [{fact: household_size, is: two}, {fact: household_income, at_most: 3607, per: month}]
        - all: [{fact: household_size, is: three}, {fact: household_income, at_most: 4553, per: month}]
        - all: [{fact: household_size, is: four}, {fact: household_income, at_most: 5500, per: month}]
        - all: [{fact: household_size, is: five}, {fact: household_income, at_most: 6447, per: month}]
        - all: [{fact: household_size, is: six}, {fact: household_income, at_most: 7393, per: month}]
        - all: [{fact: household_size, is: seven}, {fact: household_income, at_most: 8340, per: month}]
        - all: [{fact: household_size, is: eight}, {fact: household_income, at_most: 9287, per: month}]
        - all: [{fact: household_size, is: more}, {fact: household_income, at_most: 10234, per: month}]
        - {confirm: "A provider will serve you at your income. Some do not above 200% of the federal poverty level."}
typical: {home: nyc, household_size: three, household_income: 35000}
amount: null
