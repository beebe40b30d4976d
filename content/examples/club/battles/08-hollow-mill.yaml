name: Hollow Mill
round: 8
units:
  The Cider Watch:
    result: won
    reward: 370
    fighters:
      Primula: rested
      Erling: 2W
  Wardens of Ellory:
    result: lost
    reward: 260
    orders:
      - hire: {name: Olwen, status: raw, replaces: Maelis, equipment: [axe]}
