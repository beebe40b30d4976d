name: Weir End
round: 2
units:
  Bonegrinders:
    result: won
    reward: 320
    fighters:
      Thrukk: W
      Mazga: killed
    orders:
      - hire: {name: Drogar, status: raw, replaces: Mazga, equipment: [spear]}
  The Gutter Knives:
    result: lost
    reward: 220
