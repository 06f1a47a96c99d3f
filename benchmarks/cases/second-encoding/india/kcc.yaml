when:
  all:
    - any:
        - {fact: occupations, has: [farmer]}
        - all:
            - {fact: occupations, has: [livestock_keeper, fisher]}
            - {confirm: The bank gives the card for your activity allied to agriculture}
        - all:
            - any:
                - {fact: occupations, has: [farm_labourer, plantation_worker]}
                - {fact: land_hectares, above: 0}
            - {confirm: "You cultivate land as an owner, tenant, oral lessee or sharecropper, alone or in a farmers' group"}
typical: {occupations: [farmer], land_hectares: 1}
amount: null
