name: Bloody Meadow
round: 2
units:
  Gorbage's Goblins:
    result: won
    reward: 200
    captured: [axe]
    fighters:
      Shagbat: killed
      Runnibumz: killed
      Pukzee: killed
    orders:
      - hire: {name: Grubnash, status: average, replaces: Shagbat}
      - hire: {name: Skiv, status: raw, replaces: Runnibumz}
      - hire: {name: Mudlark, status: raw, replaces: Pukzee}
      - give: {item: [spear, shield], to: Grubnash}
      - give: {item: spear, to: Skiv}
      - give: {item: spear, to: Mudlark}
  The Thistledown Irregulars:
    result: lost
    reward: 60
    fighters:
      Dunstan: killed
      Perrin: rested
      Hob: W
    orders:
      - borrow: 200
      - hire: {name: Barnaby, status: raw, replaces: Dunstan, equipment: [spear]}
