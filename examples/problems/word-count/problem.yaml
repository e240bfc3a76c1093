title: Counting Words
files: [Makefile, "*.c", "*.h"]
build: {command: make, program: wc}
languages: [c]
submissions:
  one_source: AC
  skips_last_word: WA
  wrong_target: CE
