name: The Drowned Market
round: 2
units:
  The Tallow Street Company:
    result: lost
    caches: 1
    fighters:
      Dunnock: down
      Sloe: down
      Isaut: 1K
    dice:
      injuries: {Dunnock: 12, Sloe: 32}
      injuries-amount: {Sloe: 2}
    orders:
      - hire: {name: Marl, class: linkboy, equipment: [cudgel]}
  The Moths:
    result: won
    caches: 2
    fighters:
      Ermine: 2K
    orders:
      - hire: {name: Tussock, class: blade, equipment: [halberd]}
