# No unit is large enough to add morale, so this army stands or breaks with its General.
kind: force
format: 1
rules: army-morale
name: The Outriders
units:
  - {name: Horse Archers, strength: 8}
  - {name: Trackers, strength: 9}
  - {name: Chariot, strength: 4}
turns:
  - strengths: {Trackers: 0}
  - strengths: {Chariot: 0}
  - general: slain
