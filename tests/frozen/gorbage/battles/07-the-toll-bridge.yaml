name: The Toll Bridge
round: 7
units:
  Gorbage's Goblins:
    result: won
    reward: 60
    fighters:
      Bakur: W
    orders:
      - borrow: 350
  The Thistledown Irregulars:
    result: lost
    reward: 120
    fighters:
      Barnaby: rested
      Hob: routed
    orders:
      - hire: {name: Nob, status: raw, replaces: Clover, equipment: [spear]}
