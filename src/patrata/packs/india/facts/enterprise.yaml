facts:
  paid_income_tax_before:
    type: yes_no
    scope: person
    screen: your_money
    share: 0.06
    yes: {en: Paid income tax in an earlier year, hi: पहले किसी साल आयकर (इनकम टैक्स) दिया है}
    no: {en: Paid no income tax in earlier years, hi: पहले कभी आयकर (इनकम टैक्स) नहीं दिया}
