# The sheet that is filed beside the wallet: who is in which pocket, and each manus's figures.
kind: template
format: 1
uses: battlelust/parts

formulas:
  holes_wanted: punch otherwise (if abs(paper.height - 11in) < 1 then 'three' else 'four')
  # From the middle of the edge: 4.25 in apart in America, and 80 mm apart by ISO 838.
  holes: if holes_wanted == 'three' then [-4.25in, 0, 4.25in] else if holes_wanted == 'two' then [-40mm, 40mm] else [-120mm, -40mm, 40mm, 120mm]
  per_side: if pockets == 'business' then 10 else 20

page:
  margin: 13mm 13mm 16mm 24mm
  footer: {use: company-footer}
  background:
    - each: hole in holes
      path: M 0 $(3mm) a $(3mm) $(3mm) 0 1 0 $(6mm) 0 a $(3mm) $(3mm) 0 1 0 $(-6mm) 0 Z M $(2mm) $(3mm) h $(2mm) M $(3mm) $(2mm) v $(2mm)
      stroke: 0.5pt muted
      left: 9mm
      top: $(paper.height / 2 + hole - 3mm)

parts:
  # Give it `pocket`.
  pocket:
    let: {warrior: "warriors[wallet[pocket] otherwise 0] otherwise nothing"}
    height: 11.5mm
    stroke: 0.5pt ink
    row:
      - width: 5.5mm
        fill: $(warrior.colour otherwise 'wash')
        colour: $(if warrior then ink_on(warrior.colour))
        text: $(warrior.number otherwise '')
        weight: bold
        align: centre
        valign: middle
      - padding: 2.5 3 1
        column:
          - {text: Pocket $(pocket), size: 7, colour: muted, leading: 1}
          - text: ["$(warrior.name otherwise '')", {when: warrior.leader otherwise false, text: [" ", {icon: star}]}]
            size: 8.5
            weight: semibold
            height: 1fr
            leading: 1
            valign: middle

body:
  - use: masthead
    let:
      what: "'Company sheet'"
      title: name
      about: join([side, text('Cards in ', order, ' order')], ' · ')
      figures: "[{label = 'Mani', value = count(mani)}, {label = 'Warriors', value = count(warriors)}]"

  - each: sides in chunks(chunks(range(20 * ceil(count(wallet) / 20)), per_side), 20 / per_side)
    gap: 5mm
    below: 3mm
    keep: together
    row:
      - each: face in sides
        column:
          - text: $(if per_side == 20 then 'The wallet' else if face == sides[1] then 'Front of the wallet' else 'Back of the wallet')
            style: label
            below: 1mm
          - each: line in chunks(face, per_side / 5)
            row: [{each: pocket in line, use: pocket}]

  - style: table
    size: 8
    cell: {style: cell, padding: 1.6 3, align: right}
    columns: [7mm, {width: 5fr, align: left}, 9mm, 9mm, 10mm, 11mm, {width: 7fr, align: left, padding: 1.6 3 1.6 8}, {width: 20mm, align: left}]
    header: {style: table-head, row: [No., Warrior, Phy., Init., Move, Dodge, Weapons and skill, Armour]}
    table:
      - each: manus in mani
        group:
          - keep: next
            row:
              - {text: [{icon: dot}], colour: $(manus.colour)}
              - {span: 7, text: [{text: $(manus.name), weight: bold, size: 9}, {text: "  $(manus.troop)", colour: muted}]}
          - each: warrior in manus.men
            row:
              - $(warrior.number)
              - text:
                  - $(warrior.name)
                  - {when: warrior.leader, text: [" ", {icon: star}]}
                  - {when: warrior.troop != manus.troop, text: "  $(warrior.troop)", style: small, size: 7}
                  - let: {taken: "[level.level for level in warrior.wound_boxes where level.taken > 0]"}
                    when: taken
                    text: "  $(if 'kill' in taken then 'killed' else text(last(taken), '\u00A0wound'))"
                    size: 7
                    colour: accent
              - $(warrior.physique)
              - $(warrior.initiative)
              - $(warrior.move)
              - $(warrior.dodge)
              - $(capital(join(text(arm.weapon, ' ', arm.skill) for arm in warrior.arms)))
              - $(armour_line(warrior))
  - {markup: ":star: Leads the manus. Armour is against blunt, edge and point. Figures that the company's file does not give are house figures.", style: small, size: 7, above: 1.5mm}
