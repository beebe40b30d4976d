# A force under the Leadership rules. "muster print" gives unit cards, an order of battle and a reference sheet, and
# "muster roll attack Swordsmen Bowmen" works out a dice pool.
kind: force
format: 1
rules: leadership
name: My Company
# enemy: raiders.yaml           # another force, for attacks between the two and a printed grid of them

food: [bread, cheese, bacon]    # three kinds raise morale
drink: [water]
# short-of: [food]              # or drink, or both
# victory: true                 # an exceptional one, this game session; likewise defeat

leaders:                        # the commander first; the others are his lieutenants unless they say otherwise
  - {name: The Captain, dots: 2}
  - {name: The Sergeant, dots: 1}
  # - {name: The Corporal, dots: 1, under: The Sergeant, rank: lieutenant}

# troop: sword, spear, archer, mounted, caster or rogue. A unit is five strong unless it has a size.
# Also: weapon, quality, piercing, sidearm, merits, arcane, elements, shield-spell, stealth, larceny, body-size, mixed.
units:
  - {name: Swordsmen, troop: sword, strength: 3, dexterity: 2, melee: 2, armour: leather, shield: true}
  - {name: Spearmen, troop: spear, strength: 2, dexterity: 2, melee: 2, armour: leather}
  - {name: Bowmen, troop: archer, strength: 2, dexterity: 3, ranged: 2, sidearm: dagger, leader: The Sergeant}

# characters:                   # a player's character in the ranks attacks for his unit
#   - {name: The Captain, unit: Swordsmen, strength: 4, melee: 3}
