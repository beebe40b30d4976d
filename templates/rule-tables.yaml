# A pack's tables as they print, with house figures and house rules marked.
kind: theme
format: 1

formulas:
  mark(source): if source == 'house' then '†' else if source == 'house rule' then '‡' else ''
  shown(value): if number(value) != nothing then value else capital(text(value))
  # About the room that each column needs for its longest word.
  room_for(texts): 11 + 4.1 * max([count(word) for word in split(join(texts, ' '), ' ')] + [1])
  column_rooms(table, columns): >-
    [room_for([text(row.cells[i].value) for row in table.rows] + [replace(table.columns[i] otherwise '', '_', ' ')]) for i in columns]
  key_room(table): 6 + 4.1 * min(max([count(row.key) for row in table.rows] + [4]), 16)
  # The places in `rooms`, in as many runs as a table must be cut into for each to fit beside the rows' names.
  runs_within(rooms, room): >-
    if sum(rooms) <= room then [range(count(rooms))]
    else runs_of(rooms, sum(rooms) / ceil(sum(rooms) / max(room - max(rooms), 20)))
  runs_of(rooms, each): >-
    [run for run in [[i for i in range(count(rooms)) where floor((sum(take(rooms, i)) - rooms[i] / 2) / each) == n]
    for n in range(0, ceil(sum(rooms) / each))] where run]

parts:
  # Give it `cell`. The mark hangs, so that figures stay in line.
  rule-cell:
    row:
      - text: $(shown(cell.value))
        weight: $(if cell.source == 'house rule' then 'bold')
        width: $(if number(cell.value) == nothing then 'auto')
      - {text: $(mark(cell.source)), width: 5, align: left, colour: accent}

  # Give it `table`, from rules.tables.
  rule-table:
    label: table "$(table.title)"
    keep: together
    below: 3mm
    size: 7.5
    column:
      - text: [{text: $(table.title), weight: bold, size: 9}, {when: table.roll, text: "  $(table.roll)", colour: muted}]
        keep: next
      - {when: table.note, text: $(table.note), style: small, size: 7, keep: next}
      # A plain list of figures reads as well in three columns, and takes a third of the room.
      - when: not table.columns
        above: 0.8mm
        style: table
        border-top: 0.9pt ink
        column-rule: 0.3pt rule
        cell: {style: cell, padding: 0.6 2 0.6 3}
        columns: {each: column in range(3)}
        let: {deep: ceil(count(table.rows) / 3)}
        table:
          - each: line in range(deep)
            row:
              - each: i in range(line, count(table.rows), deep)
                let: {cell: "first(table.rows[i].cells)"}
                row: ["$(capital(table.rows[i].key))", {use: rule-cell, width: auto, align: right}]
      - each: run in if table.columns then runs_within(column_rooms(table, range(count(table.columns))), width - key_room(table))
        let: {rooms: "column_rooms(table, run)"}
        above: $(if first(run) > 1 then 2 else 0.8)mm
        style: table
        cell: {style: cell, padding: 0.6 2}
        columns:
          - auto
          - each: i in run
            width: >-
              $(if count(table.columns) > 5 then text(rooms[position(run, i)], 'fr')
              else if any(count(text(row.cells[i].value)) > 8 for row in table.rows) then '2.4fr')
            align: $(if all(number(row.cells[i].value) != nothing or text(row.cells[i].value) == '' for row in table.rows) then 'right')
        header:
          style: table-head
          size: 7
          row: [$(table.roll), {each: i in run, text: "$(in_words(table.columns[i]))", lines: 1, padding: 0.6 7 0.6 2}]
        border-top: 0.9pt ink
        table:
          - each: row in table.rows
            row: ["$(capital(replace(row.key, '_', ' ')))", {each: i in run, let: {cell: "row.cells[i]"}, use: rule-cell}]

  marks-key:
    text: † A house figure, standing in for one that is not published here. ‡ A house rule.
    style: small
    size: 7
