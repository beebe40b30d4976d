kind: rules
format: 1
name: Army morale
credit: Honourbound, by Avian, is a house rule for Warhammer Fantasy Battle. It is restated here, and belongs to its author.

papers:
  - {name: tracker, template: army-morale/tracker}
  - {name: report, template: army-morale/report, when: turns}

tables:
  unit_morale:
    title: Morale by Unit Strength
    note: Wiped out is on top of below half.
    columns: [adds, below_half, wiped_out]
    cells: number
    rows:
      21+:       [2, -1, -2]
      10-20:     [1, -1, -1]
      9 or less: [0,  0,  0]

settings:
  breaks_at: {value: 0, type: number, about: The morale at or below which an army breaks.}
  banner_points: {value: 100, about: Victory points for each banner retaken after breaking.}

summary:
  Losses: >-
    Exactly half is not below half. A unit wiped out from full strength costs both amounts, and one that flees with no
    chance to rally is wiped out.
  Breaking: >-
    Look at the end of each player's turn: at $(breaks_at) or less the army is broken, for good. A dip that is made good
    within the turn does no harm. An army that starts with no morale breaks when its General is slain or flees the table.
  Undead: >-
    Units raised during the battle do not count. A unit raised back to half or more regains what falling below half cost.
  Panic: >-
    At the start of each of its own turns, a broken army tests every unit for Panic. Undead test to crumble instead, and
    other units that are Immune to Panic do not test.
  Table quarters: A broken army contests them, but scores no Victory points for them.
  Banners: >-
    A broken army scores $(banner_points) Victory points for each of its own banners that it lost before breaking, retook
    afterwards and held to the end.

formulas:
  cost(unit, stage): if stage == 'wiped out' then unit.in_all else if stage == 'below half' then unit.below_half else 0
  stage_at(unit, strength, before): >-
    if strength == 0 then 'wiped out'
    else if 2 * strength < unit.strength or (before.stage == 'below half' and unit.undead == false) then 'below half'
    else 'steady'
  state(unit, strength, before): "{name = unit.name, strength = strength, stage = stage_at(unit, strength, before)}"
  strength_after(turn, unit, before): >-
    if before.stage == 'wiped out' or unit in turn.fled then 0 else turn.strengths[unit.name] otherwise before.strength

force:
  fields:
    player: text
    # Left out, it is not known: a unit that grows is then taken to be undead, with a warning.
    undead: {type: flag, start: nothing}
  lists: {units: unit, turns: turn}
  shows:
    initial_morale: sum(unit.adds for unit in force.units)
    morale: last(force.turns).morale otherwise force.initial_morale
    broken: any(turn.broken for turn in force.turns)
    broke_in: first(turn.place for turn in force.turns where turn.broken)
    stands_by_general: force.initial_morale == 0
    lowest_morale: force.initial_morale + sum(unit.in_all for unit in force.units)
    banners_retaken: >-
      if force.broken then list(unit.name for unit in force.turns[force.broke_in].banners_missing
                                where unit not in last(force.turns).banners_missing) else []
    victory_points: banner_points * count(force.banners_retaken)
  checks:
    - {when: not force.units, refuse: an army needs at least one unit, hint: "list them under \"units\", as in {name: Spears, strength: 25}"}

  records:
    unit:
      fields:
        name: {type: text, required: true}
        strength: {least: 1, most: 9999, required: true}
        undead: {type: flag, start: force.undead}
        immune_to_panic: flag
        # During the battle.
        raised: flag
      formulas:
        row: if unit.raised then {adds = 0, below_half = 0, wiped_out = 0} else band(unit_morale, unit.strength)
      shows:
        adds: unit.row.adds
        below_half: unit.row.below_half
        wiped_out: unit.row.wiped_out
        in_all: unit.below_half + unit.wiped_out
        below_half_at: ceil(unit.strength / 2) - 1
        test_when_broken: if unit.undead then 'crumble' else if unit.immune_to_panic then 'none' else 'panic'
        now: last(force.turns).units[unit.place] otherwise {name = unit.name, strength = unit.strength, stage = 'steady'}

    turn:
      fields:
        strengths: {per: unit, least: 0, most: 9999}
        # With no chance to rally.
        fled: {refers-to: unit, type: texts}
        general: {one-of: [slain, fled]}
        banners_lost: {refers-to: unit, type: texts}
        banners_retaken: {refers-to: unit, type: texts}
        note: text
      formulas:
        before: previous.units otherwise list({strength = unit.strength, stage = 'steady'} for unit in force.units)
        missing_before: previous.banners_missing otherwise []
        # A banner that is both lost and retaken within a turn ends it where it began.
        banners_missing: >-
          list(unit for unit in unique(turn.missing_before + turn.banners_lost)
               where if unit in turn.missing_before then unit in turn.banners_lost or unit not in turn.banners_retaken
                     else unit not in turn.banners_retaken)
        written: list(unit for unit in force.units where unit.name in turn.strengths)
      shows:
        units: >-
          list(state(unit, strength_after(turn, unit, turn.before[unit.place]), turn.before[unit.place]) for unit in force.units)
        events: >-
          list({unit = unit.name, strength = turn.units[unit.place].strength,
                what = if unit in turn.fled then 'fled beyond rally' else replace(turn.units[unit.place].stage, 'steady', 'restored to half'),
                change = cost(unit, turn.units[unit.place].stage) - cost(unit, turn.before[unit.place].stage)}
               for unit in force.units where turn.units[unit.place].stage != turn.before[unit.place].stage)
        change: sum(event.change for event in turn.events)
        morale: (previous.morale otherwise force.initial_morale) + turn.change
        broken: >-
          (previous.broken otherwise false) or (if force.stands_by_general then turn.general != nothing else turn.morale <= breaks_at)
      checks:
        - each: unit in turn.written
          when: turn.before[unit.place].stage == 'wiped out' and turn.strengths[unit.name] > 0
          warn: $(unit.name) was wiped out in an earlier turn, and still counts as wiped out
          hint: 'a unit raised in its place is a new one, with "raised: true"'
          at: [strengths, $(unit.name)]
        - each: unit in turn.written
          when: turn.units[unit.place].strength > turn.before[unit.place].strength and unit.undead == nothing and not unit.raised
          warn: $(unit.name) grows from $(turn.before[unit.place].strength) to $(turn.strengths[unit.name]), so it is counted as undead being restored
          hint: 'mark the unit or the army "undead: true", or "undead: false" for it to regain no morale'
          at: [strengths, $(unit.name)]
        - each: unit in turn.banners_retaken
          when: unit not in turn.missing_before + turn.banners_lost
          refuse: the banner of $(unit.name) is not in the enemy's hands, so it cannot be retaken
          hint: record its loss under banners-lost, in this turn or an earlier one
          at: [banners_retaken, $(unit.name)]
        - each: unit in turn.banners_lost
          when: unit in turn.missing_before and unit not in turn.banners_retaken
          refuse: the banner of $(unit.name) is in the enemy's hands already
          at: [banners_lost, $(unit.name)]
