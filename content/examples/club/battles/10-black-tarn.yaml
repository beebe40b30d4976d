name: Black Tarn
round: 10
units:
  The Cider Watch:
    result: won
    reward: 290
    fighters:
      Erling: W
    orders:
      - hire: {name: Holman, status: average, replaces: Tobold, equipment: [axe]}
  Wardens of Ellory:
    result: lost
    reward: 240
