# What a player may order after a battle. The first six take effect before pay, and the rest after it.
campaign:
  orders:
    sell:
      rule: Selling brings half the list price, rounded down for each item.
      example: "sell: {item: spear, from: NAME}   # without \"from\", it comes from the stockpile"
      takes: &goods
        item: {type: items, required: true}
        from: fighter
      offers: &all-goods >-
        [{item = item} for item in unique(unit.stockpile)]
        + flatten([{item = item, from = fighter} for item in unique(fighter.equipment)] for fighter in unit.fighters)
      do:
        - {let: {goods: order.item}, run: look-up}
        - move: {items: order.item, from: order.from otherwise unit}
          gain:
            amount: sum(selling_price(item) for item in order.item)
            for: Sold $(listed(order.item))
            under: gained

    borrow:
      rule: A loan can be of any size, and falls due after the unit's next battle.
      example: "borrow: 100"
      takes:
        amount: {least: 1, required: true}
      offers: "[{amount = short.total}]"
      covers: amount
      do:
        - borrow: {amount: order.amount, for: Borrowed, under: loans}
          tell: Borrowed $(order.amount) Groats.

    release:
      rule: >-
        Releasing a fighter saves his wage. It is allowed only when the unit cannot pay everyone, the least experienced
        must go first, and he can never be hired again.
      example: "release: NAME"
      takes: &one-fighter
        fighter: {type: fighter, required: true}
      offers: &all-fighters list({fighter = fighter} for fighter in unit.fighters)
      do:
        - let:
            fighter: order.fighter
            greenest: first(other for other in drop(unit.fighters, 1) by rank(other.status))
          do:
            - when: fighter.place == 1
              refuse: $(fighter.name) is the commander, and cannot release himself
            - when: short.total == 0
              refuse: $(fighter.name) cannot be released, because $(unit.name) can pay everyone
            - when: greenest and rank(greenest.status) < rank(fighter.status)
              refuse: $(fighter.name) cannot be released before $(greenest.name), who is only $(capital(greenest.status))
            - leave: {who: fighter, fate: released}
              tell: $(fighter.name) was released.
            - when: released_leave_equipment
              move: {items: fighter.equipment, from: fighter, to: unit}

    seize:
      rule: &lenders >-
        If a unit cannot pay its interest, the lenders seize equipment or have fighters dismissed, as the game master
        chooses. If nothing can raise it, the unit is disbanded.
      takes: *goods
      offers: *all-goods
      do:
        - when: not unit.in_arrears
          refuse: nothing can be seized, because $(unit.name) owes no interest that it cannot pay
        - move: {items: order.item, from: order.from otherwise unit}
          gain: {amount: seized_value(order.item), for: Lenders seized $(listed(order.item)), under: gained}
          tell: The lenders seized $(listed(order.item)).

    dismiss:
      rule: *lenders
      takes: *one-fighter
      offers: *all-fighters
      do:
        - when: not unit.in_arrears
          refuse: nobody can be dismissed, because $(unit.name) owes no interest that it cannot pay
        - when: order.fighter.place == 1
          refuse: $(order.fighter.name) is the commander, and cannot be dismissed
        - leave: {who: order.fighter, fate: dismissed}
          move: {items: order.fighter.equipment, from: order.fighter, to: unit}
          tell: The lenders had $(order.fighter.name) dismissed.

    disband:
      rule: *lenders
      offers: "[{}]"
      do:
        - when: not unit.in_arrears or seized_value(unit.all_equipment) >= short.loans
          refuse: $(unit.name) is not disbanded while its interest can be paid or raised
        - tell: The unit could not pay its lenders, and was disbanded.
          disband: disbanded

    repay:
      rule: Once wages are paid, the player may order part of a loan repaid. Interest stays on the original sum.
      example: "repay: 40"
      takes:
        amount: {least: 1, required: true}
      do:
        - when: order.amount > unit.debt
          refuse: $(unit.name) cannot repay $(order.amount), because by now it owes $(unit.debt)
        - let: {bill: order.amount}
          run: afford
        - when: oldest_loan_first
          repay: {amount: order.amount, for: Repaid, under: loans}
          otherwise:
            - let: {owed: unit.debt}
              do:
                - each: loan in reverse(unit.loans)
                  repay: {amount: order.amount - (owed - unit.debt), loan: loan, for: Repaid, under: loans}

    hire:
      rule: >-
        A recruit costs one undoubled wage, plus his equipment and any mount. Anyone who has left the unit can be
        replaced, once, by a fighter of no higher status. A recruit who replaces nobody must be Raw.
      example: "hire: {name: NEW NAME, status: raw, replaces: NAME, equipment: [spear]}"
      recruits: true
      takes:
        replaces: former
      do:
        - when: any(other.fate == 'released' and other.name == recruit.name for other in unit.former)
          rule: A released fighter can never be hired again.
          refuse: $(recruit.name) was released
        - when: recruit.progress > 0 or recruit.wounds > 0
          refuse: $(recruit.name) cannot join with wounds or progress
        - let: {old: order.replaces}
          when: old
          do:
            - when: not old.fate
              refuse: $(old.name) cannot be replaced, because he is still in the unit
            - when: old.replaced and replaced_only_once
              refuse: $(old.name) has been replaced already
            - when: not anyone_can_be_replaced and old.fate not in ['killed', 'died of wounds']
              refuse: $(old.name) cannot be replaced, because he is not dead
            - when: rank(recruit.status) > rank(old.status)
              refuse: $(recruit.name) is $(capital(recruit.status)), so he cannot replace $(old.name), who was $(capital(old.status))
          otherwise:
            - when: new_recruits_are_raw and rank(recruit.status) > 1
              refuse: $(recruit.name) replaces nobody, so he must be Raw
        - let: {goods: recruit.equipment, bill: wage_at(recruit.status) + cost(goods)}
          run: [look-up, afford]
        - enlist: {who: recruit, replaces: order.replaces}
          pay: {amount: wage_at(recruit.status), for: Hired $(recruit.name), under: additional}
          tell: $(recruit.name) joined$(if order.replaces then text(', in place of ', order.replaces.name)).
        - pay: {amount: cost(recruit.equipment), for: $(capital(listed(recruit.equipment))) for $(recruit.name), under: additional}

    buy:
      rule: Prices are those of raising the unit.
      example: "buy: {item: crossbow, for: NAME}   # without \"for\", it goes to the stockpile"
      takes:
        item: {type: items, required: true}
        for: fighter
      do:
        - let: {goods: order.item, bill: cost(goods)}
          run: [look-up, afford]
          move: {items: order.item, to: order.for otherwise unit}
          pay:
            amount: bill
            for: $(capital(listed(order.item)))$(if order.for then text(' for ', order.for.name))
            under: additional

    give:
      rule: &spare Spare equipment can be passed to another fighter, stockpiled or sold.
      example: "give: {item: [spear, shield], to: NAME}   # from the stockpile, or add \"from: NAME\""
      takes:
        <<: *goods
        to: {type: fighter, required: true}
      do:
        - move: {items: order.item, from: order.from otherwise unit, to: order.to}
          why: was given $(listed(order.item))

    stow:
      rule: *spare
      example: "stow: {item: spear, from: NAME}"
      takes:
        item: {type: items, required: true}
        from: {type: fighter, required: true}
      do:
        - move: {items: order.item, from: order.from, to: unit}
          why: stowed $(listed(order.item))

    promote:
      rule: The player may promote a fighter into a higher vacant place on the roster.
      example: "promote: {fighter: NAME, place: 2}   # without \"place\", the highest that is vacant"
      takes:
        fighter: {type: fighter, required: true}
        place: {least: 1}
      do:
        - let:
            fighter: order.fighter
            place: if order.place > 0 then order.place else first(unit.vacant_places)
          do:
            - when: place not in unit.vacant_places or place > fighter.place
              refuse: >-
                $(fighter.name) cannot be promoted, because $(if order.place > 0
                then text('place ', place, ' is not a vacant place above his') else 'no place above his is vacant')
            - place: {who: fighter, at: place}
              tell: $(fighter.name) was promoted to place $(place).

  procedures:
    look-up:
      - rule: Only what is on the price lists can be bought or sold.
        when: unlisted(goods)
        refuse: $(listed(unlisted(goods))) has no price in this round

    afford:
      - rule: Whatever is ordered after pay comes out of what is left. A loan or a sale in the same battle comes before pay.
        when: bill > unit.treasury
        refuse: $(unit.name) cannot pay $(bill) Groats for this, with only $(unit.treasury) left
