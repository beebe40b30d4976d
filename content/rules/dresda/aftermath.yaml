# Raising a unit, and the ten steps that follow each battle.
campaign:
  raising:
    - rule: A unit pays from its purse one wage for each fighter, not doubled for a rider, plus equipment and mounts.
      do:
        - each: fighter in unit.fighters
          do:
            - pay: {amount: wage_at(fighter.status), for: $(fighter.name), under: unit_cost}
        - {let: {goods: unit.all_equipment}, run: look-up}
        - each: entry in tally(unit.all_equipment)
          pay:
            amount: entry.count * price(entry.item)
            for: $(entry.item)$(if entry.count > 1 then text(' (', entry.count, ')'))
            under: additional
        - when: unit.treasury < 0
          refuse: raising $(unit.name) costs $(-unit.treasury) Groats more than its funds

  after-a-battle:
    - step: missed-rounds
      rule: A round that the whole unit misses changes nothing, unless a house rule says so.
      when: missed_rounds > 0
      do:
        - each: fighter in unit.fighters
          do:
            - when: missed_rounds_heal
              add: {fighter.wounds: -missed_rounds * wounds_healed}
            - when: missed_rounds_break_runs and fighter.needs_a_run
              set: {fighter.progress: 0}

    - step: result
      add:
        unit.wins: if unit.result == 'won' then 1 else 0
        unit.draws: if unit.result == 'drawn' then 1 else 0
        unit.losses: if unit.result == 'lost' then 1 else 0

    # 1. Casualties and death from wounds
    - step: casualties
      rule: A fighter is killed, or survives with some number of wounds, which add to those he brought. One who rested took no part.
      each: fighter in unit.fighters where fighter.killed or fighter.new_wounds > 0 or fighter.routed
      do:
        - when: fighter.rested
          refuse: $(fighter.name) rested, so he cannot also have been killed, wounded or routed
        - add: {fighter.wounds: fighter.new_wounds}
        - when: fighter.killed
          leave: {who: fighter, fate: killed}
          tell: $(fighter.name) was killed.

    - step: death-from-wounds
      rule: >-
        A wounded survivor rolls D100 before anyone is paid, and lives only on a roll higher than his chance: the base
        for his race and unit type, plus a sum for each wound that he now has.
      each: fighter in unit.fighters where fighter.new_wounds > 0 or (not only_new_wounds_roll and fighter.wounds > 0 and not fighter.rested)
      roll: D100
      target: death_chance(if old_wounds_count then fighter.wounds else fighter.new_wounds)
      stake: $(fighter.name) has $(plural(fighter.wounds, 'wound')) and dies on $(target) or less
      do:
        - when: roll <= target
          leave: {who: fighter, fate: died of wounds}
          tell: $(fighter.name) died of wounds (rolled $(roll), and needed over $(target)).
          otherwise:
            - tell: $(fighter.name) lives, with $(plural(fighter.wounds, 'wound')) (rolled $(roll), and needed over $(target)).

    # 2. A dead commander
    - step: a-dead-commander
      rule: >-
        When the commander dies, the player disbands the unit or carries on as the second-in-command, who is the highest
        surviving fighter on the roster.
      when: unit.leaderless
      let:
        fallen: first(fighter for fighter in unit.departed where fighter.place == 1)
        heir: first(unit.fighters)
      do:
        - when: not heir
          tell: Nobody was left, and the unit was no more.
          run: disband-before-reward
        - step: succession
          when: fallen and (fallen.fate == 'killed' or loyalty_after_death_from_wounds)
          choose: [continue, disband]
          stake: $(fallen.name) is dead. Continue under $(heir.name), who is $(capital(heir.status)), or disband?
          do:
            - when: choice == 'disband'
              tell: With $(fallen.name) dead, the unit disbanded.
              run: disband-before-reward
            - run: [take-command, test-loyalty]
          otherwise:
            - run: take-command

    # 3. Equipment of the dead
    - step: equipment-of-the-dead
      rule: After a win the equipment of those killed goes to the stockpile. After a loss it is gone.
      each: fighter in unit.departed where fighter.fate != 'deserted' and fighter.equipment
      when: >-
        unit.result == 'won' or (unit.result == 'drawn' and not draw_loses_equipment)
        or (fighter.fate == 'died of wounds' and wounded_dead_leave_equipment)
      why: left $(listed(fighter.equipment)) to the stockpile
      move: {items: fighter.equipment, from: fighter, to: unit}
      otherwise:
        - note: {text: "Lost with $(fighter.name): $(listed(fighter.equipment))", under: gained}
          move: {items: fighter.equipment, from: fighter}

    # 4. Reward
    - step: reward
      rule: The game master awards loot or imposes a fine. Equipment captured from the enemy goes to the stockpile.
      gain:
        amount: if fines_can_cause_shortfall then unit.reward else max(unit.reward, -max(unit.treasury, 0))
        for: $(if unit.reward < 0 then 'Fine' else 'Reward')
        under: gained
      do:
        - when: unit.captured
          move: {items: unit.captured, to: unit}
          note: {text: "Captured: $(listed(unit.captured))", under: gained}

    # 5. Experience
    - step: experience
      rule: >-
        A fighter moves up after surviving enough battles at his status, and one spent resting does not count. From
        Experienced to Veteran they must be in a row, so routing or resting returns the count to 0.
      each: fighter in unit.fighters
      let: {ladder: "experience[fighter.status]"}
      when: not (fighter.rested or fighter.routed) or not (fighter.rested or ladder.in_a_row or fighter.rout_spoils_battle)
      add: {fighter.progress: 1}
      do:
        - when: fighter.progress >= ladder.battles
          set: {fighter.fought_as: fighter.status, fighter.status: ladder.becomes, fighter.progress: 0}
          do:
            - when: fighter.status != 'hero'
              tell: $(fighter.name) is now $(capital(fighter.status)).
              otherwise:
                - rule: A Hero retires at once with all his equipment, and is owed a pension.
                  set: {fighter.led: fighter.place == 1}
                  leave: {who: fighter, fate: retired}
                  tell: $(fighter.name) became a Hero, and retired.
      otherwise:
        - why: >-
            $(if fighter.rested then 'rested' else 'routed'), so this battle does not
            count$(if ladder.in_a_row then ' and the run is broken')
        - when: ladder.in_a_row
          set: {fighter.progress: 0}

    - step: a-retired-commander
      rule: When a commander retires, the next on the roster takes over.
      when: unit.leaderless and unit.fighters
      run: take-command
      do:
        - when: not retiring_commander_hands_over
          run: test-loyalty

    # 6. Raising money, 7. loans due, and 8. pensions and wages
    - step: shortfall
      rule: A unit that cannot pay must sell, borrow or release fighters, as its player chooses.
      stake: >-
        $(unit.name) is $(short.total) Groats short$(if unit.in_arrears then
        ', and cannot pay all its interest, with loans settled in turn: the game master may let the lenders seize goods or dismiss fighters')
      settle:
        orders: [sell, borrow, release, seize, dismiss, disband]
        bills:
          - step: loans
            rule: >-
              Interest on the original sum is due after every battle, before any wages. A unit that can pay what is
              outstanding as well must do so.
            each: loan in (if oldest_loan_first then unit.loans else reverse(unit.loans)) where loan.age > 0
            pay: {amount: interest_on(loan), for: Interest on $(loan.original), under: loans}
            do:
              - when: unit.treasury >= loan.outstanding
                repay: {amount: loan.outstanding, loan: loan, for: Loan repaid, under: loans}

          - step: pensions
            rule: A retiring Hero is owed a pension of several times his wage.
            each: fighter in unit.departed where fighter.fate == 'retired'
            pay:
              amount: fighter.pension
              for: $(fighter.name)'s pension
              under: additional

          - step: wages
            rule: >-
              A fighter's wage is his hiring fee, and a rider is paid double. The dead, the routed and the resting are
              not paid, but a living commander always is. One who has just moved up is paid his old wage.
            each: fighter in unit.fighters + unit.departed
            when: >-
              fighter.earned_pay and (not fighter.fate or (fighter.fate == 'retired' and pension_on_top_of_wage)
                                      or (fighter.fate == 'deserted' and not deserters_go_unpaid))
            pay: {amount: fighter.pay, for: $(fighter.name), under: unit_cost}
            otherwise:
              - why:
                  text: "$(fighter.name) is not paid: $(fighter.fate otherwise (if fighter.rested then 'rested' else 'routed'))"
                  under: unit_cost

    # 9. Hiring and buying
    - step: hiring-and-buying
      orders: [repay, hire, buy, give, stow, promote]
      do:
        - run: fill-command

    # 10. Healing
    - step: healing
      rule: Each fighter loses a wound before the unit's next battle. Resting heals no faster.
      each: fighter in unit.fighters where fighter.wounds > 0
      add: {fighter.wounds: -wounds_healed}

  when-absent:
    - orders: [sell, borrow]
    - orders: [repay, hire, buy, give, stow, promote]
    - run: fill-command

  procedures:
    disband-before-reward:
      - when: unit.reward != 0 or unit.captured
        note:
          text: "Disbanded before: $(join([if unit.reward != 0 then text(signed(unit.reward), ' Groats'), listed(unit.captured)]))"
          under: gained
      - disband: disbanded

    take-command:
      - rule: A new commander moves up to place 1, and the place that he leaves is then the vacant one.
        each: fighter in take(unit.fighters, 1)
        place: {who: fighter, at: 1}
        tell: $(fighter.name) took command.

    # For a unit whose last fighter has retired: it lasts only if it has hired someone.
    fill-command:
      - when: unit.leaderless
        do:
          - when: not unit.fighters
            tell: Nobody was left, and the unit was no more.
            disband: disbanded
          - run: take-command

    test-loyalty:
      - step: loyalty
        rule: >-
          Under a new commander every other survivor rolls D100, and stays on a roll equal to or under the unit's loyalty
          plus the commander's modifier.
        each: fighter in drop(unit.fighters, 1) where resting_fighters_roll_loyalty or not fighter.rested
        roll: D100
        target: loyalty_under(first(unit.fighters))
        stake: $(fighter.name) stays under $(first(unit.fighters).name) on $(target) or less
        do:
          - when: roll > target
            leave: {who: fighter, fate: deserted}
            tell: $(fighter.name) deserted (rolled $(roll), and needed $(target) or less).
            do:
              - when: not deserters_take_equipment
                move: {items: fighter.equipment, from: fighter, to: unit}
