name: The Orchard
round: 9
units:
  Ölrika's Reavers:
    result: won
    reward: 315
    fighters:
      Brakk: 2W
      Skarn: killed
    orders:
      - hire: {name: Vurl, status: raw, replaces: Skarn, equipment: [spear]}
  The Cider Watch:
    result: lost
    reward: 275
    fighters:
      Primula: killed
      Cotman: W
      Tobold: W
      Erling: rested
      Falco: routed
    orders:
      - hire: {name: Gilly, status: raw, replaces: Primula, equipment: [spear]}
