# The first three battles of Gorbage's Goblins follow the example in the Dresda rules. The rest is our own.
kind: campaign
format: 1
name: The Marches of Valon
rules: dresda
seed: 1996
