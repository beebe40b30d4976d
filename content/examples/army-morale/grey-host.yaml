# The living side of the Battle of Harrow Fen. It breaks in the seventh player turn, and then wins back a banner.
kind: force
format: 1
rules: army-morale
name: The Grey Host
units:
  - {name: Spears, strength: 25}
  - {name: Halberds, strength: 21}
  - {name: Bows, strength: 12}
  - {name: Knights of the Weir, strength: 20}
  - {name: Penitents, strength: 10, immune-to-panic: true}
  - {name: Fen Scouts, strength: 9}
  - {name: Cannon, strength: 3}
turns:
  - {}
  - strengths: {Spears: 19, Fen Scouts: 4}
  - strengths: {Knights of the Weir: 10}
    note: The knights charge the barrow guard, and are left at exactly half.
  - strengths: {Spears: 12, Cannon: 0}
  - strengths: {Halberds: 15}
    fled: [Bows]
    banners-lost: [Bows]
  - strengths: {Halberds: 10, Penitents: 6}
  - strengths: {Spears: 0, Knights of the Weir: 6}
    banners-lost: [Spears]
  - strengths: {Penitents: 4}
  - banners-retaken: [Bows]
    note: The last knights ride down the wolves.
