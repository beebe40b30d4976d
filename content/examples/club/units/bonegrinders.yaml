name: Bonegrinders
race: orc
type: mercenary
funds: 800
fighters:
  - {name: Gorlag, status: experienced, equipment: [sword, leather armour]}
  - {name: Thrukk, status: average, equipment: [spear, shield]}
  - {name: Mazga, status: average, equipment: [sword, shield]}
  - {name: Ugrash, status: raw, equipment: [spear]}
  - {name: Dreg, status: raw, equipment: [axe, helmet]}
  - {name: Snorl, status: raw, equipment: [axe, helmet]}
  - {name: Krug, status: raw, equipment: [spear, shield]}
  - {name: Varg, status: raw, equipment: [sword, shield]}
