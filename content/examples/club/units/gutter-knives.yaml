name: The Gutter Knives
race: goblin
type: bandit
funds: 800
fighters:
  - {name: Snik the Unwashed, id: Snik, status: experienced, equipment: [sword, leather armour]}
  - {name: Ratgut, status: average, equipment: [spear, shield], mount: riding wolf}
  - {name: Mange, status: average, equipment: [sword, shield]}
  - {name: Skrit, status: raw, equipment: [spear, shield]}
  - {name: Weevil, status: raw, equipment: [spear]}
  - {name: Blot, status: raw, equipment: [sword, shield]}
  - {name: Grizzle, status: raw, equipment: [sword, shield]}
  - {name: Nib, status: raw, equipment: [bow, dagger]}
  - {name: Scab, status: raw, equipment: [bow, dagger]}
  - {name: Flea, status: raw, equipment: [sword, shield]}
