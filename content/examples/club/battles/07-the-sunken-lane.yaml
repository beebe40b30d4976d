name: The Sunken Lane
round: 7
units:
  Wardens of Ellory:
    result: drawn
    reward: 195
    fighters:
      Nimue: rested
      Faelan: W
      Maelis: W
    orders:
      - buy: mail
  Bonegrinders:
    result: drawn
    reward: 245
    fighters:
      Mog: routed
      Grisha: killed
      Uzzak: killed
    orders:
      - hire: {name: Narg, status: raw, replaces: Grisha, equipment: [spear]}
      - hire: {name: Ruk, status: raw, replaces: Uzzak, equipment: [spear]}
      - buy: mail
