name: Reed Marsh
round: 5
units:
  The Cider Watch:
    result: won
    reward: 315
    fighters:
      Tobold: rested
      Erling: 2W
      Drogo: killed
    orders:
      - hire: {name: Falco, status: raw, replaces: Drogo, equipment: [spear]}
    adjust:
      - {money: 25, reason: Best painted unit}
  Wardens of Ellory:
    result: lost
    reward: 225
    fighters:
      Faelan: W
