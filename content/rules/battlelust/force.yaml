# What a company's file holds, and what follows from it.
formulas:
  colours: "['red', 'blue', 'green', 'gold', 'purple', 'teal', 'brown', 'grey', 'orange', 'navy', 'pink', 'black']"
  guard(armour, cover, aspect): if armours[armour].cover >= cover then armours[armour][aspect] else 0

tables:
  attributes:
    title: Attributes
    note: Whether each is the warrior's Physique unless it is given. The others are left blank to write in.
    source: house
    rows: {strength: true, stamina: true, dexterity: true, agility: true, eyesight: false, hearing: false,
           smell: false, voice: false, intelligence: false, aura: false, will: false, comeliness: false}

force:
  fields:
    side: text
    # The colour of its strategic counters.
    colour: {one-of: colours, default: navy}
    pockets: {one-of: [business, slide], default: business}
    order: {one-of: [marching, initiative, manus], default: marching}
    # These go first, and the rest follow as they are listed.
    marching_order: {refers-to: warrior, type: texts}
    blanks: {type: flag, default: true}
    # By default, three holes on Letter and four on any other paper.
    punch: {one-of: [two, three, four]}
  lists: {mani: manus, formations: formation}
  formulas:
    in_order: >-
      if force.order == 'initiative' then list(warrior for warrior in force.marching by [-warrior.initiative, -warrior.physique])
      else if force.order == 'manus' then list(warrior for warrior in force.warriors by [warrior.manus_number, not warrior.leader])
      else force.marching
    marching: force.marching_order + list(warrior for warrior in force.warriors where warrior not in force.marching_order)
    empty_pockets: if force.blanks then (-count(force.warriors)) mod company_size else 0
  shows:
    warriors: every.warrior
    # The number of the warrior in each pocket, or 0 for a blank card.
    wallet: list(warrior.number for warrior in force.in_order) + list(0 for pocket in range(force.empty_pockets))
  checks:
    - when: not force.mani
      refuse: a company needs at least one manus
      hint: '"muster new force DIR --rules battlelust" makes up a company to start from'
    - when: count(force.warriors) > company_size
      warn: this company has $(count(force.warriors)) warriors, so it needs more than one wallet of $(company_size) pockets

  records:
    manus:
      fields:
        name: {type: text, start: "text('Manus ', manus.place)"}
        troop: {one-of: keys(troops), required: true}
        colour: {one-of: colours, start: "colours[(manus.place - 1) mod count(colours) + 1]"}
        weapons: {one-of: keys(weapons), type: items, start: "troops[manus.troop].weapons"}
        armour: {one-of: keys(armours), start: "troops[manus.troop].armour"}
        possessions: texts
      lists: {men: warrior}
      formulas:
        leaders: list(man for man in manus.men where man.leader)
        men_before: if previous then previous.men_before + count(previous.men) else 0
      shows:
        leader: first(manus.leaders).name otherwise nothing
      checks:
        - when: count(manus.men) < smallest_manus or count(manus.men) > largest_manus
          refuse: $(manus.name) has $(plural(count(manus.men), 'man', 'men')), and a manus has from $(smallest_manus) to $(largest_manus)
        - when: manus.men and not manus.leaders
          refuse: $(manus.name) has no leader
          hint: 'mark one of its men "leader: true"'

    # He has his manus's troop class, weapons and armour, except where he differs.
    warrior:
      fields:
        name: {type: text, required: true}
        leader: flag
        troop: {one-of: keys(troops), start: manus.troop}
        weapons: {one-of: keys(weapons), type: items, start: warrior.pattern.weapons}
        armour: {one-of: keys(armours), start: warrior.pattern.armour}
        possessions: {type: texts, start: manus.possessions}
        human: {type: flag, default: true}
        physique: {least: 1, most: 40, start: usual_physique}
        initiative: {least: 0, most: 250, start: "physique_factor * warrior.physique + troops[warrior.troop].drill"}
        move: {least: 0, most: 99, start: "troops[warrior.troop].move"}
        dodge: {least: 0, most: 250, start: "max(0, physique_factor * warrior.physique - armours[warrior.armour].burden)"}
        # With any weapon that `skills` does not name.
        skill: {least: 0, most: 250, start: "troops[warrior.troop].skill + skill_per_physique * (warrior.physique - usual_physique)"}
        skills: {per: weapons, least: 0, most: 250}
        # Those that have no location yet.
        wounds: {one-of: keys(wound_levels), type: items}
        # Whether to print his HârnMaster sheet, and what only that shows.
        sheet: flag
        about: text
        attributes: {per: attributes, least: 1, most: 40}
      lists: {injuries: injury}
      formulas:
        pattern: if warrior.troop == manus.troop then manus else troops[warrior.troop]
        all_wounds: warrior.wounds + list(injury.level for injury in warrior.injuries)
      shows:
        number: manus.men_before + warrior.place
        manus: manus.name
        manus_number: manus.place
        colour: manus.colour
        code: troops[warrior.troop].code
        arms: >-
          list({weapon = weapon, skill = warrior.skills[weapon] otherwise warrior.skill} + weapons[weapon] for weapon in unique(warrior.weapons))
        protection: armours[warrior.armour]
        wound_boxes: >-
          list({level = level, boxes = wound_levels[level].boxes, taken = count(wound for wound in warrior.all_wounds where wound == level)}
               for level in keys(wound_levels))
        penalty: sum(wound_levels[wound].penalty for wound in warrior.all_wounds)
        abilities: >-
          if warrior.sheet then list({name = name, value = warrior.attributes[name] otherwise (if attributes[name] then warrior.physique)}
                                     for name in keys(attributes))
        locations: >-
          if warrior.sheet then
            list({roll = roll, name = hit_location[roll].location,
                  armour = list(guard(warrior.armour, hit_location[roll].cover, aspect) for aspect in ['blunt', 'edge', 'point']),
                  injuries = list(injury for injury in warrior.injuries where injury.location == hit_location[roll].location)}
                 for roll in keys(hit_location))
      checks:
        - when: warrior.human and (warrior.physique < least_physique or warrior.physique > most_physique)
          refuse: a human's Physique is from $(least_physique) to $(most_physique), not $(warrior.physique)
          hint: 'for any other creature, add "human: false"'
          at: physique
        - when: warrior.leader and first(manus.leaders) != warrior
          refuse: $(manus.name) is led by $(first(manus.leaders).name) already, and a manus has one leader
          at: leader
        - each: weapon in keys(warrior.skills)
          when: weapon not in warrior.weapons
          refuse: $(warrior.name) has a skill with the $(weapon), but does not carry one
          hint: add it to his weapons
          at: [skills, $(weapon)]

    injury:
      fields:
        location: {one-of: list(row.location for row in values(hit_location)), required: true}
        level: {one-of: keys(wound_levels), required: true}
        note: text

    # A counter for Scotland the Brave.
    formation:
      fields:
        name: {type: text, required: true}
        troop: {one-of: keys(troops), required: true}
        companies: {least: 1, required: true}
      shows:
        code: troops[formation.troop].code
        colour: force.colour
        reduced: ceil(formation.companies / 2)
      checks:
        - when: formation.companies < fewest_companies or formation.companies > most_companies
          refuse: a strategic counter stands for $(fewest_companies) to $(most_companies) companies, not $(formation.companies)
          at: companies
