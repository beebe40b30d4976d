# One-inch squares, as many as fit whole.
kind: template
format: 1
uses: battlelust/parts

page:
  margin: 0.3in 0.3in 0.6in
  footer: {use: scale-footer, let: {what: "'A square is 5 feet'"}}

body:
  let:
    across: floor(width / 1in)
    down: floor(height / 1in)
    left: (width - across * 1in) / 2
    top: (height - down * 1in) / 2
  height: $(height)
  column:
    - path: >-
        $(join((text('M ', left + line * 1in, ' ', top, ' v ', down * 1in) for line in range(0, across)), ' '))
        $(join((text('M ', left, ' ', top + line * 1in, ' h ', across * 1in) for line in range(0, down)), ' '))
      stroke: 0.5pt grey
