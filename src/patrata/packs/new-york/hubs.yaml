# Pages that discovery reads.
hubs:
  ccny:
    name: CCNY Immigrant Student Center, scholarships
    url: https://www.ccny.cuny.edu/immigrantstudentcenter/scholarships
  immigrants_rising:
    name: Immigrants Rising, scholarships
    url: https://immigrantsrising.org/resource/scholarships/
