kind: template
format: 1
page: {margin: 15mm, footer: {text: $(page), align: centre}}
body: {markdown: $(prose), style: prose, align: justify}
