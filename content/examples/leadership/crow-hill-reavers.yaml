# Hungry raiders whose chief leads more than he can, so that his units pay for it in morale.
kind: force
format: 1
rules: leadership
name: The Crow Hill Reavers
enemy: ashford-levy.yaml

food: [oats]
drink: [water, ale, stolen wine]
short-of: [food]

leaders:
  - {name: Black Garrick, dots: 2}
  - {name: Sly Wenna, dots: 2}

units:
  - {name: Garrick's Blades, troop: sword, strength: 3, dexterity: 3, melee: 3, armour: leather}
  - {name: Hill Mob, troop: spear, size: 10, strength: 2, dexterity: 1, melee: 1, mixed: true}
  - {name: Crossbows, troop: archer, leader: Sly Wenna, strength: 2, dexterity: 3, ranged: 2, weapon: crossbow, armour: leather}
  - {name: Moss Riders, troop: mounted, leader: Sly Wenna, size: 4, strength: 3, dexterity: 3, melee: 2, armour: leather}
