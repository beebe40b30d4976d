# A ten-column table with coloured cells and a repeating header, as roster.typ draws it. Print it with --data FILE.csv.
kind: sheet
name: Roster
data:
  - {name: Ned, faction: Ember, role: Ally, move: 6, atk: 3, def: 2, hp: 9, will: 4, pts: 120, notes: Keeps watch., colour: "#f6d5d5"}
template:
  page: {margin: 36}
  font: Noto Sans
  size: 7
  leading: 1.357
  colour: black
  body:
    columns: [95, 42, 42, 28, 28, 28, 28, 28, {width: 28, fill: "#eeeeee"}, 176]
    cell: {padding: 3}
    stroke: "0.4pt #888888"
    row-rule: "0.4pt #888888"
    column-rule: "0.4pt #888888"
    header:
      row: {group: [Name, Faction, Role, Move, Atk, Def, HP, Will, Pts, Notes], fill: none}
      fill: "#37474f"
      colour: white
      weight: bold
    table:
      each: r in rows
      row: [$(r.name), {text: $(r.faction), fill: $(r.colour)}, $(r.role), $(r.move), $(r.atk), $(r.def), $(r.hp), $(r.will), $(r.pts), $(r.notes)]
