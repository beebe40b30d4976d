# A figure with a dagger is a house figure, standing in for a table that we do not have. The rest are published.
tables:
  wages:
    title: Wages
    note: A wage is also the fee for hiring.
    columns: [raw, average, experienced, veteran]
    cells: &coins {type: number, least: 0}
    rows:
      goblin:   [19,  26†, 36†, 48†]
      halfling: [18†, 25†, 34†, 46†]
      orc:      [24†, 32†, 43†, 57†]
      dwarf:    [26†, 35†, 47†, 62†]
      elf:      [28†, 38†, 51†, 67†]

  death_base:
    title: Death from wounds
    note: The base chance, before wounds are added.
    columns: [militia, regular, mercenary, bandit]
    rows:
      goblin:   [15†, 10†, 10†, 20†]
      halfling: [10†, 10†, 10†, 15†]
      orc:      [10†, 5†,  5†,  15†]
      dwarf:    [5†,  5†,  5†,  10†]
      elf:      [5,   5†,  5†,  10†]

  loyalty:
    title: Loyalty
    columns: [militia, regular, mercenary, bandit]
    rows:
      goblin:   [50†, 60†, 40†, 45†]
      halfling: [75†, 80†, 55†, 60]
      orc:      [60†, 70†, 45†, 50†]
      dwarf:    [80†, 90†, 60†, 65†]
      elf:      [75†, 85†, 55†, 60†]

  experience:
    title: Experience
    note: The battles to survive at each status, and what a new commander of that status adds to loyalty.
    columns:
      becomes: {one-of: "keys(experience) + ['hero']"}
      battles: {type: number, least: 0}
      in_a_row: flag
      loyalty: number
    rows:
      raw:         [average,     3, false, -20]
      average:     [experienced, 3, false, -10]
      experienced: [veteran,     6, true,  0]
      veteran:     [hero,        6, false, 10]

  prices:
    title: Prices
    cells: *coins
    rows:
      dagger: 2†
      spear: 5
      axe: 8†
      sword: 10
      hand-and-a-half sword: 15†
      bow: 12†
      crossbow: 20†
      helmet: 8†
      shield: 10†
      leather armour: 15†
      mail: 40†

  mounts:
    title: Mounts
    cells: *coins
    rows:
      pony: 40†
      riding wolf: 50†
      horse: 60†

settings:
  death_per_wound: {value: 5†, about: What each wound adds to the chance of dying.}
  wounds_healed: {value: 1, type: number, least: 0, about: The wounds that a fighter loses before the next battle.}
  rider_wages: {value: 2, type: number, least: 0, about: The wages that a rider is paid.}
  pension_wages: {value: 5, type: number, least: 0, about: The wages in a Hero's pension.}
  selling_percent: {value: 50, about: The percentage of its price that an item sells for.}
  interest_percent: {value: 10, about: "The percentage of interest on a loan's original sum, after every battle."}
