name: Wolf Crag
round: 8
units:
  Bonegrinders:
    result: won
    reward: 310
    fighters:
      Gorlag: W
      Mog: W
      Ruk: killed
      Krug: killed
    orders:
      - hire: {name: Shagra, status: raw, replaces: Ruk, equipment: [spear]}
      - hire: {name: Torgh, status: raw, replaces: Krug, equipment: [spear]}
  Ironbeard Company:
    result: lost
    reward: 200
    fighters:
      Thrain: killed
      Dvalin: killed
    orders:
      - hire: {name: Jari, status: raw, replaces: Thrain, equipment: [spear]}
      - hire: {name: Loni, status: raw, replaces: Dvalin, equipment: [spear]}
