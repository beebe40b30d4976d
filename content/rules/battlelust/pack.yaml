kind: rules
format: 1
name: BattleLust
credit: BattleLust, HârnMaster and Scotland the Brave are games by Columbia Games, and belong to them. You need their rules to play.
includes: [tables.yaml, force.yaml, generator.yaml]

papers:
  - name: wallet-cards
    template: battlelust/wallet-card
    cards: list({company = name, name = warriors[number].name otherwise 'blank', warrior = if number > 0 then warriors[number]} for number in wallet)
    deck:
      card: $(pockets)
      orientation: portrait
      # Centred on Letter, this is the layout of perforated business-card stock.
      grid: $(if pockets == 'business' then [2, 5])
  - {name: company-sheet, template: battlelust/company-sheet}
  - name: character-sheet
    template: battlelust/character-sheet
    each: warrior in warriors where warrior.sheet
    owner: $(warrior.name)
  - name: counters
    template: battlelust/warrior-counter
    cards: list({company = name, name = warrior.name, warrior = warrior} for warrior in warriors)
    deck: {card: [0.75in, 0.75in], back: battlelust/warrior-counter-back, marks: lines}
  - name: strategic-counters
    template: battlelust/formation-counter
    cards: list({company = name, name = formation.name, formation = formation} for formation in formations)
    deck: {card: [1in, 1in], back: battlelust/formation-counter-back, marks: lines}
    when: formations
  - {name: reference, template: battlelust/reference}
  - {name: hex-paper, template: battlelust/hex-paper}
  - {name: squared-paper, template: battlelust/squared-paper}

summary:
  Changing scale: >-
    Drop a scale when something personal is at stake, and come back with the result. When a warrior moves from his card to
    his sheet, give each of his wounds a hit location.
  Companies: >-
    A company is $(company_size) warriors in mani of $(manus_size), though a manus may have from $(smallest_manus) to
    $(largest_manus). Each has a leader, whom his men stay near.
  1. Attack: Warriors act in order of Initiative. The attacker rolls D100 against his skill with the weapon.
  2. Defend: The defender chooses Block, Dodge, Counterstrike or Ignore, and rolls against that skill.
  3. Compare: >-
    Each roll is a critical or a marginal success or failure. Equal levels miss, and a success against a failure hits.
  4. Wound: >-
    Roll D100 for the location, and take the armour there from the impact. The wound may bleed, sever a limb or kill, and it
    lowers later skill rolls.

rolls:
  skill:
    about: A HârnMaster roll against a skill
    takes:
      level: {least: 1, most: 150, required: true, about: "the skill, less any penalty for wounds"}
    roll: D100
    outcome: $(if roll mod critical_every == 0 then 'critical' else 'marginal') $(if roll <= level then 'success' else 'failure')
