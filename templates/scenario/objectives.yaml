# The objectives, with a column of boxes for each of four players or sides.
kind: template
format: 1
uses: [scenario/parts]
page: {footer: {use: handout-footer}}
body:
  - use: masthead
    let: {title: name, what: "'Objectives'", about: "'Write a name over each column, and tick what has been done.'"}
  - style: table
    size: 10.5
    column-rule: 0.3pt rule
    cell: {padding: 8 6, valign: middle}
    columns:
      - {width: 13mm, style: figure, size: 15, colour: accent, align: centre, padding: 8 2}
      - 1fr
      - {each: i in range(4), width: 22mm, align: centre}
    header:
      style: table-head
      min-height: 13mm
      row: [{text: "", span: 2}, {each: i in range(4), text: Name, style: small, align: left, valign: top, padding: 2 3}]
    table:
      - each: objective in objectives
        row:
          - $(objective.id)
          - {use: objective}
          # A box that must wait shows what for.
          - each: i in range(4)
            column:
              - {icon: box, height: 7mm, place: centre, colour: muted}
              - {when: objective.needs, text: "after $([need.id for need in objective.needs])", style: small, size: 7, leading: 1.1, above: 2}
