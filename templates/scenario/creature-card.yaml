kind: template
format: 1
uses: [scenario/parts]
padding: 3mm
min-size: 6
body:
  - height: 1fr
    stroke: 0.9pt ink
    radius: 2mm
    padding: 2mm 2.5mm
    gap: 1mm
    column:
      - gap: 3mm
        row:
          - {when: card.picture, image: $(card.picture), width: 10mm, height: 10mm}
          - {text: $(card.name), style: serif, size: 13, weight: bold, colour: accent, leading: 1.05, lines: 2, valign: middle}
          - each: stat in filled(card.stats) where is_short(stat)
            width: auto
            align: centre
            column:
              - {text: $(in_words(stat.label)), style: label, size: 6.5}
              - {text: "$(stat_text(stat))$(mark(stat.source))", style: serif, size: 10, weight: bold, leading: 1}
      - when: card.actions
        column:
          - {use: action-table, let: {table: card.actions}, size: 8.5, leading: 1.35}
          - {text: Roll on the first column from the left that applies., style: small, size: 6.5, above: 0.5mm}
      - each: stat in filled(card.stats) where not is_short(stat)
        size: 7.5
        text: [{text: "$(in_words(stat.label)) ", weight: bold}, $(stat_text(stat))]
      - {when: card.about, markup: $(card.about), style: serif, italic: yes, size: 8.5, leading: 1.15}
