title: Painting the Fence
io: {input: fence.in, output: fence.out}
submissions:
  with_freopen.c: AC
  prints_the_answer.py: WA
