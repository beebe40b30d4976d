kind: template
format: 1
uses: [scenario/parts]
padding: 3mm
min-size: 6
body:
  - height: 1fr
    stroke: 0.9pt accent
    radius: 2mm
    clip: yes
    column:
      - fill: accent
        colour: white
        padding: 2mm 3mm
        column:
          - {text: $(card.force), style: label, size: 6.5, colour: white, lines: 1}
          - {text: $(card.name), style: serif, size: 13, weight: bold, leading: 1.1, lines: 2}
      - {when: card.picture, image: $(card.picture), height: 26mm, fit: cover}
      - each: some in chunks([stat for stat in filled(card.stats) where is_short(stat)], 3)
        fill: wash
        border-bottom: 0.4pt rule
        padding: 1.5mm 2mm
        align: centre
        row:
          - each: stat in some
            column:
              - {text: $(in_words(stat.label)), style: label, size: 6.5, lines: 1}
              - {text: $(stat_text(stat)), style: serif, size: 11, weight: bold, lines: 1}
      - height: 1fr
        padding: 2mm 3mm
        gap: 2mm
        column:
          - each: stat in filled(card.stats) where not is_short(stat)
            column: [{text: $(in_words(stat.label)), style: label, size: 6.5}, {text: $(stat_text(stat)), size: 10, leading: 1.15}]
          - {when: card.about, markup: $(card.about), style: serif, italic: yes, size: 9.5, leading: 1.2, padding: 1.5mm 0 0, border-top: 0.4pt rule}
