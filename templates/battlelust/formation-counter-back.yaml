# A strategic unit at half strength.
kind: template
format: 1
uses: battlelust/parts

fill: wash
body:
  use: counter
  let:
    colour: formation.colour
    turned: true
    corner: formation.reduced
    starred: false
    code: formation.code
    title: formation.name
    figures: "'Reduced'"
