name: The Salt Road
round: 2
units:
  The Cider Watch:
    result: won
    reward: 280
    fighters:
      Primula: W
      Pansy: rested
      Drogo: W
  Wardens of Ellory:
    result: lost
    reward: 220
    fighters:
      Aelith: routed
      Taliesin: W
      Branwen: 2W
