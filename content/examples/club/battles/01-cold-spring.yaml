name: Cold Spring
round: 1
units:
  Ironbeard Company:
    result: won
    reward: 255
    fighters:
      Hamdir: W
      Gudrun: W
      Nori: W
      Lofar: 2W
  The Gutter Knives:
    result: lost
    reward: 185
    fighters:
      Weevil: killed
      Blot: killed
      Grizzle: routed
      Scab: killed
    orders:
      - hire: {name: Pox, status: raw, replaces: Weevil, equipment: [spear]}
      - hire: {name: Gristle, status: raw, replaces: Blot, equipment: [spear]}
      - hire: {name: Snot, status: raw, replaces: Scab, equipment: [spear]}
  Wardens of Ellory:
    result: lost
    reward: 175
    fighters:
      Faelan: routed
      Eirlys: killed
    orders:
      - hire: {name: Branwen, status: raw, replaces: Eirlys, equipment: [spear]}
