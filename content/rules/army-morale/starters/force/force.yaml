# An army under the army morale rule. "muster print" gives a tracker to tick during the game.
kind: force
format: 1
rules: army-morale
name: My Army
# undead: true        # for the whole army; a unit can say so for itself

units:                # Unit Strength at the start of the battle
  - {name: Spearmen, strength: 25}
  - {name: Archers, strength: 12}
  - {name: Knights, strength: 16}
  - {name: Fanatics, strength: 10, immune-to-panic: true}
  - {name: Scouts, strength: 5}
  # - {name: Risen Dead, strength: 10, raised: true}     # raised during the battle, so it does not count

# Afterwards, add one entry for each player's turn, and print again for a report with a chart.
# turns:
#   - strengths: {Spearmen: 12}       # those that changed by the turn's end
#   - {}                              # nothing happened
#   - fled: [Archers]                 # with no chance to rally
#     banners-lost: [Archers]         # and later, banners-retaken
#     general: slain                  # or fled
#     note: The left wing gives way.
