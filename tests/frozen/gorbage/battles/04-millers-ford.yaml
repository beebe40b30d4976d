name: Miller's Ford
round: 4
units:
  Gorbage's Goblins:
    result: drawn
    reward: 150
    fighters:
      Wartlug: 3W
      Skiv: killed
      Snagrat: routed
      Nitpik: rested
    orders:
      - sell: axe
      - promote: {fighter: Nitpik, place: 7}
      - hire: {name: Fleabite, status: raw, replaces: Skiv}
      - give: {item: sword, to: Fleabite}
  The Thistledown Irregulars:
    result: drawn
    reward: 330
    orders:
      - hire: {name: Rowan, status: average, replaces: Odo Bramble, equipment: [sword]}
