name: The Cider Watch
race: halfling
type: militia
# Taken over from its paper rosters, as it stood.
treasury: 240
debts: [{original: 100, outstanding: 60}]
stockpile: [2 spears, shield]
fighters:
  - {name: Bodo, status: experienced, progress: 2, equipment: [sword, leather armour]}
  - {name: Primula, status: average, equipment: [spear, shield]}
  - {name: Fosco, status: average, wounds: 1, equipment: [spear, shield]}
  - {name: Myrtle, status: raw, progress: 2, equipment: [bow, dagger]}
  - {name: Rollo, status: raw, equipment: [sword, shield]}
  - {name: Pansy, status: raw, equipment: [spear]}
  - {name: Tobold, status: raw, progress: 2, equipment: [sword, shield]}
  - {name: Lalia, status: raw, equipment: [spear, shield]}
  - {name: Drogo, status: raw, equipment: [crossbow]}
