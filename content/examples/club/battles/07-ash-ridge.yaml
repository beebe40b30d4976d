name: Ash Ridge
round: 7
units:
  The Cider Watch:
    result: won
    reward: 305
    fighters:
      Primula: 2W
    orders:
      - buy: mail
  Ironbeard Company:
    result: lost
    reward: 215
    fighters:
      Gudrun: 2W
      Alvis: W
      Lofar: killed
    orders:
      - hire: {name: Frosti, status: raw, replaces: Lofar, equipment: [spear]}
