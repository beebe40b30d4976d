# A well-fed levy with two generals, one of whom has a lieutenant of her own.
kind: force
format: 1
rules: leadership
name: The Ashford Levy
enemy: crow-hill-reavers.yaml

food: [bread, salt pork, apples]
drink: [water, ale]
quartermaster: Brother Osk

leaders:
  - {name: Dame Isolde Varre, dots: 4}
  - {name: Maud Tanner, dots: 3}
  - {name: Perrin Ash, dots: 1, under: Maud Tanner}
  - {name: Sir Corwin Hale, dots: 3}

units:
  - {name: Household Swords, troop: sword, strength: 3, dexterity: 2, melee: 3, quality: 1, armour: mail, shield: true, merits: [Shield wall]}
  - {name: Ford Spears, troop: spear, strength: 2, dexterity: 2, melee: 2, armour: leather, shield: true}
  - {name: Lantern Circle, troop: caster, size: 3, strength: 1, dexterity: 2, arcane: 5, elements: [fire, air], shield-spell: 2, weapon: staff}
  - {name: Mill Spears, troop: spear, leader: Maud Tanner, strength: 3, dexterity: 2, melee: 1, caster: apart, arcane: 2, elements: [water], shield-spell: 1}
  - {name: Greenwood Bows, troop: archer, leader: Maud Tanner, strength: 2, dexterity: 3, ranged: 3, melee: 1, sidearm: dagger, armour: leather}
  - {name: Poachers, troop: rogue, leader: Perrin Ash, size: 4, strength: 2, dexterity: 4, melee: 2, stealth: 3, larceny: 2, merits: [Fleet of foot]}
  - {name: Hale's Lances, troop: mounted, leader: Sir Corwin Hale, strength: 3, dexterity: 3, melee: 3, weapon: lance, armour: plate, shield: true, victory: true}

characters:
  - {name: Dame Isolde Varre, unit: Household Swords, strength: 3, melee: 4, quality: 2}
