# The same warrior, down.
kind: template
format: 1
uses: battlelust/parts

fill: wash
body:
  use: counter
  let:
    colour: warrior.colour
    turned: true
    corner: warrior.number
    starred: warrior.leader
    code: warrior.code
    title: known_as(warrior)
    figures: "'DOWN'"
