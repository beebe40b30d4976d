# A scenario's data as it prints, in the booklet and on the handouts alike.
kind: theme
format: 1
uses: [rule-tables]

styles:
  data: {font: Source Sans 3, features: lnum, size: 8.5, leading: 1.2, above: 3mm, below: 3mm}
  data-title: {size: 9, weight: bold, keep: next, below: 0.8mm}

formulas:
  whose_copy: if copy == 'gm' then 'Game master’s copy' else if copy == 'players' then 'Players’ copy'
  is_short(stat): list(stat.value) != stat.value and count(text(stat.value)) <= 12
  stat_text(stat): if count(list(stat.value)) > 1 then capital(listed(stat.value)) else capital(text(stat.value))
  filled(stats): "[stat for stat in stats where text(stat.value) != '']"
  all_house(table): all(all(cell.source == 'house' for cell in row.cells) for row in table.rows)
  # The columns that only steer the dice are left out.
  shown_columns(table): >-
    [i for i in range(max(count(table.columns), 1))
    where (table.columns[i] otherwise '') not in ['then', 'times', 'bearing']]
  is_numeric(table, i): all(number(row.cells[i].value) != nothing or row.cells[i].value == nothing for row in table.rows)
  is_modifier(table, i): is_numeric(table, i) and any((row.cells[i].value otherwise 0) < 0 for row in table.rows)
  is_wordy(table, i): any(count(text(row.cells[i].value)) > 22 for row in table.rows)
  unit_length(unit): length(text(1, unit))

