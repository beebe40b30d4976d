name: The Thistledown Irregulars
race: halfling
type: bandit
funds: 520
fighters:
  - {name: Odo Bramble, status: experienced, equipment: [sword, helmet], mount: pony}
  - {name: Marigold, status: veteran, equipment: [sword, shield, leather armour]}
  - {name: Tansy, status: average, equipment: [bow, dagger]}
  - {name: Hob, status: average, equipment: [spear, shield]}
  - {name: Wilkin, status: raw, equipment: [bow]}
  - {name: Perrin, status: raw, equipment: [spear]}
  - {name: Clover, status: raw, equipment: [spear]}
  - {name: Dunstan, status: raw, equipment: [axe]}
