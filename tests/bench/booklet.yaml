# Justified A5 prose with headings, small tables and page numbers, as booklet.typ draws it. Print it with --data FILE.md.
kind: scenario
name: Booklet
prose: booklet.md
papers: [booklet]
template:
  font: Noto Serif
  size: 9.5
  colour: black
  leading: 1.3684
  styles:
    paragraph: {align: justify, below: 6}
    heading: {font: Noto Sans, size: 14, weight: bold, leading: 0.93, above: 15, below: 8}
    table: {keep: together, above: 6, below: 6, width: 335, stroke: "0.4pt #888888", row-rule: "0.4pt #888888", column-rule: "0.4pt #888888"}
    table-head: {fill: "#eeeeee"}
    cell: {padding: 2 3}
  page:
    size: a5
    margin: 42
    footer: {text: $(page), align: centre}
  body: {markdown: $(prose), columns: [50, 200, 85]}
