# A back for any deck, with the deck's name on a lattice: "back: cards/back".
kind: template
format: 1
formulas:
  lattice(across, down, step): >-
    join([text('M', at, ' 0l', down, ' ', down, 'M', at, ' ', down, 'l', down, ' ', -down)
          for at in range(across / 2 - step * ceil((across + down) / step), across, step)], '')
body:
  - let:
      edge: round(min(deck.width, deck.height) / 18)
      across: round(deck.width - 2 * edge)
      down: round(deck.height - 2 * edge)
    column:
      - {path: "$(lattice(across, down, down / 14))", stroke: $(if mono then '0.4 rule' else '0.5 accent 72%'), left: 0, top: 0}
      - {left: $(edge / 2), right: $(edge / 2), top: $(edge / 2), bottom: $(edge / 2), stroke: $(if mono then '0.8 ink' else '0.8 white'), radius: 2}
      - text: $(capital(replace(deck.name, '_', ' ')))
        style: serif
        weight: bold
        size: $(max(edge * 1.6, 6))
        min-size: 6
        lines: 3
        leading: 1.1
        align: centre
        colour: accent
        fill: white
        stroke: 0.8 accent
        width: 74%
        place: centre
        padding: $(edge) $(edge / 2)
        radius: $(edge / 3)
    left: $(edge)
    right: $(edge)
    top: $(edge)
    bottom: $(edge)
    valign: middle
    fill: accent
    radius: $(edge / 2)
    clip: yes
