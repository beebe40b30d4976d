name: The Burnt Chapel
round: 5
notes: The goblins set fire to a chapel, and were fined for it.
units:
  Gorbage's Goblins:
    result: lost
    reward: -200
    fighters:
      Grubnash: 2W
      Mudlark: routed
  The Thistledown Irregulars:
    result: won
    reward: 380
    captured: [shield, helmet]
    fighters:
      Tansy: W
    orders:
      - buy: {item: pony, for: Rowan}
      - give: {item: helmet, to: Hob}
