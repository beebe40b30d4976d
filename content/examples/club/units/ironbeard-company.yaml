name: Ironbeard Company
race: dwarf
type: regular
funds: 800
fighters:
  - {name: Hamdir, status: experienced, equipment: [sword, leather armour]}
  - {name: Gudrun, status: average, equipment: [axe, helmet]}
  - {name: Nori, status: average, equipment: [sword, shield]}
  - {name: Sigrun, status: raw, equipment: [sword, shield]}
  - {name: Austri, status: raw, equipment: [crossbow]}
  - {name: Lofar, status: raw, equipment: [spear, shield]}
  - {name: Hekla, status: raw, equipment: [sword, shield]}
  - {name: Dvalin, status: raw, equipment: [axe]}
