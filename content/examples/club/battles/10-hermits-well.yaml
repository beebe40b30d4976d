name: Hermit's Well
round: 10
units:
  The Gutter Knives:
    result: drawn
    reward: 240
    fighters:
      Stye: routed
      Midge: killed
      Slug: W
    orders:
      - hire: {name: Louse, status: raw, replaces: Midge, equipment: [spear]}
  Ironbeard Company:
    result: drawn
    reward: 220
    fighters:
      Gudrun: routed
      Sigrun: routed
