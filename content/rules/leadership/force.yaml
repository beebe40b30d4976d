# What a force's file holds, what follows from it, and what the command table forbids.
formulas:
  reasons(names): list({reason = name, dice = morale[name]} for name in names where name)

force:
  has-enemy: true
  fields:
    food: texts
    drink: texts
    short_of: {one-of: [food, drink], type: items}
    # Whoever is given the money to feed the troops, if the commander does not see to it.
    quartermaster: text
    # In this game session. A unit can say otherwise for itself.
    victory: flag
    defeat: flag
  lists: {leaders: leader, units: unit, characters: character}
  shows:
    commander: first(force.leaders).name otherwise nothing
    men: sum(unit.size for unit in force.units)
    supplies: >-
      reasons([if count(unique(force.food)) >= varied_at then 'varied food',
               if count(unique(force.drink)) >= varied_at then 'varied drink',
               if 'food' in force.short_of then 'short of food', if 'drink' in force.short_of then 'short of drink'])
    # The places of the leaders, with each followed by his officers.
    chain: list(leader.place for leader in force.leaders by leader.line)
    attacks: if force.enemy then grid(force.units, force.enemy.units)
    attacks_suffered: if force.enemy then grid(force.enemy.units, force.units)
  checks:
    - when: not force.leaders
      refuse: a force needs a commander
      hint: 'he is the first under "leaders", as in {name: Aldith, dots: 2}'
    - each: supply in ['food', 'drink']
      when: any(number(kind) != nothing for kind in force[supply])
      refuse: name the kinds of $(supply), instead of counting them
      hint: as in [bread, cheese] or [water, ale]
      at: $(supply)

  records:
    leader:
      fields:
        name: {type: text, required: true}
        dots: {least: 1, most: 5, required: true}
        # The first leader is the commander, and the others are directly under him unless they say otherwise.
        rank: {one-of: [commander, captain, general, lieutenant], start: if leader.place == 1 then 'commander' else 'lieutenant'}
        under: {refers-to: leader, start: if leader.place > 1 then first(force.leaders)}
      formulas:
        superior: if leader.under and leader.under.place < leader.place then leader.under
        line: (leader.superior.line otherwise []) + [leader.place]
        officers: list(other for other in force.leaders where other.superior == leader)
        own_units: list(unit for unit in force.units where unit.leader == leader)
        kind: if leader.rank == 'captain' then 'captains' else 'lieutenants'
        seniority: count(other for other in leader.superior.officers where other.kind == leader.kind and other.place <= leader.place)
      shows:
        post: >-
          if not leader.superior then 'commander'
          else if leader.rank == 'captain' then (if leader.superior.post == 'commander' then 'captain' else 'second captain')
          else if leader.superior.post not in ['commander', 'captain'] then 'junior lieutenant'
          else if leader.dots >= posts.general.most_dots then 'general' else 'lieutenant'
        may_have:
          lieutenants: min(command[leader.dots].lieutenants, posts[leader.post].lieutenants)
          captains: min(command[leader.dots].captains, posts[leader.post].captains)
        depth: count(leader.line) - 1
        # For each step down from the commander: whether another officer follows at that step.
        branches: >-
          if leader.superior then leader.superior.branches + [last(leader.superior.officers) != leader] else []
        has_officers: count(leader.officers) > 0
        units: list(unit.place for unit in leader.own_units)
        in_person: sum(unit.size for unit in leader.own_units)
        limit: command[leader.dots].in_person
        over_limit: leader.in_person > leader.limit
        in_all: leader.in_person + sum(officer.in_all for officer in leader.officers)
        army_limit: command[leader.dots].army
      checks:
        - when: (leader.place == 1) != (leader.rank == 'commander')
          refuse: the commander is the first leader in the list, and nobody else
          at: rank
        - when: leader.under and not leader.superior
          refuse: $(leader.name) can only be under a leader who is listed before him
          at: under
        - when: leader.dots > posts[leader.post].most_dots
          refuse: $(leader.name) has $(leader.dots) dots, and a $(leader.rank) can have at most $(posts[leader.post].most_dots)
          hint: 'only a captain can have more, with "rank: captain"'
          at: dots
        - when: leader.rank == 'general' and leader.dots < posts.general.most_dots
          refuse: $(leader.name) needs $(posts.general.most_dots) dots to be a general
          at: rank
        - when: leader.superior and leader.seniority > leader.superior.may_have[leader.kind]
          refuse: >-
            $(leader.superior.name), a $(leader.superior.post) with $(plural(leader.superior.dots, 'dot')), can have
            $(if leader.superior.may_have[leader.kind] == 0 then 'no' else text('only ', leader.superior.may_have[leader.kind]))
            $(if leader.kind == 'captains' then 'captain' else if leader.superior.may_have.lieutenants > 1 then 'lieutenants or generals' else 'lieutenant or general')
          hint: put $(leader.name) under another leader, or leave him out
        - when: leader.place == 1 and force.men > leader.army_limit
          refuse: this army has $(force.men) men, and $(leader.name) can command $(leader.army_limit) with $(plural(leader.dots, 'dot'))
          at: dots

    unit:
      fields:
        name: {type: text, required: true}
        troop: {one-of: keys(troops), required: true}
        leader: {refers-to: leader, start: first(force.leaders)}
        size: {least: 1, most: 50, start: full_unit}
        strength: {least: 0, most: 10, default: 2}
        dexterity: {least: 0, most: 10, default: 2}
        melee: {least: 0, most: 10}
        ranged: {least: 0, most: 10}
        arcane: {least: 0, most: 10}
        elements: texts
        shield_spell: {least: 0, most: 10}
        weapon: {one-of: keys(weapons), start: "troops[unit.troop].weapon"}
        # How it usually fights.
        attack:
          one-of: [melee, ranged, magic]
          start: if weapons[unit.weapon].attack == 'ranged' and troops[unit.troop].attack == 'melee' then 'ranged' else troops[unit.troop].attack
        # The extra dice of a fine or enchanted weapon.
        quality: {least: 0, most: 3}
        piercing: {type: flag, start: "weapons[unit.weapon].piercing"}
        sidearm: {one-of: keys(weapons)}
        armour: {one-of: keys(armours), default: none}
        shield: flag
        merits: texts
        stealth: {least: 0, most: 10}
        larceny: {least: 0, most: 10}
        body_size: {least: 1, most: 20, start: human_size}
        # A caster among other troops, and whether he fights like the rest.
        caster: {one-of: [alike, apart]}
        mixed: {type: flag, start: unit.caster == 'apart'}
        victory: {type: flag, start: force.victory}
        defeat: {type: flag, start: force.defeat}
      shows:
        initiative: 2 * unit.dexterity
        defence: max(0, unit.dexterity + armours[unit.armour].defence)
        speed: max(0, unit.dexterity + unit.body_size + armours[unit.armour].speed)
        armour_rating: armours[unit.armour].armour
        weapon_dice: weapons[unit.weapon].dice + unit.quality
        character: first(character for character in force.characters where character.unit == unit)
        morale_reasons: >-
          force.supplies + reasons([if unit.victory then 'exceptional victory', if unit.defeat then 'defeat',
                                    if (unit.leader.over_limit otherwise false) then 'leader over his limit',
                                    if unit.mixed then 'mixed troop types'])
        morale: sum(line.dice for line in unit.morale_reasons)
        # Before the enemy is known.
        own_pool: total(own_dice(unit, striker(unit), unit.attack, unit.size)) + unit.morale

    # A player's character, who has his unit's figures except where his own are given.
    character:
      fields:
        name: {type: text, required: true}
        unit: {refers-to: unit, required: true}
        troop: {one-of: keys(troops), start: character.unit.troop}
        strength: {least: 0, most: 10, start: character.unit.strength}
        dexterity: {least: 0, most: 10, start: character.unit.dexterity}
        melee: {least: 0, most: 10, start: character.unit.melee}
        ranged: {least: 0, most: 10, start: character.unit.ranged}
        arcane: {least: 0, most: 10, start: character.unit.arcane}
        weapon: {one-of: keys(weapons), start: character.unit.weapon}
        quality: {least: 0, most: 3, start: if character.weapon == character.unit.weapon then character.unit.quality else 0}
        piercing: {type: flag, start: "if character.weapon == character.unit.weapon then character.unit.piercing else weapons[character.weapon].piercing"}
        sidearm: {one-of: keys(weapons), start: character.unit.sidearm}
      checks:
        - when: character.unit.character != character
          refuse: $(character.unit.name) has $(character.unit.character.name) in its ranks already
          hint: list only the character who attacks for the unit
          at: unit
