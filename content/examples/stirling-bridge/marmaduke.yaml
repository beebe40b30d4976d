# Stirling Bridge, 1297: Sir Marmaduke, his squire, and whoever he can rally on the wrong side of the river.
kind: force
format: 1
rules: battlelust
name: Marmaduke's Company
side: English
colour: red
order: initiative
mani:
  - name: The Household
    troop: medium horse
    colour: red
    men:
      - name: Sir Marmaduke
        leader: true
        troop: heavy horse
        physique: 12
        skills: {lance: 92, sword: 90}
        possessions: [barded warhorse]
        sheet: true
        about: Cut off beyond the bridge, he means to ride through Wallace to get back to it.
        attributes: {strength: 15, will: 16}
        wounds: [minor]
        injuries: [{location: forearm, level: minor, note: a spear's graze}]
      - {name: Hamelin the Squire, physique: 10, skill: 62, possessions: [spare lance, banner]}
      - {name: Godwin of Derby, physique: 10, skill: 64, possessions: [whetstone]}
      - {name: Gervase of Whitby, physique: 10, skill: 67}
      - {name: Aymer Ward, physique: 12, skill: 69}
  - name: Yorkshire Spears
    troop: medium foot
    colour: orange
    men:
      - {name: Fulk Carter, leader: true, physique: 13, skill: 89, possessions: [spare bowstring]}
      - {name: John of Beverley, physique: 9, skill: 61}
      - {name: Miles of Lincoln, physique: 12, skill: 70}
      - {name: Nicholas the Red, physique: 12, skill: 72, possessions: [horn]}
      - {name: Baldwin Wright, physique: 11, skill: 69}
  - name: Stragglers
    troop: light foot
    colour: brown
    men:
      - {name: Giles of Hexham, leader: true, physique: 12, skill: 84, possessions: [six pence]}
      - {name: Lambert the Small, physique: 9, skill: 60}
      - {name: Stephen Cooper, physique: 12, skill: 72}
      - {name: Peter of Malton, physique: 12, skill: 69}
      - {name: Bertram Mason, physique: 11, skill: 71}
  - name: Welsh Bows
    troop: longbow archer
    colour: purple
    men:
      - {name: Madog Wyn, leader: true, physique: 12, skill: 78}
      - {name: Ieuan Fychan, physique: 10, skill: 67}
      - {name: Hywel ab Owain, physique: 13, skill: 70, possessions: [ale skin]}
      - {name: Cynan ap Rhys, physique: 8, skill: 57, possessions: [tinderbox]}
      - {name: Bleddyn ab Ithel, physique: 11, skill: 68, possessions: [pilgrim badge]}
formations:
  - {name: Vanguard Horse, troop: heavy horse, companies: 20}
  - {name: Vanguard Foot, troop: medium foot, companies: 50}
  - {name: Welsh Archers, troop: longbow archer, companies: 40}
  - {name: Surrey's Main Body, troop: medium foot, companies: 50}
