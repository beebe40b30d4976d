name: Gallows Wood
round: 6
units:
  Gorbage's Goblins:
    result: won
    reward: 90
    fighters:
      Grubnash: rested
      Goatshed: W
    orders:
      - sell: axe
  The Thistledown Irregulars:
    result: lost
    reward: 310
    fighters:
      Barnaby: 2W
