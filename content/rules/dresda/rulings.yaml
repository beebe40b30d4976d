# What the published rules leave open. A campaign can turn any of these round under its house-rules.
settings:
  only_new_wounds_roll: {value: true, ruling: Only a fighter who took a new wound rolls for death.}
  old_wounds_count: {value: true, ruling: Old wounds count towards the chance of dying.}

  loyalty_after_death_from_wounds: {value: true, ruling: A commander who dies of wounds is succeeded like one who is killed.}
  resting_fighters_roll_loyalty: {value: true, ruling: Resting fighters roll for loyalty too.}
  deserters_go_unpaid: {value: true, ruling: A deserter is not paid.}
  deserters_take_equipment: {value: true, ruling: A deserter takes his equipment.}

  draw_loses_equipment: {value: true, ruling: "After a draw the equipment of those killed is lost, as after a defeat."}
  wounded_dead_leave_equipment: {value: true, ruling: The equipment of one who dies of wounds always goes to the stockpile.}

  fines_can_cause_shortfall: {value: true, ruling: A fine larger than the treasury is a shortfall like any other.}

  routing_counts_when_raw: {value: true, ruling: A battle counts for a Raw fighter who routs.}
  routing_counts_when_average: {value: true, ruling: A battle counts for an Average fighter who routs.}
  pension_on_top_of_wage: {value: true, ruling: A Hero is paid his last wage as well as his pension.}
  pension_ignores_mount: {value: true, ruling: A rider's pension is not doubled.}
  retiring_commander_hands_over: {value: true, ruling: "When a commander retires, the next takes over with no loyalty roll."}

  released_leave_equipment: {value: true, ruling: A released fighter's equipment goes to the stockpile.}
  interest_rounds_up: {value: true, ruling: Interest rounds up.}
  oldest_loan_first: {value: true, ruling: Several loans are settled oldest first.}
  seized_at_selling_price: {value: true, ruling: Seized goods count at their selling price.}

  commander_always_paid: {value: true, ruling: A living commander is paid even when he routed or rested.}
  pay_rise_at_once: {value: false, ruling: A fighter who has just moved up is paid his new wage for that same battle.}

  anyone_can_be_replaced: {value: true, ruling: "Anyone who has left can be replaced, and not only the dead."}
  replaced_only_once: {value: true, ruling: A fighter can be replaced only once.}
  new_recruits_are_raw: {value: true, ruling: A recruit who replaces nobody must be Raw.}

  missed_rounds_heal: {value: false, ruling: Wounds heal in a round that the whole unit misses.}
  missed_rounds_break_runs: {value: false, ruling: A round that the whole unit misses breaks a run of battles.}
