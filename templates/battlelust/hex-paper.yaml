# Hexes one inch across the flats, as many as fit whole.
kind: template
format: 1
uses: battlelust/parts

page:
  margin: 0.3in 0.3in 0.6in
  footer: {use: scale-footer, let: {what: "'A hex is 5 feet'"}}

body:
  let:
    edge: 1in / sqrt(3)
    across: floor(width / 1in - 1 / 2)
    down: floor((height - edge / 2) / (3 * edge / 2))
    left: (width - (across + 1 / 2) * 1in) / 2
    top: (height - (3 * down + 1) * edge / 2) / 2
    # The top corner of each.
    hexes: >-
      flatten([{x = left + (column - (row mod 2) / 2) * 1in, y = top + (row - 1) * 3 * edge / 2, column = column, row = row}
               for column in range(across)] for row in range(down))
    outline: >-
      text(' l 36 ', edge / 2, ' v ', edge, ' l -36 ', edge / 2, ' l -36 ', -edge / 2, ' v ', -edge, ' Z')
  height: $(height)
  column:
    - path: $(join((text('M ', hex.x, ' ', hex.y, outline) for hex in hexes), ' '))
      stroke: 0.5pt grey
    - each: hex in hexes
      text: $(if hex.column < 10 then 0)$(hex.column)$(if hex.row < 10 then 0)$(hex.row)
      left: $(hex.x)
      top: $(hex.y + 9)
      anchor: top
      size: 7
      colour: grey
