# What creatures do. The results are published; the speeds and the cells of the action tables are house figures.
tables:
  results:
    title: What the results mean
    rows:
      attack: Runs at the nearest opponent, and fights.
      charge: Goes for the nearest opponent at charge speed, and fights.
      halt: Stays where it is. In melee it defends.
      flee: Moves away from its opponents at half its charge speed. If it cannot, it attacks.
      retreat: Moves away from the nearest opponent at 75% of its run speed. If it cannot, it attacks.
      prowl: Moves at prowl speed towards the hour that a D12 shows. In melee it fights.

  speeds:
    title: Speeds in centimetres
    source: house
    columns: [prowl, run, charge]
    rows:
      Wild Boar:    [6, 16, 24]
      Giant Spider: [8, 16, 20]
      Bear:         [6, 12, 20]
      Chimera:      [8, 16, 22]
      Manticore:    [10, 20, 24]
      Jabberwocky:  [8, 12, 18]
      Hippogriff:   [10, 20, 24]
      Dodo:         [4, 8, 10]

  wild_boar:
    source: house
    columns: [in_melee, wounded, shot_at, in_range, otherwise]
    rows:
      1: [Flee,    Flee,    Retreat, Halt,    Halt]
      2: [Attack,  Charge,  Halt,    Prowl,   Halt]
      3: [Attack,  Charge,  Attack,  Attack,  Prowl]
      4: [Attack,  Charge,  Charge,  Charge,  Prowl]
      5: [Attack,  Charge,  Charge,  Charge,  Prowl]
      6: [Attack,  Charge,  Charge,  Charge,  Attack]

  giant_spider:
    source: house
    columns: [in_melee, wounded, shot_at, in_range, otherwise]
    rows:
      1: [Flee,    Flee,    Retreat, Halt,    Halt]
      2: [Halt,    Flee,    Retreat, Halt,    Halt]
      3: [Attack,  Retreat, Halt,    Attack,  Halt]
      4: [Attack,  Retreat, Prowl,   Charge,  Prowl]
      5: [Attack,  Attack,  Attack,  Charge,  Prowl]
      6: [Attack,  Charge,  Charge,  Charge,  Attack]

  bear:
    source: house
    columns: [in_melee, wounded, shot_at, in_range, otherwise]
    rows:
      1: [Retreat, Retreat, Retreat, Retreat, Halt]
      2: [Halt,    Attack,  Retreat, Halt,    Halt]
      3: [Attack,  Attack,  Halt,    Halt,    Prowl]
      4: [Attack,  Charge,  Attack,  Prowl,   Prowl]
      5: [Attack,  Charge,  Attack,  Attack,  Prowl]
      6: [Attack,  Charge,  Charge,  Charge,  Prowl]

  chimera:
    source: house
    columns: [in_melee, wounded, shot_at, in_range, otherwise]
    rows:
      1: [Halt,    Retreat, Halt,    Halt,    Halt]
      2: [Attack,  Halt,    Prowl,   Prowl,   Prowl]
      3: [Attack,  Attack,  Attack,  Attack,  Prowl]
      4: [Attack,  Attack,  Attack,  Charge,  Prowl]
      5: [Attack,  Charge,  Charge,  Charge,  Attack]
      6: [Attack,  Charge,  Charge,  Charge,  Attack]

  manticore:
    source: house
    columns: [in_melee, wounded, shot_at, in_range, otherwise]
    rows:
      1: [Retreat, Flee,    Retreat, Prowl,   Halt]
      2: [Attack,  Retreat, Prowl,   Attack,  Prowl]
      3: [Attack,  Retreat, Attack,  Charge,  Prowl]
      4: [Attack,  Attack,  Attack,  Charge,  Attack]
      5: [Attack,  Charge,  Charge,  Charge,  Attack]
      6: [Attack,  Charge,  Charge,  Charge,  Attack]

  jabberwocky:
    source: house
    columns: [in_melee, wounded, in_range, otherwise]
    rows:
      1: [Prowl,   Prowl,   Halt,    Halt]
      2: [Attack,  Attack,  Prowl,   Prowl]
      3: [Attack,  Charge,  Prowl,   Prowl]
      4: [Attack,  Charge,  Attack,  Prowl]
      5: [Attack,  Charge,  Charge,  Prowl]
      6: [Attack,  Charge,  Charge,  Attack]

  hippogriff:
    source: house
    columns: [in_melee, wounded, shot_at, in_range, otherwise]
    rows:
      1: [Flee,    Flee,    Flee,    Retreat, Halt]
      2: [Retreat, Flee,    Retreat, Halt,    Halt]
      3: [Halt,    Retreat, Retreat, Halt,    Prowl]
      4: [Attack,  Retreat, Halt,    Attack,  Prowl]
      5: [Attack,  Attack,  Attack,  Charge,  Prowl]
      6: [Attack,  Charge,  Charge,  Charge,  Prowl]

  dodo:
    source: house
    columns: [in_melee, wounded, shot_at, otherwise]
    rows:
      1: [Flee,    Flee,    Flee,    Retreat]
      2: [Flee,    Flee,    Retreat, Halt]
      3: [Flee,    Flee,    Retreat, Halt]
      4: [Halt,    Retreat, Halt,    Prowl]
      5: [Halt,    Retreat, Halt,    Prowl]
      6: [Attack,  Halt,    Prowl,   Prowl]

