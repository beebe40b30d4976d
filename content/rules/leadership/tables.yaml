# A figure with a dagger is a house figure, standing in for one that the rules do not give.
tables:
  match_ups:
    title: Match-ups
    note: "Own shield: the attacker has one and the target has none. Their shields: the target has them."
    columns: {troop: text, against: text, at: text, dice: number, own_shield: number, their_shields: number}
    rows:
      spear against sword:    [spear,   sword,   any,   1, 2, 1]
      sword against archer:   [sword,   archer,  close, 1, 2, 1]
      archer against sword:   [archer,  sword,   range, 2, 2, 1]
      archer against spear:   [archer,  spear,   range, 2, 2, 1]
      mounted against sword:  [mounted, sword,   close, 2, 2, 2]
      mounted against archer: [mounted, archer,  close, 2, 2, 2]
      spear against mounted:  [spear,   mounted, any,   2, 2, 2]

  morale:
    title: Morale
    note: Mixed troop types is cancelled when the enemy is mixed too.
    rows:
      varied food:           1
      varied drink:          1
      short of food:        -1†
      short of drink:       -1†
      exceptional victory:   1
      defeat:               -1
      leader over his limit: -1†
      mixed troop types:    -1

  command:
    title: Command
    note: By dots of Leadership. Those led on one dot cannot act alone.
    columns: [in_person, lieutenants, captains, army]
    rows:
      1: [5,  0, 0, 5]
      2: [10, 1, 0, 50]
      3: [20, 1, 0, 60†]
      4: [30, 2, 0, 110]
      5: [50, 2, 1, 310]

  posts:
    title: Posts
    note: The most that each may have, if his own dots allow as many.
    columns: [most_dots, lieutenants, captains]
    rows:
      commander:         [5,  2,  1]
      captain:           [5,  2,  1]
      second captain:    [5,  2,  0]
      general:           [3,  1,  0]
      lieutenant:        [3,  0,  0]
      junior lieutenant: [3†, 0†, 0]

  troops:
    title: Troop types
    source: house
    columns: [attack, weapon]
    rows:
      sword:   [melee,  sword]
      spear:   [melee,  spear]
      archer:  [ranged, bow]
      mounted: [melee,  sword]
      caster:  [magic,  none]
      rogue:   [melee,  dagger]

  weapons:
    title: Weapons
    note: A fine or enchanted one adds 1 to 3 more.
    columns: {dice: number, attack: text, piercing: flag}
    rows:
      none:     [0,  melee,  false]
      dagger:   [1†, melee,  false]
      sword:    [3,  melee,  false]
      spear:    [3†, melee,  false]
      lance:    [4†, melee,  false]
      war pick: [2†, melee,  true†]
      bow:      [2†, ranged, false]
      crossbow: [2†, ranged, true†]
      staff:    [1†, magic,  false]

  armours:
    title: Armour
    columns: [armour, defence, speed]
    cells: number
    rows:
      none:    [0,   0,   0]
      leather: [1,   0,   0]
      mail:    [2†,  0†, -1†]
      plate:   [3†, -1†, -2†]

settings:
  full_unit: {value: 5, about: The warriors in a full unit.}
  human_size: {value: 5, about: The body size of a human.}
  varied_at: {value: 3, about: The kinds of food or drink that count as varied.}
  die_faces: {value: 10†, about: The faces of a die.}
  success_on: {value: 8†, about: The least roll that is a success.}
  numbers_most: {value: 4†, about: The greatest bonus for numbers.}
  numbers_least: {value: -5†, about: The greatest penalty for numbers.}
  stand_margin: {value: 5†, about: A unit outnumbered by more than this tests to stand.}
  stand_dice: {value: 3, about: The dice for a test to stand.}
