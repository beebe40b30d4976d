kind: rules
format: 1
name: Leadership
credit: Leadership is a set of house rules for leading troops, from a setting on World Anvil. It is restated here, and belongs to its author.
includes: [tables.yaml, force.yaml, attack.yaml]

papers:
  - {name: order-of-battle, template: leadership/order-of-battle}
  - name: unit-cards
    template: leadership/unit-card
    cards: list(unit + {force = name} for unit in units)
    deck: {card: poker}
    when: units
  - {name: attack-grid, template: leadership/attack-grid, when: enemy and units and enemy.units}
  - {name: reference, template: leadership/reference}

summary:
  A unit: >-
    A full unit is $(full_unit) warriors with one health each, so Size is both. Initiative is twice Dexterity plus a die,
    unless a character in the unit rolls for it. Defence is Dexterity. Speed is Dexterity plus body size.
  The pool: >-
    Strength + Melee, Dexterity + Ranged, or Arcane Power. Add the weapon, morale, the match-up and numbers. Take away the
    target's Defence and armour.
  The roll: >-
    Each D$(die_faces) that shows $(success_on) or more fells one enemy, who bleeds to death unless he is tended.
  Defending: >-
    A unit that dodges or shields instead of attacking doubles its Defence. A shield spell adds its strength to Defence or
    to armour. Armour-piercing weapons ignore armour.
  A character: >-
    In a unit of his own troop type he makes its attack himself, once, with a bonus die for each point of its Size.
  Numbers: >-
    The larger unit gains a die for each man it has over the other, up to $(signed(numbers_most)). The smaller loses as
    many, down to $(signed(numbers_least)).
  Standing: >-
    A unit outnumbered by more than $(stand_margin) men retreats or surrenders, unless its leader spends a Willpower point
    and scores a success on $(stand_dice) dice.
  Officers: >-
    A lieutenant can lead a group apart. At $(posts.lieutenant.most_dots) dots, his limit, he is a general with a lieutenant
    of his own. A captain has officers as a commander does, but his own captain has only lieutenants.
  Supplies: The leader must keep his troops fed, himself or through someone who is given the money.
