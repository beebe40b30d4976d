# How "muster new force DIR --rules battlelust" makes up a company. People keep seeds, so any change here changes their men.
tables:
  peoples:
    source: house
    columns: [troops, given_names, bynames]
    rows:
      Scots:
        - [light foot, light foot, medium foot, medium foot, shortbow archer, unarmoured foot]
        - [Adam, Alan, Alpin, Andrew, Angus, Colin, Constantine, David, Donald, Dougal, Duncan, Ewan, Farquhar, Fergus, Finlay, Gavin,
           Gilbert, Gilchrist, Hector, Ivor, Kenneth, Lachlan, Malcolm, Malise, Murdoch, Neil, Ninian, Patrick, Ranald, Somerled]
        - [of Ayr, of Badenoch, of Carrick, of Ettrick, of Fife, of Kyle, of Lanark, of Lennox, of Mar, of Moray, of Ross, of Selkirk,
           Baxter, Dubh, Gow, Mor, Og, Ruadh, Souter, Webster, the Drover, the Ferryman, the Herd, the Younger]
      English:
        - [medium foot, medium foot, heavy foot, light foot, medium horse, longbow archer]
        - [Aymer, Baldwin, Bertram, Edmund, Eustace, Fulk, Geoffrey, Gervase, Giles, Godwin, Hamo, Henry, Hugh, Humphrey, John,
           Lambert, Miles, Nicholas, Odo, Osbert, Peter, Ralph, Reynold, Richard, Robert, Roger, Simon, Stephen, Thomas, Walter]
        - [of Alnwick, of Beverley, of Derby, of Hexham, of Kendal, of Lincoln, of Malton, of Ripon, of Selby, of Thirsk, of Whitby,
           Atwood, Carter, Cooper, Fuller, Mason, Reeve, Thatcher, Ward, Wright, the Long, the Red, the Small, the Younger]
      Welsh:
        - [longbow archer, longbow archer, longbow archer, unarmoured foot]
        - [Bleddyn, Cadell, Cadwgan, Cynan, Dafydd, Ednyfed, Einion, Goronwy, Gruffudd, Gwilym, Heilyn, Hywel, Idwal, Ieuan, Ifor,
           Iorwerth, Ithel, Llywarch, Madog, Maredudd, Meurig, Morgan, Owain, Rhodri, Rhys, Seisyll, Trahaearn, Tudur]
        - [ab Einion, ab Ieuan, ab Ithel, ab Owain, ap Cynan, ap Dafydd, ap Hywel, ap Madog, ap Meurig, ap Rhys, ap Tudur,
           Ddu, Fychan, Gam, Gethin, Goch, Hir, Llwyd, Moel, Wyn]

force:
  generator:
    takes:
      people: {one-of: keys(peoples), default: Scots}
      name: text
      mani: {least: 1, most: 12, default: 4}
      men: {least: 2, most: 8, default: 5}
      troop: {one-of: keys(troops)}
    comment: |
      It is yours to edit. "muster print" gives wallet cards, a company sheet, counters, a reference card and map paper.

      The men of a manus share its troop class, weapons and armour, and each can differ:
        {name: Adam, troop: heavy foot, weapons: [claymore, dagger], skills: {claymore: 80}, armour: mail, wounds: [minor]}
      A man can also have his own initiative, move and dodge. "sheet: true" prints his HârnMaster sheet.

      pockets: business or slide. order: marching (as listed), initiative or manus.
    deal:
      captain: peoples[given.people].given_names
    write:
      name: $(given.name otherwise text(captain, "'s Company"))
      side: $(given.people)
      pockets: business
      order: marching
      mani:
        each: manus in range(given.mani)
        deal:
          troop: peoples[given.people].troops
        write:
          name: $(['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth', 'Ninth', 'Tenth', 'Eleventh', 'Twelfth'][manus]) Manus
          troop: $(given.troop otherwise troop)
          men:
            each: man in range(given.men)
            roll: {build: D3+D4, practice: 2D6, luck: D6}
            deal:
              first_name: peoples[given.people].given_names
              byname: peoples[given.people].bynames
              keepsake: >-
                ['tinderbox', 'whetstone', 'bone dice', 'ale skin', 'rope', 'pilgrim badge', 'oatcakes', 'six pence', 'horn', 'spare bowstring']
            let:
              physique: least_physique + build - 2
              class: troops[given.troop otherwise troop]
            write:
              name: $(if manus == 1 and man == 1 then captain else first_name) $(byname)
              leader: $(if man == 1 then true)
              physique: $(physique)
              skill: $(class.skill + skill_per_physique * (physique - usual_physique) + practice - 7 + (if man == 1 then 10 else 0))
              possessions: $(if luck > 3 then [keepsake])
