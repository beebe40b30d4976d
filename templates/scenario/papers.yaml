# The handouts of every scenario. Each is printed if there is something to put on it.
# Only a paper whose name starts with "gm-" sees what is secret.
- name: character-cards
  when: forces
  template: scenario/character-card
  cards: flatten([[member + {force = force.name} for member in force.members] for force in forces])
- name: gm-character-cards
  when: any(force.secret or any(member.secret for member in force.members) for force in forces)
  template: scenario/character-card
  cards: >-
    flatten([[member + {force = force.name} for member in force.members where force.secret or member.secret]
    for force in forces])
- {name: gm-creature-cards, when: creatures, template: scenario/creature-card, cards: creatures, deck: {card: poker landscape}}
- {name: objectives, when: objectives, template: scenario/objectives}
- {name: gm-objectives, when: any(objective.secret for objective in objectives), template: scenario/objectives}
- {name: turn-track, when: turns, template: scenario/turn-track}
- {name: gm-turn-track, when: any(event.secret for event in events), template: scenario/turn-track}
- name: tokens
  when: tokens
  template: scenario/token
  cards: flatten([[token + {number = i} for i in range(token.count)] for token in tokens])
  deck: {card: [25mm, 25mm], marks: lines, margin: 15mm}
- name: gm-tokens
  when: any(token.secret for token in tokens)
  template: scenario/token
  cards: flatten([[token + {number = i} for i in range(token.count)] for token in tokens where token.secret])
  deck: {card: [25mm, 25mm], marks: lines, margin: 15mm}
- {name: gm-set-up, when: set_up, template: scenario/set-up}
