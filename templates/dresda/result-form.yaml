# A form to fill in at the table, with every target worked out, so that no laptop is needed there.
kind: template
format: 1
uses: dresda/marks

page:
  margin: 13mm 13mm 17mm
  footer: {use: unit-footer}

parts:
  die: {width: 100%, height: 6.5mm, stroke: 0.5pt ink, radius: 1.5}

body:
  - use: masthead
    let:
      what: "'Result form'"
      title: unit.name
      about: unit_line(unit)
      figures: "[{label = 'Full wages', value = unit.wage_bill}] + money(unit)"
    below: 1mm
  - use: pending

  - use: form-heading
    let: {blanks: "['Reward or fine', 'Captured']"}

  - style: table
    cell: {style: cell, padding: 2.5 3, align: centre}
    columns:
      - {width: 1fr, align: left}
      - {each: tick in range(3), width: 13mm}
      - {each: wound in range(3), width: 15mm}
      - {each: die in range(2), width: 17mm}
    header:
      style: table-head
      group:
        - {row: ["", {text: "", span: 3}, {text: "New wounds: dies on this or less", span: 3, size: 7}, {text: D100, span: 2}], border-bottom: none}
        - {row: [Fighter, Rested, Routed, Killed, W, 2W, 3W, Death, Loyalty], border-top: none}
    table:
      - each: fighter in unit.fighters
        row:
          - column:
              - text: [{text: "$(fighter.place) ", colour: muted}, {text: $(fighter.name), weight: semibold, size: 10}]
              - text: $(join([capital(fighter.status), if fighter.wounds > 0 then plural(fighter.wounds, 'old wound'), text('wage ', fighter.wage)], ', '))
                style: small
          - {each: mark in range(3), column: {use: tick}}
          - each: target in fighter.death_targets
            fill: wash
            text: [{icon: box, size: 4.2mm}, {text: " $(target)", weight: semibold}]
          - column: {use: die}
          - column: {when: fighter.place > 1, use: die}

  - when: unit.loyalty_targets
    keep: together
    above: 4mm
    column:
      - {text: If the commander dies, style: subheading}
      - markup: ":box: Disband, or :box: carry on under the highest survivor. Each of the others stays on a D100 of this or less:"
      - text:
          - each: heir in unit.loyalty_targets
            text: ["$(if heir.name == first(unit.loyalty_targets).name then 'under' else ',') $(heir.name) ", {text: $(heir.target), weight: bold}]

  - use: order-lines
    let:
      notes: >-
        ['Before pay: sell, borrow, release. After pay: repay, hire (name, status, replacing whom), buy, give, stow, promote.']
        + [text(cost.what, ', so ', cost.amount, ' is due.') for cost in take(drop(unit.coming_costs, 1), count(unit.loans))]
