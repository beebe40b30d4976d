# The card that a list gets when its deck names no template. `deck.columns` says what each column is for.
kind: template
format: 1

formulas:
  cell(key): if key then card[key] else ''
  filled(columns): "[column for column in columns where text(card[column.key])]"
  figure(value): if (number(text(value)) otherwise 0) < 0 then replace(value, '-', '−') else value
  palette(place): "['accent', 'navy', 'green', 'purple', 'teal', 'brown', 'blue', 'red', 'grey', 'ink'][max(place - 1, 0) mod 10 + 1]"

parts:
  heading:
    row:
      - {markup: $(title), style: serif, weight: bold, size: $(13.5 * k), leading: 1.05, lines: 2, valign: middle}
      - when: text(cost)
        text: $(cost)
        width: $(max(21 * k, 15))
        height: $(max(21 * k, 15))
        radius: 99
        fill: white
        stroke: 0.6 ink
        colour: ink
        style: serif
        weight: bold
        size: $(12 * k)
        align: centre
        valign: middle
    fill: $(tint)
    colour: on $(tint)
    min-height: $((if title or text(cost) then 32 else 12) * k)
    padding: $(4 * k) $(6 * k) $(4 * k) $(8 * k)
    gap: $(4 * k)
    valign: middle

  kind:
    when: kind
    text: $(kind)
    style: label
    size: $(max(7 * k, 6))
    tracking: 0.08
    colour: ink
    fill: $(tint) 14%
    padding: $(2.5 * k) $(8 * k)
    border-bottom: 0.4 $(tint)

  art: {image: $(picture), fit: cover}

  words:
    let:
      letters: count(text(body))
      brief: letters < 90 and not picture
    column:
      - when: letters
        markup: $(body)
        style: serif
        size: $(max((if brief then 12.5 else if letters < 220 and not picture then 10.5 else 9.5) * k, 7))
        leading: 1.24
        align: $(if brief then 'centre' else 'start')
        below: $(6 * k)
      - when: flavour
        markup: $(flavour)
        style: serif
        italic: yes
        size: $(max(8.5 * k, 6))
        colour: muted
        align: $(if brief then 'centre' else 'start')
      - when: not (letters or flavour or picture) and count(notes) < 4
        icon: diamond
        colour: $(tint) 25%
        height: $(12 * k)
        place: centre

  notes:
    column:
      - each: note in notes
        text:
          - {text: "$(replace(note.label, '_', ' '))\u2002", style: label, size: "$(max(6.5 * k, 6))"}
          - markup: $(card[note.key])
        size: $(max(8.5 * k, 6))
        leading: 1.15
        padding: $(2.2 * k) 0
        border-top: 0.3 rule

  middle:
    # The spacers give way first, and then all the text shrinks together.
    column: [{height: 1fr}, {use: words}, {height: 1fr}, {use: notes, when: notes, above: $(4 * k)}]
    padding: $(6 * k) $(8 * k) $((if notes then 2 else 6) * k)

  figures:
    when: figures
    let:
      widest: max([0] + [count(column.label) for column in figures]) * 4.4 + 6
      rows: ceil(count(figures) / max(floor((deck.width - 2 * edge) / max(widest, 28 * k)), 1))
    group:
      - each: line in chunks(figures, ceil(count(figures) / rows))
        row:
          - each: column in line
            column:
              - {text: "$(figure(card[column.key]))", style: serif, weight: bold, size: "$(max((if rows > 1 then 10 else 13) * k, 7))", leading: 1.05, lines: 1}
              - {text: "$(replace(column.label, '_', ' '))", style: label, size: "$(max(6.2 * k, 6))", leading: 1.1}
            padding: $((if rows > 1 then 2 else 4) * k) 1
            border-left: $(if column.key != first(line).key then '0.3 rule' else '')
        align: centre
        fill: $(tint) 8%
        border-top: 0.4 $(tint)

  card:
    let:
      wide: deck.width > deck.height * 1.2
      wordy: text(body) or flavour or notes
      # A picture leaves the words about as much room as they need at 8 pt.
      needed: 95 * k + 12 * count(notes) + count(text(body, flavour)) * 48 / deck.width
      art_height: if wordy then min(max(deck.height - 2 * edge - needed, deck.height / 7), deck.height * 0.42) else '1fr'
    column:
      - when: wordy or picture or not title
        group:
          - use: heading
          - use: kind
          - {when: picture and not (wide and wordy), use: art, height: $(art_height)}
          - when: wide and wordy and picture
            row: [{use: art, width: 38%}, {use: middle}]
            height: 1fr
            otherwise: {when: wordy or not picture, use: middle, height: 1fr}
        otherwise:
          group:
            - {use: heading, let: {title: "''"}}
            - use: kind
            - {markup: $(title), style: serif, weight: bold, size: $(22 * k), leading: 1.1, align: centre, valign: middle, height: 1fr, padding: $(8 * k)}
      - use: figures
      # A white line hides the square corners. A rounded clip would take three times as long to print.
      - {left: $(-1.5 * k), right: $(-1.5 * k), top: $(-1.5 * k), bottom: $(-1.5 * k), radius: $(6.5 * k), stroke: $(3 * k) white}
      - {left: 0, right: 0, top: 0, bottom: 0, radius: $(5 * k), stroke: 0.7 ink}

  counter:
    column:
      - {when: picture, image: $(picture), height: 1fr, min-height: $(deck.height / 4)}
      - column:
          - {markup: $(title), weight: bold, size: "$(max(deck.width / 6.5, 6))"}
          - {markup: "$(join([kind, cost, body, flavour] + [card[note.key] for note in notes], ' · '))", size: 6}
        height: $(if picture then 'auto' else '1fr')
        valign: middle
      - {text: "$(join([card[column.key] for column in figures], ' · '))", weight: bold, size: "$(max(deck.width / 7, 6))", lines: 1}
    fill: $(tint)
    colour: on $(tint)
    align: centre
    leading: 1.05
    padding: $(deck.width / 18)

min-size: 6
body:
  - let:
      # Sizes are written for a poker card, and grow or shrink with the card's area.
      k: round(min(max(sqrt(deck.width * deck.height / 45360), 0.6), 2), 2)
      edge: 8 * k
      title: text(cell(deck.columns.title))
      body: cell(deck.columns.body)
      kind: cell(deck.columns.kind)
      cost: cell(deck.columns.cost)
      flavour: cell(deck.columns.flavour)
      picture: cell(deck.columns.picture)
      tint: cell(deck.columns.colour) otherwise palette(position(deck.columns.kinds, kind))
      figures: filled(deck.columns.figures)
      notes: filled(deck.columns.notes)
    group:
      - when: min(deck.width, deck.height) > 90
        use: card
        left: $(edge)
        right: $(edge)
        top: $(edge)
        bottom: $(edge)
        otherwise: {use: counter, height: 100%}
