name: Ölrika's Reavers
race: orc
type: bandit
joins: 4
funds: 850
fighters:
  - {name: Ölrika, status: experienced, equipment: [sword, leather armour], mount: riding wolf}
  - {name: Hruk, status: average, equipment: [spear]}
  - {name: Zagga, status: average, equipment: [axe]}
  - {name: Morg, status: raw, equipment: [bow, dagger]}
  - {name: Brakk, status: raw, equipment: [spear]}
  - {name: Yarl, status: raw, equipment: [spear, shield]}
  - {name: Skarn, status: raw, equipment: [sword, shield]}
