name: Foxhole
round: 4
units:
  Ölrika's Reavers:
    result: won
    reward: 270
    fighters:
      Brakk: 2W
  Ironbeard Company:
    result: lost
    reward: 210
    fighters:
      Bruni: killed
      Sigrun: W
      Austri: killed
    orders:
      - hire: {name: Vestri, status: raw, replaces: Bruni, equipment: [spear]}
      - hire: {name: Ginnar, status: raw, replaces: Austri, equipment: [spear]}
