# Print this with "muster print". Only kind and prose are needed: delete whatever else you do not want.
kind: scenario
format: 1
name: The Old Watchtower
subtitle: A scenario for two players
prose: scenario.md
columns: 1            # or 2
flip: short-edge      # how your printer turns the paper, for the imposed booklet
# rules: frontear     # a rule pack lends its tables, its tests for "muster roll", and its own handouts

# Anything below can be given "secret: yes", and is then left out of all that the players get.
forces:
  - name: The Wardens
    columns: [move, fight, equipment]     # whatever your game needs
    members:
      - {name: The Captain, move: 15, fight: 4, equipment: [sword, lantern], about: She has been here before.}
      - {name: The Scout, move: 20, fight: 2, equipment: [bow, rope]}

creatures:
  - {name: Wolf, stats: {move: 25, fight: 3}, actions: wolf_actions}
  - {name: Ghost, stats: {move: 10, fight: 5}, about: It cannot cross running water., secret: yes}

objectives:
  - {name: Force the door, about: Spend a turn touching the tower.}
  - {name: Light the beacon, needs: 1}

turns: 8
events:
  - {name: Dusk, turn: 6, about: Nobody can see further than 20 cm.}

tables:
  prowlers:
    roll: D6
    columns: [creature, amount]
    rows:
      1-4: [Wolf, 1]
      5-6: [Wolf, D3]
  wolf_actions:
    columns: [wounded, otherwise]
    rows:
      1-2: [Flee, Circle]
      3-6: [Attack, Attack]
  facing:
    roll: D4
    columns: [faces, bearing]
    rows: {1: [north, 0], 2: [east, 90], 3: [south, 180], 4: [west, 270]}

# Points are [east, south] of the north-west corner.
map:
  size: [90, 60]
  unit: cm
  terrain:
    - {name: Moor, rectangle: [0, 0, 90, 40], label: [12, 5]}
    - {name: Stream, line: [[0, 48], [40, 44], [90, 50]], width: 4}
    - {name: Tower, spots: [[60, 15]], radius: 5, colour: grey}

# "muster print --players 3 --seed tuesday" rolls another.
set-up:
  players: 2
  seed: A-NEW-SEED
  within: Moor
  facing: facing
  once:
    - {creature: Ghost}
  each-player:
    - {table: prowlers, times: 2}

tokens:
  - {name: Creature, count: 12, numbered: yes}
  - {name: Beacon, icon: star, colour: orange}