parts:
  # Give it `thing`. It shows only in the game master's copy, because the players' has nothing secret in it.
  secret-mark: {when: thing.secret otherwise false, text: " \u2002secret", style: label, font: Source Sans 3, italic: no, colour: accent}

  # Give it `table`.
  data-table:
    label: table "$(table.title)"
    style: data
    keep: $(if count(table.rows) <= 12 then 'together')
    let:
      house: all_house(table)
      all_columns: >-
        [{at = i, wordy = is_wordy(table, i), numeric = is_numeric(table, i), modifier = is_modifier(table, i)}
        for i in shown_columns(table)]
      has_words: any(column.wordy for column in all_columns)
      crowded: width / count(all_columns) < 42
    column:
      - style: data-title
        text: [$(table.title), {when: house, text: †, colour: accent}, {use: secret-mark, let: {thing: table}}]
      # The type is smaller here than these rooms allow for.
      - each: run in runs_within(column_rooms(table, shown_columns(table)), 1.3 * (width - key_room(table)))
        let: {columns: "[all_columns[i] for i in run]"}
        above: $(if first(run) > 1 then '2mm')
        style: table
        border-top: 0.9pt ink
        size: $(if crowded then 7)
        cell: {style: cell, padding: 1.6 3}
        columns:
          - {width: "$(if table.columns then 'auto' else if has_words then 'auto' else '3fr')", weight: semibold}
          - each: column in columns
            width: $(if (has_words or crowded) and not column.wordy then 'auto' else '1fr')
            align: $(if column.numeric then 'right')
            padding: $(if crowded then '1.6 1.8' else if column.numeric and not has_words then '1.6 8 1.6 3')
        header:
          when: table.columns
          style: table-head
          size: $(if crowded then 7)
          row: [$(table.roll), {each: column in columns, text: "$(in_words(table.columns[column.at]))"}]
        table:
          - each: row in table.rows
            row:
              - text: ["$(if table.roll then replace(row.key, '-', '–') else in_words(row.key))", {use: secret-mark, let: {thing: row}}]
              - each: column in columns
                let: {cell: "row.cells[column.at]"}
                text:
                  - $(if column.modifier and cell.value != nothing then signed(cell.value) else shown(cell.value))
                  - {when: not house and cell.value != nothing, text: $(mark(cell.source)), colour: accent}
      - {when: table.note, markup: $(table.note), style: small, above: 0.8mm}

  # Give it `member`, who may be a creature.
  profile:
    label: $(member.name)
    keep: together
    padding: 3 0
    border-bottom: 0.3pt rule
    let:
      brief: "[stat for stat in filled(member.stats) where is_short(stat)]"
      beside: width > 250 and 5 * count(member.name) + sum(12 + 4 * count(text(stat.label, stat.value)) for stat in brief) < width - 20
    column:
      - gap: 3mm
        row:
          - {text: [$(member.name), {use: secret-mark, let: {thing: member}}], style: serif, size: 10, weight: bold, width: auto}
          - {when: beside, use: brief-stats, align: right, valign: middle}
      - {when: brief and not beside, use: brief-stats}
      - each: stat in filled(member.stats) where not is_short(stat)
        text: [{text: "$(in_words(stat.label)) ", colour: muted, size: 7.5}, $(stat_text(stat))]
      - {when: member.about, markup: $(member.about), style: serif, italic: yes, above: 1}

  brief-stats:
    text:
      - each: stat in brief
        text:
          - {text: "$(in_words(stat.label))\u00A0", colour: muted, size: 7.5}
          - {text: "$(stat_text(stat))$(mark(stat.source otherwise ''))", weight: semibold}
          - {when: stat != last(brief), text: "\u2002 "}

  # Give it `force`.
  force:
    style: data
    column:
      - style: data-title
        text:
          - $(force.name)
          - {when: force.as_of, text: " \u2002as of $(force.as_of)", style: small, weight: regular}
          - {use: secret-mark, let: {thing: force}}
      - {when: force.about, markup: $(force.about), keep: next, below: 1mm}
      - border-top: 0.9pt ink
        column: {each: member in force.members, use: profile}

  # Give it `objective`.
  objective:
    column:
      - {text: [{text: $(objective.name), weight: bold}, {use: secret-mark, let: {thing: objective}}]}
      - {when: objective.about, markup: $(objective.about)}
      - when: objective.needs
        colour: accent
        text:
          - {icon: arrow, size: 4, rise: 0.3}
          - " Only after $(sentence([need.id for need in objective.needs]))"

  objective-list:
    style: [data, table]
    keep: $(if count(objectives) <= 6 then 'together')
    border-top: 0.9pt ink
    cell: {padding: 2.5 3}
    columns: [{width: auto, weight: bold, colour: accent}, 1fr]
    table: {each: objective in objectives, row: [$(objective.id), {use: objective}]}

  event-list:
    style: [data, table]
    keep: $(if count(events) <= 8 then 'together')
    cell: {padding: 2.5 3}
    columns: [{width: auto, weight: bold, colour: accent}, 1fr]
    header: {style: table-head, row: [Turn, Event]}
    table:
      - each: event in events by first(event.turns)
        row:
          - $(event.turns)
          - text: [{text: "$(event.name)$(if event.about then '.') ", weight: bold}, {markup: $(event.about)}, {use: secret-mark, let: {thing: event}}]

  # Give it `span`, in points, and `unit`. It is exactly that long.
  scale:
    let: {one: unit_length(unit), steps: "if unit == 'in' then 8 else 10"}
    width: $(span)
    height: 7mm
    column:
      - left: 0
        top: 0
        stroke: 0.4pt ink
        path: >-
          M0 0H$(span) $(join([text('M', i * one / steps, ' 0v', if i mod steps == 0 then 10 else if 2 * i mod steps == 0 then 7 else 4)
          for i in range(0, floor(span / one * steps + 0.001))], ' '))
      - each: i in range(0, floor(span / one + 0.001))
        text: $(i)$(if i == 0 then text(' ', unit))
        let: {is_last: i * one > span - 5}
        left: $(if i == 0 then 1.5 else if is_last then span - 1.5 else i * one)
        top: 10.5
        anchor: $(if i == 0 then 'top left' else if is_last then 'top right' else 'top')
        size: 7
        leading: 1.1

  handout-footer: {use: footer, let: {whose: "join([name, if copy == 'gm' then whose_copy], ' · ')"}}

  # Give it `table`, a creature's actions.
  action-table:
    style: table
    cell: {style: cell, padding: 0.7 1.5, lines: 1}
    columns: [{width: auto, weight: bold, padding: 0.7 2}, {each: column in table.columns, width: "$(if width < 200 then 'auto')"}]
    header:
      style: table-head
      size: 7
      row: ["$(table.roll)$(if all_house(table) then '†')", {each: column in table.columns, text: $(in_words(column))}]
    table:
      - each: row in table.rows
        row: ["$(replace(row.key, '-', '–'))", {each: cell in row.cells, text: $(shown(cell.value))}]
