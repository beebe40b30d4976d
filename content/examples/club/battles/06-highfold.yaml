name: Highfold
round: 6
units:
  Ironbeard Company:
    result: won
    reward: 280
    fighters:
      Gudrun: W
      Alvis: W
      Lofar: W
  Wardens of Ellory:
    result: lost
    reward: 260
    fighters:
      Caradoc: routed
      Nimue: 2W
      Taliesin: killed
      Branwen: killed
    orders:
      - hire: {name: Idris, status: raw, replaces: Taliesin, equipment: [spear]}
      - hire: {name: Maelis, status: raw, replaces: Branwen, equipment: [spear]}
  The Gutter Knives:
    result: lost
    reward: 180
    fighters:
      Mould: killed
      Gristle: killed
      Nib: killed
    orders:
      - hire: {name: Crud, status: raw, replaces: Mould, equipment: [spear]}
      - hire: {name: Midge, status: raw, replaces: Gristle, equipment: [spear]}
      - hire: {name: Slug, status: raw, replaces: Nib, equipment: [spear]}
