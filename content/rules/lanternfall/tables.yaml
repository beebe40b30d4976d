tables:
  profiles:
    title: Profiles
    cells: {type: number, least: 0}
    columns: {cost: {}, move: {least: 1}, fight: {least: -2}, shoot: {least: -2}, nerve: {}, health: {least: 1}, xp: {}}
    rows:
      captain:     [60, 6, 3, 2, 4, 3, 8]
      lampwright:  [45, 6, 1, 1, 4, 2, 4]
      blade:       [30, 6, 2, 0, 2, 2, 0]
      stalker:     [30, 7, 1, 2, 2, 2, 0]
      linkboy:     [15, 7, 0, 0, 1, 1, 0]

  prices:
    title: Prices
    cells: &coins {type: number, least: 0}
    rows: {knife: 2, cudgel: 3, sword: 10, halberd: 12, sling: 4, bow: 10, pistol: 20, buckler: 6, jack: 15, lantern: 8, rope: 3}

  injuries:
    title: Injuries
    roll: D66
    columns: [result, stat, amount, then, times]
    rows:
      11-14: Dead
      15-16: {result: Mauled, then: wounds, times: D3}
      21-26: {result: Wounded, then: wounds}
      31-34: {result: Laid up, stat: misses, amount: D3}
      35: Taken by the watch
      36: Robbed
      41-64: Full recovery
      65-66: {result: Hardened, stat: nerve, amount: 1}

  wounds:
    title: Wounds
    roll: D6
    columns: [result, stat, amount]
    rows:
      1: [Lame, move, -1]
      2: [Crushed hand, fight, -1]
      3: [Lost eye, shoot, -1]
      4: [Night terrors, nerve, -1]
      5: [Weak chest, health, -1]
      6: [Fever, misses, 1]

  thresholds:
    title: Experience for each advance
    rows: {1: 2, 2: 4, 3: 6, 4: 9, 5: 12, 6: 16, 7: 20, 8: 25, 9: 30, 10: 36}

  advances:
    title: Advances
    roll: 2D6
    columns: [result, options]
    rows:
      2-4: {result: A skill, options: [Climber, Duellist, Haggler, Marksman, Night eyes, Sprinter]}
      5-6: {result: Arms, options: [fight, shoot]}
      7: {result: Steel, options: [nerve]}
      8-9: {result: Body, options: [move, health]}
      10-12: {result: Any, options: [move, fight, shoot, nerve, health]}

  underdog:
    title: Underdog's bonus
    cells: number
    note: By how far the strongest enemy's rating is above yours.
    rows: {9 or less: 0, 10-19: 1, 20-34: 2, 35+: 3}

  loot:
    title: Loot
    roll: D6
    columns: [result, amount, then, times]
    rows:
      1-2: [Crowns, 2D6]
      3-4: [Glimmer, D3]
      5: {result: A dropped pack, then: finds}
      6: {result: A strongroom, then: strongroom, times: 2}

  strongroom:
    title: Strongroom
    roll: D6
    columns: [result, amount, then]
    rows:
      1-3: [Crowns, D6x5]
      4-5: [Glimmer, D3+1]
      6: {result: A weapon rack, then: finds}

  finds:
    title: Finds
    roll: D6
    rows: {1: rope, 2: lantern, 3: sword, 4: bow, 5: jack, 6: pistol}

  income:
    title: Crowns for glimmer
    note: Shards sold, down; fighters in the warband, across.
    columns: [1-4, 5-7, 8+]
    cells: *coins
    rows:
      1:  [30, 25, 20]
      2:  [50, 45, 35]
      3:  [70, 60, 50]
      4:  [85, 75, 65]
      5:  [100, 90, 75]
      6+: [115, 100, 85]

settings:
  upkeep: {value: 3, type: number, least: 0, about: The crowns that each fighter costs after a game.}
  rating_per_fighter: {value: 5, about: What each fighter adds to his warband's rating.}
  largest_warband: {value: 10, about: The most fighters in a warband.}
