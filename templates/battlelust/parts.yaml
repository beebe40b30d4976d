# What BattleLust's papers share.
kind: theme
format: 1
uses: rule-tables

formulas:
  ink_on(colour): if colour in ['gold', 'orange', 'pink'] and not mono then 'black' else 'white'
  known_as(warrior): letters(first(word for word in split(warrior.name, ' ') where word != 'Sir') otherwise warrior.name, 11)
  armour_line(warrior): >-
    if warrior.armour == 'none' then 'No armour'
    else text(capital(warrior.armour), ' ', warrior.protection.blunt, '/', warrior.protection.edge, '/', warrior.protection.point)
  figures_of(warrior): >-
    [{label = 'Physique', short = 'Phy', value = warrior.physique otherwise ''}, {label = 'Initiative', short = 'Init', value = warrior.initiative otherwise ''},
     {label = 'Move', short = 'Move', value = warrior.move otherwise ''}, {label = 'Dodge', short = 'Dodge', value = warrior.dodge otherwise ''}]

parts:
  company-footer:
    use: footer
    let: {whose: name}

  # For paper that must be true to size. Give it `what`.
  scale-footer:
    gap: 5mm
    style: small
    size: 7
    row:
      - {text: "$(what). Print at 100%: the bar is 4 inches long, or 20 feet."}
      - width: 4in
        height: 8
        column:
          - {path: M0 0V7H288V0 M72 2V7 M144 2V7 M216 2V7, stroke: 0.6pt ink}

  # The face of a counter. Give it `colour`, `turned`, `corner`, `code`, `title`, `figures` and `starred`.
  counter:
    height: 1fr
    padding: 3.5 4
    colour: $(if turned then 'ink' else ink_on(colour))
    size: 6
    min-size: 6
    leading: 1
    column:
      - row:
          - {text: [$(corner), {when: starred, icon: star}], weight: bold, size: 9}
          - {text: $(code), width: auto, weight: semibold, size: 7}
      - {text: $(title), size: 8, weight: semibold, align: centre, valign: middle, height: 1fr}
      - {text: $(figures), size: 8.5, weight: bold, align: centre}
      - {text: "$(letters(side otherwise company, 12))", align: centre, above: 1}
