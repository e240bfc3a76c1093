hidden: true
cases:
  - name: blank lines and wide gaps
    input: "one   two\n\n\tthree\n"
  - name: no final newline
    input: "ends here"
    verbatim: true
