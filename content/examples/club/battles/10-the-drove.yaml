name: The Drove
round: 10
units:
  Ölrika's Reavers:
    result: won
    reward: 290
    fighters:
      Yarl: W
    orders:
      - hire: {name: Zub, status: average, replaces: Brakk, equipment: [axe]}
  Bonegrinders:
    result: lost
    reward: 220
    fighters:
      Gorlag: routed
      Mog: killed
      Narg: killed
    orders:
      - hire: {name: Agra, status: raw, replaces: Mog, equipment: [spear]}
      - hire: {name: Karg, status: raw, replaces: Narg, equipment: [spear]}
