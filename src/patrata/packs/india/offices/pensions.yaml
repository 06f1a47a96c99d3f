offices:
  tehsil_social_welfare:
    name: {en: The tehsil or district social welfare office, hi: तहसील या ज़िले का समाज कल्याण कार्यालय}
  bihar_rtps_counter:
    name: {en: The RTPS counter at the block office, hi: प्रखंड कार्यालय का आरटीपीएस काउंटर}
  haryana_social_justice:
    name: {en: An office of Haryana's Social Justice Department, hi: हरियाणा के सामाजिक न्याय विभाग का कार्यालय}
