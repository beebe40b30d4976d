name: The Old Quarry
round: 3
units:
  Bonegrinders:
    result: won
    reward: 325
    fighters:
      Thrukk: W
      Drogar: 2W
    orders:
      - buy: mail
  Wardens of Ellory:
    result: lost
    reward: 245
    fighters:
      Nimue: routed
      Ysolde: W
    orders:
      - buy: mail
  Ironbeard Company:
    result: lost
    reward: 195
    fighters:
      Lofar: rested
      Hekla: routed
    orders:
      - hire: {name: Bruni, status: average, replaces: Nori, equipment: [axe]}
      - buy: mail
