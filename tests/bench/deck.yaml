# Poker cards, 3 x 3 on A4, as deck.typ draws them. Print it with --data FILE.csv.
kind: deck
name: Deck
data:
  - {title: Night Watch, cost: 2, type: Ally, colour: "#1e4f8b", body: Draw **one** card., atk: 1, def: 3, spd: 2, hp: 4}
card: poker
grid: [3, 3]
orientation: portrait
marks: none
ruler: no
template:
  font: Noto Sans
  colour: black
  leading: 1.2
  styles:
    figure: {size: 10, weight: bold, width: 36, align: centre}
  body:
    - {left: 3, top: 3, width: 174, height: 246, radius: 8, stroke: 1pt}
    - each: i in range(4)
      text: "$(['ATK', 'DEF', 'SPD', 'HP'][i])"
      left: $(40 * i - 28)
      top: 216
      width: 36
      height: 24
      padding: 2.9 0 0
      size: 5.5
      align: centre
      fill: "#eeeeee"
      stroke: 0.5pt
    - {left: 8, top: 8, width: 164, height: 26, fill: $(colour)}
    - {left: 148, top: 11, width: 20, height: 20, radius: 10, fill: white}
    - {text: $(title), left: 13, top: 15.7, size: 10, weight: bold, colour: white}
    - {text: $(type), left: 12, top: 40.6, size: 8, italic: yes}
    - {markup: $(body), left: 12, top: 57.4, width: 156, font: Noto Serif, size: 8.5, leading: 1.353}
    - {text: $(cost), left: 140, top: 15.7, style: figure}
    - {text: $(atk), left: 12, top: 226.7, style: figure}
    - {text: $(def), left: 52, top: 226.7, style: figure}
    - {text: $(spd), left: 92, top: 226.7, style: figure}
    - {text: $(hp), left: 132, top: 226.7, style: figure}
