# How "muster simulate" makes up a battle.
campaign:
  simulation:
    assumes:
      reward: {default: 300, about: Groats after every battle}
      victory_bonus: {default: 0, about: more Groats after a win}
      wins: {default: 50, least: 0, most: 100, about: "battles won, in a hundred"}
      killed: {default: 10, least: 0, most: 100, about: "fighters killed in a battle, in a hundred"}
      wounded: {default: 20, least: 0, most: 100, about: "fighters who take one wound, in a hundred"}
      routed: {default: 10, least: 0, most: 100, about: "fighters who rout unhurt, in a hundred"}
      replace: {type: flag, default: yes, about: "whoever is lost is replaced by a Raw recruit, if the unit can afford it"}
      kit: {default: 15, least: 0, about: Groats spent on each recruit's equipment}
    break-even: reward

    report:
      - step: outcome
        roll: D100
        set:
          unit.result: if roll <= assume.wins then 'won' else 'lost'
          unit.reward: assume.reward + (if roll <= assume.wins then assume.victory_bonus else 0)
      - step: luck
        each: fighter in unit.fighters
        roll: D100
        do:
          - when: roll <= assume.killed + assume.wounded + assume.routed
            set:
              fighter.killed: roll <= assume.killed
              fighter.routed: roll > assume.killed + assume.wounded
              fighter.new_wounds: if fighter.killed or fighter.routed then 0 else 1

    afterwards:
      - each: fighter in unit.departed
        when: assume.replace and unit.treasury >= wage_at('raw') + assume.kit
        enlist: {replaces: fighter}
        pay: {amount: wage_at('raw') + assume.kit, for: A recruit, under: additional}
