# What the two rosters record about a unit and its fighters, and what follows from that.
formulas:
  # A house rule can take an item off the lists while someone still has one.
  unlisted(items): list(item for item in items where item not in prices and item not in mounts)
  price(item): prices[item] otherwise mounts[item] otherwise 0
  cost(items): sum(price(item) for item in items)
  selling_price(item): floor(price(item) * selling_percent / 100)
  seized_value(items): sum(if seized_at_selling_price then selling_price(item) else price(item) for item in items)
  listed(items): join(if entry.count > 1 then text(entry.item, ' ×', entry.count) else entry.item for entry in tally(items))
  wage_at(status): wages[unit.race][status]
  wage_for(fighter, status): wage_at(status) * (if fighter.rider then rider_wages else 1)
  rank(status): if status in experience then position(experience, status) else count(experience) + 1
  death_chance(wounds): death_base[unit.race][unit.type] + death_per_wound * wounds
  loyalty_under(commander): loyalty[unit.race][unit.type] + experience[commander.status].loyalty
  interest_on(loan): if interest_rounds_up then ceil(loan.original * interest_percent / 100) else floor(loan.original * interest_percent / 100)

campaign:
  currency: Groats
  items: keys(prices) + keys(mounts)
  scoring: [3 * wins + draws, treasury - debt]

  ledger:
    gained: {title: Groats Gained/Lost}
    unit_cost: {title: Unit Cost, cost: true}
    additional: {title: Additional Expenditure, cost: true, purchases: true}
    loans: {title: Loans}

  unit:
    fields:
      race: {one-of: keys(wages), required: true}
      type: {one-of: keys(first(values(loyalty))), required: true}
      wins: {least: 0}
      draws: {least: 0}
      losses: {least: 0}
    report:
      result: {one-of: [won, lost, drawn], required: true}
      reward: {type: number, about: "loot in Groats; negative for a fine"}
      captured: {type: items, about: "equipment taken from the enemy, as in [sword, shield]"}
    formulas:
      leaderless: not unit.fighters or 1 in unit.vacant_places
      in_arrears: any(loan.age > 0 for loan in unit.loans) and short.loans > 0
      all_equipment: unit.stockpile + flatten(fighter.equipment for fighter in unit.fighters)
    shows:
      description: capital(text(unit.race, ' ', unit.type))
      wage_bill: sum(fighter.wage for fighter in unit.fighters)
      summary: text('next wages ', unit.wage_bill)
      loyalty_targets: list({name = fighter.name, target = loyalty_under(fighter)} for fighter in drop(unit.fighters, 1))
      # The Finance Roster lists these two.
      coming_costs: >-
        [{what = text('Wages, if all ', count(unit.fighters), ' are paid'), amount = unit.wage_bill}]
        + [{what = text('Loan of ', loan.original, ': ', loan.outstanding, ' outstanding and ', interest_on(loan), ' interest'),
            amount = loan.outstanding + interest_on(loan)} for loan in unit.loans]
        + [{what = text('Pension, if ', fighter.name, ' becomes a Hero', if not pension_on_top_of_wage then ', less his wage'),
            amount = fighter.pension - (if pension_on_top_of_wage then 0 else fighter.wage)}
           for fighter in unit.fighters where fighter.about_to_move_up and fighter.next_status == 'hero']
        + [{what = text('Rise, if ', fighter.name, ' becomes ', capital(fighter.next_status)),
            amount = wage_for(fighter, fighter.next_status) - fighter.wage}
           for fighter in unit.fighters where pay_rise_at_once and fighter.about_to_move_up and fighter.next_status != 'hero']
      stock: list(entry + {price = price(entry.item), sells = selling_price(entry.item)} for entry in tally(unit.stockpile))

  fighter:
    fields:
      status: {one-of: keys(experience), default: raw}
      wounds: {least: 0}
      # The battles that count towards his next status.
      progress: {least: 0}
    slots:
      mount: keys(mounts)
    report:
      killed: {type: flag, also: [dead, died, slain]}
      new_wounds: {least: 0, most: 99, also: [W, wound, wounds, wounded]}
      routed: {type: flag, also: [rout, fled]}
      rested: {type: flag, also: [rest, resting]}
      fought_as: {type: text, kept: true}
      led: {type: flag, kept: true}
    dead-when: [killed, died of wounds]
    formulas:
      wage_status: if pay_rise_at_once and fighter.status != 'hero' then fighter.status else fighter.fought_as otherwise fighter.status
      # The wage for the battle just fought, which is the old one if he has moved up since.
      pay: wage_for(fighter, fighter.wage_status)
      pension: pension_wages * (if pension_ignores_mount then wage_at(fighter.wage_status) else fighter.pay)
      about_to_move_up: fighter.progress + 1 >= fighter.battles_needed
      earned_pay: not (fighter.routed or fighter.rested) or (commander_always_paid and (fighter.place == 1 or fighter.led))
      rout_spoils_battle: >-
        fighter.routed and ((fighter.status == 'raw' and not routing_counts_when_raw)
                            or (fighter.status == 'average' and not routing_counts_when_average))
    shows:
      rider: any(item in mounts for item in fighter.equipment)
      wage: wage_for(fighter, fighter.status)
      next_status: experience[fighter.status].becomes
      battles_needed: experience[fighter.status].battles
      needs_a_run: experience[fighter.status].in_a_row
      death_targets: list(death_chance(taken + (if old_wounds_count then fighter.wounds else 0)) for taken in range(3))
      summary: >-
        text(capital(fighter.status), ', ', fighter.progress, ' of ', fighter.battles_needed, ' battles',
             if fighter.needs_a_run then ' in a row', ' towards ', capital(fighter.next_status),
             if fighter.wounds > 0 then text(', ', plural(fighter.wounds, 'wound')))
