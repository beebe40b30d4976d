# A scenario's booklet: its cover, its contents and its prose.
kind: template
format: 1
uses: [scenario/parts, scenario/map]

styles:
  paragraph: {below: 1.6mm}
  heading-1: {size: "$(if narrow then 13 else 16)", leading: 1.1, above: 7mm, below: 2.5mm, padding: 0 0 2, border-bottom: 0.6pt accent}
  heading-2: {size: "$(if narrow then 10.5 else 12)", colour: ink, leading: 1.15, above: 4mm, below: 1.2mm}
  subheading: {font: Source Sans 3, size: 9, colour: accent, above: 3mm}
  list: {below: 2mm}
  list-item: {below: 0.7mm}
  list-marker: {colour: accent}
  quote: {italic: yes, border-left: 1.2pt rule, padding: 0 0 0 9, above: 2.5mm, below: 2.5mm}
  code: {font: Source Code Pro, weight: regular, italic: no, size: "$(if narrow then 7.5 else 8.3)"}
  code-block: {size: 8.5, fill: wash, padding: 4 6, above: 2mm, below: 2mm}
  caption: {font: Source Sans 3, size: 8, colour: muted, align: centre, above: 1.2mm}
  divider: {width: 30%, place: centre, border-top: 0.5pt rule, above: 4mm, below: 4mm}
  prose-table: {style: data, border-top: 0.9pt ink}
  cell: {padding: 1.8 3}
  panel: {padding: 6 8, above: 3mm, below: 3mm}
  box-title: {font: Source Sans 3, italic: no, size: 7.5, weight: bold, case: upper, tracking: 0.05, features: lnum, colour: accent, below: 1mm}

formulas:
  narrow: booklet.columns > 1
  listed_pages: "[entry for entry in contents where entry.level <= (if count(contents) > 60 then 1 else 2)]"

page:
  margin: [18mm, "$(if narrow then 12 else 15)mm", 17mm]

sections:
  - when: booklet.cover
    page:
      margin: 18mm
      background:
        - {left: 9mm, top: 9mm, right: 9mm, bottom: 9mm, stroke: 1.6pt accent}
        - {left: 10.5mm, top: 10.5mm, right: 10.5mm, bottom: 10.5mm, stroke: 0.4pt accent}
    body:
      - height: $(height)
        align: centre
        column:
          - {text: "$(if rules.name != name then text('A scenario for ', rules.name))", style: label, size: 8.5, tracking: 0.12, colour: accent}
          - {height: 2fr, min-height: 4mm}
          - {text: $(name), style: title, size: 32, min-size: 14, lines: 4, below: 3mm}
          - {when: booklet.subtitle, markup: $(booklet.subtitle), style: serif, size: 13, italic: yes, colour: muted}
          - when: booklet.picture
            image: $(booklet.picture)
            height: 72mm
            above: 7mm
            below: 7mm
            otherwise: {path: M0 4H44L48 0 52 4H96V4.5H52L48 8.5 44 4.5H0Z, view: [96, 8.5], width: 40mm, place: centre, colour: accent, above: 7mm, below: 7mm}
          - {when: booklet.about, markup: $(booklet.about), style: [prose, serif], width: 88%, place: centre}
          - {height: 3fr, min-height: 4mm}
          - {text: "$(join([booklet.author, booklet.date], ' · '))", style: serif, size: 11, below: 2mm}
          - {text: $(whose_copy), style: label, size: 8.5, tracking: 0.12, colour: accent}

  - when: booklet.contents
    body:
      - {text: Contents, style: [heading, heading-1], size: 16}
      - each: entry in listed_pages
        style: serif
        size: $(if entry.level == 1 then 10.5 else 9.5)
        above: $(if entry.level == 1 then 2 else 0.3)mm
        padding: 0 0 0 $(if entry.level == 1 then 0 else 12)
        gap: 4
        row:
          - {text: $(entry.title), width: auto, weight: "$(if entry.level == 1 then 'bold')"}
          - {valign: bottom, padding: 0 0 3, column: {border-bottom: 0.6pt dotted rule}}
          - {text: $(entry.page), width: 18, align: right, valign: bottom}
      - {use: credits, above: 10mm}

  - page:
      columns: $(booklet.columns)
      column-gap: 5mm
      # The number is at the outer edge, and the title faces the chapter.
      header:
        style: label
        size: 7
        leading: 1.1
        below: 2mm
        padding: 0 0 4
        text: $(shortened(if page mod 2 == 0 then name else heading otherwise name, 64))
        align: $(if page mod 2 == 0 then 'left' else 'right')
      footer:
        padding: 3 0 0
        row:
          - {text: "$(if page mod 2 == 0 then page else whose_copy)", style: "$(if page mod 2 == 0 then 'serif' else 'small')"}
          - {text: "$(if page mod 2 == 1 then page else whose_copy)", style: "$(if page mod 2 == 1 then 'serif' else 'small')", align: right}
    body:
      - when: not booklet.cover and booklet.titled
        text: $(name)
        style: title
      - markdown: $(prose)
        style: [prose, serif]
        size: $(if narrow then 8.8 else 9.8)
        leading: 1.3
        align: justify
        hyphenate: $(booklet.hyphenate)
        boxes:
          read-aloud: {style: panel, italic: yes, fill: wash, border-top: 1pt accent, border-bottom: 1pt accent, keep: together}
          sidebar: {style: panel, font: Source Sans 3, features: lnum, size: 8.8, align: left, hyphenate: no, stroke: 0.5pt rule, keep: together}
          secret: {title: Game master only, style: panel, padding: 1 0 1 8, border-left: 2pt accent}
        inserts:
          table: {one-of: rules.tables, body: {use: data-table}}
          force: {one-of: forces, body: {use: force}}
          creature: {one-of: creatures, body: {use: creature}}
          creatures: {body: {each: creature in creatures, use: creature}}
          objectives: {body: {when: objectives, use: objective-list}}
          events: {body: {when: events, use: event-list}}
          map: {body: {when: map, use: map, let: {k: "min((width - 24) / map.width, height * 0.7 / map.depth)", placed: "[]"}}}
          page-break: {body: {break: page}}
          column-break: {body: {break: column}}
      - {when: not booklet.contents, use: credits, above: 6mm}

parts:
  credits:
    when: booklet.credit or rules.credit
    style: small
    gap: 1mm
    keep: together
    column:
      - {each: "line in [booklet.credit, rules.credit] where line", markup: $(line)}
      - when: rules.credit
        text: † marks a house figure, which stands in for one that is not published here, and ‡ a house rule.

  creature:
    style: data
    keep: together
    column:
      - {use: profile, let: {member: creature}, border-bottom: none}
      - {when: creature.actions otherwise nothing, use: action-table, let: {table: creature.actions}, size: 7.5}
