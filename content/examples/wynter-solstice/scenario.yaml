kind: scenario
format: 1
name: Wynter Solstice
subtitle: The making of a prayer stick
about: >-
  One short day, one cold forest, and a young warrior of the Logann who must come home with bark, feather and fur.
  For one to four players, with or without a game master.
credit: >-
  After *The Ritual of Wynter* by Craig Andrews, published on Orcs in the Webbe in 2008. The text is new, and so is the
  map, with its ten cedars.
picture: cedars.svg
rules: frontear
prose: scenario.md
creep: 0.1mm

turns: 15
events:
  - {name: Nightfall, turn: 15, about: "When this turn ends, anyone who is not home with a finished stick has failed."}

forces:
  - name: The Logann
    columns: [status, points, weapons, abilities, magic]
    members:
      - name: Voice Like Thunder
        status: Veteran
        points: 52
        weapons: [Warbow, Tomahawke]
        abilities: [Elven Movement, Elvish Speed, Streete Fighting Orc]
        about: He has buried enough friends, and would like to see peace made with the greenskins.
      - name: Three Fingers
        status: Experienced
        points: 42
        weapons: [Warbow, Tomahawke]
        abilities: [Elven Movement, Elvish Speed]
        about: The first settlers treated him badly. He has not trusted one since.
      - name: Pawnee Killer
        status: Experienced
        points: 42
        weapons: [Warbow, Tomahawke]
        abilities: [Elven Movement, Elvish Speed]
        about: The whole camp will be watching to see what the chief’s son brings home.
      - name: Touch the Sky
        status: Average
        points: 32
        weapons: [Warbow, Tomahawke]
        abilities: [Healing Own Wound]
        magic: Cloud Striker (Potent)
        about: A shaman to whom the spirits no longer speak. Perhaps today they will.
      - name: Yellow Thunder
        status: Average
        points: 33
        weapons: [Tomahawke, Logann Poison Smoker]
        abilities: [Joccian Melee]
        about: Only lately made a warrior, he seldom needs to be shown a thing twice.

objectives:
  - id: 1a
    name: Make the offering
    about: Spend a turn touching the biggest cedar, and leave tobacco. Then roll D10 for the number of your own tree.
  - {id: 1b, name: Cut the bark, needs: 1a, about: Spend a turn touching your own tree.}
  - {id: 2, name: Take the feathers, about: Win one round of melee against a dodo. It may live.}
  - {id: 3, name: Take fur or bone, about: Kill any creature other than a dodo.}
  - {id: 4, name: Come home, needs: [1a, 1b, 2, 3], about: Cross back to the camp.}

# Each takes its action table, of its own name, from the Frontear pack.
creatures:
  - {name: Wild Boar, stats: speeds, about: Pain only makes it angrier.}
  - {name: Giant Spider, stats: speeds, about: "A figure that it charges tests morale as if against cavalry, at −2."}
  - {name: Bear, stats: speeds, about: "It should be asleep by now, and would rather be left alone."}
  - {name: Chimera, stats: speeds, about: Its three heads seldom agree on anything but dinner.}
  - {name: Manticore, stats: speeds, about: "It hunts for pleasure, and leaves when the pleasure stops."}
  - {name: Jabberwocky, stats: speeds, about: It does not notice arrows.}
  - {name: Hippogriff, stats: speeds, about: "Proud and quick, it will not stay to be shot at."}
  - {name: Dodo, stats: speeds, about: Win a round of melee against it to take its feathers.}

tables:
  denizens:
    roll: D10
    note: A pair of spiders counts as one denizen.
    columns: [creature, amount, then]
    rows:
      1-2: [Wild Boar, 1]
      3-6: [Giant Spider, 2]
      7-8: [Bear, 1]
      9: {creature: Chimera or Manticore, then: hunters}
      10: {creature: Jabberwocky or Hippogriff, then: marvels}
  hunters: {title: Chimera or Manticore, roll: D6, columns: [creature], rows: {1-3: Chimera, 4-6: Manticore}}
  marvels: {title: Jabberwocky or Hippogriff, roll: D6, columns: [creature], rows: {1-3: Jabberwocky, 4-6: Hippogriff}}
  facing:
    roll: D4
    columns: [faces, bearing]
    rows: {1: [north, 0], 2: [east, 90], 3: [south, 180], 4: [west, 270]}

map:
  size: [120, 90]
  terrain:
    - {name: Forest, outline: [[0, 0], [120, 0], [120, 58], [96, 64], [70, 61], [44, 66], [20, 62], [0, 65]], label: [110, 5]}
    - {name: Camp, rectangle: [44, 79, 32, 11], colour: brown}
    - {name: River, line: [[0, 71], [20, 68], [44, 72], [70, 67], [96, 70], [120, 64]], width: 6, label: [32, 70]}
    - name: Cedars (the biggest is 1)
      numbered: yes
      radius: 2.5
      spots: [[62, 24, 4.5], [14, 12], [36, 18], [88, 11], [107, 26], [22, 40], [46, 45], [80, 38], [100, 49], [56, 7]]

set-up:
  players: 1
  within: Forest
  facing: facing
  arc: spotting_angle
  sight: spotting_radius
  each-player:
    - {table: denizens, times: D10}
    - {creature: Dodo}

tokens:
  - {name: Cedar, count: 10, numbered: yes, colour: green}
  - {name: Creature, count: 32, numbered: yes}
  - {name: Awake, count: 10, icon: star, colour: orange}
  - {name: Wounded, count: 4, icon: cross, colour: red}
  - {name: Shot at, count: 4, icon: ring, colour: purple}
  - {name: Bark, count: 4, colour: brown}
  - {name: Feathers, count: 4, colour: blue}
  - {name: Fur or bone, count: 4, colour: grey}
  - {name: Turn, icon: flag, colour: ink}
