name: Broken Gate
round: 9
units:
  Bonegrinders:
    result: won
    reward: 315
    fighters:
      Shagra: 2W
      Torgh: W
  The Gutter Knives:
    result: lost
    reward: 175
    fighters:
      Snik the Unwashed: routed
      Mange: rested
    orders:
      - hire: {name: Burr, status: average, replaces: Skrit, equipment: [axe]}
      - hire: {name: Grub, status: average, replaces: Grizzle, equipment: [axe]}
      - hire: {name: Stye, status: average, replaces: Pox, equipment: [axe]}
