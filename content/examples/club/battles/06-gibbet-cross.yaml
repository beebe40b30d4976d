name: Gibbet Cross
round: 6
units:
  Ölrika's Reavers:
    result: won
    reward: 300
    fighters:
      Hruk: W
      Zagga: 2W
      Brakk: W
  Bonegrinders:
    result: lost
    reward: 220
    fighters:
      Gorlag: W
      Thrukk: killed
    orders:
      - hire: {name: Mog, status: raw, replaces: Thrukk, equipment: [spear]}
