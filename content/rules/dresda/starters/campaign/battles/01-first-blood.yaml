# One file for each battle. Change this one or delete it; "muster battle" writes the next.
name: First Blood
round: 1
units:
  The Red Company:
    result: won            # won, lost, drawn or absent
    reward: 200            # negative for a fine
    fighters:              # only those to whom something happened: killed, W, 2W, routed, rested
      Sindri: killed
    orders:
      - hire: {name: Vit, status: raw, replaces: Sindri}
      - give: {item: spear, to: Vit}     # from the stockpile
  The Black Band:
    result: lost
    reward: 80
    fighters:
      Grot: routed
      Nazz: W
    dice:                  # rolled at the table; leave these out and "muster resolve" asks for them
      death-from-wounds: {Nazz: 64}
