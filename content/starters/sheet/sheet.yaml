# A sheet is any template over any data.
kind: sheet
format: 1
name: Sign-up sheet
data:                      # or the name of a file
  players: [Ada, Bert, Cleo]
template:                  # or the name of a file in templates/
  body:
    - {text: $(name), style: title}
    - table:
        - {each: player in players, row: [$(player), "", ""]}
        - {each: blank in range(8), row: ["", "", ""]}
      columns: [1fr, 2fr, 1fr]
      header: {row: [Player, Army, Table], style: table-head}
      cell: {style: cell, min-height: 9mm}
      style: table
