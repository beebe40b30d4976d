# What Leadership's papers share.
kind: theme
format: 1
uses: rule-tables

colours:
  sword: ["#7c2219", black]
  spear: ["#24507f", black]
  archer: ["#2c6437", black]
  mounted: ["#7a5518", black]
  caster: ["#5b3487", black]
  rogue: ["#3d3d42", black]

formulas:
  troop_colour(troop): if troop in ['sword', 'spear', 'archer', 'mounted', 'caster', 'rogue'] then troop else 'accent'
  why(reasons): join(text(entry.reason, ' ', signed(entry.dice)) for entry in reasons)
  title_of(leader): capital(replace(leader.post, 'junior ', ''))

parts:
  # Give it `dots`.
  dots:
    text: [{each: dot in range(5), icon: "$(if dot <= dots then 'dot' else 'ring')"}]
    width: auto

  force-footer:
    use: footer
    let: {whose: "text(name, ', under ', commander)"}
