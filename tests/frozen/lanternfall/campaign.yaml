kind: campaign
format: 1
name: The Shards of Vesk
rules: lanternfall
seed: 4412
