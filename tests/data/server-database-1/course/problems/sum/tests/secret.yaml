weight: 60
hidden: true
cases:
  - {name: the-hidden-name, input: 7654321 8765432}
