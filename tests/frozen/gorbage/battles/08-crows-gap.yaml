name: Crow's Gap
round: 8
units:
  Gorbage's Goblins:
    result: won
    reward: 320
    captured: [pony]
    fighters:
      Tiglitz: W
    orders:
      - repay: 40
      - give: {item: pony, to: Gorbage}
  The Thistledown Irregulars:
    result: lost
    reward: 200
    fighters:
      Nob: killed
