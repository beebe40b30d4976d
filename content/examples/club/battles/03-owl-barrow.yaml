name: Owl Barrow
round: 3
units:
  The Cider Watch:
    result: drawn
    reward: 175
    fighters:
      Primula: 2W
      Fosco: killed
      Adelard: killed
      Belba: W
      Lalia: killed
      Drogo: W
    orders:
      - hire: {name: Cotman, status: raw, replaces: Fosco, equipment: [spear]}
      - hire: {name: Daisy, status: raw, replaces: Adelard, equipment: [spear]}
      - hire: {name: Erling, status: raw, replaces: Lalia, equipment: [spear]}
  The Gutter Knives:
    result: drawn
    reward: 165
    fighters:
      Pox: W
      Snot: killed
      Flea: W
    orders:
      - hire: {name: Wheeze, status: raw, replaces: Snot, equipment: [spear]}
