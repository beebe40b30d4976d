# Stirling Bridge, 1297: the Scots. The rank and file came from the generator, and every figure is a house figure.
kind: force
format: 1
rules: battlelust
name: Wallace's Company
side: Scots
colour: navy
order: marching
mani:
  - name: Wallace's Own
    troop: medium foot
    colour: navy
    men:
      - name: William Wallace
        leader: true
        physique: 13
        weapons: [claymore, dagger]
        skills: {claymore: 95}
        armour: mail
        possessions: [horn]
        sheet: true
        about: He waited on the Abbey Craig until as many had crossed the bridge as he could beat.
        attributes: {strength: 17, stamina: 15, eyesight: 13, voice: 15, intelligence: 13, will: 17}
      - {name: Colin of Fife, physique: 11, skill: 69}
      - {name: Constantine the Drover, physique: 8, skill: 59, possessions: [spare bowstring]}
      - {name: Lachlan Og, physique: 8, skill: 61}
      - {name: Ranald of Moray, physique: 11, skill: 71, possessions: [ale skin]}
  - name: Men of Lennox
    troop: medium foot
    colour: blue
    weapons: [pike, dagger]
    men:
      - {name: Malise of Lennox, leader: true, physique: 10, skill: 76, possessions: [horn]}
      - {name: Dougal of Ayr, physique: 10, skill: 62, possessions: [rope]}
      - {name: Angus of Mar, physique: 10, skill: 64}
      - {name: Ivor Webster, physique: 9, skill: 66, possessions: [six pence]}
      - {name: Gavin Baxter, physique: 10, skill: 66, possessions: [whetstone]}
  - name: Men of Kyle
    troop: light foot
    colour: teal
    men:
      - {name: Donald Souter, leader: true, physique: 10, skill: 60, possessions: [tinderbox]}
      - {name: Gilbert Ruadh, physique: 9, skill: 53}
      - {name: David of Carrick, physique: 12, skill: 61, possessions: [ale skin]}
      - {name: Gilchrist Dubh, physique: 10, skill: 54}
      - {name: Adam of Ettrick, physique: 10, skill: 52}
  - name: Forest Men
    troop: light foot
    colour: green
    weapons: [shortbow, handaxe]
    men:
      - {name: Murdoch of Selkirk, leader: true, physique: 9, skill: 60, possessions: [whetstone]}
      - {name: Finlay of Lanark, physique: 13, skill: 62}
      - {name: Patrick of Ross, physique: 11, skill: 55, possessions: [pilgrim badge]}
      - {name: Alan the Ferryman, physique: 12, skill: 61, possessions: [horn]}
      - {name: Duncan the Younger, physique: 11, skill: 61}
formations:
  - {name: Wallace's Schiltron, troop: medium foot, companies: 50}
  - {name: Moray's Schiltron, troop: medium foot, companies: 50}
  - {name: Lowland Levy, troop: light foot, companies: 45}
  - {name: Forest Archers, troop: shortbow archer, companies: 20}
