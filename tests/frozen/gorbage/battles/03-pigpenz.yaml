name: Pigpenz
round: 3
notes: A raid on the fattest farm in the Marches. Both sides left with pigs.
units:
  Gorbage's Goblins:
    result: won
    reward: 500
    fighters:
      Nitpik: W
    orders:
      - buy: {item: hand-and-a-half sword, for: Gorbage}
      - buy: {item: crossbow, for: Goatshed}
      - buy: {item: crossbow, for: Bakur}
      - stow: {item: sword, from: Gorbage}
  The Thistledown Irregulars:
    result: lost
    reward: 420
    fighters:
      Odo Bramble: killed
