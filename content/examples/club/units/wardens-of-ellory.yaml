name: Wardens of Ellory
race: elf
type: militia
funds: 800
fighters:
  - {name: Aelith, status: experienced, equipment: [sword, leather armour]}
  - {name: Caradoc, status: average, equipment: [spear]}
  - {name: Nimue, status: average, equipment: [sword, shield]}
  - {name: Faelan, status: raw, equipment: [spear, shield]}
  - {name: Ysolde, status: raw, equipment: [bow, dagger]}
  - {name: Taliesin, status: raw, equipment: [sword, shield]}
  - {name: Eirlys, status: raw, equipment: [crossbow]}
