# A strategic unit at full strength.
kind: template
format: 1
uses: battlelust/parts

fill: $(formation.colour)
body:
  use: counter
  let:
    colour: formation.colour
    turned: false
    corner: formation.companies
    starred: false
    code: formation.code
    title: formation.name
    figures: "'Full'"
