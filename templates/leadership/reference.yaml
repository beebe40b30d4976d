# The rules on one page, with the house rules in force.
kind: template
format: 1
uses: leadership/parts

page:
  margin: 34mm 12mm 16mm
  columns: 2
  column-gap: 7mm
  header:
    use: masthead
    let: {what: "'Rules reference'", title: rules.name, about: "text('As played by ', name)"}
  footer: {use: force-footer}

size: 9.5
leading: 1.2

formulas:
  setting(key): rules.settings[key].value
  numbers(men, foes): max(setting('numbers_least'), min(setting('numbers_most'), men - foes))

parts:
  numbers:
    keep: together
    below: 3mm
    size: 7.5
    column:
      - {text: Numbers, weight: bold, size: 9}
      - {text: "The attacker's Size is on the left, and the target's along the top. Bold must test to stand.", style: small, size: 7}
      - above: 0.8mm
        style: table
        cell: {style: cell, padding: 0.9 2, align: right}
        columns: [{each: column in range(12), width: 1fr}]
        header: {style: table-head, size: 7, row: ["", {each: foes in range(11), text: $(foes)}]}
        table:
          - each: size in range(setting('full_unit'), 1, -1)
            row:
              - {text: $(size), weight: semibold}
              - each: foes in range(11)
                text: $(signed(numbers(size, foes)))
                weight: $(if foes - size > setting('stand_margin') then 'bold')

  match-ups:
    keep: together
    below: 3mm
    size: 7.5
    let: {table: rules.tables.match_ups}
    column:
      - {text: $(table.title), weight: bold, size: 9}
      - {text: $(table.note), style: small, size: 7}
      - above: 0.8mm
        style: table
        cell: {style: cell, padding: 0.9 2, align: right}
        columns: [{width: 1fr, align: left}, {width: 10mm, align: left}, 9mm, 11mm, 12mm]
        header: {style: table-head, size: 7, row: ["", Where, Dice, Own shield, Their shields]}
        table:
          - each: row in table.rows
            row:
              - $(capital(row.key))
              - $(capital(row.cells[3].value))
              - {each: "cell in drop(row.cells, 3)", text: "$(signed(cell.value))$(mark(cell.source))"}

body:
  - each: part in rules.summary
    text: [{text: "$(part.title). ", weight: bold}, $(part.text)]
    below: 1.2mm
  - {use: numbers, above: 3mm}
  - use: match-ups
  - {each: "key in ['morale', 'command', 'posts', 'weapons', 'armours']", let: {table: "rules.tables[key]"}, use: rule-table}
  - {text: Figures, style: subheading, size: 9}
  - each: setting in values(rules.settings)
    size: 7.5
    text: ["$(setting.about) ", {text: $(setting.value), weight: bold}, {text: $(mark(setting.source)), colour: accent}]
  - {use: marks-key, above: 2mm}
  - {text: $(rules.credit), style: small, size: 7}
