# What the papers of any campaign share.
kind: theme
format: 1

formulas:
  as_of(unit): if unit.as_of then text(if unit.held_up then 'in the aftermath of ' else 'after ', unit.as_of) else 'before its first battle'
  reached: if battles then text('after round ', round) else 'before the first battle'
  unit_line(unit): join([unit.description otherwise '', if unit.player then text('played by ', unit.player), name], ' · ')
  money(unit): >-
    [{label = rules.currency otherwise 'Treasury', value = unit.treasury}] + (if unit.debt > 0 then [{label = 'Owing', value = unit.debt}] else [])
  house_rule(change): >-
    text(change.subject, ': ', change.after, if change.before != nothing and change.after != 'removed' then text(' (was ', change.before, ')'),
         if change.from_round then text(', from round ', change.from_round), if change.reason then text('. ', change.reason))

styles:
  blank: {style: label, min-height: 8.5mm, border-bottom: 0.5pt ink, valign: bottom, padding: 0 0 2}

parts:
  unit-footer:
    use: footer
    let: {whose: "text(unit.name, ', ', as_of(unit))"}

  campaign-footer:
    use: footer
    let: {whose: "text(name, ', ', reached)"}

  pending:
    when: unit.held_up
    style: notice
    column:
      - text: Pending at $(unit.as_of otherwise 'raising'). Only what is settled is shown.
        weight: bold
        colour: accent
      - {each: line in unit.held_up, text: $(line)}
      - {when: unit.waiting, text: "Not entered until then: $(unit.waiting)", style: small}

  house-rules:
    when: rules.house_rules
    group:
      - {text: House rules, style: subheading, above: 4mm}
      - {each: change in rules.house_rules, text: $(house_rule(change)), size: 8}

  tick: {icon: box, height: 4.2mm, width: 100%}

  # The top of a result form. Give it `blanks`, the labels of what else there is to write in.
  form-heading:
    gap: 4mm
    group:
      - row: [{text: Battle, style: blank, width: 3fr}, {text: Round, style: blank, width: 18mm}, {text: Against, style: blank, width: 3fr}]
      - below: 4mm
        row:
          - {each: "result in ['Won', 'Drawn', 'Lost']", markup: ":box: $(result)", size: 11, width: auto, valign: bottom}
          - {each: label in blanks, text: $(label), style: blank}

  # Give it `notes`.
  order-lines:
    keep: together
    above: 4mm
    column:
      - {text: Orders, style: subheading}
      - {each: note in notes, text: $(note), style: small}
      - {when: unit.stockpile, text: "In the stockpile: $(listed(unit.stockpile)).", style: small}
      - {each: line in range(5), min-height: 8mm, border-bottom: 0.3pt rule}
