kind: scenario
format: 1
name: The Ferryman’s Price
subtitle: A skirmish in the Marches of Valon
about: Two companies, one boat, and a river that is rising by the hour.
rules: dresda
prose: scenario.md
columns: 2

# These are the campaign's units as they stand today, so printing again after a battle brings the booklet up to date.
forces:
  - {name: Gorbage's Goblins, campaign: ../gorbage, columns: [status, wounds, equipment]}
  - {name: The Thistledown Irregulars, campaign: ../gorbage, columns: [status, wounds, equipment]}

settings:
  chest_reward: {value: 150, about: Groats for carrying off the toll chest.}
  ferry_reward: {value: 80, about: Groats for holding the landing.}

turns: 8
events:
  - {name: The river rises, turn: [3, 6], about: Roll on the flood table.}
  - {name: The ferryman wakes, turn: 5, secret: yes, about: He cuts the boat loose unless a fighter is touching his hut.}

objectives:
  - {name: Find the key, about: Spend a turn searching a woodpile. The second one that anybody searches holds it.}
  - {name: Take the toll chest, needs: 1, about: Unchain it at the hut and carry it off your own edge at half speed.}
  - {name: Hold the landing, about: Have more fighters on it than the enemy when the game ends.}
  - {name: Spare the eel traps, secret: yes, about: A side that never wades is given 30 Groats by the grateful ferryman.}

tables:
  flood:
    title: The flood
    roll: D6
    rows:
      1-2: The water holds, for now.
      3-5: The bank is mud. Nobody may run within 10 cm of the river.
      6: A surge knocks down everyone on the landing.

map:
  size: [90, 90]
  terrain:
    - {name: River, line: [[0, 10], [30, 12], [60, 9], [90, 11]], width: 16, label: [16, 11]}
    - {name: Landing, rectangle: [32, 19, 26, 12], colour: brown}
    - {name: Hut, rectangle: [38, 42, 14, 12], colour: grey}
    - {name: Woodpiles, spots: [[24, 44], [66, 44], [45, 72]], radius: 3, colour: brown}

tokens:
  - {name: Woodpile, count: 3, colour: brown}
  - {name: Key, colour: gold}
  - {name: Toll chest, icon: star, colour: gold}
