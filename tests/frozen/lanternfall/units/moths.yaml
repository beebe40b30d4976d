name: The Moths
funds: 350
fighters:
  - {name: Ermine, class: captain, equipment: [sword, jack]}
  - {name: Hawk, class: stalker, equipment: [bow, knife]}
  - {name: Burnet, class: blade, equipment: [sword]}
  - {name: Cinnabar, class: linkboy, equipment: [lantern, cudgel]}
