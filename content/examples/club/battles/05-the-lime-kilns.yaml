name: The Lime Kilns
round: 5
units:
  Ölrika's Reavers:
    result: won
    reward: 335
  The Gutter Knives:
    result: lost
    reward: 185
    fighters:
      Mange: W
      Nib: W
    orders:
      - hire: {name: Mould, status: average, replaces: Ratgut, equipment: [axe]}
