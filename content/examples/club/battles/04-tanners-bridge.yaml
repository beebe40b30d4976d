name: Tanner's Bridge
round: 4
units:
  The Gutter Knives:
    result: won
    reward: 300
    fighters:
      Ratgut: 2W
    orders:
      - hire: {name: Tick, status: raw, replaces: Flea, equipment: [axe]}
  Bonegrinders:
    result: lost
    reward: 180
    fighters:
      Snorl: killed
    orders:
      - hire: {name: Uzzak, status: raw, replaces: Snorl, equipment: [spear]}
