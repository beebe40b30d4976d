name: The Tallow Street Company
funds: 350
fighters:
  - {name: Mother Wick, class: captain, equipment: [sword, pistol]}
  - {name: Isaut, class: lampwright, equipment: [lantern, knife]}
  - {name: Big Osric, class: blade, equipment: [halberd]}
  - {name: Dunnock, class: blade, equipment: [sword, buckler]}
  - {name: Sloe, class: stalker, equipment: [bow]}
  - {name: Pip, class: linkboy, equipment: [sling]}
