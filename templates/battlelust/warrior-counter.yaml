# A warrior on his feet: his number, troop class, Initiative and Move.
kind: template
format: 1
uses: battlelust/parts

fill: $(warrior.colour)
body:
  use: counter
  let:
    colour: warrior.colour
    turned: false
    corner: warrior.number
    starred: warrior.leader
    code: warrior.code
    title: known_as(warrior)
    figures: text(warrior.initiative, ' · ', warrior.move)
