# One page for the table, with the chances already worked out.
kind: template
format: 1
uses: [scenario/parts]
page: {footer: {use: handout-footer}}
body:
  - height: $(height)
    column:
      - {use: masthead, let: {title: name, what: "text(rules.name, ' reference')", about: "''"}}
      - gap: 8mm
        row:
          - each: pair in [['Spotting', 'spotting_chances'], ['Stalking', 'stalking_chances']]
            column:
              - {text: "$(pair[1])", style: heading}
              - {each: "entry in rules.summary where entry.title == pair[1]", text: $(entry.text), style: [prose, serif], size: 9.5, min-height: 24mm}
              - {use: data-table, let: {table: "rules.tables[pair[2]]"}, size: 11}
      - {text: Creatures, style: heading}
      - {each: "entry in rules.summary where entry.title == 'Creatures'", text: $(entry.text), style: [prose, serif], size: 9.5}
      - {use: data-table, let: {table: rules.tables.results otherwise nothing}, when: table, size: 9.5}
      - when: objectives and count(objectives) <= 6
        group: [{text: Objectives, style: heading}, {use: objective-list, size: 9.5}]
      - when: rules.house_rules
        group:
          - {text: House rules, style: heading}
          - {each: rule in rules.house_rules, text: "$(rule.subject): $(rule.after), not $(rule.before). $(rule.reason)"}
      - {height: 1fr}
      - {use: marks-key}
      - {text: $(rules.credit), style: small, size: 7}
