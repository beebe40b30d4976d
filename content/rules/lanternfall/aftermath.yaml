formulas:
  cost(items): sum(prices[item] for item in items)
  advances_at(xp): count(needed for needed in values(thresholds) where needed <= xp)

campaign:
  currency: crowns
  items: keys(prices)
  scoring: [2 * wins + draws, rating]

  ledger:
    gained: {title: Income}
    unit_cost: {title: Upkeep, cost: true}
    additional: {title: Hiring and Kit, cost: true, purchases: true}

  unit:
    fields:
      glimmer: {least: 0}
      wins: {least: 0}
      draws: {least: 0}
      losses: {least: 0}
    report:
      result: {one-of: [won, lost, drawn], required: true}
      caches: {least: 0, most: 20, about: how many were carried off}
      rating_before: {kept: true}
      has_sold: {type: flag, kept: true}
    shows:
      rating: sum(rating_per_fighter + fighter.xp for fighter in unit.fighters)
      summary: text('rating ', unit.rating, ', glimmer ', unit.glimmer)
      coming_costs: "[{what = text('Upkeep of ', plural(count(unit.fighters), 'fighter')), amount = upkeep * count(unit.fighters)}]"
      stock: list(entry + {price = prices[entry.item], sells = floor(prices[entry.item] / 2)} for entry in tally(unit.stockpile))
    known-to-opponents: [rating]

  fighter:
    fields:
      class: {one-of: keys(profiles), required: true}
      move: {start: "profiles[fighter.class].move", least: 1}
      fight: {start: "profiles[fighter.class].fight", least: -2}
      shoot: {start: "profiles[fighter.class].shoot", least: -2}
      nerve: {start: "profiles[fighter.class].nerve", least: 0}
      health: {start: "profiles[fighter.class].health", least: 1}
      xp: {start: "profiles[fighter.class].xp", least: 0}
      advanced: {start: advances_at(fighter.xp), least: 0}
      misses: {least: 0}
      skills: texts
      scars: texts
    report:
      down: {type: flag, also: [out, out of action]}
      kills: {least: 0, most: 20, also: [K, kill]}
      sat_out: {type: flag, kept: true}
    dead-when: [killed]
    shows:
      next_advance: first(needed for needed in values(thresholds) where needed > fighter.xp)
      # Negative where injuries have taken more than advances have given.
      changes: >-
        list(fighter[stat] - profiles[fighter.class][stat] for stat in ['move', 'fight', 'shoot', 'nerve', 'health'])
      summary: >-
        text(capital(fighter.class), ', M', fighter.move, ' F', fighter.fight, ' S', fighter.shoot, ' N', fighter.nerve,
             ' H', fighter.health, ', ', fighter.xp, ' xp', if fighter.misses > 0 then text(', misses ', plural(fighter.misses, 'game')))

  raising:
    - rule: A warband pays for each fighter and all its kit, and has a limit on its size.
      do:
        - each: fighter in unit.fighters
          pay: {amount: "profiles[fighter.class].cost + cost(fighter.equipment)", for: $(fighter.name), under: additional}
        - pay: {amount: cost(unit.stockpile), for: Spare kit, under: additional}
        - when: unit.treasury < 0
          refuse: raising $(unit.name) costs $(-unit.treasury) crowns more than its funds
        - when: count(unit.fighters) > largest_warband
          refuse: $(unit.name) has more than $(largest_warband) fighters

  after-a-battle:
    - step: result
      set: {unit.rating_before: unit.rating}
      add:
        unit.wins: if unit.result == 'won' then 1 else 0
        unit.draws: if unit.result == 'drawn' then 1 else 0
        unit.losses: if unit.result == 'lost' then 1 else 0

    - step: recovery
      rule: A fighter who had games to miss sat this one out, and has one fewer.
      each: fighter in unit.fighters where fighter.misses > 0
      do:
        - when: fighter.down or fighter.kills > 0
          refuse: $(fighter.name) had to miss this game
        - set: {fighter.sat_out: true}
          add: {fighter.misses: -1}

    - step: injury
      rule: Each fighter who went down rolls D66 on Injuries. The kit of the dead is lost.
      each: fighter in unit.fighters where fighter.down
      roll-on: injuries
      stake: $(fighter.name) went down, and rolls on Injuries
      do:
        - tell: >-
            $(fighter.name): $(lower(row.result))$(if row.stat == 'misses' then text(', and misses ', plural(amount, 'game'))
            else if row.stat then text(', ', row.stat, ' ', signed(amount))).
        - when: row.stat
          add: {"fighter[row.stat]": amount}
          do:
            - when: row.stat != 'misses'
              add: {fighter.scars: row.result}
        - when: row.result in ['Dead', 'Robbed']
          move: {items: fighter.equipment, from: fighter}
        - when: row.result == 'Dead'
          leave: {who: fighter, fate: killed}
        - step: the-watch
          rule: The game master rules on what the watch wants for a prisoner, and adjusts the books to match.
          when: row.result == 'Taken by the watch'
          ask: The watch has $(fighter.name). What does the game master rule?
          tell: "The game master ruled: $(answer)"
          note: {text: "The watch took $(fighter.name): $(answer)", under: gained}

    - run: find-a-leader

    - step: experience
      rule: >-
        A survivor who played gains 1, and 1 for each kill. A winning leader gains 1 more. Against a warband with a
        higher rating, each also gains the underdog's bonus.
      let: {bonus: "band(underdog, (max(enemy.rating for enemy in opponents) otherwise 0) - unit.rating_before)"}
      do:
        - when: bonus > 0
          tell: As underdogs, each gained $(bonus) more experience.
        - each: fighter in unit.fighters where not fighter.sat_out
          add: {fighter.xp: 1 + fighter.kills + bonus + (if fighter.place == 1 and unit.result == 'won' then 1 else 0)}

    - step: advance
      rule: Roll 2D6 on Advances once for each threshold that a fighter has passed, and choose among what the row offers.
      each: fighter in unit.fighters
      do:
        - each: due in range(advances_at(fighter.xp) - fighter.advanced)
          roll-on: advances
          stake: $(fighter.name) has $(fighter.xp) experience, and has earned an advance
          add: {fighter.advanced: 1}
          do:
            - let: {open: list(option for option in row.options where option not in fighter.skills)}
              do:
                - step: advance-choice
                  when: count(open) > 1
                  choose: open
                  stake: "$(fighter.name) rolled $(roll): $(lower(row.result)). Which does he take?"
                  run: take-advance
                  otherwise:
                    - let: {choice: first(open) otherwise 'nerve'}
                      run: take-advance

    - step: looting
      rule: Roll D6 on Loot for each cache carried off, and once more for a win.
      each: cache in range(unit.caches + (if unit.result == 'won' then 1 else 0))
      roll-on: loot
      stake: $(unit.name) opens cache $(cache)
      do:
        - when: row.result == 'Crowns'
          gain: {amount: amount, for: Loot, under: gained}
        - when: row.result == 'Glimmer'
          add: {unit.glimmer: amount}
          tell: Found $(amount) glimmer.
        - when: row.result in prices
          move: {items: row.result, to: unit}
          note: {text: "Found: $(row.result)", under: gained}

    - step: shortfall
      rule: A warband that cannot pay its upkeep must sell glimmer or kit, or dismiss fighters.
      stake: $(unit.name) is $(short.total) crowns short of its upkeep
      settle:
        orders: [sell-glimmer, sell, dismiss]
        bills:
          - step: upkeep
            rule: Each fighter costs upkeep after every game, whether he played or not.
            pay: {amount: upkeep * count(unit.fighters), for: "$(plural(count(unit.fighters), 'fighter'))", under: unit_cost}

    - orders: [hire, buy, give, stow]
    - run: find-a-leader

  when-absent:
    - orders: [sell, hire, buy, give, stow]

  procedures:
    find-a-leader:
      - rule: The fighter with the most experience takes a lost leader's place.
        when: not unit.fighters or 1 in unit.vacant_places
        do:
          - when: not unit.fighters
            tell: Nobody came back out of the city.
            disband: disbanded
          - each: fighter in take((other for other in unit.fighters by -other.xp), 1)
            place: {who: fighter, at: 1}
            tell: $(fighter.name) now leads.

    take-advance:
      - when: choice in ['move', 'fight', 'shoot', 'nerve', 'health']
        add: {"fighter[choice]": 1}
        tell: "$(fighter.name) advanced: $(choice) +1."
        otherwise:
          - add: {fighter.skills: choice}
            tell: $(fighter.name) learned $(choice).

    afford:
      - when: bill > unit.treasury
        refuse: $(unit.name) cannot pay $(bill) crowns for this, with only $(unit.treasury) left

  orders:
    sell-glimmer:
      rule: A warband may sell any amount of its glimmer once after a game, for the price on the table.
      example: "sell-glimmer: 3"
      takes:
        shards: {least: 1, required: true}
      offers: list({shards = shards} for shards in range(min(unit.glimmer, 6)))
      do:
        - when: order.shards > unit.glimmer
          refuse: $(unit.name) cannot sell $(order.shards) glimmer, because it has $(unit.glimmer)
        - when: unit.has_sold
          refuse: $(unit.name) has sold glimmer after this game already
        - set: {unit.has_sold: true}
          add: {unit.glimmer: -order.shards}
          gain: {amount: "band(band(income, order.shards), max(count(unit.fighters), 1))", for: Sold $(order.shards) glimmer, under: gained}

    sell:
      rule: Kit sells for half its price, rounded down.
      example: "sell: {item: rope, from: NAME}"
      takes: &goods
        item: {type: items, required: true}
        from: fighter
      offers: >-
        [{item = item} for item in unique(unit.stockpile)]
        + flatten([{item = item, from = fighter} for item in unique(fighter.equipment)] for fighter in unit.fighters)
      do:
        - move: {items: order.item, from: order.from otherwise unit}
          gain: {amount: "sum(floor(prices[item] / 2) for item in order.item)", for: Sold $(order.item), under: gained}

    dismiss:
      rule: A fighter may be dismissed after any game. He leaves his kit behind.
      example: "dismiss: NAME"
      takes:
        fighter: {type: fighter, required: true}
      offers: list({fighter = fighter} for fighter in unit.fighters)
      do:
        - move: {items: order.fighter.equipment, from: order.fighter, to: unit}
          leave: {who: order.fighter, fate: dismissed}
          tell: $(order.fighter.name) was dismissed.

    hire:
      rule: A recruit costs the price of his profile and his kit, and joins with just that profile. A warband's size is limited.
      example: "hire: {name: NEW NAME, class: blade, equipment: [sword]}"
      recruits: true
      do:
        - when: count(unit.fighters) >= largest_warband
          refuse: $(unit.name) has $(largest_warband) fighters already
        - when: any(change != 0 for change in recruit.changes) or recruit.skills or recruit.xp != profiles[recruit.class].xp
          refuse: $(recruit.name) cannot join with figures or skills of his own
        - let: {bill: "profiles[recruit.class].cost + cost(recruit.equipment)"}
          run: afford
          enlist: {who: recruit, replaces: first(old for old in unit.former where not old.replaced and old.place > 1)}
          pay: {amount: bill, for: Hired $(recruit.name), under: additional}
          tell: $(recruit.name) joined.

    buy:
      rule: Kit is bought at the listed prices.
      example: "buy: {item: bow, for: NAME}"
      takes:
        item: {type: items, required: true}
        for: fighter
      do:
        - let: {bill: cost(order.item)}
          run: afford
          move: {items: order.item, to: order.for otherwise unit}
          pay: {amount: bill, for: $(capital(text(order.item))), under: additional}

    give:
      rule: Kit may be passed around freely between games.
      example: "give: {item: rope, to: NAME}"
      takes:
        <<: *goods
        to: {type: fighter, required: true}
      do:
        - move: {items: order.item, from: order.from otherwise unit, to: order.to}

    stow:
      rule: Kit may be passed around freely between games.
      example: "stow: {item: rope, from: NAME}"
      takes:
        item: {type: items, required: true}
        from: {type: fighter, required: true}
      do:
        - move: {items: order.item, from: order.from, to: unit}

  simulation:
    assumes:
      down: {default: 25, least: 0, most: 100, about: "fighters who go down in a game, in a hundred"}
      wins: {default: 50, least: 0, most: 100, about: "games won, in a hundred"}
      caches: {default: 1, least: 0, most: 20, about: caches carried off in each game}
      purse: {default: 0, about: more crowns after every game}
    break-even: purse
    report:
      - step: outcome
        roll: D100
        set: {unit.result: "if roll <= assume.wins then 'won' else 'lost'", unit.caches: assume.caches}
        gain: {amount: assume.purse, for: Purse, under: gained}
      - when: unit.glimmer > 0
        gain: {amount: "band(band(income, unit.glimmer), max(count(unit.fighters), 1))", for: Glimmer, under: gained}
        set: {unit.glimmer: 0}
      - step: luck
        each: fighter in unit.fighters where fighter.misses == 0
        roll: D100
        set: {fighter.down: roll <= assume.down}
