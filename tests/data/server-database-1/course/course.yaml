timezone: Asia/Seoul
assignments:
  hw1:
    problems: [sum]
    due: 2026-10-05 23:59
    late: {once: 10%}