formulas:
  action_tables:
    wild_boar: wild_boar
    giant_spider: giant_spider
    bear: bear
    chimera: chimera
    manticore: manticore
    jabberwocky: jabberwocky
    hippogriff: hippogriff
    dodo: dodo
  # A scenario's own creatures come before the pack's.
  own_creatures: "[one for one in document.creatures otherwise [] where one.actions]"
  own(creature): first(one for one in own_creatures where one.name == creature)
  speed(creature, pace): >-
    if own(creature) then first(number(stat.value) for stat in own(creature).stats where stat.label == pace)
    else speeds[creature][pace] otherwise nothing
  share_of(distance, part): if distance then text(' (', distance * part, ' cm)')
  distance_for(creature, result): >-
    if result == 'attack' then share_of(speed(creature, 'run'), 1)
    else if result == 'charge' then share_of(speed(creature, 'charge'), 1)
    else if result == 'flee' then share_of(speed(creature, 'charge'), 0.5)
    else if result == 'retreat' then share_of(speed(creature, 'run'), 0.75)
    else if result == 'prowl' then share_of(speed(creature, 'prowl'), 1)
  told(creature, result): text(result, distance_for(creature, result), '. ', results[result] otherwise '')

rolls:
  action:
    about: What does a creature that is awake do?
    takes:
      creature: {one-of: "unique([one.name for one in own_creatures] + keys(speeds))", required: true, about: its name}
      in-melee: {type: flag, about: "yes, if it is in melee"}
      wounded: {type: flag, about: "yes, if it was wounded last turn"}
      shot-at: {type: flag, about: "yes, if it was shot at last turn"}
      in-range: {type: flag, about: "yes, if an enemy is within its charge"}
    let:
      rows: if own(creature) then own(creature).actions.results else action_tables[creature]
      so: "{in_melee = in_melee, wounded = wounded, shot_at = shot_at, in_range = in_range}"
      strange: "[name for name in keys(band(rows, 1)) where name not in so and name != 'otherwise']"
      column: first(name for name in keys(band(rows, 1)) where so[name] otherwise true)
    checks:
      - {when: strange, refuse: 'this action table has the column "$(first(strange))"; Frontear knows in_melee, wounded, shot_at, in_range and otherwise'}
      - {when: not column, refuse: no column of this action table applies; end it with one called "otherwise"}
    working: "[text(creature, ': the first column that applies is \"', replace(column, '_', ' '), '\".')]"
    roll: $(if own(creature) then own(creature).actions.roll else 'D6')
    outcome: $(told(creature, band(rows, roll)[column]))
