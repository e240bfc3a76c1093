hidden: true
cases:
  - name: a missing file
    args: [absent.txt, report.txt]
    exit_code: 2
  - name: an older report is replaced
    args: [week2.txt, old.txt]
    files:
      week2.txt: s003 0 1
      old.txt: |
        s001 80
        s002 55
    writes: [old.txt]
