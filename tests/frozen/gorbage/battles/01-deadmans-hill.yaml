name: Deadman's Hill
round: 1
notes: The goblins took the hill at dusk, and the halflings went home for supper.
units:
  Gorbage's Goblins:
    result: won
    reward: 120
    fighters:
      Pervurtz: killed
      Bakur: 2W
    orders:
      - hire: {name: Tiglitz, status: raw, replaces: Pervurtz}
      - give: {item: [spear, shield, leather armour], to: Tiglitz}
  The Thistledown Irregulars:
    result: lost
    reward: 140
    fighters:
      Perrin: [W, routed]
      Clover: routed
