# The dice pool, line by line. The printed grid and "muster roll attack" both come from `pool`.
formulas:
  line(dice, why): "{dice = dice, why = why}"
  total(lines): sum(line.dice for line in lines)

  striker(unit): if unit.character and unit.character.troop == unit.troop then unit.character else unit
  # A weapon counts only in its own kind of attack.
  wielded(who, how): >-
    if weapons[who.weapon].attack == how then who.weapon else if who.sidearm and weapons[who.sidearm].attack == how then who.sidearm
  pierces(who, how): >-
    if wielded(who, how) == who.weapon then who.piercing else wielded(who, how) and weapons[who.sidearm].piercing
  own_dice(unit, who, how, men): >-
    (if how == 'melee' then [line(who.strength, 'Strength'), line(who.melee, 'Melee')]
     else if how == 'ranged' then [line(who.dexterity, 'Dexterity'), line(who.ranged, 'Ranged')]
     else [line(who.arcane, 'Arcane Power')])
    + (if wielded(who, how) and wielded(who, how) != 'none' then [line(weapons[wielded(who, how)].dice, wielded(who, how))] else [])
    + (if wielded(who, how) == who.weapon and who.quality > 0 then [line(who.quality, 'fine or enchanted')] else [])
    + (if who != unit then [line(men, text(who.name, ' attacks, backed by ', men))] else [])

  morale_dice(unit, target): >-
    list(if entry.reason == 'mixed troop types' and target.mixed then line(0, 'morale: both units are mixed')
         else line(entry.dice, text('morale: ', entry.reason)) for entry in unit.morale_reasons)

  match_up(row, unit, target): >-
    [line(row.dice, text(row.troop, ' against ', row.against))]
    + (if target.shield and row.their_shields != row.dice then [line(row.their_shields - row.dice, 'they have shields')]
       else if unit.shield and not target.shield and row.own_shield != row.dice then [line(row.own_shield - row.dice, 'shields against none')]
       else [])
  match_up_dice(unit, target, how): >-
    flatten(match_up(row, unit, target) for row in values(match_ups)
            where row.troop == unit.troop and row.against == target.troop
                  and row.at in ['any', if how == 'melee' then 'close' else 'range'])

  numbers_dice(men, foes): >-
    if men == foes then [] else [line(max(numbers_least, min(numbers_most, men - foes)), text('numbers: ', men, ' against ', foes))]
  must_stand(men, foes): foes - men > stand_margin

  defence_dice(target, piercing, turn): >-
    [line(-target.defence, 'their Defence')]
    + (if turn.dodging then [line(-target.defence, 'doubled for dodging or shielding')] else [])
    + (if turn.spell_on == 'defence' then [line(-turn.spell, 'shield spell, on Defence')] else [])
    + (if target.armour_rating > 0 then [line(-target.armour_rating, text('their ', target.armour))] else [])
    + (if turn.spell_on == 'armour' then [line(-turn.spell, 'shield spell, on armour')] else [])
    + (if piercing and armour_worn(target, turn) > 0 then [line(armour_worn(target, turn), 'armour-piercing')] else [])
  armour_worn(target, turn): target.armour_rating + (if turn.spell_on == 'armour' then turn.spell else 0)

  pool(unit, who, target, turn): >-
    own_dice(unit, who, turn.how, turn.men) + morale_dice(unit, target) + match_up_dice(unit, target, turn.how)
    + numbers_dice(turn.men, turn.foes) + defence_dice(target, pierces(who, turn.how), turn)

  usual_turn(unit, target): "{how = unit.attack, men = unit.size, foes = target.size, dodging = false, spell_on = nothing}"
  grid(units, targets): >-
    list(list({pool = max(0, total(pool(unit, striker(unit), target, usual_turn(unit, target)))),
               match_up = total(match_up_dice(unit, target, unit.attack)) > 0, must_stand = must_stand(unit.size, target.size)}
              for target in targets) for unit in units)

  own_units: document.units
  enemy_units: document.enemy.units otherwise []
  named(name, units): first(unit for unit in units where unit.name == name)
  stand_notice(unit, men, foes): >-
    if must_stand(men, foes) then text(unit.name, ', outnumbered by ', foes - men, ', must test to stand: a Willpower point from ',
                                       unit.leader, ' and a success on ', stand_dice, ' dice ("muster roll stand").')

rolls:
  attack:
    about: One unit attacks another, of its own force or of the enemy's
    needs-document: true
    takes:
      attacker: {one-of: list(unit.name for unit in own_units + enemy_units), required: true, about: a unit}
      target: {one-of: list(unit.name for unit in own_units + enemy_units), required: true, about: a unit}
      how: {one-of: [melee, ranged, magic], about: "melee, ranged or magic; by default, as it usually fights"}
      men: {least: 1, most: 500, start: nothing, about: "the attackers still standing, if not its Size"}
      foes: {least: 1, most: 500, start: nothing, about: "the targets still standing, if not their Size"}
      dodging: {type: flag, about: "yes, if the target spends its turn dodging or shielding"}
      spell: {least: 0, most: 10, start: nothing, about: "the strength of a shield spell on the target; by default, its own"}
      spell_on: {one-of: [defence, armour], about: "defence or armour, if a shield spell is up"}
      character: {type: flag, default: true, about: "no, to leave the character in its ranks out of it"}
    let:
      # Where both forces use a name, the attacker is ours and the target is on the other side.
      ours: named(attacker, own_units) != nothing
      unit: named(attacker, own_units + enemy_units)
      foe: named(target, if ours then enemy_units + own_units else own_units + enemy_units)
      who: if character then striker(unit) else unit
      turn:
        how: how otherwise unit.attack
        men: men otherwise unit.size
        foes: foes otherwise foe.size
        dodging: dodging
        spell: spell otherwise foe.shield_spell
        spell_on: spell_on otherwise (if spell then 'defence')
      lines: pool(unit, who, foe, turn)
      dice: max(0, total(lines))
    checks:
      - when: attacker == target and not (ours and named(target, enemy_units))
        refuse: a unit cannot attack itself
      - when: turn.spell_on and turn.spell == 0
        refuse: $(foe.name) has no shield spell of its own, so give its strength, as in spell=2
      - when: turn.how == 'ranged' and not wielded(who, 'ranged')
        refuse: $(who.name) has no ranged weapon
      - when: turn.how == 'magic' and who.arcane == 0
        refuse: $(who.name) has no Arcane Power
    working: >-
      [text(unit.name, ' (', turn.men, ') against ', foe.name, ' (', turn.foes, '), ', turn.how)]
      + [[signed(line.dice), line.why] for line in lines]
      + [[text('= ', dice), if dice == 1 then 'die' else 'dice'],
         stand_notice(unit, turn.men, turn.foes), stand_notice(foe, turn.foes, turn.men)]
    roll: $(if dice > 0 then text(dice, 'D', die_faces, '>=', success_on) else 0)
    outcome: $(if roll >= turn.foes then text('all ', turn.foes) else if roll == 0 then 'none' else roll) felled

  stand:
    about: An outnumbered unit's leader spends a Willpower point to hold it
    roll: $(stand_dice)D$(die_faces)>=$(success_on)
    outcome: $(if roll > 0 then 'it stands' else 'it retreats or surrenders')
