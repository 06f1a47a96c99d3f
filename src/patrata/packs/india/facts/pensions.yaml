facts:
  homemaker_died:
    type: yes_no
    scope: household
    screen: household
    share: 0.02
    yes: {en: A woman who ran the home has died, hi: घर सँभालने वाली महिला (गृहिणी) की मृत्यु हो गई है}
    no: {en: The household has not lost a woman who ran the home, hi: घर सँभालने वाली महिला (गृहिणी) की मृत्यु नहीं हुई है}
