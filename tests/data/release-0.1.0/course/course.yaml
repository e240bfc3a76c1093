# Seeds of hidden, generated cases depend on this. Keep it from students.
secret: 7f80b42c-09463296-ac326564-0b07fae0

assignments:
  hw1: [sum, half]
  hw2: [split, shout, guess]
languages:
  c: {extra_flags: -DCOURSE_FLAG}
  python: {time_factor: 2, extra_time: 3s, memory_factor: 1, extra_memory: 64MB}
  c99:
    name: C99
    extensions: [.c99]
    package: gcc
    flags: -std=c99 -O1
    compile: gcc {flags} -x c {source} -o {program}
    run: "{program}"
    environment: {COURSE_VARIABLE: set}
    readable: [/usr/include, /usr/lib, /usr/libexec]
