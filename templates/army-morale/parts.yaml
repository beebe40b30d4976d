# What the tracker and the report share.
kind: theme
format: 1
uses: rule-tables

formulas:
  standing: >-
    if broken then text('Broken in turn ', broke_in) else if turns then text('Unbroken after turn ', count(turns)) else 'Before the battle'
  byline: join([if player then text('Played by ', player), standing], ' · ')
  change(amount): if amount == 0 then '–' else signed(amount)

parts:
  army-footer:
    use: footer
    let: {whose: "text(name, ', ', lower(standing))"}

  house-rules:
    when: rules.house_rules
    style: small
    above: 2mm
    text:
      - {text: "House rules. ", weight: bold}
      - {each: rule in rules.house_rules, text: "$(rule.subject): $(rule.after)$(if rule.before != nothing then text(' (was ', rule.before, ')')). "}
