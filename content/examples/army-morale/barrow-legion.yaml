# The undead side of the same battle: it restores a unit, raises a new one, and holds.
kind: force
format: 1
rules: army-morale
name: The Barrow Legion
undead: true
units:
  - {name: Skeletons, strength: 30}
  - {name: Barrow Guard, strength: 20}
  - {name: Drowned Men, strength: 24}
  - {name: Grave Wolves, strength: 10}
  - {name: Bats, strength: 6}
  - {name: Risen Fenfolk, strength: 12, raised: true}
turns:
  - strengths: {Skeletons: 24}
  - {}
  - strengths: {Barrow Guard: 9, Skeletons: 14}
  - strengths: {Skeletons: 15}
    note: The necromancer raises the fenfolk.
  - strengths: {Drowned Men: 11, Bats: 0}
  - strengths: {Barrow Guard: 12}
  - strengths: {Risen Fenfolk: 0}
  - {}
  - strengths: {Grave Wolves: 0}
