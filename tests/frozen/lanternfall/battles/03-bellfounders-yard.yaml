name: Bellfounders' Yard
round: 3
units:
  The Tallow Street Company:
    result: drawn
    caches: 2
    fighters:
      Marl: 1K
      Mother Wick: down
  The Moths:
    result: drawn
    caches: 2
    fighters:
      Tussock: [1K, down]
    orders:
      - sell-glimmer: 2
      - buy: {item: buckler, for: Burnet}
