name: The Second Warband
funds: 250
fighters:
  - {name: Edda, class: captain, equipment: [sword, jack]}
  - {name: Fenn, class: lampwright, equipment: [lantern]}
  - {name: Gil, class: blade, equipment: [sword, buckler]}
  - {name: Hask, class: linkboy, equipment: [sling]}
