# What the fronts and the back share.
kind: theme
format: 1
colours:
  vessel: "#1d4f63"
  peril: "#7d2620"
  place: "#46552c"
  weather: "#3b3a63"
  goods: "#6d451c"
  tool: "#37424a"
  night: "#14283a"
  brass: ["#e3bf6f", "#000000"]
  paper: ["#f8f2e4", "#ffffff"]
icons:
  tide: {view: 24, path: M1 8Q6.5 1 12 6T23 4V8Q17.5 15 12 10T1 12Z M1 17Q6.5 10 12 15T23 13V17Q17.5 24 12 19T1 21Z}
  cask: {view: 24, path: M6 1H18Q19.6 3.4 20.3 6H3.7Q4.4 3.4 6 1Z M3.4 7.4H8.4V16.6H3.4Q2.6 12 3.4 7.4Z M9.4 7.4H14.6V16.6H9.4Z M15.6 7.4H20.6Q21.4 12 20.6 16.6H15.6Z M3.7 18H20.3Q19.6 20.6 18 23H6Q4.4 20.6 3.7 18Z}
  lantern: {view: 24, path: M9 4.5A3.2 3.2 0 1 1 15 4.5L19 8H17.6V20H19V23H5V20H6.4V8H5Z M10.4 3.6a1.6 1.5 0 1 0 3.2 0a1.6 1.5 0 1 0-3.2 0Z M8.2 9V19H15.8V9Z M12 10.5Q15.6 15.6 13.4 17.4H10.6Q8.4 15.6 12 10.5Z}
styles:
  name: {font: Vollkorn, weight: bold, size: 14, min-size: 9, lines: 1}
  rules: {size: 9.5, min-size: 6, leading: 1.22}
parts:
  price:
    text: $(cost)
    style: serif
    weight: bold
    size: 13
    align: centre
    valign: middle
    width: 22
    height: 22
    radius: 11
    fill: brass
    stroke: 0.8 night
    colour: night
  number: {text: "$(serial)", size: 6, colour: muted, right: 11, bottom: 9}
