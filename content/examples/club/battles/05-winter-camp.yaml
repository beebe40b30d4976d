name: Winter Camp
round: 5
units:
  Bonegrinders:
    result: won
    reward: 345
    fighters:
      Dreg: killed
      Uzzak: W
    orders:
      - hire: {name: Grisha, status: raw, replaces: Dreg, equipment: [spear]}
  Ironbeard Company:
    result: lost
    reward: 235
    fighters:
      Hamdir: killed
      Vestri: killed
      Hekla: W
    orders:
      - hire: {name: Thrain, status: raw, replaces: Hamdir, equipment: [spear]}
      - hire: {name: Alvis, status: raw, replaces: Vestri, equipment: [spear]}
