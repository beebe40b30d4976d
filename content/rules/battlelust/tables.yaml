# A figure with a dagger, or in a table whose source is "house", stands in for one that we have not seen.
# A company's house-rules can replace them with the figures from the books, under "source: published".
tables:
  troops:
    title: Troop classes
    note: Move is in hexes a turn.
    source: house
    columns: {code: text, move: {}, skill: {}, drill: number, armour: {one-of: keys(armours)}, weapons: texts}
    rows:
      unarmoured foot:  [UF, 10, 45, 0,  none,    [spear, dagger]]
      light foot:       [LF, 9,  55, 5,  quilt,   [spear, dagger, round shield]]
      medium foot:      [MF, 8,  65, 10, ring,    [spear, sword, round shield]]
      heavy foot:       [HF, 7,  70, 15, mail,    [battleaxe, sword]]
      unarmoured horse: [UH, 24, 50, 0,  none,    [spear, dagger]]
      light horse:      [LH, 22, 60, 10, leather, [spear, sword, round shield]]
      medium horse:     [MH, 20, 70, 15, ring,    [lance, sword, kite shield]]
      heavy horse:      [HH, 18, 80, 20, mail,    [lance, sword, kite shield]]
      shortbow archer:  [SB, 10, 55, 5,  none,    [shortbow, dagger]]
      longbow archer:   [LB, 10, 65, 5,  none,    [longbow, dagger]]

  weapons:
    title: Weapons
    source: house
    columns: [impact, aspect]
    rows:
      dagger:       [3, point]
      club:         [4, blunt]
      mace:         [6, blunt]
      handaxe:      [5, edge]
      battleaxe:    [8, edge]
      sword:        [5, edge]
      claymore:     [8, edge]
      spear:        [6, point]
      pike:         [7, point]
      lance:        [8, point]
      shortbow:     [6, point]
      longbow:      [8, point]
      round shield: [2, blunt]
      kite shield:  [3, blunt]

  armours:
    title: Armour
    note: It guards each location whose cover is no more than its own.
    source: house
    columns: [blunt, edge, point, cover, burden]
    rows:
      none:    [0, 0,  0, 0, 0]
      quilt:   [4, 3,  2, 1, 0]
      leather: [2, 4,  3, 2, 5]
      ring:    [3, 6,  4, 2, 10]
      mail:    [4, 8,  5, 3, 15]
      plate:   [6, 10, 7, 4, 20]

  wound_levels:
    title: Wounds
    note: By impact after armour. The penalty comes off every later skill roll.
    columns: [impact, penalty, boxes]
    rows:
      minor:    [1 to 4†,      5†,  4†]
      serious:  [5 to 10†,     10†, 3†]
      grievous: [11 to 16†,    20†, 2†]
      kill:     [17 or more†,  0†,  1†]

  hit_location:
    title: Hit location
    source: house
    roll: D100
    columns: [location, cover]
    rows:
      1-5:    [skull, 1]
      6-10:   [face, 4]
      11-15:  [neck, 3]
      16-27:  [shoulder, 1]
      28-33:  [upper arm, 2]
      34-35:  [elbow, 3]
      36-39:  [forearm, 3]
      40-43:  [hand, 3]
      44-60:  [thorax, 1]
      61-70:  [abdomen, 1]
      71-74:  [groin, 2]
      75-80:  [hip, 2]
      81-88:  [thigh, 2]
      89-90:  [knee, 3]
      91-96:  [calf, 3]
      97-100: [foot, 4]

  strikes:
    title: Attack against defence
    note: The attacker's result is on the left, and the defender's along the top.
    columns: [critical_failure, marginal_failure, marginal_success, critical_success]
    rows:
      critical failure: [miss,  miss†, miss†, miss†]
      marginal failure: [miss†, miss,  miss†, miss†]
      marginal success: [hit,   hit,   miss,  miss†]
      critical success: [hit,   hit,   hit†,  miss]

  scales:
    title: The three scales
    columns: [game, piece, ground]
    rows:
      strategic:  [Scotland the Brave, A counter of 20 to 50 companies, The whole field]
      tactical:   [BattleLust, "One warrior and his card; two to five companies, under a hundred men", "A hex or an inch is 5 feet; about 50 yards a side. A turn is 10 seconds"]
      individual: [HârnMaster, A character sheet, "The same ground, and the same turn"]

settings:
  company_size: {value: 20, about: "The warriors in a company, and the pockets in a wallet."}
  manus_size: {value: 5, about: The usual size of a manus.}
  smallest_manus: {value: 2, about: The smallest manus.}
  largest_manus: {value: 8, about: The largest manus.}
  least_physique: {value: 8, about: The least Physique of a human.}
  most_physique: {value: 13, about: The greatest Physique of a human.}
  usual_physique: {value: 10†, about: The Physique of a warrior who is given none.}
  physique_factor: {value: 5†, about: "Initiative is Physique times this, plus drill. Dodge is the same, less burden."}
  skill_per_physique: {value: 3†, about: What each point of Physique above the usual adds to skill.}
  critical_every: {value: 5†, about: A roll that is a multiple of this is critical.}
  fewest_companies: {value: 20, about: The fewest companies on a strategic counter.}
  most_companies: {value: 50, about: The most companies on a strategic counter.}
