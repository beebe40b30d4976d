# One file for each unit. Raising it is the first line of its Finance Roster.
name: The Red Company
player: Player one
race: dwarf          # goblin, halfling, orc, dwarf or elf
type: regular        # militia, regular, mercenary or bandit
funds: 800           # the purse that it is raised from
fighters:            # in roster order, commander first; raw, average, experienced or veteran
  - {name: Brokk, status: experienced, equipment: [axe, shield, mail]}
  - {name: Dagna, status: average, equipment: [crossbow, dagger]}
  - {name: Orm, status: raw, equipment: [axe, shield]}
  - {name: Sindri, status: raw, equipment: [spear]}
  - {name: Thekk, status: raw, equipment: [spear]}
