name: Harrow Field
round: 1
units:
  The Cider Watch:
    result: drawn
    reward: 225
    fighters:
      Myrtle: killed
      Rollo: killed
      Pansy: 2W
    orders:
      - hire: {name: Adelard, status: raw, replaces: Myrtle, equipment: [spear]}
      - hire: {name: Belba, status: raw, replaces: Rollo, equipment: [spear]}
  Bonegrinders:
    result: drawn
    reward: 205
    fighters:
      Thrukk: routed
      Mazga: W
      Ugrash: killed
    orders:
      - hire: {name: Bolg, status: raw, replaces: Ugrash, equipment: [spear]}
trades:
  - {from: The Cider Watch, to: Bonegrinders, item: shield, price: 8}
