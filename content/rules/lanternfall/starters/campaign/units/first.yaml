name: The First Warband
funds: 250
fighters:   # leader first; captain, lampwright, blade, stalker or linkboy
  - {name: Ansa, class: captain, equipment: [sword, pistol]}
  - {name: Brin, class: blade, equipment: [halberd]}
  - {name: Corvo, class: stalker, equipment: [bow]}
  - {name: Dot, class: linkboy, equipment: [lantern]}
