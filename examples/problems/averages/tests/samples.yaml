- name: two students
  args: [scores.txt, report.txt]
  files:
    scores.txt: |
      s001 90 80 71
      s002 55
  writes: [report.txt]
- name: no arguments
  args: []
  exit_code: 1
