name: The Black Band
player: Player two
race: orc
type: bandit
funds: 800
fighters:
  - {name: Urzog, status: experienced, equipment: [sword, shield], mount: riding wolf}
  - {name: Mugra, status: average, equipment: [axe, leather armour]}
  - {name: Skab, status: raw, equipment: [bow]}
  - {name: Grot, status: raw, equipment: [spear]}
  - {name: Nazz, status: raw, equipment: [spear]}
