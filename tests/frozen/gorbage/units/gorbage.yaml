name: Gorbage's Goblins
race: goblin
type: regular
funds: 800
fighters:
  - {name: Gorbage, status: experienced, equipment: [sword, shield, leather armour]}
  - {name: Snagrat, status: average, equipment: [sword, shield]}
  - {name: Goatshed, status: average, equipment: [spear, leather armour]}
  - {name: Shagbat, status: average, equipment: [spear, shield]}
  - {name: Pervurtz, status: raw, equipment: [spear, shield, leather armour]}
  - {name: Bakur, status: raw, equipment: [dagger]}
  - {name: Runnibumz, status: raw, equipment: [spear]}
  - {name: Pukzee, status: raw, equipment: [spear]}
  - {name: Nitpik, status: raw, equipment: [bow]}
  - {name: Wartlug, status: raw, equipment: [axe]}
