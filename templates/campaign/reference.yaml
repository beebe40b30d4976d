# The rules on one page, drawn from the pack: its summary, tables, settings and rulings, and the house rules.
kind: template
format: 1
uses: [campaign/parts, rule-tables]

page:
  margin: 34mm 12mm 16mm
  columns: 2
  column-gap: 7mm
  header:
    use: masthead
    let: {what: "'Rules reference'", title: rules.name, about: "text('As played in ', name, ', round ', floor(round) + 1)"}
  footer: {use: campaign-footer}

size: 8.5
leading: 1.2

body:
  - each: part in rules.summary
    text: [{text: "$(part.title). ", weight: bold}, $(part.text)]
    below: 1mm
  - {when: rules.settings, text: Figures and rulings, style: subheading, above: 3mm}
  - each: setting in values(rules.settings) where not setting.ruling
    size: 7.5
    row:
      - {text: [$(setting.value), {text: $(mark(setting.source)), colour: accent}], weight: bold, width: 6mm}
      - $(setting.about otherwise setting.title)
  - each: setting in values(rules.settings) where setting.ruling
    size: 7.5
    row:
      - {text: $(if setting.value == true then 'Yes' else if setting.value == false then 'No' else setting.value), weight: bold, width: 6mm}
      - text: [$(setting.about), {text: $(mark(setting.source)), colour: accent}]
  - use: house-rules
  - {use: marks-key, above: 2mm}
  - {text: $(rules.credit), style: small, size: 7, below: 3mm}
  - {each: table in values(rules.tables), use: rule-table}
