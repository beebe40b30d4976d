name: Beacon Hill
round: 7
units:
  Ölrika's Reavers:
    result: won
    reward: 275
    fighters:
      Ölrika: W
    orders:
      - buy: mail
  The Gutter Knives:
    result: lost
    reward: 185
    fighters:
      Snik the Unwashed: routed
      Crud: killed
      Grizzle: killed
      Wheeze: W
      Tick: killed
